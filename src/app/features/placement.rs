//! Learns how the table plays, so that a bare word goes where these players would put it.
//!
//! The habits are worked out afresh whenever the game changes, so nothing is stored. They are taken
//! up only while the box is empty, so that a typed word never jumps.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::activity::Activity;
use crate::app::{Ability, Job, Outbox, Query};
use crate::core::finder::Habits;
use crate::core::game::Game;
use crate::core::{Cancel, Cancelled, WordList};

#[derive(Clone, Debug, PartialEq)]
struct HabitsQuery {
    game: ByAddress<Arc<Game>>,
    list: Option<ByAddress<Arc<WordList>>>,
}

impl Query for HabitsQuery {
    type Output = Habits;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Habits)) -> Result<Habits, Cancelled> {
        Habits::of_game(&self.game, self.list.as_ref().map(|list| list.0.as_ref()), cancel)
    }
}

#[derive(Debug, Default)]
pub(in crate::app) struct Placement {
    job: Job<HabitsQuery>,
    /// The last answer that was taken, which serves until the next one is.
    habits: Habits,
}

impl Placement {
    pub(in crate::app) fn habits(&self) -> &Habits {
        &self.habits
    }

    /// `shown` differs from `activity` while a review is open, and each has a box of its own.
    pub(in crate::app) fn observe(
        &mut self,
        activity: &Activity,
        shown: &Activity,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        // A word from a rack that we dealt goes where it scores most, so there is nothing to learn.
        let game = activity.game().filter(|_| activity.permits(Ability::EditTurns));
        let query = game.map(|game| HabitsQuery {
            game: ByAddress(game.clone()),
            list: words.list().cloned().map(ByAddress),
        });
        self.job.ask(query, outbox);
        // An answer that came late must not move a word that somebody is about to lay.
        if activity.text().is_empty()
            && shown.text().is_empty()
            && let Some(habits) = self.job.take()
        {
            self.habits = habits;
        }
    }
}
