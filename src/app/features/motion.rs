//! The moment after a play is laid, in which its tiles settle and the total counts up.

use std::time::Duration;

use crate::app::screens::{Changed, Shown};
use crate::app::{Outbox, Setting, StoreWork};
use crate::core::game::Game;

const LENGTH: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(30);

#[derive(Debug, Default)]
pub(crate) struct Motion {
    is_on: bool,
    /// The rows of the game once the play was laid.
    rows: usize,
    began: Option<Duration>,
}

impl Motion {
    pub(in crate::app) fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }
    pub(in crate::app) fn is_on(&self) -> bool {
        self.is_on
    }

    /// How far the last row's motion has got, from 0 to 1, while there is any.
    pub(crate) fn progress(&self, game: &Game, now: Duration) -> Option<f32> {
        let elapsed = now.saturating_sub(self.began.filter(|_| game.rows().len() == self.rows)?);
        (elapsed < LENGTH).then(|| elapsed.div_duration_f32(LENGTH))
    }

    pub(in crate::app) fn next_frame(&self, now: Duration) -> Option<Duration> {
        let end = self.began? + LENGTH;
        (now < end).then(|| end.min(now + FRAME))
    }

    pub(in crate::app) fn toggle(&mut self, outbox: &mut Outbox) {
        (self.is_on, self.began) = (!self.is_on, None);
        outbox.push(StoreWork::Remember(Setting::Motion(self.is_on)));
        outbox.say(if self.is_on { "Motion is on." } else { "Motion is off." });
    }

    pub(in crate::app) fn stop(&mut self) {
        self.began = None;
    }

    pub(in crate::app) fn follow(&mut self, changed: Changed, shown: Shown, now: Duration) {
        let rows = shown.game.into_iter().flat_map(|game| game.rows());
        match changed {
            Changed::Played | Changed::Awarded => {
                // A play that ends the game is not the last row.
                let scored =
                    rows.last().is_some_and(|row| row.points() > 0 && !row.turn.act.is_ending());
                self.rows = shown.game.map_or(0, |game| game.rows().len());
                self.began = (self.is_on && scored).then_some(now);
            }
            Changed::Text
            | Changed::Tiles
            | Changed::Layout
            | Changed::HandedOver
            | Changed::Game
            | Changed::GameUndone => {}
        }
    }
}
