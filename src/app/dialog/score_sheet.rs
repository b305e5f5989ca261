//! The score sheet in full, where a turn is chosen to be mended.

use super::moved;
use crate::app::{App, Key};

impl App {
    pub(super) fn sheet_key(&mut self, selected: usize, key: Key) -> Option<usize> {
        let turns = self.game()?.rows().len();
        match key {
            Key::F(2) => {}
            Key::Enter => self.correct(selected),
            Key::Delete if selected < turns => self.remove_turn(selected),
            Key::Char(' ') if selected < turns => self.view_turn(selected),
            Key::Char('-') => self.insert_pass(selected),
            _ => return Some(moved(selected, turns, key)),
        }
        None
    }
}
