//! The arithmetic of an algorithm, apart from its name and its file.

mod describe;
mod face;
mod patterns;
mod range;
mod word_rule;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) use describe::as_factor;
pub(crate) use describe::ordinal;
pub(crate) use face::Face;
pub(super) use patterns::BadPattern;
pub(crate) use patterns::Patterns;
pub(super) use range::Overflow;
pub(super) use word_rule::WordFacts;
pub(crate) use word_rule::{Condition, Count, ScoreChange, Shape, WordRule};

use crate::core::base::{MAX_VALUE, Points};
use crate::core::tiles::{Tile, TileSet};

/// All that a scorer needs to know of an algorithm.
///
/// Nothing in it is worked out from a tile set, so it stays right when the tiles change. A fast
/// scorer makes its own tables from the formula and the tiles together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub vowel: LetterValue,
    pub consonant: LetterValue,
    /// These win over `vowel` and `consonant`.
    pub letters: Vec<LetterRule>,
    /// The first rule that matches a tile counts. A built-in algorithm borrows its rules.
    pub positions: Cow<'static, [PositionRule]>,
    /// Multiplies a letter that the word has already used.
    pub repeats: Points,
    /// Of the rules that fit a word, the one with the greatest `from` counts.
    pub lengths: Vec<LengthRule>,
    /// These apply after `lengths`, from first to last. Each breakdown shares those that applied.
    pub rules: Vec<Arc<WordRule>>,
    pub awards_bingo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetterValue {
    /// What is printed on the tile.
    Tile,
    Fixed(Points),
}

/// Gives one tile its value, in any set that has the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LetterRule {
    pub face: Face,
    pub value: Points,
}

/// Multiplies the tiles at some positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PositionRule {
    pub place: Positions,
    pub times: Factor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    Times(u8),
    /// The tile's place among the tiles of its word, counting from 1.
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Positions {
    /// `from` and each `step` after it, counting graphemes from 0.
    Every { step: u16, from: u16 },
    /// One tile: 0 is the first and -1 the last.
    At(i16),
}

/// Adds points to a word of `from` tiles or more, after its premiums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LengthRule {
    pub from: u16,
    pub plus: Points,
}

/// Where a tile is in its word.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub graphemes_before: usize,
    pub tiles_before: usize,
    /// The tiles in the whole word.
    pub length: usize,
}

impl Formula {
    pub(crate) const VALUES: RangeInclusive<i64> = -MAX_VALUE..=MAX_VALUE;
    /// With `VALUES` and `REPEATS`, this keeps a play of fifteen triple words inside a score's range.
    pub(crate) const TIMES: RangeInclusive<i64> = 0..=100;
    pub(crate) const EVERY: RangeInclusive<i64> = 1..=1000;
    pub(crate) const EVERY_FROM: RangeInclusive<i64> = 0..=1000;
    pub(crate) const REPEATS: RangeInclusive<i64> = -100..=100;
    pub(crate) const AT: RangeInclusive<i64> = -100..=99;
    pub(crate) const FROM: RangeInclusive<i64> = 1..=100;
    pub(crate) const PLUS: RangeInclusive<i64> = -MAX_VALUE..=MAX_VALUE;

    pub(crate) const MAX_LETTERS: usize = 64;
    pub(crate) const MAX_POSITIONS: usize = 20;
    pub(crate) const MAX_LENGTHS: usize = 15;
    pub(crate) const MAX_RULES: usize = 20;

    pub(crate) const SCRABBLE: Self =
        Self::built_in(LetterValue::Tile, LetterValue::Tile, &[], true);

    pub(super) const fn built_in(
        vowel: LetterValue,
        consonant: LetterValue,
        positions: &'static [PositionRule],
        awards_bingo: bool,
    ) -> Self {
        let positions = Cow::Borrowed(positions);
        Self {
            vowel,
            consonant,
            letters: Vec::new(),
            positions,
            repeats: 1,
            lengths: Vec::new(),
            rules: Vec::new(),
            awards_bingo,
        }
    }

    /// A tile's value wherever it is, as on a rack.
    #[inline]
    pub(crate) fn value(&self, tiles: &TileSet, tile: Tile) -> Points {
        let Tile::Letter(letter) = tile else { return 0 };
        if let Some(rule) = self.letters.iter().find(|it| it.face.names(tiles.both_cases(letter))) {
            return rule.value;
        }
        match if tiles.is_vowel(letter) { self.vowel } else { self.consonant } {
            LetterValue::Tile => tiles.value(letter),
            LetterValue::Fixed(points) => points,
        }
    }

    pub(super) fn factor_at(&self, position: Position) -> Points {
        let rule = self.positions.iter().find(|rule| rule.place.include(position));
        rule.map_or(1, |rule| match rule.times {
            Factor::Times(times) => times.into(),
            Factor::Place => position.tiles_before as Points + 1,
        })
    }

    /// A position from which the factors of `every` rules repeat, and after how many they do.
    pub(super) fn cycle_of_factors(&self) -> (usize, usize) {
        self.positions.iter().fold((0, 1), |(start, period), rule| match rule.place {
            Positions::Every { step, from } => {
                (start.max(from.into()), period.saturating_mul(step.into()))
            }
            Positions::At(_) => (start, period),
        })
    }

    /// What a word of this many tiles gains after its premiums.
    pub(crate) fn length_bonus(&self, length: usize) -> Points {
        let fitting = self.lengths.iter().filter(|rule| usize::from(rule.from) <= length);
        fitting.min_by_key(|rule| Reverse(rule.from)).map_or(0, |rule| rule.plus)
    }

    /// If it does, text is taken literally, since every character takes a position.
    pub(crate) fn counts_positions(&self) -> bool {
        self.positions.iter().any(|rule| !rule.place.counts_tiles())
    }

    /// Whether a score depends on how many tiles a word has, or on how many come before one.
    pub(super) fn counts_tiles(&self) -> bool {
        !self.lengths.is_empty()
            || self.positions.iter().any(|it| it.place.counts_tiles() || it.times == Factor::Place)
    }

    /// Whether a score depends on which letters come together in a word.
    pub(super) fn looks_at_the_word(&self) -> bool {
        self.repeats != 1 || !self.rules.is_empty()
    }

    /// Whether each tile adds the same to a word wherever it is, and whatever the others are.
    pub(in crate::core) fn has_fixed_values(&self) -> bool {
        self.positions.is_empty() && !self.looks_at_the_word()
    }
}

impl Positions {
    /// The first, and each `step` after it.
    pub(crate) const fn every(step: u16) -> Self {
        Self::Every { step, from: 0 }
    }

    fn counts_tiles(self) -> bool {
        match self {
            Self::Every { .. } => false,
            Self::At(_) => true,
        }
    }

    fn include(self, position: Position) -> bool {
        match self {
            Self::Every { step, from } => (position.graphemes_before.checked_sub(from.into()))
                .is_some_and(|after| after.is_multiple_of(step.into())),
            Self::At(at @ 0..) => position.tiles_before == usize::from(at.unsigned_abs()),
            Self::At(at) => {
                position.tiles_before + usize::from(at.unsigned_abs()) == position.length
            }
        }
    }
}
