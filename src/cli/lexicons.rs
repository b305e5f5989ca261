//! The word lists that records and positions name.

use std::path::PathBuf;
use std::sync::Arc;

use by_address::ByAddress;

use super::output::remark;
use super::{Failure, Settings};
use crate::app::Setting;
use crate::app::features::WordSource;
use crate::core::{LexiconName, Library, PlayedTo, TileSet, WordList, run_to_end};
use crate::formats::text::io_cause;
use crate::runtime::{SavedSettings, words};

/// Loads each list once, however many games use it.
pub(super) struct Lists<'a> {
    settings: &'a Settings,
    tiles: Option<TileSet>,
    library: Library,
    /// The user has been told that these are not there.
    missing: Vec<LexiconName>,
}

/// Carries out `--lexicon`. A file is remembered only once it has been read as a word list.
pub(super) fn remember(
    lexicon: LexiconName,
    path: Option<PathBuf>,
    settings: &Settings,
) -> Result<(), Failure> {
    let mut done = format!("{lexicon} is forgotten");
    if let Some(path) = &path {
        let named = TileSet::for_lexicon(&lexicon.to_string());
        let tiles = settings.overrides.tiles.clone().or(named).unwrap_or_else(TileSet::english);
        let loaded = words::load_named(&lexicon, Some(path), &tiles, settings.read_options())?;
        done = format!("{lexicon} is remembered. {}", loaded.summary.unwrap_or_default());
    }
    SavedSettings::remember(Setting::Lexicon(lexicon, path), settings.encoding).map_err(
        |error| Failure::Usage(format!("that was not remembered: {}", io_cause(&error))),
    )?;
    remark(done);
    Ok(())
}

impl<'a> Lists<'a> {
    pub(super) fn new(settings: &'a Settings) -> Self {
        Self { settings, tiles: None, library: Library::default(), missing: Vec::new() }
    }

    pub(super) fn get(
        &mut self,
        played_to: Option<&PlayedTo>,
        tiles: &TileSet,
    ) -> Result<Arc<WordList>, Failure> {
        if self.tiles.replace(tiles.clone()).as_ref() != Some(tiles) {
            self.library = Library::default();
        }
        let played_to = played_to.filter(|_| self.settings.words == WordSource::Remembered);
        if let Some(list) = played_to.and_then(|it| self.named(&it.lexicon, tiles)) {
            return Ok(list);
        }
        let usual = match &self.library.usual {
            Some(usual) => usual,
            None => self.library.usual.insert(ByAddress(self.settings.word_list(tiles)?)),
        };
        let list = run_to_end(|cancel| usual.0.for_game(played_to, tiles, cancel));
        if let Some(lexicon) = list.stand_in.as_ref().map(|it| &it.lexicon)
            && !self.missing.contains(lexicon)
        {
            remark(format_args!(
                "{lexicon} is not loaded, so {} stands in for it. If you have that list, give \
                 --lexicon {}=FILE once",
                list.name,
                lexicon.to_string().replace(' ', "")
            ));
            self.missing.push(lexicon.clone());
        }
        Ok(list)
    }

    fn named(&mut self, lexicon: &LexiconName, tiles: &TileSet) -> Option<Arc<WordList>> {
        if self.library.named(lexicon).is_none() && !self.missing.contains(lexicon) {
            match words::load_named(lexicon, None, tiles, self.settings.read_options()) {
                Ok(loaded) => self.library.named.extend(loaded.list.map(ByAddress)),
                Err(error) => remark(format_args!("Your {lexicon} was not loaded. {error}")),
            }
        }
        self.library.named(lexicon).cloned()
    }
}
