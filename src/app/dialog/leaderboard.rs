//! The best lines of a text file.

use std::path::PathBuf;

use super::moved;
use crate::app::{App, FileKind, Key};
use crate::formats::best_lines::RankedLine;

#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub path: PathBuf,
    pub lines: Vec<RankedLine>,
    pub selected: usize,
}

impl App {
    pub(super) fn leaderboard_key(&mut self, board: Leaderboard, key: Key) -> Option<Leaderboard> {
        match key {
            Key::Enter => self.replace_word(&board.lines.get(board.selected)?.text),
            Key::Left | Key::Right => {
                self.turn_algorithm(if key == Key::Left { -1 } else { 1 });
                self.open(board.path, FileKind::Any);
            }
            _ => {
                return Some(Leaderboard {
                    selected: moved(board.selected, board.lines.len(), key),
                    ..board
                });
            }
        }
        None
    }
}
