//! The best lines of a text file.

use std::path::PathBuf;

use super::Outcome;
use crate::app::features::{FileKind, cycle_algorithm};
use crate::app::screens::DraftChange;
use crate::app::widgets::{Gesture, Keys, Layer, Popup, Selection};
use crate::app::{Context, Request};
use crate::formats::best_lines::RankedLine;

#[derive(Debug)]
pub(crate) struct Leaderboard {
    pub path: PathBuf,
    pub lines: Vec<RankedLine>,
    pub selected: Selection,
}

impl Popup for Leaderboard {
    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[Layer::List, Layer::Algorithms], Some("take it"), "close")
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        if let Gesture::Cycle(by) = *gesture {
            let reopen = Request::OpenFile(self.path.clone(), FileKind::Any);
            return Outcome::Pop(cycle_algorithm(context, by).then(reopen));
        }
        let accepted = self.selected.handle(gesture, self.lines.len());
        accepted.map(|row| DraftChange::Fill(self.lines[row].text.clone())).into()
    }
}
