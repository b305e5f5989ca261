//! A play that is written down without its place on the board.

use crate::core::base::Points;
use crate::core::board::{Premium, SIDE, Slot};
use crate::core::scoring::{Breakdown, Rules};
use crate::core::tiles::{RACK_SIZE, Tile, Word};

/// The main word, and a cross word for each tile of a rack.
const MAX_WORDS: usize = 1 + RACK_SIZE;

/// A tile, and the premium that it newly covers.
pub(crate) type MarkedTile = (Tile, Option<Premium>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    /// The main word, and then any cross words. None is empty.
    words: Vec<Vec<MarkedTile>>,
    is_bingo: bool,
    /// The score on the players' paper, which counts in place of our sum.
    pub paper: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WrittenError {
    #[error("a play makes 1 to {MAX_WORDS} words")]
    WordCount,
    #[error("a word has 1 to {SIDE} tiles")]
    WordLength,
    #[error("a bingo needs a word of {RACK_SIZE} tiles or more")]
    ShortBingo,
}

impl Written {
    pub(crate) fn new(
        words: Vec<Vec<MarkedTile>>,
        is_bingo: bool,
        paper: Option<Points>,
    ) -> Result<Self, WrittenError> {
        if !(1..=MAX_WORDS).contains(&words.len()) {
            return Err(WrittenError::WordCount);
        }
        if words.iter().any(|word| !(1..=SIDE).contains(&word.len())) {
            return Err(WrittenError::WordLength);
        }
        let written = Self { words, is_bingo, paper };
        if is_bingo && !written.may_be_bingo() {
            Err(WrittenError::ShortBingo)
        } else {
            Ok(written)
        }
    }

    pub(crate) fn words(&self) -> &[Vec<MarkedTile>] {
        &self.words
    }

    pub(crate) fn is_bingo(&self) -> bool {
        self.is_bingo
    }

    /// Only the players know how many of a long word's tiles were on the board already.
    pub(crate) fn may_be_bingo(&self) -> bool {
        self.words.iter().take(1).any(|main| main.len() >= RACK_SIZE)
    }

    /// The same play with one tile changed. The tiles are counted through all the words.
    pub(crate) fn with_tile(mut self, nth: usize, change: fn(MarkedTile) -> MarkedTile) -> Self {
        if let Some(marked) = self.words.iter_mut().flatten().nth(nth) {
            *marked = change(*marked);
        }
        self
    }

    pub(crate) fn breakdown(&self, rules: &Rules) -> Breakdown {
        let score =
            |word: &Vec<MarkedTile>| {
                let (slots, premiums): (Vec<_>, Vec<_>) =
                    word.iter().map(|&(tile, premium)| (Slot::Tile(tile), premium)).unzip();
                Word::played(&Word::typed_form(&slots, &rules.tiles), &rules.tiles)
                    .score_with_premiums(&rules.tiles, rules.formula(), &premiums, &[])
            };
        Breakdown {
            words: self.words.iter().map(score).collect(),
            bingo_bonus: rules.bingo_bonus(self.is_bingo),
        }
    }

    pub(crate) fn points(&self, rules: &Rules) -> Points {
        self.paper.unwrap_or_else(|| self.breakdown(rules).points())
    }
}
