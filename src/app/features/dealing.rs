//! How each kind of dealt game begins and ends. It needs a bag and a word list.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Errand, ListedGame, Supply};

use crate::app::{Command, Context, Destination, Request, sentence};
use crate::core::game::{CannotDeal, Contest, Game, Player};
use crate::formats::printable::counted;

/// The name that the person last played the program under.
pub(in crate::app) fn person_in<'a>(context: Context<'a>) -> &'a str {
    let game = context.shown.game;
    game.and_then(|game| Some(game.name(game.person_up()?))).unwrap_or(Player::YOU)
}

/// Starts a dealt game, or says what is missing for one.
pub(in crate::app) fn begin_dealt(context: Context, game: Result<Game, CannotDeal>) -> Command {
    match game {
        Err(error) => Request::failure(sentence(error)),
        Ok(game)
            if context.words.is_missing() || game.rules().tiles != context.preview.rules.tiles =>
        {
            Errand::FindWords(game.into()).into()
        }
        Ok(game) => Destination::NewGame(game.into()).into(),
    }
}

/// Goes on from [`begin_dealt`], once it is known what words the game's tiles have.
pub(in crate::app) fn begin_with(context: Context, game: Arc<Game>, supply: Supply) -> Command {
    let get = match supply {
        Supply::Ready => return Destination::NewGame(game).into(),
        Supply::Unused => return Request::OfferWords(game).into(),
        Supply::NotInstalled(_) | Supply::Declined | Supply::Broken | Supply::Nothing
            if game.needs_only_everyday_words() =>
        {
            return Destination::NewGame(game).into();
        }
        Supply::NotInstalled(package) => format!("Install {package}, or load"),
        Supply::Declined | Supply::Broken | Supply::Nothing => "Load".to_owned(),
    };
    let language = game.rules().tiles.name();
    // The menu loads a list for the tiles on the screen, which may not be the game's.
    let first = match game.rules().tiles == context.preview.rules.tiles {
        true => String::new(),
        false => format!(" after choosing {language} there"),
    };
    let otherwise = match game.rules().tiles.has_word_labels() {
        true => "The beginner and the casual player need none.",
        false => "Only English has a full list built in.",
    };
    Request::failure(format!(
        "No {language} word list is loaded, and playing needs one. {get} your own from the menu{first}. \
         {otherwise}"
    ))
}

/// The form does not ask for the puzzle's language, so a puzzle says nothing of the next game's.
pub(crate) fn has_chosen_language(game: &Game) -> bool {
    game.as_puzzle().is_none()
}

/// `earlier` is every puzzle that is saved here.
pub(in crate::app) fn todays_puzzle(
    context: Context,
    today: Date,
    earlier: &[ListedGame],
) -> Command {
    let tiles = &context.shown.rules.tiles;
    let is_todays = |game: &Game| {
        game.as_puzzle().is_some_and(|puzzle| puzzle.day == today)
            && game.rules().tiles.name() == tiles.name()
    };
    match earlier.iter().find(|listed| is_todays(&listed.game)) {
        _ if context.shown.game.is_some_and(|game| is_todays(game)) => {
            Command::say("This is today's puzzle. There is a new one tomorrow.")
        }
        Some(begun) => Errand::Reopen(begun.id.clone()).into(),
        None => {
            let earlier = earlier.iter().map(|listed| &*listed.game);
            begin_dealt(context, Game::puzzle(person_in(context), tiles, today, earlier))
        }
    }
}

pub(in crate::app) fn rematch(context: Context) -> Command {
    let Some(game) = context.shown.game else { return Command::NOTHING };
    let note = game.as_puzzle().map(|_| Command::say("This is a whole game against par."));
    match game.deal() {
        Some(_) => begin_dealt(context, Ok(game.rematch())).then(note.unwrap_or(Command::NOTHING)),
        None => Destination::NewGame(game.rematch().into()).into(),
    }
}

pub(in crate::app) fn cost_of_resigning(game: &Game) -> &'static str {
    match game.contest() {
        Some(Contest::Puzzle(_)) => "Today's puzzle then does not count for your streak.",
        Some(Contest::Par) => "Your share of par is of the turns so far.",
        Some(Contest::Match(_)) if game.people().count() > 1 => {
            "The game ends for everyone, and counts as your loss."
        }
        Some(Contest::Match(_)) | None => "It counts as a loss in the standings.",
    }
}

/// How far a game has got, for the list of recent games.
pub(in crate::app) fn state_of(game: &Game) -> String {
    let state = match game.as_puzzle() {
        Some(_) => "puzzle".to_owned(),
        None if game.is_over() => "ended".to_owned(),
        None => counted(game.turns_played(), "turn"),
    };
    if game.is_aided() { format!("{state} with help") } else { state }
}
