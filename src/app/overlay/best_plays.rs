//! The best plays for a rack, listed as it is typed.

use super::Outcome;
use crate::app::activity::{Activity, DraftChange};
use crate::app::input::Gesture;
use crate::app::widgets::{Selection, TextLine};
use crate::core::ScoredPlay;

#[derive(Debug)]
pub(crate) struct RackPrompt {
    pub rack: TextLine,
    pub selected: Selection,
}

impl RackPrompt {
    /// Starts from the rack that the game gives, if it gives one.
    pub(super) fn new(activity: &Activity) -> Self {
        let known = activity.game().and_then(|game| match activity.past_turn() {
            Some(index) => {
                game.rows().get(index).filter(|row| !game.is_secret(row))?.turn.rack.as_ref()
            }
            None => game.rack(game.person().unwrap_or(game.to_move())),
        });
        let rack = known.map(|rack| rack.to_typed(&activity.rules().tiles)).unwrap_or_default();
        Self { rack: TextLine::new(&rack), selected: Selection(0) }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, plays: Option<&[ScoredPlay]>) -> Outcome {
        if self.rack.handle(gesture) {
            self.selected = Selection(0);
        }
        let plays = plays.unwrap_or_default();
        self.selected
            .handle(gesture, plays.len())
            .map(|row| DraftChange::Take(plays[row].spelled()))
            .into()
    }
}
