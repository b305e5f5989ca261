//! Finds and loads the word list for a tile set.

use std::path::Path;
use std::sync::Arc;

use super::completion::expand_home;
use super::files::FileError;
use super::store::Settings;
use crate::app::{Notice, Tone, WordSource, file_name};
use crate::core::{TileSet, WordList};
use crate::formats::text::{ReadOptions, TextReader, io_cause};
use crate::formats::word_list::{self, LoadedList};

/// The list, if these tiles have one, and what the user should hear about loading it.
pub(crate) fn load(
    source: &WordSource,
    tiles: &TileSet,
    options: ReadOptions,
) -> Result<(Option<WordList>, Option<Notice>), FileError> {
    let built_in = || tiles.uses_wordnik().then(|| WordList::wordnik(tiles));
    Ok(match source {
        WordSource::BuiltIn => (built_in(), None),
        WordSource::File(path) => {
            let loaded = read(&expand_home(path), tiles, options)?;
            let summary = Notice::new(Tone::Plain, loaded.summary());
            (Some(loaded.list), Some(summary))
        }
        WordSource::Remembered => match Settings::load().word_list(tiles) {
            None => (built_in(), None),
            Some((path, encoding)) => {
                match read(path, tiles, ReadOptions { encoding, ..options }) {
                    Ok(loaded) => (Some(loaded.list), None),
                    Err(error) => (
                        built_in(),
                        Some(Notice::new(
                            Tone::Warning,
                            format!("Your word list was not loaded. {error}"),
                        )),
                    ),
                }
            }
        },
    })
}

/// The same for the full-screen program, which remembers a list that the user has chosen.
pub(super) fn for_screen(
    source: &WordSource,
    tiles: &TileSet,
    options: ReadOptions,
) -> (Result<Option<Arc<WordList>>, String>, Option<Notice>) {
    let encoding = options.encoding;
    let (list, mut notice) = match load(source, tiles, options) {
        Ok(loaded) => loaded,
        Err(error) => return (Err(error.to_string()), None),
    };
    let remembered = match source {
        WordSource::Remembered => {
            let own = list.as_ref().filter(|list| list.name != WordList::BUILT_IN);
            notice = notice.or(own.map(|list| {
                Notice::new(
                    Tone::Plain,
                    format!("Judging by {}; the menu changes that.", list.name),
                )
            }));
            Ok(())
        }
        WordSource::BuiltIn => {
            notice = list
                .as_ref()
                .map(|list| Notice::new(Tone::Plain, format!("Using the {} list.", list.name)));
            Settings::change(|settings| settings.forget_word_list(tiles))
        }
        WordSource::File(path) => std::path::absolute(expand_home(path)).and_then(|path| {
            Settings::change(|settings| settings.remember_word_list(tiles, path, encoding))
        }),
    };
    if let (Err(error), Some(notice)) = (remembered, &mut notice) {
        notice.text += &format!(" (not remembered: {})", io_cause(&error));
    }
    (Ok(list.map(Arc::new)), notice)
}

fn read(path: &Path, tiles: &TileSet, options: ReadOptions) -> Result<LoadedList, FileError> {
    let reader =
        TextReader::open(path, ReadOptions { limit: Some(word_list::LARGEST_FILE), ..options });
    let loaded = reader
        .and_then(|reader| word_list::read(reader, &file_name(path), tiles))
        .map_err(|error| FileError::new(path, error))?;
    if loaded.list.graph.len() == 0 {
        return Err(FileError::new(
            path,
            format!("it has no words that the {} tiles can spell", tiles.name()),
        ));
    }
    Ok(loaded)
}
