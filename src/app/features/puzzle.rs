//! Today's puzzle, which has one try a day and no help.

use jiff::civil::Date;

use super::{ListedGame, begin_dealt, person_in};
use crate::app::activity::Activity;
use crate::app::overlay::Dialog;
use crate::app::{Command, Context};
use crate::core::game::Game;

/// `earlier` is every puzzle that is saved here.
pub(in crate::app) fn todays_puzzle(
    context: Context,
    today: Date,
    earlier: &[ListedGame],
) -> Command {
    let tiles = &context.activity.rules().tiles;
    let is_todays = |game: &Game| {
        game.as_puzzle().is_some_and(|puzzle| puzzle.day == today) && game.rules().tiles == *tiles
    };
    match earlier.iter().find(|listed| is_todays(&listed.game)) {
        _ if context.activity.game().is_some_and(|game| is_todays(game)) => {
            Command::say("This is today's puzzle. There is a new one tomorrow.")
        }
        Some(begun) => Command::Reopen(begun.id.clone()),
        None => {
            let earlier = earlier.iter().map(|listed| &*listed.game);
            begin_dealt(context, Game::puzzle(person_in(context), tiles, today, earlier))
        }
    }
}

/// Why the command is not allowed, if the puzzle rules it out.
pub(in crate::app) fn barred_by_puzzle(
    command: &Command,
    activity: &Activity,
) -> Option<&'static str> {
    activity.game()?.as_puzzle()?;
    match command {
        Command::Undo | Command::Redo => Some("The puzzle has no undo."),
        Command::Hint | Command::LookUp | Command::Open(Dialog::BestPlays) => {
            activity.is_in_puzzle().then_some("The puzzle has no hints or look-ups.")
        }
        _ => None,
    }
}
