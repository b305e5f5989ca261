//! The arithmetic of an algorithm, apart from its name and its file.

use super::Points;
use super::breakdown::TileScore;
use super::tile::Tile;
use super::tile_set::TileSet;

/// All that a scorer needs to know of an algorithm. It owns no memory, so one can be made for
/// each change to a rule and then forgotten.
///
/// Nothing in it is worked out from a tile set, so it stays right when the tiles change. A fast
/// scorer makes its own tables from the formula and the tiles together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub vowel: LetterValue,
    pub consonant: LetterValue,
    pub positions: PositionRules,
    pub awards_bingo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetterValue {
    /// What is printed on the tile.
    Tile,
    Fixed(Points),
}

/// Multiplies the letters whose position, counted from 0, is divisible by `every`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PositionRule {
    pub every: u16,
    pub times: u8,
}

/// The first rule that matches a position counts. The places after the last rule are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PositionRules([Option<PositionRule>; Self::MAX]);

impl Formula {
    pub(crate) const SCRABBLE: Self = Self {
        vowel: LetterValue::Tile,
        consonant: LetterValue::Tile,
        positions: PositionRules::new(&[]),
        awards_bingo: true,
    };

    /// The text's own score, without any board.
    pub(crate) fn score(&self, tiles: &TileSet, text: &str) -> Points {
        let mut sum = 0;
        let add = |letter, position| sum += self.value_at(tiles, Tile::Letter(letter), position);
        tiles.each_letter(text, add);
        sum
    }

    pub(super) fn value_at(&self, tiles: &TileSet, tile: Tile, position: usize) -> Points {
        self.tile_score(tiles, tile, position).value()
    }

    /// What the tile is worth at this position, before any premium.
    pub(super) fn tile_score(&self, tiles: &TileSet, tile: Tile, position: usize) -> TileScore {
        let (base, position_factor) = (self.value(tiles, tile), self.factor_at(position).into());
        TileScore { tile, base, position_factor, premium: None }
    }

    /// A tile's value wherever it is, as on a rack.
    pub(crate) fn value(&self, tiles: &TileSet, tile: Tile) -> Points {
        let Tile::Letter(letter) = tile else { return 0 };
        match if tiles.is_vowel(letter) { self.vowel } else { self.consonant } {
            LetterValue::Tile => tiles.value(letter),
            LetterValue::Fixed(points) => points,
        }
    }

    pub(super) fn factor_at(&self, position: usize) -> u8 {
        let matches = |rule: &PositionRule| position.is_multiple_of(rule.every.into());
        self.positions.iter().find(matches).map_or(1, |rule| rule.times)
    }

    /// If it does, text is taken literally, since every character takes a position.
    pub(crate) fn counts_positions(&self) -> bool {
        self.positions.iter().next().is_some()
    }
}

impl PositionRules {
    pub(crate) const MAX: usize = 20;

    /// Takes the first [`Self::MAX`] rules.
    pub(crate) const fn new(rules: &[PositionRule]) -> Self {
        let (mut places, mut index) = ([None; Self::MAX], 0);
        while index < rules.len() && index < Self::MAX {
            places[index] = Some(rules[index]);
            index += 1;
        }
        Self(places)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = PositionRule> {
        self.0.iter().map_while(|&rule| rule)
    }
}
