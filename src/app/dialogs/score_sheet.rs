//! The score sheet in full, where a turn is chosen to be corrected.

use super::Outcome;
use crate::app::key::SHEET;
use crate::app::screens::{GameChange, Shown};
use crate::app::widgets::{Gesture, Keys, Layer, Popup, Selection};
use crate::app::{Ability, Command, Context, Request};
use crate::core::game::Act;

#[derive(Debug)]
pub(crate) struct ScoreSheet {
    pub selected: Selection,
}

impl Popup for ScoreSheet {
    fn keys(&self, context: Context) -> Keys {
        let enter = context.shown.permits(Ability::EditTurns).then_some("correct");
        Keys::new(&[Layer::List, Layer::Sheet], enter, "close")
    }

    fn handle(&mut self, gesture: &Gesture, Context { shown, .. }: Context) -> Outcome {
        let selected = &mut self.selected;
        let Some(game) = shown.game else { return Outcome::CLOSE };
        let (turns, row) =
            (game.rows().len(), Some(selected.0).filter(|&row| row < game.rows().len()));
        match gesture {
            Gesture::Remove => row.map(GameChange::Remove).into(),
            Gesture::Challenge => {
                row.map(|row| Request::Challenge { row: Some(row), other_rules: false }).into()
            }
            Gesture::Annotate => row.map(|row| Request::Annotation(Some(row))).into(),
            Gesture::View => row.map(GameChange::Browse).into(),
            Gesture::InsertPass => row.map(GameChange::InsertPass).into(),
            Gesture::Accept if turns == 0 => Outcome::CLOSE,
            _ => selected.handle(gesture, turns).map(|row| correction(shown, row)).into(),
        }
    }

    fn is_closed_by(&self, request: &Request) -> bool {
        matches!(request, Request::Sheet)
    }
}

/// How a row is corrected: in the box if it was typed there, else in the form that made it.
pub(in crate::app) fn correction(shown: Shown, index: usize) -> Command {
    match shown.game.and_then(|game| game.rows().get(index)).map(|row| &row.turn.act) {
        Some(_) if !shown.permits(Ability::EditTurns) => GameChange::Browse(index).into(),
        Some(act) if act.is_move() => GameChange::Correct(index).into(),
        Some(act) if act.is_ending() => Request::Ending.into(),
        Some(&Act::Joined { after }) => Request::Place(index, after).into(),
        Some(act) => match act.as_award() {
            Some(award) => Request::Award(award, Some(index)).into(),
            None => Command::say(format!(
                "This line cannot be corrected. To remove it, press {SHEET} and then Delete."
            )),
        },
        None => Command::NOTHING,
    }
}
