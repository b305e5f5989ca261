//! The totals through a game, for the chart on the screen and on the web page alike.

use super::{Act, Row, Seat};
use crate::core::base::Points;

/// The rows that a chart shows.
pub(crate) struct Race<'a>(pub &'a [&'a Row]);

impl Race<'_> {
    /// The bottom and the top of the scale, which always spans 0 to 1.
    pub(crate) fn range(&self) -> (Points, Points) {
        self.0.iter().fold((0, 1), |(low, high), row| (low.min(row.total), high.max(row.total)))
    }

    /// Whether the player has left by the last of these rows, and not come back.
    pub(crate) fn has_left(&self, seat: Seat) -> bool {
        let last = self.0.iter().rfind(|row| row.turn.seat == seat && row.turn.act.changes_seats());
        last.is_some_and(|row| row.turn.act == Act::Left)
    }

    /// The corners of a player's curve: how many rows have been played, and the total by then.
    pub(crate) fn corners(&self, seat: Seat) -> Vec<(usize, Points)> {
        let own = Vec::from_iter(self.0.iter().zip(1..).filter(|(row, _)| row.turn.seat == seat));
        let mut corners = match own.first() {
            Some((row, _)) if matches!(row.turn.act, Act::Joined { .. }) => Vec::new(),
            Some((row, _)) if matches!(row.turn.act, Act::Handicap(_)) => vec![(0, row.total)],
            _ => vec![(0, 0)],
        };
        corners.extend(own.iter().map(|&(row, nth)| (nth, row.total)));
        if !self.has_left(seat) {
            corners.extend(corners.last().map(|&(_, total)| (self.0.len(), total)));
        }
        corners
    }
}
