//! Asks who joins the game and where they sit, or who leaves it.

use crate::app::screens::GameChange;
use crate::app::widgets::{Choice, Field, Form, Item, Picker, Questions, TextField, fields};
use crate::app::{Command, Context, sentence};
use crate::core::game::{Game, MAX_PLAYERS, Seat, SeatError, TurnError};

#[derive(Debug)]
struct JoinForm {
    name: TextField,
    after: Choice<Option<Seat>>,
}

pub(super) fn join_form(game: &Game) -> Result<Form, SeatError> {
    if game.is_over() {
        return Err(SeatError::GameOver);
    }
    if game.playing().len() >= MAX_PLAYERS {
        return Err(TurnError::TableFull.into());
    }
    let leaver = game.seats().filter(|&seat| !game.is_playing(seat)).last();
    let place = |after: &Option<Seat>| match after {
        Some(seat) => format!("after {}", game.name(*seat)),
        None if leaver.is_some() => "last, or in the place they left".to_owned(),
        None => "last in the round".to_owned(),
    };
    let questions = JoinForm {
        name: TextField::new("Name", "", leaver.map_or("", |seat| game.name(seat))),
        after: Choice::new("Plays", None, game.playing().iter().copied().map(Some), place),
    };
    let intro = "They draw a rack from the bag. Someone who left comes back to their score.";
    Ok(Form::new("A player joins", intro, questions))
}

impl Questions for JoinForm {
    fields!(self: name, after);

    fn submit(&mut self, context: Context) -> Option<Command> {
        let game = context.shown.game?;
        let joined = game.joined_by(self.name.text_or_placeholder(), self.after.value());
        Some(announced("the joining", self.name.checked(joined)?))
    }
}

#[derive(Debug)]
struct PlaceForm {
    after: Choice<Seat>,
    index: usize,
}

/// Corrects the row at this index, in which someone joined after that seat.
pub(super) fn place_form(game: &Game, index: usize, after: Seat) -> Form {
    let after = Choice::new("Plays after", after, game.playing_before(index), |&s| game.name(s));
    let intro = "The turns on the sheet stay with their players.";
    Form::new("Order of play", intro, PlaceForm { after, index })
}

impl Questions for PlaceForm {
    fields!(self: after);

    fn submit(&mut self, context: Context) -> Option<Command> {
        Some(match context.shown.game?.with_place(self.index, self.after.value()) {
            Ok(game) => announced("the change of place", game),
            Err(conflict) => Command::warn(sentence(conflict.cause)),
        })
    }
}

pub(super) fn leave_picker(game: &Game) -> Result<Picker, SeatError> {
    let leaves = |&seat: &Seat| {
        let command = announced("the leaving", game.left_by(seat)?);
        Ok(Item::new(format!("{} leaves", game.name(seat)), game.total(seat).to_string(), command))
    };
    let items: Vec<Item> = game.playing().iter().map(leaves).collect::<Result<_, SeatError>>()?;
    let intro = "Their tiles go back in the bag. Their score stays on the sheet, but only those who finish can win.";
    Ok(Picker::question("A player leaves", vec![intro.to_owned()], items))
}

fn announced(change: &'static str, game: Game) -> Command {
    let said = format!(
        "The order is now {}. {} is to play.",
        game.typed_names(game.playing().iter().copied()),
        game.name(game.to_move())
    );
    Command::say(said).then(GameChange::Replace(change, game.into()))
}
