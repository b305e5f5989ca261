//! The arithmetic of an algorithm, apart from its name and its file.

mod describe;
mod face;
mod list;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

pub(crate) use face::Face;
pub(super) use list::Filler;
pub(crate) use list::List;

use super::TileScore;
use crate::core::base::{MAX_VALUE, Points};
use crate::core::tiles::{Tile, TileSet, Word};

/// All that a scorer needs to know of an algorithm. It owns no memory, so one can be made for
/// each change to a rule and then forgotten.
///
/// Nothing in it is worked out from a tile set, so it stays right when the tiles change. A fast
/// scorer makes its own tables from the formula and the tiles together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub vowel: LetterValue,
    pub consonant: LetterValue,
    /// These win over `vowel` and `consonant`.
    pub letters: List<LetterRule, 64>,
    /// The first rule that matches a tile counts.
    pub positions: List<PositionRule, 20>,
    /// Of the rules that fit a word, the one with the greatest `from` counts.
    pub lengths: List<LengthRule, 15>,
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

    pub(crate) const SCRABBLE: Self = Self {
        vowel: LetterValue::Tile,
        consonant: LetterValue::Tile,
        letters: List::EMPTY,
        positions: List::EMPTY,
        lengths: List::EMPTY,
        awards_bingo: true,
    };

    /// The text's own score, without any board, in constant memory.
    pub(crate) fn score(&self, tiles: &TileSet, text: &str) -> Points {
        let mut length = 0;
        if self.counts_tiles() {
            Word::each_free_tile(text, tiles, |_, _| length += 1);
        }
        let (mut sum, mut tiles_before) = (self.length_bonus(length), 0);
        Word::each_free_tile(text, tiles, |tile, graphemes_before| {
            let position = Position { graphemes_before, tiles_before, length };
            sum += self.tile_score(tiles, tile, position).value();
            tiles_before += 1;
        });
        sum
    }

    /// The own score of a word that is already in tiles.
    pub(in crate::core) fn score_tiles(&self, tiles: &TileSet, word: &[Tile]) -> Points {
        let scores = self.tile_scores(tiles, word.iter().copied(), word.len());
        scores.map(|score| score.value()).sum::<Points>() + self.length_bonus(word.len())
    }

    /// What each tile of a word of `length` tiles is worth, before any premium.
    pub(super) fn tile_scores(
        &self,
        tiles: &TileSet,
        word: impl Iterator<Item = Tile>,
        length: usize,
    ) -> impl Iterator<Item = TileScore> {
        let mut position = Position { graphemes_before: 0, tiles_before: 0, length };
        word.map(move |tile| {
            let score = self.tile_score(tiles, tile, position);
            position.graphemes_before += tiles.graphemes(tile);
            position.tiles_before += 1;
            score
        })
    }

    /// What the tile is worth at this position, before any premium.
    pub(in crate::core) fn tile_score(
        &self,
        tiles: &TileSet,
        tile: Tile,
        position: Position,
    ) -> TileScore {
        let (base, position_factor) = (self.value(tiles, tile), self.factor_at(position).into());
        TileScore { tile, base, position_factor, premium: None }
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

impl Filler for LetterRule {
    const FILLER: Self = Self { face: Face::EMPTY, value: 0 };
}

impl Filler for PositionRule {
    const FILLER: Self = Self { place: Positions::At(0), times: 1 };
}

impl Filler for LengthRule {
    const FILLER: Self = Self { from: 1, plus: 0 };
}
