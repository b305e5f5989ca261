//! How large a formula's scores can get, whatever the tiles and the layout.

use super::{Factor, Formula, LetterValue, Positions, ScoreChange};
use crate::core::base::{MAX_SCORE, MAX_VALUE, Points};
use crate::core::board::SIDE;

/// The greatest premium of a square.
const TRIPLE: u128 = 3;

/// The first rule with which a score could leave its range, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::core) enum Overflow {
    OnTheBoard(usize),
    InText(usize),
}

impl Formula {
    /// Text of this many tiles has an exact score under any formula that a file can hold. It is more
    /// than the box on the screen takes.
    pub(crate) const EXACT_TILES: usize = 2000;

    /// Stands for the score of a longer text, or of an unchecked formula, that is out of range.
    pub(crate) const OUT_OF_RANGE: Points = Points::MAX;

    /// Without rules, the limits on the other figures keep every score in range.
    pub(in crate::core) fn overflow(&self) -> Option<Overflow> {
        let main = self.greatest_scores(SIDE, TRIPLE.pow(SIDE as u32));
        let cross = self.greatest_scores(SIDE, TRIPLE);
        let text = self.greatest_scores(Self::EXACT_TILES, 1);
        main.zip(cross).zip(text).enumerate().find_map(|(index, ((main, cross), text))| {
            let play = main + SIDE as u128 * cross + MAX_VALUE as u128;
            if play > MAX_SCORE as u128 {
                return Some(Overflow::OnTheBoard(index));
            }
            // A rule that changes the sign adds twice as much as the score comes to.
            (text > Self::OUT_OF_RANGE as u128 / 2).then_some(Overflow::InText(index))
        })
    }

    /// After each rule, a bound on how far from 0 a word of up to `length` tiles can be.
    fn greatest_scores(&self, length: usize, premiums: u128) -> impl Iterator<Item = u128> {
        let size = |points: Points| u128::from(points.unsigned_abs());
        let kinds = [self.vowel, self.consonant].map(|value| match value {
            LetterValue::Tile => MAX_VALUE,
            LetterValue::Fixed(points) => points,
        });
        let values = kinds.into_iter().chain(self.letters.iter().map(|rule| rule.value));
        let tile = values.map(size).max().unwrap_or(0) * size(self.repeats).max(1);
        let bonus = self.lengths.iter().map(|rule| size(rule.plus)).max().unwrap_or(0);
        let before = tile * self.greatest_factors(length) * premiums + bonus;
        self.rules.iter().scan(before, move |score, rule| {
            let count = rule.each.map_or(1, |_| length as u128);
            *score = match rule.change {
                ScoreChange::Plus(points) => score.saturating_add(size(points) * count),
                ScoreChange::Times(factor) => score.saturating_mul((size(factor) * count).max(1)),
            };
            Some(*score)
        })
    }

    /// A bound on the sum of the factors that `length` tiles get for their positions.
    fn greatest_factors(&self, length: usize) -> u128 {
        let (mut for_one, mut for_many, mut goes_by_place) = (0, 1, false);
        for rule in self.positions.iter() {
            match (rule.place, rule.times) {
                (Positions::At(_), Factor::Times(times)) => for_one += usize::from(times),
                (Positions::At(_), Factor::Place) => for_one += length,
                (Positions::Every { .. }, Factor::Times(times)) => {
                    for_many = for_many.max(times.into());
                }
                (Positions::Every { .. }, Factor::Place) => goes_by_place = true,
            }
        }
        let factor = |place: usize| if goes_by_place { place.max(for_many) } else { for_many };
        (for_one + (1..=length).map(factor).sum::<usize>()) as u128
    }
}
