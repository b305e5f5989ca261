//! Finds and loads the word list for a tile set.

use std::path::Path;
use std::sync::Arc;

use super::completion::expand_home;
use super::store::Settings;
use crate::app::features::{LoadedWords, WordSource, file_name};
use crate::core::{TileSet, WordList};
use crate::formats::text::{ReadOptions, TextReader};
use crate::formats::{FileError, FileProblem, word_list};

pub(crate) fn load(
    source: &WordSource,
    tiles: &TileSet,
    options: ReadOptions,
) -> Result<LoadedWords, FileError> {
    let built_in = |unreadable| {
        let list = tiles.uses_wordnik().then(|| Arc::new(WordList::wordnik(tiles)));
        LoadedWords { list, summary: None, unreadable }
    };
    Ok(match source {
        WordSource::BuiltIn => built_in(None),
        WordSource::File(path) => read(&expand_home(path), tiles, options)?,
        WordSource::Remembered => {
            let remembered =
                Settings::read().and_then(|settings| match settings.word_list(tiles) {
                    None => Ok(built_in(None)),
                    Some((path, encoding)) => {
                        read(path, tiles, ReadOptions { encoding, ..options })
                    }
                });
            remembered.unwrap_or_else(|error| built_in(Some(error)))
        }
    })
}

fn read(path: &Path, tiles: &TileSet, options: ReadOptions) -> Result<LoadedWords, FileError> {
    let options = options.for_tiles(tiles);
    let reader =
        TextReader::open(path, ReadOptions { limit: Some(word_list::MAX_FILE_BYTES), ..options });
    let loaded = reader
        .map_err(FileProblem::from)
        .and_then(|reader| word_list::read(reader, &file_name(path), tiles))
        .map_err(|error| FileError::new(path, error))?;
    let summary = Some(loaded.summary());
    Ok(LoadedWords { list: Some(Arc::new(loaded.list)), summary, unreadable: None })
}
