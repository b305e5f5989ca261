//! Sets the full-screen program up, runs it, and winds it down.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::SystemTime;

use encoding_rs::Encoding;

use super::effects::Effects;
use super::event_loop::EventLoop;
use super::input;
use super::store::{Keeper, Settings, Shelf};
use crate::app::{App, GAME_SHELVED, Message, Notice, Tone, WordSource};
use crate::core::Overrides;
use crate::core::TileSet;
use crate::core::game::{Game, HouseRules, Players};
use crate::formats::gcg::Record;

/// What the arguments ask for.
pub(crate) struct Launch {
    pub start: Start,
    pub overrides: Overrides,
    pub words: WordSource,
    pub encoding: Option<&'static Encoding>,
}

pub(crate) enum Start {
    /// The game that was left on the table, or else free scoring.
    AsLeft,
    Game(Players, HouseRules),
    Record(Box<Record>, PathBuf),
    File(PathBuf),
}

pub(crate) fn run(launch: Launch) -> io::Result<()> {
    let Launch { start, overrides, words, encoding } = launch;
    let mut shelf = Shelf::new();
    let mut opening = table_messages(start, &overrides, &mut shelf);
    opening.extend(shelf.take_notices().into_iter().map(Message::Notify));
    opening.extend((words != WordSource::Remembered).then_some(Message::UseWords(words)));
    opening.push(Message::SetMarks(Settings::load().marks));

    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let app = App::new(
        overrides.rules(TileSet::english()),
        format!("{}-{}", since_1970.as_millis(), std::process::id()),
    );
    let (sender, events) = mpsc::channel();
    input::watch_signals(sender.clone())?;
    input::read_terminal(sender.clone());
    let effects = Effects {
        keeper: Keeper::start(shelf, sender.clone()),
        events: sender,
        overrides,
        encoding,
    };
    let ended = EventLoop::run(app, opening, &effects, &events);
    effects.keeper.finish().and(ended)
}

fn table_messages(start: Start, overrides: &Overrides, shelf: &mut Shelf) -> Vec<Message> {
    let say = |text: &str| Message::Notify(Notice::new(Tone::Plain, text));
    let mut put_away = || shelf.put_away_last().then(|| say(GAME_SHELVED));
    match start {
        Start::File(path) => vec![Message::Open(path)],
        Start::Record(record, path) => {
            [Message::Show(record, path)].into_iter().chain(put_away()).collect()
        }
        Start::Game(players, house) => {
            let game = Game::new(players, overrides.rules(TileSet::english()), house);
            [Message::Begin(Box::new(game))].into_iter().chain(put_away()).collect()
        }
        Start::AsLeft => match shelf.resume() {
            Some((id, game)) if overrides.agree_with(game.rules()) => {
                vec![Message::Resume(id, game)]
            }
            Some((id, _)) => {
                shelf.let_go(&id);
                vec![say(
                    "Your game has other rules than these. It is under Recent games in the menu.",
                )]
            }
            None => Vec::new(),
        },
    }
}
