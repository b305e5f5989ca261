//! A score with its arithmetic, as data.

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordScore {
    pub(crate) tiles: Vec<TileScore>,
    pub(crate) word_premiums: Vec<Premium>,
    pub(crate) length_bonus: Points,
    pub(super) points: Points,
}

/// What one tile adds to a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileScore {
    pub(crate) tile: Tile,
    /// The value wherever the tile is.
    pub(crate) base: Points,
    pub(crate) position_factor: Points,
    pub(crate) premium: Option<Premium>,
}

impl Breakdown {
    /// The whole score.
    pub fn points(&self) -> Points {
        self.words.iter().map(WordScore::points).sum::<Points>() + self.bingo_bonus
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

    /// What the algorithm adds for the word's length, or 0. It is never multiplied.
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
            let factors =
                [tile.position_factor, tile.multiplier()].into_iter().filter(|&factor| factor != 1);
            let value = format!("{sign}{}", tile.base.abs());
            factors.fold(value, |term, factor| format!("{term}×{factor}"))
        };
        let sum: String = self.tiles.iter().enumerate().map(term).collect();
        // Without the brackets a length bonus would read as one more tile.
        let is_bare = self.word_premiums.is_empty() && self.length_bonus == 0;
        let mut text = if is_bare { sum } else { format!("({sum})") };
        text.extend(self.word_premiums.iter().map(|it| format!("{times}{}", it.word_multiplier())));
        if self.length_bonus != 0 {
            text += &format!("{}{}", sign(self.length_bonus), self.length_bonus.abs());
        }
        text
    }
}

impl TileScore {
    /// The value that the algorithm gives the tile here.
    pub fn value(&self) -> Points {
        self.base * self.position_factor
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
