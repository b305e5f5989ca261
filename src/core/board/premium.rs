use crate::core::base::Points;

/// What a coloured square does to the tile, or the word, that is laid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Premium {
    /// The tile counts twice.
    DoubleLetter,
    /// The tile counts three times.
    TripleLetter,
    /// The word counts twice.
    DoubleWord,
    /// The word counts three times.
    TripleWord,
}

use Premium::{DoubleLetter, DoubleWord, TripleLetter, TripleWord};

impl Premium {
    pub(crate) const ALL: [Self; 4] = [DoubleLetter, TripleLetter, DoubleWord, TripleWord];

    pub(crate) fn letter_multiplier(self) -> Points {
        match self {
            DoubleLetter => 2,
            TripleLetter => 3,
            DoubleWord | TripleWord => 1,
        }
    }

    pub(crate) fn word_multiplier(self) -> Points {
        match self {
            DoubleWord => 2,
            TripleWord => 3,
            DoubleLetter | TripleLetter => 1,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        ["DL", "TL", "DW", "TW"][self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["double letter", "triple letter", "double word", "triple word"][self as usize]
    }

    /// The next in the cycle plain, DL, TL, DW, TW, plain.
    pub(crate) fn after(premium: Option<Self>) -> Option<Self> {
        Self::ALL.get(premium.map_or(0, |premium| premium as usize + 1)).copied()
    }
}
