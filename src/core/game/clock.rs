//! Time limits. Each move keeps the time that it took, so a player's time is a sum over the sheet.

use std::time::Duration;

use super::{Act, Game, Seat};
use crate::core::Points;

const POINTS_A_MINUTE_OVER: Points = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ClockRule {
    #[default]
    None,
    /// Minutes for each turn. Going over costs nothing.
    EachTurn(u16),
    /// Minutes for each player's whole game.
    EachPlayer(u16),
}

impl Game {
    /// Notes how long the move that was just made took.
    pub(crate) fn set_time_taken(&mut self, time: Duration) {
        let last =
            self.rows().len().checked_sub(1).and_then(|index| self.sheet.rows.get_mut(index));
        if let Some(row) = last.filter(|_| self.house.clock != ClockRule::None) {
            // Whole milliseconds are what a saved game keeps.
            row.turn.time = Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
        }
    }

    /// Milliseconds on the player's clock, negative once it has run out. `this_turn` is how long
    /// the player to move has had so far. A timer for each turn shows only for that player.
    pub(crate) fn time_left(&self, seat: Seat, this_turn: Duration) -> Option<i64> {
        let is_to_move = seat == self.to_move() && !self.is_over();
        let (minutes, earlier) = match self.house.clock {
            ClockRule::EachTurn(minutes) if is_to_move => (minutes, Duration::ZERO),
            ClockRule::EachPlayer(minutes) if self.is_playing(seat) => {
                let own = self.rows().iter().filter(|row| row.turn.seat == seat);
                (minutes, own.fold(Duration::ZERO, |sum, row| sum.saturating_add(row.turn.time)))
            }
            _ => return None,
        };
        let used = earlier.saturating_add(if is_to_move { this_turn } else { Duration::ZERO });
        Some(
            60_000 * i64::from(minutes)
                - i64::from(u32::try_from(used.as_millis()).unwrap_or(u32::MAX)),
        )
    }

    /// The price of each minute or part of one over the limit, less any that is on the sheet already.
    pub(super) fn overtime_due(&self, seat: Seat) -> Option<Points> {
        let ClockRule::EachPlayer(_) = self.house.clock else { return None };
        let minutes = self.time_left(seat, Duration::ZERO)?.min(0).unsigned_abs().div_ceil(60_000);
        let charged = self
            .rows()
            .iter()
            .filter(|row| row.turn.seat == seat && matches!(row.turn.act, Act::Overtime(_)));
        let due = charged.fold(POINTS_A_MINUTE_OVER * minutes as Points, |due, row| {
            due.saturating_add(row.points())
        });
        (due > 0).then_some(due)
    }
}
