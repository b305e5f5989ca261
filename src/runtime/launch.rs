//! Sets the full-screen program up, runs it, and winds it down.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::SystemTime;

use encoding_rs::Encoding;

use super::algorithm_folder::AlgorithmFolder;
use super::effects::Effects;
use super::event_loop::EventLoop;
use super::input;
use super::store::{GameStore, SavedSettings, Store, StoreWorker, UnsavedStore};
use crate::app::features::{FileKind, OpenedFile, WordCommand, WordSource};
use crate::app::{Ability, App, Command, Destination, GAME_LEFT, Preferences, Request};
use crate::core::game::{Game, HouseRules, Players};
use crate::core::{Algorithm, Layout, Overrides, Rules, TileSet};
use crate::formats::dictionary::Dictionary;
use crate::formats::gcg::Record;
use crate::formats::position::ParsedPosition;

/// What the arguments ask for.
pub(crate) struct Launch {
    pub start: Start,
    pub overrides: Overrides,
    pub words: WordSource,
    pub encoding: Option<&'static Encoding>,
}

pub(crate) enum Start {
    /// The game that was left open, or else free scoring.
    AsLeft,
    Game(Players, HouseRules),
    Record(Box<Record>, PathBuf),
    Positions(Vec<ParsedPosition>, PathBuf),
    File(PathBuf),
}

/// The tiles that the program will start with. Damaged settings are reported once it has.
pub(crate) fn starting_tiles(overrides: &Overrides) -> TileSet {
    let remembered = || SavedSettings::read().ok()?.tiles();
    overrides.tiles.clone().or_else(remembered).unwrap_or_else(TileSet::english)
}

pub(crate) fn run(launch: Launch) -> io::Result<()> {
    let Launch { start, overrides, words, encoding } = launch;
    let mut store = GameStore::new();
    let (settings, damage) = SavedSettings::read_or_default();
    let rules = overrides.rules(settings.tiles().unwrap_or_else(TileSet::english));
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let run = format!("{}-{}", since_1970.as_millis(), std::process::id());
    let (unsaved_store, unsaved_algorithm) = UnsavedStore::open(run.clone());
    let resumes_editor = unsaved_algorithm.is_some();
    let start = first_command(start, &overrides, &rules, &mut store);
    let hides_editor = resumes_editor && start.needs() == Some(Ability::Switch);
    let mut first = vec![start];
    first.extend(
        hides_editor.then(|| {
            Command::say("Your unsaved algorithm opens when you go back to free scoring.")
        }),
    );
    first.extend(store.take_notices().into_iter().map(Command::Say));
    let has_warned = damage.is_some();
    first.extend(damage.map(Command::warn));
    let has_given_words = words != WordSource::Remembered;
    first.push(WordCommand::Load(words).into());
    // Tiles that bring their own board name it as surely as `--board` does.
    let is_named = overrides.layout.is_some()
        || overrides.tiles.is_some() && rules.layout != Layout::standard();
    let language = overrides.tiles.clone().or_else(|| store.last_language());
    let preferences = Preferences {
        dictionary: Dictionary::system().into(),
        has_motion: settings.has_motion(),
        hides_marks: !settings.shows_marks(),
        allows_offensive: settings.allows_offensive(),
        has_given_words,
        borrows_layout: is_named,
        language: language.or_else(|| settings.tiles()),
        locale: sys_locale::get_locale(),
        unsaved_algorithm,
        recent_words: settings.recent_words(),
    };
    let layout = settings.layout().filter(|_| !is_named).unwrap_or_else(|| rules.layout.clone());

    let algorithms = AlgorithmFolder::new(encoding);
    let algorithm = overrides.algorithm.or_else(|| settings.algorithm(&algorithms));
    let rules = Rules::new(rules.tiles, layout, algorithm.unwrap_or(Algorithm::scrabble()));
    let app = App::new(rules, run, preferences);
    let (sender, events) = mpsc::channel();
    input::listen(sender.clone())?;
    let effects = Effects {
        store: StoreWorker::start(
            Store {
                games: store,
                unsaved: unsaved_store,
                overrides: overrides.clone(),
                encoding,
                has_warned,
            },
            sender.clone(),
        ),
        events: sender,
        algorithms: algorithms.into(),
        overrides,
        encoding,
    };

    if resumes_editor {
        // The editor must find the file that it was changing.
        first.splice(..0, effects.scan_algorithms());
    }
    let ended = EventLoop::run(app, Command::Each(first), &effects, &events);
    let parting = effects.store.finish().and(ended)?;
    // The screen has the mouse, so the line is easier to copy once the shell is back.
    parting.iter().for_each(|line| _ = writeln!(io::stdout(), "{line}"));
    Ok(())
}

fn first_command(
    start: Start,
    overrides: &Overrides,
    rules: &Rules,
    store: &mut GameStore,
) -> Command {
    match start {
        Start::File(path) => Request::OpenFile(path, FileKind::Any).into(),
        Start::Positions(positions, path) => OpenedFile::Positions(positions).into_command(path),
        Start::Record(record, path) => Destination::Record(record.into(), path).into(),
        Start::Game(players, house) => {
            let game = Game::new(players, rules.clone(), house);
            let begin = Command::from(Destination::NewGame(game.into()));
            if store.close_last() { begin.then(Command::say(GAME_LEFT)) } else { begin }
        }
        Start::AsLeft => match store.resume() {
            Some((id, game)) if overrides.agree_with(game.game.rules()) => {
                Destination::SavedGame(id, game).into()
            }
            Some((id, _)) => {
                store.unlock(&id);
                Command::say(
                    "Your game has other rules than these. It is under Recent games in the menu.",
                )
            }
            None => Command::NOTHING,
        },
    }
}
