//! The shared arguments, resolved once: names looked up and files read.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::Failure;
use super::algorithm_choice::AlgorithmChoice;
use super::args::SharedArgs;
use super::output::remark;
use crate::app::features::{Supply, WordSource};
use crate::core::{Layout, Overrides, Rules, TileSet, WordList};
use crate::formats::text::{ReadOptions, TextError, TextReader};
use crate::formats::word_list::TilesChoice;
use crate::runtime::files::{self, FileError};
use crate::runtime::{SavedSettings, words};

pub(super) struct Settings {
    pub overrides: Overrides,
    pub words: WordSource,
    pub encoding: Option<&'static Encoding>,
    /// `--algorithm all` was given, so the overrides have no algorithm.
    pub compares_all: bool,
}

impl Settings {
    pub(super) fn resolve(args: SharedArgs) -> Result<Self, Failure> {
        let words = match args.words {
            None => WordSource::Remembered,
            Some(name) if name.as_os_str().eq_ignore_ascii_case(WordList::WORDNIK) => {
                WordSource::Wordnik
            }
            // A file of either name was taken for a list before the name meant anything.
            Some(name) if name.as_os_str() == "built-in" && !name.is_file() => WordSource::BuiltIn,
            Some(name) if name.as_os_str() == "system" && !name.is_file() => WordSource::System,
            Some(path) => WordSource::File(path),
        };
        let options = || ReadOptions::with(args.encoding);
        let tiles = args.tiles.map(|name| {
            let known =
                || TileSet::built_in().iter().map(TileSet::name).collect::<Vec<_>>().join(", ");
            named_or_file(
                &name,
                "tile set",
                TileSet::named,
                |path| files::tiles(path, options()),
                known,
            )
        });
        let layout = args.board.map(|name| {
            let known = || {
                Layout::built_in()
                    .iter()
                    .map(|layout| layout.name.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            };
            named_or_file(
                &name,
                "board",
                Layout::named,
                |path| files::layout(path, options()),
                known,
            )
        });
        let (tiles, layout) = (tiles.transpose()?, layout.transpose()?);
        let choice = args
            .algorithm
            .map(|name| AlgorithmChoice::resolve(&name, args.encoding))
            .transpose()?;
        let overrides =
            Overrides { tiles, layout, algorithm: choice.and_then(AlgorithmChoice::one) };
        let compares_all = choice == Some(AlgorithmChoice::All);
        Ok(Self { overrides, words, encoding: args.encoding, compares_all })
    }

    pub(super) fn rules(&self) -> Rules {
        self.overrides.rules(TileSet::english())
    }

    pub(super) fn read_options(&self) -> ReadOptions {
        ReadOptions::with(self.encoding)
    }

    pub(super) fn stdin(&self) -> Result<TextReader, TextError> {
        TextReader::new(io::stdin(), self.read_options().for_tiles(&self.rules().tiles))
    }

    pub(super) fn word_list(&self, tiles: &TileSet) -> Result<Arc<WordList>, Failure> {
        let choice = TilesChoice::of(&self.overrides);
        if self.words == WordSource::Remembered {
            SavedSettings::read().iter().flat_map(SavedSettings::warning).for_each(remark);
        }
        let loaded = words::load(&self.words, tiles, choice, self.read_options())?;
        // The losses of a remembered list were told when it was chosen.
        let is_news = loaded.has_lost_words && self.words != WordSource::Remembered;
        if let Some(summary) = loaded.summary.filter(|_| is_news) {
            remark(summary);
        }
        if let Some(error) = loaded.unreadable {
            remark(format_args!("Your word list was not loaded. {error}"));
        }
        if let Some(failure) = loaded.failure {
            remark(failure);
        }
        let other_way = match loaded.supply {
            Supply::Unused => ", or use this computer's with --words system".to_owned(),
            Supply::NotInstalled(package) => {
                format!(", or install {package} and give --words system")
            }
            Supply::Ready | Supply::Declined | Supply::Broken | Supply::Nothing => String::new(),
        };
        // A script that names its list gets that list's own verdicts.
        let house = Some(loaded.house).filter(|_| self.words == WordSource::Remembered);
        loaded.list.map(|list| list.with_house_words(house.unwrap_or_default())).ok_or_else(|| {
            Failure::Usage(format!(
                "there is no built-in {} word list: give one with --words FILE{other_way}",
                tiles.name()
            ))
        })
    }
}

pub(super) fn named_or_file<T>(
    name: &OsStr,
    kind: &str,
    built_in: fn(&str) -> Option<T>,
    read: impl FnOnce(&Path) -> Result<T, FileError>,
    known: impl FnOnce() -> String,
) -> Result<T, Failure> {
    let path = Path::new(name);
    let looks_like_a_file =
        path.exists() || path.extension().is_some() || path.components().count() > 1;
    match name.to_str().and_then(built_in) {
        Some(found) => Ok(found),
        None if looks_like_a_file => Ok(read(path)?),
        None => Err(Failure::Usage(format!(
            "there is no {kind} or file called '{}'; the known ones are {}",
            name.display(),
            known().to_lowercase()
        ))),
    }
}
