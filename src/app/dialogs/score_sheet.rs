//! The score sheet in full, where a turn is chosen to be corrected.

use super::Outcome;
use crate::app::activity::{Activity, GameChange};
use crate::app::key::SHEET;
use crate::app::widgets::Gesture;
use crate::app::widgets::Selection;
use crate::app::{Ability, Command, Request};
use crate::core::game::Act;

pub(super) fn handle(selected: &mut Selection, gesture: &Gesture, activity: &Activity) -> Outcome {
    let Some(game) = activity.game() else { return Outcome::CLOSE };
    let (turns, row) = (game.rows().len(), Some(selected.0).filter(|&row| row < game.rows().len()));
    match gesture {
        Gesture::Remove => row.map(GameChange::Remove).into(),
        Gesture::Challenge => {
            row.map(|row| Request::Challenge { row: Some(row), other_rules: false }).into()
        }
        Gesture::Annotate => row.map(|row| Request::Annotation(Some(row))).into(),
        Gesture::View => row.map(GameChange::Browse).into(),
        Gesture::InsertPass => row.map(GameChange::InsertPass).into(),
        Gesture::Accept if turns == 0 => Outcome::CLOSE,
        _ => selected.handle(gesture, turns).map(|row| correction(activity, row)).into(),
    }
}

/// How a row is corrected: in the box if it was typed there, else in the form that made it.
pub(in crate::app) fn correction(activity: &Activity, index: usize) -> Command {
    match activity.game().and_then(|game| game.rows().get(index)).map(|row| &row.turn.act) {
        Some(_) if !activity.permits(Ability::EditTurns) => GameChange::Browse(index).into(),
        Some(act) if act.is_move() => GameChange::Correct(index).into(),
        Some(act) if act.is_ending() => Request::Ending.into(),
        Some(&Act::Joined { after }) => Request::Place(index, after).into(),
        Some(act) => match act.as_award() {
            Some(award) => Request::Award(award, Some(index)).into(),
            None => Command::say(format!(
                "This line has nothing to correct. Delete in the score sheet ({SHEET}) removes it."
            )),
        },
        None => Command::NOTHING,
    }
}
