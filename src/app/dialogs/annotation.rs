//! Asks for the rack and the note of a turn.

use crate::app::activity::{Activity, GameChange};
use crate::app::widgets::{Field, Form, Questions, TextField, fields};
use crate::app::{Ability, Command, Context};
use crate::core::game::Row;
use crate::core::{Infraction, Rack};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongRack(Infraction);

#[derive(Debug)]
struct AnnotationForm {
    rack: TextField,
    note: TextField,
    row: Row,
    index: usize,
    takes_rack: bool,
    /// The fields as they opened. A record can hold more than they do, so an untouched one changes nothing.
    untouched: [String; 2],
}

pub(super) fn form(activity: &Activity, index: usize) -> Option<Form> {
    let game = activity.game()?;
    let row = game.rows().get(index)?.clone();
    let held = row.turn.rack.as_ref().map(|rack| rack.to_typed(&game.rules().tiles));
    let rack = TextField::new("Rack", &held.unwrap_or_default(), "the tiles before the turn");
    let note = TextField::new("Note", &row.turn.note, "");
    let intro =
        format!("Turn {}, {}: {}.", index + 1, game.name(row.turn.seat), game.describe(&row));
    let untouched = [rack.text().to_owned(), note.text().to_owned()];
    let takes_rack = activity.permits(Ability::EditTurns) && row.turn.act.is_move();
    let questions = AnnotationForm { rack, note, row, index, takes_rack, untouched };
    Some(Form::new("Rack and note", intro, questions))
}

impl Questions for AnnotationForm {
    fields!(self: rack if self.takes_rack, note);

    fn submit(&mut self, context: Context) -> Option<Command> {
        let (tiles, mut rack) = (&context.activity.rules().tiles, self.row.turn.rack.clone());
        if self.rack.text() != self.untouched[0] {
            let typed = self.rack.checked(Rack::typed(self.rack.text(), tiles))?;
            if !typed.is_empty() && !typed.holds(&self.row.tiles_spent()) {
                return self
                    .rack
                    .checked(Err(WrongRack(Infraction::NotOnRack(typed.to_typed(tiles)))));
            }
            rack = Some(typed).filter(|rack| !rack.is_empty());
        }
        let is_same = self.note.text() == self.untouched[1];
        let note = if is_same { &self.row.turn.note } else { self.note.text() };
        Some(GameChange::Annotate(self.index, rack, note.to_owned()).into())
    }
}
