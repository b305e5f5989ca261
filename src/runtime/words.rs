//! Finds and loads the word list for a tile set.

use std::path::Path;
use std::sync::Arc;

use super::completion::expand_home;
use super::store::SavedSettings;
use crate::app::features::{LoadedWords, Supply, WordSource};
use crate::core::{TileSet, Vocabulary, WordList};
use crate::formats::text::ReadOptions;
use crate::formats::word_list::TilesChoice;
use crate::formats::{FileError, SystemList, word_list};

pub(crate) fn load(
    source: &WordSource,
    tiles: &TileSet,
    choice: TilesChoice,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let built_in = |unreadable| {
        let list = tiles.uses_wordnik().then(|| Arc::new(WordList::wordnik(tiles)));
        LoadedWords { list, unreadable, supply: system_supply(tiles), ..LoadedWords::default() }
    };
    let settings = SavedSettings::read();
    let house = settings.as_ref().map(|it| it.house_words(tiles)).unwrap_or_default();
    let loaded = match source {
        WordSource::BuiltIn => built_in(None),
        WordSource::File(path) => read(&expand_home(path), tiles, choice, options)?,
        WordSource::Remembered => {
            let remembered = settings.and_then(|settings| match settings.word_list(tiles) {
                None => Ok(built_in(None)),
                Some((path, encoding)) => {
                    read(path, tiles, choice, ReadOptions { encoding, ..options })
                }
            });
            remembered.unwrap_or_else(|error| built_in(Some(error)))
        }
    };
    Ok(LoadedWords { house, ..loaded })
}

pub(super) fn supply(tiles: &TileSet) -> Supply {
    let is_there =
        |settings: SavedSettings| settings.word_list(tiles).is_some_and(|it| it.0.exists());
    let is_ready = tiles.uses_wordnik() || SavedSettings::read().is_ok_and(is_there);
    if is_ready { Supply::Ready } else { system_supply(tiles) }
}

/// The words that may be offered, by the setting of the full-screen program.
pub(crate) fn allowed() -> Vocabulary {
    Vocabulary::allowing_offensive(SavedSettings::read().is_ok_and(|it| it.offensive_words))
}

fn system_supply(tiles: &TileSet) -> Supply {
    match SystemList::for_tiles(tiles) {
        Some(list) if list.path().is_file() => Supply::Installed(list),
        Some(list) => Supply::NotInstalled(list),
        None => Supply::Nothing,
    }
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
