//! Which word of each turn the page explains.

use std::collections::HashMap;

use super::{Judged, better_move};
use crate::core::game::Game;
use crate::core::{Cancel, Cancelled, WordList};
use crate::formats::dictionary::Dictionary;
use crate::formats::printable::printable;

/// At most one line for each row of the score sheet.
#[derive(Default)]
pub(crate) struct Meanings(HashMap<usize, String>);

impl Meanings {
    /// Of the word played and the best play's, the less familiar is explained.
    pub(crate) fn of(
        game: &Game,
        review: Option<Judged>,
        list: &WordList,
        dictionary: &Dictionary,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let tiles = &game.rules().tiles;
        let mut lines = HashMap::new();
        for (index, row) in game.rows().iter().enumerate() {
            cancel.check()?;
            let best = review.and_then(|(review, by)| better_move(review.turn(index)?, by));
            let words: Vec<_> = row
                .play
                .iter()
                .chain(best.and_then(|best| best.action.play()))
                .filter_map(|play| play.breakdown.words().first()?.letters())
                .collect();
            let words = list.worth_explaining(&words, game.explains_up_to(), tiles, cancel)?;
            let meaning = dictionary.first_trusted(&words, list, tiles);
            let line = meaning.as_ref().and_then(|it| it.line(usize::MAX));
            lines.extend(line.map(|line| (index, printable(line).into_owned())));
        }
        Ok(Self(lines))
    }

    pub(super) fn of_row(&self, index: usize) -> Option<&str> {
        self.0.get(&index).map(String::as_str)
    }
}
