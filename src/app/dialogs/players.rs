//! Asks for other names, or another order of play.

use crate::app::screens::GameChange;
use crate::app::widgets::{Choice, Field, Form, Questions, TextField, fields};
use crate::app::{Command, Context};
use crate::core::game::{Game, Player};

#[derive(Debug, thiserror::Error)]
#[error("this game needs {0} names, with commas between")]
struct WrongCount(usize);

#[derive(Debug)]
struct PlayersForm {
    names: TextField,
    turns_follow: Choice<bool>,
}

pub(super) fn form(game: &Game) -> Form {
    let meaning =
        |&follow: &bool| if follow { "stay with their names" } else { "go by the new order" };
    let questions = PlayersForm {
        names: TextField::new("Players", &game.typed_names(game.seats()), ""),
        turns_follow: Choice::new("Turns so far", false, [false, true], meaning),
    };
    let intro = "Change a name, or the order of play. If you put the wrong player first, let the turns so far go by the new order.";
    let has_latecomer = game.players().iter().any(|player| player.is_latecomer);
    let latecomers = if has_latecomer {
        " To move someone who joined later, correct that line of the sheet."
    } else {
        ""
    };
    Form::new("Players", format!("{intro}{latecomers}"), questions)
}

impl Questions for PlayersForm {
    fields!(self: names, turns_follow);

    fn submit(&mut self, context: Context) -> Option<Command> {
        let (game, names) =
            (context.shown.game?, self.names.checked(Player::list(self.names.text()))?);
        let changed = game.with_players(&names, self.turns_follow.value());
        let changed = self.names.checked(changed.ok_or(WrongCount(game.players().len())))?;
        let said = Command::say(format!("Now {}.", changed.scoreline()));
        Some(said.then(GameChange::Replace("the change of players", changed.into())))
    }
}
