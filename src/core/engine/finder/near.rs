//! The playable words that a misspelt one may have been meant for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Finder;
use crate::core::base::{Cancel, Cancelled};
use crate::core::tiles::Letter;

const WORDS_OFFERED: usize = 3;
/// Two slips in a shorter word would leave too little of it to go by.
const SHORTEST_WITH_TWO_SLIPS: usize = 4;
/// A near word must have this many of the typed letters, or in a short word all but one.
const LETTERS_IN_COMMON: usize = 3;

impl Finder<'_> {
    /// The nearest first. A slip is a letter added, dropped, changed, or swapped with the next.
    pub(crate) fn words_near(
        &self,
        typed: &[Letter],
        cancel: &Cancel,
    ) -> Result<Vec<Vec<Letter>>, Cancelled> {
        let allowed = if typed.len() >= SHORTEST_WITH_TWO_SLIPS { 2 } else { 1 };
        let mut points_by_word = BTreeMap::new();
        self.each_play_until(cancel, |found| {
            if found.word_length().abs_diff(typed.len()) <= allowed
                && let Ok(play) = self.speller.rules.score(self.board, &found.play())
                && let Some(word) = play.breakdown.words().first().and_then(|main| main.letters())
            {
                let best = points_by_word.entry(word).or_insert(play.points());
                *best = play.points().max(*best);
            }
        })?;
        let mut near = Vec::from_iter(points_by_word.into_iter().filter_map(|(word, points)| {
            let slips = strsim::generic_damerau_levenshtein(typed, &word);
            let starts_otherwise = word.first() != typed.first();
            let in_common = typed.iter().filter(|letter| word.contains(letter)).count();
            let is_near = slips <= allowed
                && in_common >= LETTERS_IN_COMMON.min(typed.len().saturating_sub(1));
            is_near.then_some((slips, starts_otherwise, Reverse(points), word))
        }));
        near.sort();
        Ok(near.into_iter().take(WORDS_OFFERED).map(|(.., word)| word).collect())
    }
}
