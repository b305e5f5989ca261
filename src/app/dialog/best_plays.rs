//! The best plays for a rack, listed as it is typed.

use super::{Dialog, moved};
use crate::app::{App, Key, TextLine, Viewing};
use crate::core::ScoredPlay;

#[derive(Debug)]
pub(crate) struct BestPlays {
    pub rack: TextLine,
    pub selected: usize,
}

impl App {
    /// Starts from the rack that the record gives, if it gives one.
    pub(in crate::app) fn ask_rack(&mut self) {
        let known = self.game().and_then(|game| match self.viewing.index() {
            Some(index) => game.rows().get(index)?.turn.rack.as_ref(),
            None => game.players().get(game.to_move().0)?.rack.as_ref(),
        });
        let rack = known.map(|rack| rack.to_typed(&self.table.rules().tiles)).unwrap_or_default();
        self.dialog =
            Some(Dialog::BestPlays(BestPlays { rack: TextLine::new(&rack), selected: 0 }));
    }

    /// The play that the open list is showing on the board.
    pub(crate) fn suggestion(&self) -> Option<&ScoredPlay> {
        let Some(Dialog::BestPlays(dialog)) = &self.dialog else { return None };
        self.best_plays()?.get(dialog.selected)
    }

    pub(super) fn best_plays_key(&mut self, mut dialog: BestPlays, key: Key) -> Option<BestPlays> {
        let plays = self.best_plays().unwrap_or_default();
        match (key, plays.get(dialog.selected)) {
            (Key::Enter, Some(chosen)) => {
                // A play found on an earlier board can only stand in for that turn.
                let earlier = self.viewing.index().filter(|&index| {
                    self.game().is_some_and(|game| game.rows()[index].turn.act.is_move())
                });
                self.load_play(&chosen.spelled());
                self.viewing = earlier.map_or(Viewing::Latest, Viewing::Correcting);
                return None;
            }
            (Key::Up | Key::Down | Key::PageUp | Key::PageDown, _) => {
                dialog.selected = moved(dialog.selected, plays.len(), key)
            }
            _ if dialog.rack.edit(key) => dialog.selected = 0,
            _ => {}
        }
        Some(dialog)
    }
}
