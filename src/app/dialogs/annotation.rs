//! Asks for the rack and the note of a turn.

use std::collections::BTreeMap;

use crate::app::screens::{GameChange, Shown};
use crate::app::widgets::{Field, Form, Questions, TextField, TextLine, fields};
use crate::app::{Ability, Command, Context};
use crate::core::game::{Game, Row};
use crate::core::{Infraction, Rack};

const MAX_NOTE_GRAPHEMES: usize = 10_000;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongRack(Infraction);

#[derive(Debug, thiserror::Error)]
#[error("{0}. Enter again keeps it anyway")]
struct DoubtfulRack(String);

#[derive(Debug)]
struct AnnotationForm {
    rack: TextField,
    note: TextField,
    row: Row,
    index: usize,
    takes_rack: bool,
    /// The fields as they opened. A record can hold more than they do, so an untouched one changes nothing.
    untouched: [String; 2],
    /// The text of the rack that was last warned of.
    warned_of: Option<String>,
}

pub(super) fn form(shown: Shown, index: usize) -> Option<Form> {
    let game = shown.game?;
    let row = game.rows().get(index)?.clone();
    let held = row.turn.rack.as_ref().map(|rack| rack.to_typed(&game.rules().tiles));
    let rack = TextField::new("Rack", &held.unwrap_or_default(), "the tiles before the turn");
    let mut note = TextField::new("Note", "", "");
    note.line = TextLine::with_limit(&row.turn.note, MAX_NOTE_GRAPHEMES);
    let intro = format!(
        "{}, {}: {}.",
        game.row_title(index),
        game.name(row.turn.seat),
        game.describe(&row)
    );
    let untouched = [rack.text().to_owned(), note.text().to_owned()];
    let takes_rack = shown.permits(Ability::EditTurns) && row.turn.act.is_move();
    let questions =
        AnnotationForm { rack, note, row, index, takes_rack, untouched, warned_of: None };
    Some(Form::new("Rack and note", intro, questions))
}

impl Questions for AnnotationForm {
    fields!(self: rack if self.takes_rack, note);

    fn is_warned(&self) -> bool {
        self.warned_of.as_deref() == Some(self.rack.text())
    }

    fn submit(&mut self, context: Context) -> Option<Command> {
        let (tiles, mut rack) = (&context.shown.rules.tiles, self.row.turn.rack.clone());
        if self.rack.text() != self.untouched[0] {
            let typed = self.rack.checked(Rack::typed(self.rack.text(), tiles))?;
            if !typed.is_empty() && !typed.holds(&self.row.tiles_spent()) {
                return self
                    .rack
                    .checked(Err(WrongRack(Infraction::NotOnRack(typed.to_typed(tiles)))));
            }
            rack = Some(typed).filter(|rack| !rack.is_empty());
            if let (Some(game), Some(rack), false) = (context.shown.game, &rack, self.is_warned())
                && let Some(doubt) = doubt(game, self.index, rack)
            {
                self.warned_of = Some(self.rack.text().to_owned());
                return self.rack.checked(Err(doubt));
            }
        }
        let is_same = self.note.text() == self.untouched[1];
        let note = if is_same {
            self.row.turn.note.clone()
        } else {
            TextLine::with_line_breaks(self.note.text())
        };
        Some(GameChange::Annotate(self.index, rack, note).into())
    }
}

/// The first rule that the rack would break, on its own turn or on a later one.
fn doubt(game: &Game, index: usize, rack: &Rack) -> Option<DoubtfulRack> {
    let impossible_with = |rack| {
        let mut game = game.clone();
        game.annotate(index, rack, String::new());
        game.impossible_turns()
    };
    let without: BTreeMap<_, _> = impossible_with(None).into_iter().collect();
    impossible_with(Some(rack.clone())).into_iter().find_map(|(row, mut broken)| {
        broken.retain(|rule| without.get(&row).is_none_or(|known| !known.contains(rule)));
        let when = if row == index {
            String::new()
        } else {
            format!("on turn {}, ", game.turn_number(row))
        };
        (!broken.is_empty()).then(|| DoubtfulRack(when + &Infraction::list(&broken)))
    })
}
