//! The word lists that are installed on this computer for spelling checkers.

use std::env;
use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use super::aspell;
use crate::app::features::{LoadedWords, Supply};
use crate::core::{Cancel, TileSet, WordList};
use crate::formats::text::{ReadOptions, TextReader};
use crate::formats::word_list::{self, TilesChoice};
use crate::formats::{FileError, FileProblem, SystemList};
use crate::platform::Packages;

/// What there is for these tiles, short of reading it. This may run aspell.
pub(super) fn supply(tiles: &TileSet, cancel: &Cancel) -> Supply {
    let Some(list) = SystemList::for_tiles(tiles) else { return Supply::Nothing };
    // An aspell that is there but broken counts, so that loading its list says what is wrong.
    let has_aspell = || aspell::has_dictionary(list.aspell_dictionary(), cancel).unwrap_or(true);
    match path_of(list).is_file() || has_aspell() {
        true => Supply::Unused,
        false => Supply::to_install(list, Packages::detect()),
    }
}

/// The fullest list that works. Where aspell fails, the plain file stands in for it.
pub(super) fn load(tiles: &TileSet, options: ReadOptions) -> LoadedWords {
    let Some(known) = SystemList::for_tiles(tiles) else { return LoadedWords::default() };
    // `--encoding` is about the user's own files.
    let options = ReadOptions { encoding: None, ..options }.for_tiles(tiles);
    let mut failures = Vec::new();
    let expanded = from_aspell(known, tiles, options.clone()).unwrap_or_else(|cause| {
        failures.push(format!("aspell could not list the {} words: {cause}.", tiles.name()));
        None
    });
    let list = expanded.or_else(|| {
        from_file(known, tiles, options).unwrap_or_else(|error| {
            failures.push(format!("This computer's word list was not loaded. {error}"));
            None
        })
    });
    let failure = Some(failures.join(" ")).filter(|text| !text.is_empty());
    let packages = Packages::detect();
    let remedy = known.package(packages).filter(|_| known.prefers_aspell && failure.is_none());
    let remedy = remedy.map(|package| format!(" To get them, install {package}."));
    let introduce = |list: &WordList| {
        let more = match known.shortcoming(list, tiles) {
            Some(caveat) => format!("{caveat}{}", remedy.unwrap_or_default()),
            None => "You can choose another in the menu.".to_owned(),
        };
        format!("Judging by {}, this computer's spelling list. {more}", list.name)
    };
    LoadedWords {
        introduction: list.as_ref().map(introduce),
        supply: match (&list, &failure) {
            (Some(_), _) => Supply::Ready,
            (None, Some(_)) => Supply::Broken,
            (None, None) => Supply::to_install(known, packages),
        },
        list: list.map(Arc::new),
        failure,
        ..LoadedWords::default()
    }
}

fn from_aspell(
    known: &SystemList,
    tiles: &TileSet,
    options: ReadOptions,
) -> Result<Option<WordList>, Box<dyn std::error::Error>> {
    let (progress, cancel) = (&options.progress, options.progress.cancel_token());
    let dictionary = known.aspell_dictionary();
    // A full file loads faster than aspell can list the same words.
    let has_full_file = !known.prefers_aspell && path_of(known).is_file();
    if has_full_file || !aspell::has_dictionary(dictionary, cancel)? {
        return Ok(None);
    }
    // Any size shows that the list is on its way, until the true one is known.
    progress.set_size(1);
    let forms = aspell::forms(dictionary, cancel)?;
    progress.set_size(forms.len() as u64);
    let reader = TextReader::new(Cursor::new(forms), options)?;
    Ok(Some(word_list::read_spelling_list(reader, &known.name_from_aspell(), tiles)?))
}

fn from_file(
    known: &SystemList,
    tiles: &TileSet,
    options: ReadOptions,
) -> Result<Option<WordList>, FileError> {
    let path = path_of(known);
    let read = || -> Result<_, FileProblem> {
        let reader = word_list::open(&path, options)?;
        Ok(word_list::read(reader, &path, tiles, TilesChoice::Given)?.list)
    };
    path.is_file().then(read).transpose().map_err(|error| FileError::new(&path, error))
}

fn path_of(list: &SystemList) -> PathBuf {
    let folder = env::var_os("SCRABBLE_TUI_DICT").filter(|it| !it.is_empty());
    folder.map_or_else(|| list.path(), |folder| PathBuf::from(folder).join(list.file))
}
