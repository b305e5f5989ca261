//! Learns how the table plays, so that a bare word goes where these players would put it.
//!
//! The habits are worked out afresh whenever the game changes, so nothing is stored. They are taken
//! up only while the box is empty, so that a typed word never jumps.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::screens::Screen;
use crate::app::{Ability, Outbox, Query, QueryJob};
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
    job: QueryJob<HabitsQuery>,
    /// The last answer that was taken, which serves until the next one is.
    habits: Habits,
}

impl Placement {
    pub(in crate::app) fn habits(&self) -> &Habits {
        &self.habits
    }

    pub(in crate::app) fn observe(
        &mut self,
        screen: &Screen,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let shown = screen.base().shown();
        // A word from a rack that we dealt goes where it scores most, so there is nothing to learn.
        let game = shown.game.filter(|_| shown.permits(Ability::EditTurns) && shown.has_board());
        let query = game.map(|game| HabitsQuery {
            game: ByAddress(game.clone()),
            list: words.list().cloned().map(ByAddress),
        });
        self.job.ask(query, outbox);
        // An answer that came late must not move a word that somebody is about to lay.
        if shown.text().is_empty()
            && screen.shown().text().is_empty()
            && let Some(habits) = self.job.take()
        {
            self.habits = habits;
        }
    }
}
