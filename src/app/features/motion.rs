//! The moment after a play is laid, in which its tiles settle and the total counts up.

use std::time::Duration;

use crate::app::activity::Activity;
use crate::app::{Effect, Outbox, Setting};
use crate::core::game::Game;

const LENGTH: Duration = Duration::from_millis(450);
const FRAME: Duration = Duration::from_millis(30);

#[derive(Debug, Default)]
pub(crate) struct Motion {
    is_on: bool,
    /// The rows of the game when it was last looked at.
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
        outbox.request(Effect::Remember(Setting::Motion(self.is_on)));
        outbox.say(if self.is_on { "Motion is on." } else { "Motion is off." });
    }

    /// A game that is opened has nothing to settle.
    pub(in crate::app) fn switched(&mut self, activity: &Activity) {
        (self.rows, self.began) = (activity.game().map_or(0, |game| game.rows().len()), None);
    }

    pub(in crate::app) fn observe(&mut self, activity: &Activity, now: Duration) {
        let before = self.rows;
        if activity.game().map_or(0, |game| game.rows().len()) != before {
            self.switched(activity);
            let scored = activity
                .game()
                .and_then(|game| game.rows().last())
                .is_some_and(|row| row.points() > 0);
            self.began = (self.is_on && scored && self.rows == before + 1).then_some(now);
        }
    }
}
