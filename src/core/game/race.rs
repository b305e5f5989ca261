//! The totals through a game, for the chart on the screen and on the web page alike.

use super::{Row, Seat};
use crate::core::Points;

/// The rows that a chart shows.
pub(crate) struct Race<'a>(pub &'a [&'a Row]);

impl Race<'_> {
    /// The bottom and the top of the scale, which always spans 0 to 1.
    pub(crate) fn range(&self) -> (Points, Points) {
        self.0.iter().fold((0, 1), |(low, high), row| (low.min(row.total), high.max(row.total)))
    }

    /// The corners of a player's line: how many rows have been played, and the total by then.
    pub(crate) fn line(&self, seat: Seat) -> Vec<(usize, Points)> {
        let own = self.0.iter().zip(1..).filter(|(row, _)| row.turn.seat == seat);
        let mut corners = vec![(0, 0)];
        corners.extend(own.map(|(row, nth)| (nth, row.total)));
        corners.extend(corners.last().map(|&(_, total)| (self.0.len(), total)));
        corners
    }
}
