//! The best plays for a rack, listed as it is typed.

use super::Outcome;
use crate::app::activity::{Activity, DraftChange};
use crate::app::input::Gesture;
use crate::app::widgets::{Selection, TextLine};
use crate::app::{Command, Context};
use crate::core::Rack;

#[derive(Debug)]
pub(crate) struct RackPrompt {
    pub rack: TextLine,
    pub selected: Selection,
}

impl RackPrompt {
    /// Starts from the rack that the game gives, if it gives one.
    pub(super) fn new(activity: &Activity) -> Self {
        let known = activity.game().and_then(|game| match activity.past_turn() {
            Some(index) => game.shown_rack(game.rows().get(index)?),
            None => game.rack(game.person().unwrap_or(game.to_move())),
        });
        let rack = known.map(|rack| rack.to_typed(&activity.rules().tiles)).unwrap_or_default();
        Self { rack: TextLine::new(&rack), selected: Selection(0) }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        if self.rack.handle(gesture) || matches!(gesture, Gesture::Rank) {
            self.selected = Selection(0);
        }
        if let Gesture::Rank = gesture {
            return Outcome::StayAndRun(Command::ToggleRanking);
        }
        let plays = context.best_plays.plays().unwrap_or_default();
        let rack = Rack::typed(self.rack.text(), &context.preview.rules.tiles).ok();
        let take = |row: usize| DraftChange::Take(plays[row].play.spelled(), rack);
        self.selected.handle(gesture, plays.len()).map(take).into()
    }
}
