use std::path::PathBuf;

use jiff::civil::Date;

use super::features::{
    AlgorithmSave, FileKind, GameId, ListedGame, LoadedWords, OpenedFile, RecentGame, Supply,
    UnsavedAlgorithm, WordSource,
};
use super::screens::{Changed, PracticeMaterial, PracticeNote};
use super::{Notice, Reply, Tone, Worker};
use crate::core::game::Standing;
use crate::core::{Algorithm, Layout, LexiconName, Rules, Ruling, TileSet};
use crate::formats::saved_game::SavedGame;
use crate::formats::{FileError, Seal};

/// Work for the runtime. It answers a job through its [`Reply`], and anything else with a message.
pub(crate) enum Effect {
    Quit,
    Repaint,
    Bell,
    Think(Worker),
    OpenFile(PathBuf, FileKind, Box<Rules>, Reply<Result<OpenedFile, FileError>>),
    LoadWords(WordSource, TileSet, Reply<Result<LoadedWords, FileError>>),
    /// Loads the list that records call this, from the file or else the one that is remembered.
    LoadLexicon(LexiconName, Option<PathBuf>, TileSet, Reply<Result<LoadedWords, FileError>>),
    /// Asks whether these tiles have a word list.
    FindWords(TileSet, Reply<Supply>),
    /// Asks for the names that complete a path being typed, among files with these endings.
    ListFolder(String, &'static [&'static str], Reply<Vec<String>>),
    Store(StoreWork),
    Write(FileWrite),
    SaveAlgorithm(AlgorithmSave),
    DeleteAlgorithm(PathBuf),
}

/// Work on the state folder. One thread does it, in the order that it was asked for.
pub(crate) enum StoreWork {
    Save(GameId, SavedGame),
    /// The game is no longer the one to resume, and stays among the recent games.
    Close(GameId),
    Delete(GameId),
    Remember(Setting),
    /// Keeps the editor's changes for the next launch, or with none forgets them.
    KeepUnsaved(Option<UnsavedAlgorithm>),
    NotePractice(PracticeNote),
    /// Answers once all the earlier work is done.
    Confirm(Reply<()>),
    ListGames(Reply<Vec<RecentGame>>),
    Standings(Reply<Vec<Standing>>),
    /// Asks for today's date, and the puzzles that are saved.
    Puzzles(Reply<(Date, Vec<ListedGame>)>),
    /// Asks for the games of this folder, or else for the user's latest.
    Practice(TileSet, Option<PathBuf>, Reply<Result<PracticeMaterial, FileError>>),
    /// If the game cannot be opened, a notice says why.
    Reopen(GameId, Reply<Option<SavedGame>>),
}

impl From<StoreWork> for Effect {
    fn from(work: StoreWork) -> Self {
        Self::Store(work)
    }
}

/// A choice that lasts between launches.
#[derive(Debug)]
pub(crate) enum Setting {
    /// A ruling on one word for these tiles, or none to forget it.
    HouseWord(TileSet, String, Option<Ruling>),
    /// The scorer's algorithm, with its file if that is in the user's folder.
    Algorithm(&'static Algorithm, Option<PathBuf>),
    /// With both lists, the words that another window has kept meanwhile can be told from those removed here.
    RecentWords {
        before: Vec<String>,
        now: Vec<String>,
    },
    Marks(bool),
    Motion(bool),
    OffensiveWords(bool),
    Tiles(TileSet),
    /// The layout of free scoring, or none for the one that the tiles bring.
    Layout(Option<Box<Layout>>),
    /// The file of words for these tiles, or none for the built-in list or this computer's.
    WordList(TileSet, Option<PathBuf>),
    NoWordList(TileSet),
    /// The file of the list that records call this, or none to forget it.
    Lexicon(LexiconName, Option<PathBuf>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FileWrite {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub may_replace: MayReplace,
}

/// What a write may put itself in place of. An empty file, or the very same bytes, always may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MayReplace {
    /// The screen suggests names, and last week's game between the same players has the same one.
    Nothing,
    /// Our own earlier output, if nobody has changed it.
    Sealed(Seal),
    /// The user has been asked, or has had this very file open in our editor.
    Anything,
}

/// How the parts of the model reach the world: effects for the runtime and notices for the user.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(super) effects: Vec<Effect>,
    /// What the features have yet to be told.
    pub(super) changed: Vec<Changed>,
    /// Shown until the next input.
    pub notices: Vec<Notice>,
}

impl Outbox {
    pub(super) fn push(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::new(Tone::Plain, text));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::new(Tone::Warning, text));
    }
}
