use std::path::PathBuf;
use std::sync::Arc;

use super::{GameId, Query};
use crate::core::game::Game;
use crate::core::{Rules, TileSet};
use crate::formats::text::Progress;

/// Work for the runtime, which answers with a [`super::Message`] where there is something to say.
#[derive(Debug)]
pub(crate) enum Effect {
    Quit,
    Save(GameId, Arc<Game>),
    /// The game has left the table for the list of recent games.
    Shelve(GameId),
    ListShelf,
    Reopen(GameId),
    RememberMarks(bool),
    /// The names that complete a path being typed.
    ListFolder(String),
    Open {
        job: Job,
        path: PathBuf,
        kind: FileKind,
        rules: Box<Rules>,
        progress: Progress,
    },
    Write(WriteRequest),
    LoadWords {
        job: Job,
        source: WordSource,
        tiles: TileSet,
        progress: Progress,
    },
    Find(Job, Box<Query>),
}

/// Tells the answer that is awaited from one that is no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Job(pub(super) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// Whatever the file's name or first lines say it is.
    Any,
    Tiles,
    Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WordSource {
    /// The list last loaded for these tiles, else the built-in one.
    Remembered,
    BuiltIn,
    File(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WriteRequest {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub overwrite: bool,
}
