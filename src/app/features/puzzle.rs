//! Starts today's puzzle, or goes back to it, since each day has only one try.

use jiff::civil::Date;

use super::ListedGame;
use crate::app::overlay::{begin_dealt, person_in};
use crate::app::{Command, Context};
use crate::core::game::Game;

/// `earlier` is every puzzle that is saved here.
pub(in crate::app) fn todays_puzzle(
    context: Context,
    today: Date,
    earlier: &[ListedGame],
) -> Command {
    let tiles = &context.activity.rules().tiles;
    let is_todays = |listed: &&ListedGame| {
        listed.game.as_puzzle().is_some_and(|puzzle| puzzle.day == today)
            && listed.game.rules().tiles == *tiles
    };
    match earlier.iter().find(is_todays) {
        Some(begun) => Command::Reopen(begun.id.clone()),
        None => {
            let earlier = earlier.iter().map(|listed| &*listed.game);
            begin_dealt(context, Game::puzzle(person_in(context), tiles, today, earlier))
        }
    }
}
