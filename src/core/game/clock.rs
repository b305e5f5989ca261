//! Time limits. Each player has a clock of their own, which no change to the sheet alters.

use std::time::Duration;

use super::{Act, Game, Seat};
use crate::core::base::Points;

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
    /// Charges the move that was just made with the time that its player's clock has been running.
    pub(crate) fn set_time_taken(&mut self, time: Duration) {
        let last =
            self.rows().len().checked_sub(1).and_then(|index| self.sheet.rows.get_mut(index));
        if let Some(row) = last.filter(|_| self.house.clock != ClockRule::None) {
            row.turn.time = whole_milliseconds(time);
            let clock = &mut self.players.0[row.turn.seat.0].clock;
            *clock = clock.saturating_add(row.turn.time);
            self.reset_turn_timer();
        }
    }

    /// Gives the player to move a whole turn's time, if each turn has a timer.
    pub(crate) fn reset_turn_timer(&mut self) {
        if let ClockRule::EachTurn(_) = self.house.clock {
            let seat = self.to_move();
            self.players.0[seat.0].clock = Duration::ZERO;
        }
    }

    /// Gives each player the clock that they had in the version of the game that this one replaces.
    /// True if the turn has gone to someone else, in which case `running` is added to the clock of
    /// the player who had it.
    pub(crate) fn keep_clocks(&mut self, before: &Self, running: Duration) -> bool {
        let mut old_names = before.seats().filter(|&it| self.seat_named(before.name(it)).is_none());
        // A record may give two players one name, and a new name stands for one that has gone.
        let earlier_seat = |seat| match self.name(seat) {
            name if name == before.name(seat) => Some(seat),
            name => before.seat_named(name).or_else(|| old_names.next()),
        };
        let earlier_seats = Vec::from_iter(self.seats().map(earlier_seat));
        let is_handed_over = earlier_seats[self.to_move().0] != Some(before.to_move());
        for (player, earlier) in self.players.0.iter_mut().zip(earlier_seats) {
            let Some(seat) = earlier else { continue };
            player.clock = before.players()[seat.0].clock;
            if is_handed_over && seat == before.to_move() {
                player.clock = player.clock.saturating_add(whole_milliseconds(running));
            }
        }
        is_handed_over
    }

    /// Milliseconds on the player's clock, negative once it has run out. `this_turn` is how long
    /// the clock of the player to move has been running. A timer for each turn shows only for them.
    pub(crate) fn time_left(&self, seat: Seat, this_turn: Duration) -> Option<i64> {
        let is_to_move = seat == self.to_move() && !self.is_over();
        let minutes = match self.house.clock {
            ClockRule::EachTurn(minutes) => is_to_move.then_some(minutes)?,
            ClockRule::EachPlayer(minutes) => self.is_playing(seat).then_some(minutes)?,
            ClockRule::None => return None,
        };
        let earlier = self.players()[seat.0].clock;
        let used = earlier.saturating_add(if is_to_move { this_turn } else { Duration::ZERO });
        Some(
            60_000 * i64::from(minutes)
                - i64::from(u32::try_from(used.as_millis()).unwrap_or(u32::MAX)),
        )
    }

    /// The overtime penalty that is not yet on the sheet. Part of a minute costs a whole one.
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

/// A saved game keeps no finer time than this.
fn whole_milliseconds(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
