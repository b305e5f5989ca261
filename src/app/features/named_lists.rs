//! The word lists that records and positions name, and what stands in for one that we lack.

use std::path::PathBuf;
use std::sync::Arc;

use by_address::ByAddress;

use super::LoadedWords;
use crate::app::{Effect, Job, Outbox, Query, QueryJob, Setting, StoreWork};
use crate::core::{Cancel, Cancelled, LexiconName, Library, PlayedTo, TileSet, WordList};
use crate::formats::FileError;
use crate::formats::text::Progress;

/// The list's name, its path if the user has just given one, and what was read.
type Answer = (LexiconName, Option<PathBuf>, Result<LoadedWords, FileError>);

#[derive(Debug, Default)]
pub(super) struct NamedLists {
    /// The user gave a list for this run, which wins over any that a record names.
    usual_wins: bool,
    tiles: Option<TileSet>,
    /// The list that the game or the position on the screen was played with.
    played_to: Option<PlayedTo>,
    wanted: Vec<LexiconName>,
    /// The names that have been looked for, each with its list if there is one.
    known: Vec<(LexiconName, Option<Arc<WordList>>)>,
    loading: Job<Answer>,
    stand_in: QueryJob<StandInQuery>,
}

/// Which list the game or the position on the screen goes by.
pub(super) enum InUse<'a> {
    Usual,
    Named(&'a Arc<WordList>),
    Loading,
    /// We lack its list. What stands in for that takes a moment to make.
    StandIn(Option<&'a Arc<WordList>>),
}

#[derive(Clone, Debug, PartialEq)]
struct StandInQuery {
    list: ByAddress<Arc<WordList>>,
    played_to: PlayedTo,
    tiles: TileSet,
}

impl Query for StandInQuery {
    type Output = Arc<WordList>;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        self.list.0.for_game(Some(&self.played_to), &self.tiles, cancel)
    }
}

impl NamedLists {
    pub(super) fn new(usual_wins: bool) -> Self {
        Self { usual_wins, ..Self::default() }
    }

    pub(super) fn in_use(&self) -> InUse<'_> {
        let played_to = self.played_to.as_ref().filter(|_| !self.usual_wins);
        match played_to.map(|it| self.found(&it.lexicon)) {
            None => InUse::Usual,
            Some(None) => InUse::Loading,
            Some(Some(Some(list))) => InUse::Named(list),
            Some(Some(None)) => InUse::StandIn(self.stand_in.latest()),
        }
    }

    /// There is none until each wanted list has been looked for.
    pub(super) fn library(&self, usual: Option<&Arc<WordList>>) -> Option<Library> {
        let named = self.known.iter().filter_map(|(_, list)| list.clone().map(ByAddress)).collect();
        let library =
            Library { usual: usual.cloned().map(ByAddress), usual_wins: self.usual_wins, named };
        let has_any = library.usual.is_some() || !library.named.is_empty();
        (has_any && self.next_wanted().is_none()).then_some(library)
    }

    /// The list that the user can give a file for: the one named on the screen, or else a missing one
    /// that practice needs.
    pub(super) fn on_offer(&self) -> Option<&LexiconName> {
        let lacking = || self.wanted.iter().find(|name| self.found(name) == Some(&None));
        self.played_to.as_ref().map(|it| &it.lexicon).or_else(lacking)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.loading.is_running() || self.stand_in.is_running()
    }

    pub(super) fn progress(&self) -> Option<&Progress> {
        self.loading.progress()
    }

    /// `others` are the lists that practice needs for its other games.
    pub(super) fn observe(
        &mut self,
        (played_to, others): (Option<PlayedTo>, &[LexiconName]),
        usual: Option<&Arc<WordList>>,
        tiles: &TileSet,
        outbox: &mut Outbox,
    ) {
        if self.tiles.as_ref() != Some(tiles) {
            *self = Self { tiles: Some(tiles.clone()), ..Self::new(self.usual_wins) };
        }
        self.wanted = played_to.iter().map(|it| &it.lexicon).chain(others).cloned().collect();
        self.played_to = played_to;
        // A list can be large, so it is kept only until others are wanted.
        self.known.retain(|(name, _)| self.wanted.is_empty() || self.wanted.contains(name));
        if let Some(lexicon) = self.next_wanted().filter(|_| !self.loading.is_running()) {
            self.load(lexicon.clone(), None, outbox);
        }
        let lacking = self.played_to.as_ref().filter(|it| self.found(&it.lexicon) == Some(&None));
        let query = lacking.zip(usual).map(|(played_to, list)| StandInQuery {
            list: ByAddress(list.clone()),
            played_to: played_to.clone(),
            tiles: tiles.clone(),
        });
        self.stand_in.ask(query, outbox);
    }

    /// With no path, this reads the file that is remembered.
    pub(super) fn load(
        &mut self,
        lexicon: LexiconName,
        path: Option<PathBuf>,
        outbox: &mut Outbox,
    ) {
        let Some(tiles) = self.tiles.clone() else { return };
        let (name, given) = (lexicon.clone(), path.clone());
        let reply = self.loading.start_with(move |loaded| (name.clone(), given.clone(), loaded));
        outbox.push(Effect::LoadLexicon(lexicon, path, tiles, reply));
    }

    pub(super) fn receive(&mut self, outbox: &mut Outbox) {
        let Some((lexicon, given, loaded)) = self.loading.finish() else { return };
        let list = match (loaded, given) {
            (Ok(LoadedWords { list, summary, .. }), Some(path)) => {
                outbox.say(format!("{lexicon} is remembered. {}", summary.unwrap_or_default()));
                outbox.push(StoreWork::Remember(Setting::Lexicon(lexicon.clone(), Some(path))));
                self.usual_wins = false;
                list
            }
            (Ok(loaded), None) => loaded.list,
            (Err(error), Some(_)) => return outbox.warn(error.to_string()),
            (Err(error), None) => {
                outbox.warn(format!("Your {lexicon} was not loaded. {error}"));
                None
            }
        };
        self.known.retain(|(name, _)| *name != lexicon);
        self.known.push((lexicon, list));
    }

    fn found(&self, lexicon: &LexiconName) -> Option<&Option<Arc<WordList>>> {
        self.known.iter().find(|(name, _)| name == lexicon).map(|(_, list)| list)
    }

    fn next_wanted(&self) -> Option<&LexiconName> {
        self.wanted.iter().find(|name| !self.usual_wins && self.found(name).is_none())
    }
}
