//! The score sheet in full, where a turn is chosen to be corrected.

use super::{Dialog, Outcome};
use crate::app::activity::{Activity, GameChange, correction};
use crate::app::input::Gesture;
use crate::app::widgets::Selection;

pub(super) fn handle(selected: &mut Selection, gesture: &Gesture, activity: &Activity) -> Outcome {
    let Some(game) = activity.game() else { return Outcome::Close };
    let (turns, row) = (game.rows().len(), Some(selected.0).filter(|&row| row < game.rows().len()));
    match gesture {
        Gesture::Remove => row.map(GameChange::Remove).into(),
        Gesture::Challenge => {
            row.map(|row| Dialog::Challenge { row: Some(row), other_rules: false }).into()
        }
        Gesture::Annotate => {
            row.map(|row| Dialog::Annotation { row: Some(row), in_review: false }).into()
        }
        Gesture::View => row.map(GameChange::Browse).into(),
        Gesture::InsertPass => row.map(GameChange::InsertPass).into(),
        Gesture::Accept if turns == 0 => Outcome::Close,
        _ => selected.handle(gesture, turns).map(|row| correction(game, row)).into(),
    }
}
