use std::path::PathBuf;

use super::features::{AlgorithmSave, GameId, PracticeNote, UnsavedAlgorithm};
use super::task::Tasks;
use super::{Notice, Task, Tone, Work, Worker};
use crate::core::{Layout, Ruling, TileSet};
use crate::formats::Seal;
use crate::formats::saved_game::SavedGame;

/// Work for the runtime, which answers with a [`super::Message`] where there is something to say.
#[derive(Debug)]
pub(crate) enum Effect {
    Quit,
    Repaint,
    Start(Task, Work),
    Spawn(Worker),
    Save(GameId, SavedGame),
    /// The game is no longer the one to resume, and stays among the recent games.
    Close(GameId),
    Delete(GameId),
    Remember(Setting),
    NotePractice(PracticeNote),
    /// Asks for the names that complete a path being typed, among files with these endings.
    ListFolder(String, &'static [&'static str]),
    Write(WriteRequest),
    SaveAlgorithm(AlgorithmSave),
    /// Keeps the editor's changes for the next launch, or with none forgets them.
    KeepUnsaved(Option<UnsavedAlgorithm>),
    DeleteAlgorithm(PathBuf),
}

/// A choice that lasts between launches.
#[derive(Debug)]
pub(crate) enum Setting {
    /// A ruling on one word for these tiles, or none to forget it.
    HouseWord(TileSet, String, Option<Ruling>),
    Marks(bool),
    Motion(bool),
    OffensiveWords(bool),
    Tiles(TileSet),
    /// The layout of free scoring, or none for the one that the tiles bring.
    Layout(Option<Box<Layout>>),
    /// The file of words for these tiles, or none for the built-in list or this computer's.
    WordList(TileSet, Option<PathBuf>),
    NoWordList(TileSet),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WriteRequest {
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
#[derive(Debug, Default)]
pub(crate) struct Outbox {
    pub(super) effects: Vec<Effect>,
    /// Shown until the next input.
    pub notices: Vec<Notice>,
    pub tasks: Tasks,
}

impl Outbox {
    pub(super) fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn start(&mut self, work: Work) {
        let task = self.tasks.begin(work.kind());
        self.request(Effect::Start(task, work));
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::new(Tone::Plain, text));
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notices.push(Notice::new(Tone::Warning, text));
    }
}
