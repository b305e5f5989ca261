//! Starts a dealt game, which needs a bag and a word list.

use std::sync::Arc;

use super::{Supply, WordCommand};
use crate::app::overlay::Dialog;
use crate::app::{Command, Context, Destination, sentence};
use crate::core::game::{CannotDeal, Game, Player};

/// The name that the person last played the program under.
pub(in crate::app) fn person_in<'a>(context: Context<'a>) -> &'a str {
    let game = context.activity.game();
    game.and_then(|game| Some(game.name(game.person()?))).unwrap_or(Player::YOU)
}

/// Starts a dealt game, or says what is missing for one.
pub(in crate::app) fn begin_dealt(context: Context, game: Result<Game, CannotDeal>) -> Command {
    match game {
        Err(error) => Dialog::failure(sentence(error)),
        Ok(game)
            if context.words.is_missing() || game.rules().tiles != context.preview.rules.tiles =>
        {
            WordCommand::Require(game.into()).into()
        }
        Ok(game) => Destination::NewGame(game.into()).into(),
    }
}

/// Goes on from [`begin_dealt`], once it is known what words the game's tiles have.
pub(in crate::app) fn begin_with(game: Arc<Game>, supply: Supply) -> Command {
    match supply {
        Supply::Ready => Destination::NewGame(game).into(),
        Supply::Installed(list) => Dialog::OfferWords(game, list).into(),
        _ => Dialog::failure(format!(
            "Playing needs a word list. {}",
            supply.advice(&game.rules().tiles)
        )),
    }
}
