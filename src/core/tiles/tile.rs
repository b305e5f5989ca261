/// A letter of one tile set, which may be written with several characters (Spanish RR).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Letter(u8);

impl Letter {
    /// So that any set of letters, and the blank, fits the bits of a `u64`.
    pub(crate) const LIMIT: usize = 63;

    pub(in crate::core) fn at(index: usize) -> Self {
        debug_assert!(index < Self::LIMIT);
        Self(index as u8)
    }

    pub(in crate::core) fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on 64-entry tables.
        usize::from(self.0 & 63)
    }

    pub(in crate::core) fn bit(self) -> u64 {
        1 << self.index()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tile {
    Letter(Letter),
    /// With the letter that it stands for, once that has been named.
    Blank(Option<Letter>),
}

impl Tile {
    pub(crate) const BLANK: Self = Self::Blank(None);

    pub(crate) fn new(letter: Letter, blank: bool) -> Self {
        if blank { Self::Blank(Some(letter)) } else { Self::Letter(letter) }
    }

    pub(crate) fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Blank(letter) => letter,
        }
    }

    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Its place in a table with an entry for each letter, and a last one for every blank.
    pub(in crate::core) fn kind_index(self) -> usize {
        match self {
            Self::Letter(letter) => letter.index(),
            Self::Blank(_) => Letter::LIMIT,
        }
    }

    /// The tile as it is in the bag or on a rack, where a blank stands for nothing.
    pub(crate) fn unplayed(self) -> Self {
        if self.is_blank() { Self::BLANK } else { self }
    }
}
