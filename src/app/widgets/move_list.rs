//! The rows of a list of best moves. The line of play of a solved ending stands under its first move.

use super::{Gesture, Selection};
use crate::core::analysis::{Action, Analysis, Candidate};

#[derive(Clone, Copy)]
pub(crate) struct ListedMove<'a> {
    pub candidate: &'a Candidate,
    /// How far along the candidate's line of play the row is. The candidate itself is at 0.
    pub step: usize,
}

/// The chosen row. It stays on its move while slower answers change the order, unless it is the
/// first row, which stands for whatever is best.
#[derive(Debug, Default)]
pub(crate) struct MoveCursor {
    row: usize,
    chosen: Option<(Action, usize)>,
}

impl<'a> ListedMove<'a> {
    pub(crate) fn all(analysis: &'a Analysis) -> Vec<Self> {
        let rows = |(nth, candidate): (usize, &'a Candidate)| {
            let steps = if nth == 0 { candidate.sequel.len() } else { 0 };
            (0..=steps).map(move |step| Self { candidate, step })
        };
        analysis.candidates.iter().enumerate().flat_map(rows).collect()
    }

    fn line(self) -> impl Iterator<Item = &'a Action> {
        [&self.candidate.action].into_iter().chain(&self.candidate.sequel)
    }

    pub(crate) fn action(self) -> &'a Action {
        self.line().nth(self.step).unwrap_or(&self.candidate.action)
    }

    /// The moves of the line that come before this one.
    pub(crate) fn earlier(self) -> impl Iterator<Item = &'a Action> {
        self.line().take(self.step)
    }
}

impl MoveCursor {
    pub(crate) fn row(&self, rows: &[ListedMove]) -> usize {
        let found = self.chosen.as_ref().and_then(|(action, step)| {
            rows.iter().position(|row| row.step == *step && row.candidate.action == *action)
        });
        found.unwrap_or(self.row).min(rows.len().saturating_sub(1))
    }

    pub(crate) fn listed<'a>(&self, analysis: &'a Analysis) -> Option<ListedMove<'a>> {
        let rows = ListedMove::all(analysis);
        rows.get(self.row(&rows)).copied()
    }

    /// Moves as a list's selection does, and gives the row if it was accepted.
    pub(crate) fn handle(&mut self, gesture: &Gesture, rows: &[ListedMove]) -> Option<usize> {
        let mut selected = Selection(self.row(rows));
        let accepted = selected.handle(gesture, rows.len());
        self.go_to(selected.0, rows);
        accepted
    }

    pub(crate) fn go_to(&mut self, row: usize, rows: &[ListedMove]) {
        let row = row.min(rows.len().saturating_sub(1));
        let chosen = rows.get(row).filter(|_| row > 0);
        *self = Self { row, chosen: chosen.map(|it| (it.candidate.action.clone(), it.step)) };
    }
}
