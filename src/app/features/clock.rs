//! Times the turn that is being played. The clocks that are stopped are in the game.

use std::sync::Arc;
use std::time::Duration;

use crate::app::key::{CLOCK, NEW_GAME};
use crate::app::screens::{Changed, Shown};
use crate::app::{Effect, Outbox};
use crate::core::game::{ClockRule, Game};

#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// The game as it was last seen, if it has a clock.
    game: Option<Arc<Game>>,
    this_turn: Duration,
    is_paused: bool,
    is_running: bool,
}

impl Clock {
    pub(crate) fn this_turn(&self) -> Duration {
        self.this_turn
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused && self.game.as_ref().is_some_and(|game| !game.is_over())
    }

    pub(in crate::app) fn is_running(&self) -> bool {
        self.is_running
    }

    /// How long until the seconds on the running clock change.
    pub(in crate::app) fn until_next_second(&self) -> Option<Duration> {
        let game = self.game.as_ref().filter(|_| self.is_running)?;
        let left = game.time_left(game.to_move(), self.this_turn)?;
        Some(Duration::from_millis((left - 1).rem_euclid(1000) as u64 + 1))
    }

    pub(in crate::app) fn advance(&mut self, by: Duration, outbox: &mut Outbox) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_running) else { return };
        let has_time = |used| game.time_left(game.to_move(), used).is_some_and(|left| left > 0);
        let had_time = has_time(self.this_turn);
        self.this_turn = self.this_turn.saturating_add(by);
        if let ClockRule::EachTurn(_) = game.house().clock
            && had_time
            && !has_time(self.this_turn)
        {
            outbox.push(Effect::Bell);
        }
    }

    /// `resumed` is the time on the turn of a saved game, whose clock waits until the players are ready.
    pub(in crate::app) fn switched(&mut self, resumed: Option<Duration>) {
        *self = Self {
            this_turn: resumed.unwrap_or_default(),
            is_paused: resumed.is_some(),
            ..Self::default()
        };
    }

    pub(in crate::app) fn toggle(&mut self, outbox: &mut Outbox) {
        self.is_paused = !self.is_paused;
        outbox.say(match self.game {
            None => {
                format!("This game has no clock. You can choose one for a new game ({NEW_GAME}).")
            }
            Some(_) if self.is_paused => {
                format!("The clock is paused until you press {CLOCK} or finish the turn.")
            }
            Some(_) => "The clock is running.".to_owned(),
        });
    }

    /// When the turn leaves a player, the game has already put the running time on their clock.
    pub(in crate::app) fn follow(&mut self, changed: Changed) {
        match changed {
            Changed::Played => (self.this_turn, self.is_paused) = (Duration::ZERO, false),
            Changed::HandedOver => self.this_turn = Duration::ZERO,
            Changed::Text
            | Changed::Tiles
            | Changed::Layout
            | Changed::Algorithm
            | Changed::Recent
            | Changed::Kept
            | Changed::Awarded
            | Changed::Game
            | Changed::GameUndone => {}
        }
    }

    pub(in crate::app) fn observe(&mut self, shown: Shown, is_held: bool) {
        let game = shown.game.filter(|game| game.house().clock != ClockRule::None);
        self.game = game.cloned();
        self.is_running = game.is_some_and(|game| !game.is_over()) && !self.is_paused && !is_held;
    }
}
