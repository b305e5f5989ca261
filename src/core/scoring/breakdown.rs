//! A score with its arithmetic, as data.

use std::sync::Arc;

use super::formula::as_factor;
use super::{ScoreChange, WordRule};
use crate::core::base::Points;
use crate::core::board::Premium;
use crate::core::tiles::{Letter, Tile, TileSet};

/// What a play scores: each word that it forms, then any bingo bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakdown {
    pub(crate) words: Vec<WordScore>,
    pub(crate) bingo_bonus: Points,
}

/// What one word scores: its tiles added up, times its word premiums, plus any length bonus.
/// An algorithm's rules for the whole word may then add to that, or multiply it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordScore {
    pub(crate) tiles: Vec<TileScore>,
    pub(crate) word_premiums: Vec<Premium>,
    pub(crate) length_bonus: Points,
    /// The rules that applied, in their order.
    pub(crate) rules: Vec<AppliedRule>,
    pub(super) points: Points,
}

/// What one of the formula's rules did to a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AppliedRule {
    /// Its place among the formula's rules.
    pub index: usize,
    pub rule: Arc<WordRule>,
    /// The rule's own, with its count multiplied in.
    pub change: ScoreChange,
    /// What it added to the score.
    pub points: Points,
}

/// What one tile adds to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileScore {
    pub(crate) tile: Tile,
    /// The value wherever the tile is.
    pub(crate) base: Points,
    pub(crate) position_factor: Points,
    /// 1, unless the word has already used the letter.
    pub(crate) repeat_factor: Points,
    pub(crate) premium: Option<Premium>,
}

impl Breakdown {
    /// The whole score.
    pub fn points(&self) -> Points {
        self.words.iter().map(WordScore::points).fold(self.bingo_bonus, Points::saturating_add)
    }

    /// The main word, then each cross word.
    pub fn words(&self) -> &[WordScore] {
        &self.words
    }

    /// The bonus for laying seven tiles, or 0. It is never multiplied.
    pub fn bingo_bonus(&self) -> Points {
        self.bingo_bonus
    }

    /// The main word as the score sheet shows it.
    pub(crate) fn main_word(&self, tiles: &TileSet) -> String {
        self.words.first().map(|word| word.text(tiles)).unwrap_or_default()
    }
}

impl WordScore {
    /// The word's score.
    pub fn points(&self) -> Points {
        self.points
    }

    /// What the algorithm adds for the word's length, or 0. No premium multiplies it.
    pub fn length_bonus(&self) -> Points {
        self.length_bonus
    }

    /// The word's premiums multiplied together; 1 if it has none.
    pub fn multiplier(&self) -> Points {
        self.word_premiums.iter().copied().map(Premium::word_multiplier).product()
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[TileScore] {
        &self.tiles
    }

    /// The word in capitals, blanks in lower case.
    pub(crate) fn text(&self, tiles: &TileSet) -> String {
        self.tiles.iter().map(|it| tiles.shown(it.tile)).collect()
    }

    /// The letters, unless a blank has not been named.
    pub(crate) fn letters(&self) -> Option<Vec<Letter>> {
        self.tiles.iter().map(|it| it.tile.letter()).collect()
    }

    /// The sum written out, such as `(10×2 + 1 − 1) × 2 + 20`, with this between its terms.
    pub(crate) fn arithmetic(&self, plus: &str) -> String {
        let (minus, times) = (plus.replace('+', "−"), plus.replace('+', "×"));
        let sign = |points: Points| if points < 0 { minus.as_str() } else { plus };
        let term = |(nth, tile): (usize, &TileScore)| {
            let sign = match nth {
                0 if tile.base < 0 => "−",
                0 => "",
                _ => sign(tile.base),
            };
            let factors = [tile.position_factor, tile.repeat_factor, tile.multiplier()];
            let value = format!("{sign}{}", tile.base.abs());
            let factors = factors.into_iter().filter(|&factor| factor != 1).map(as_factor);
            factors.fold(value, |term, factor| format!("{term}×{factor}"))
        };
        let sum: String = self.tiles.iter().enumerate().map(term).collect();
        let premiums = self.word_premiums.iter().map(|it| ScoreChange::Times(it.word_multiplier()));
        let bonus = (self.length_bonus != 0).then_some(ScoreChange::Plus(self.length_bonus));
        let mut changes =
            premiums.chain(bonus).chain(self.rules.iter().map(|it| it.change)).peekable();
        // Without the brackets a bonus would read as one more tile.
        let mut text = if changes.peek().is_none() { sum } else { format!("({sum})") };
        let mut ends_in_a_term = false;
        for change in changes {
            (text, ends_in_a_term) = match change {
                ScoreChange::Plus(points) => {
                    (format!("{text}{}{}", sign(points), points.unsigned_abs()), true)
                }
                ScoreChange::Times(factor) => {
                    let text = if ends_in_a_term { format!("({text})") } else { text };
                    (format!("{text}{times}{}", as_factor(factor)), false)
                }
            };
        }
        text
    }
}

impl AppliedRule {
    pub(crate) fn name(&self) -> String {
        self.rule.title()
    }

    /// The points with their sign, such as `+22`.
    pub(crate) fn added(&self) -> String {
        ScoreChange::Plus(self.points).describe()
    }
}

impl TileScore {
    /// The value that the algorithm gives the tile here.
    pub fn value(&self) -> Points {
        self.base * self.position_factor * self.repeat_factor
    }

    /// The premium that this tile newly covers.
    pub fn premium(&self) -> Option<Premium> {
        self.premium
    }

    /// The value times any letter premium.
    pub fn points(&self) -> Points {
        self.value() * self.multiplier()
    }

    fn multiplier(&self) -> Points {
        self.premium.map_or(1, Premium::letter_multiplier)
    }
}
