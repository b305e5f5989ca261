//! Which word of each turn the page explains.

use std::collections::HashMap;

use super::{Judged, better_move};
use crate::core::game::Game;
use crate::core::{Cancel, Cancelled, WordList};
use crate::formats::dictionary::Dictionary;

/// At most one line for each row of the score sheet.
#[derive(Default)]
pub(crate) struct Meanings(HashMap<usize, String>);

impl Meanings {
    /// The word played is explained, or else the best play's, but never an everyday one.
    pub(crate) fn of(
        game: &Game,
        review: Option<Judged>,
        list: &WordList,
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let tiles = &game.rules().tiles;
        let is_strange = list.unfamiliarity_test(tiles, cancel)?;
        let mut lines = HashMap::new();
        for (index, row) in game.rows().iter().enumerate() {
            cancel.check()?;
            let best = review.and_then(|(review, by)| better_move(review.turn(index)?, by));
            let line = row
                .play
                .iter()
                .chain(best.and_then(|best| best.action.play()))
                .filter_map(|play| play.breakdown.words().first()?.letters())
                .filter(|word| is_strange(word))
                .find_map(|word| {
                    let meaning = dictionary.meaning(&word, list, tiles)?;
                    Some(format!("{}: {meaning}", tiles.faces(&word)))
                });
            lines.extend(line.map(|line| (index, line)));
        }
        Ok(Self(lines))
    }

    pub(super) fn of_row(&self, index: usize) -> Option<&str> {
        self.0.get(&index).map(String::as_str)
    }
}
