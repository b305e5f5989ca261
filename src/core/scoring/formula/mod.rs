//! The arithmetic of an algorithm, apart from its name and its file.

mod describe;
mod face;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub(crate) use face::Face;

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
    /// Of the rules that fit a word, the one with the greatest `from` counts.
    pub lengths: Vec<LengthRule>,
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
    pub times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Positions {
    /// Those divisible by this, counting graphemes from 0.
    Every(u16),
    /// One tile: 0 is the first and -1 the last.
    At(i16),
}

/// Adds points to a word of `from` tiles or more, after every multiplier.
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
    /// With `VALUES`, this keeps a play of fifteen triple words far inside a score's range.
    pub(crate) const TIMES: RangeInclusive<i64> = 0..=100;
    pub(crate) const EVERY: RangeInclusive<i64> = 1..=1000;
    pub(crate) const AT: RangeInclusive<i64> = -100..=99;
    pub(crate) const FROM: RangeInclusive<i64> = 1..=100;
    pub(crate) const PLUS: RangeInclusive<i64> = -MAX_VALUE..=MAX_VALUE;

    pub(crate) const MAX_LETTERS: usize = 64;
    pub(crate) const MAX_POSITIONS: usize = 20;
    pub(crate) const MAX_LENGTHS: usize = 15;

    pub(crate) const SCRABBLE: Self =
        Self::built_in(LetterValue::Tile, LetterValue::Tile, &[], true);

    pub(super) const fn built_in(
        vowel: LetterValue,
        consonant: LetterValue,
        positions: &'static [PositionRule],
        awards_bingo: bool,
    ) -> Self {
        let positions = Cow::Borrowed(positions);
        Self { vowel, consonant, letters: Vec::new(), positions, lengths: Vec::new(), awards_bingo }
    }

    /// A tile's value wherever it is, as on a rack.
    pub(crate) fn value(&self, tiles: &TileSet, tile: Tile) -> Points {
        let Tile::Letter(letter) = tile else { return 0 };
        let face = tiles.both_cases(letter);
        if let Some(rule) = self.letters.iter().find(|rule| rule.face.names(face)) {
            return rule.value;
        }
        match if tiles.is_vowel(letter) { self.vowel } else { self.consonant } {
            LetterValue::Tile => tiles.value(letter),
            LetterValue::Fixed(points) => points,
        }
    }

    pub(super) fn factor_at(&self, position: Position) -> u8 {
        let rule = self.positions.iter().find(|rule| rule.place.include(position));
        rule.map_or(1, |rule| rule.times)
    }

    /// What a word of this many tiles gains after every multiplier.
    pub(crate) fn length_bonus(&self, length: usize) -> Points {
        let fitting = self.lengths.iter().filter(|rule| usize::from(rule.from) <= length);
        fitting.min_by_key(|rule| Reverse(rule.from)).map_or(0, |rule| rule.plus)
    }

    /// If it does, text is taken literally, since every character takes a position.
    pub(crate) fn counts_positions(&self) -> bool {
        self.positions.iter().any(|rule| matches!(rule.place, Positions::Every(_)))
    }

    /// Whether a score depends on how many tiles a word has, or on how many come before one.
    pub(super) fn counts_tiles(&self) -> bool {
        !self.lengths.is_empty()
            || self.positions.iter().any(|rule| matches!(rule.place, Positions::At(_)))
    }

    /// Whether each tile is worth the same wherever it is in a word.
    pub(in crate::core) fn has_fixed_values(&self) -> bool {
        self.positions.is_empty()
    }
}

impl Positions {
    fn include(self, position: Position) -> bool {
        match self {
            Self::Every(step) => position.graphemes_before.is_multiple_of(step.into()),
            Self::At(at @ 0..) => position.tiles_before == usize::from(at.unsigned_abs()),
            Self::At(at) => {
                position.tiles_before + usize::from(at.unsigned_abs()) == position.length
            }
        }
    }
}
