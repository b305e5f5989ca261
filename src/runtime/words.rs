//! Finds and loads the word list for a tile set.

use std::path::Path;
use std::sync::Arc;

use super::completion::expand_home;
use super::store::SavedSettings;
use super::system_words;
use crate::app::features::{LoadedWords, Supply, WordSource};
use crate::core::{Cancel, LexiconName, TileSet, Vocabulary, WordList};
use crate::formats::text::ReadOptions;
use crate::formats::word_list::TilesChoice;
use crate::formats::{FileError, word_list};

/// What a command gets. It uses this computer's list only when that is asked for, so that a script
/// does the same on every machine.
pub(crate) fn load(
    source: &WordSource,
    tiles: &TileSet,
    choice: TilesChoice,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let progress = options.progress.clone();
    let built_in = |unreadable| {
        let make =
            if *source == WordSource::Wordnik { WordList::wordnik } else { WordList::built_in };
        let list = tiles.uses_wordnik().then(|| Arc::new(make(tiles)));
        let supply = installed(tiles, progress.cancel_token());
        LoadedWords { list, unreadable, supply, ..LoadedWords::default() }
    };
    let settings = SavedSettings::read();
    let house = settings.as_ref().map(|it| it.house_words(tiles)).unwrap_or_default();
    let loaded = match source {
        WordSource::System if !tiles.uses_wordnik() => system_words::load(tiles, options),
        WordSource::BuiltIn | WordSource::Wordnik | WordSource::System => built_in(None),
        WordSource::NoList => LoadedWords { supply: Supply::Declined, ..LoadedWords::default() },
        WordSource::File(path) => read(&expand_home(path), tiles, choice, options)?,
        WordSource::Remembered => {
            let remembered = settings.and_then(|settings| match settings.word_list(tiles) {
                None => Ok(built_in(None)),
                Some((path, encoding)) => {
                    read(&path, tiles, choice, ReadOptions { encoding, ..options })
                }
            });
            remembered.unwrap_or_else(|error| built_in(Some(error)))
        }
    };
    Ok(LoadedWords { house, ..loaded })
}

/// The user's own choice, which may be no list, else the built-in list, else this computer's.
pub(super) fn load_for_the_screen(
    source: &WordSource,
    tiles: &TileSet,
    choice: TilesChoice,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let load = |source| load(source, tiles, choice, options.clone());
    let wants_none = || SavedSettings::read().is_ok_and(|settings| settings.wants_no_list(tiles));
    if *source == WordSource::Remembered && wants_none() {
        return load(&WordSource::NoList);
    }
    match load(source)? {
        LoadedWords { list: None, supply: Supply::Unused, unreadable, .. } => {
            Ok(LoadedWords { unreadable, ..load(&WordSource::System)? })
        }
        own => Ok(own),
    }
}

/// The list that records call this, from the given file or else from the one that is remembered.
pub(crate) fn load_named(
    lexicon: &LexiconName,
    given: Option<&Path>,
    tiles: &TileSet,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let given = given.map(|path| (expand_home(path), options.encoding));
    let Some((path, encoding)) = given.or_else(|| SavedSettings::read().ok()?.lexicon(lexicon))
    else {
        return Ok(LoadedWords::default());
    };
    let mut loaded = read(&path, tiles, TilesChoice::Given, ReadOptions { encoding, ..options })?;
    if let Some(list) = loaded.list.as_mut().and_then(Arc::get_mut) {
        list.name = lexicon.to_string();
    }
    Ok(loaded)
}

/// Whether the screen would have a list for these tiles, short of reading it.
pub(super) fn supply(tiles: &TileSet, cancel: &Cancel) -> Supply {
    let settings = SavedSettings::read().unwrap_or_default();
    if settings.word_list(tiles).is_some_and(|(path, _)| path.exists()) {
        return Supply::Ready;
    }
    match installed(tiles, cancel) {
        Supply::Unused if !settings.wants_no_list(tiles) => Supply::Ready,
        other => other,
    }
}

/// The words that may be offered, by the setting of the full-screen program.
pub(crate) fn allowed() -> Vocabulary {
    Vocabulary::allowing_offensive(SavedSettings::read().is_ok_and(|it| it.allows_offensive()))
}

fn installed(tiles: &TileSet, cancel: &Cancel) -> Supply {
    if tiles.uses_wordnik() { Supply::Unused } else { system_words::supply(tiles, cancel) }
}

fn read(
    path: &Path,
    tiles: &TileSet,
    choice: TilesChoice,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let loaded = word_list::open(path, options.for_tiles(tiles))
        .and_then(|reader| word_list::read(reader, path, tiles, choice))
        .map_err(|error| FileError::new(path, error))?;
    let (summary, has_lost_words) = (Some(loaded.summary()), loaded.has_lost_words());
    Ok(LoadedWords {
        list: Some(Arc::new(loaded.list)),
        summary,
        has_lost_words,
        ..LoadedWords::default()
    })
}
