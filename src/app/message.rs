use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{GameId, Job, Key, Notice, Pane, WriteRequest};
use crate::core::game::Game;
use crate::core::{Layout, ScoredPlay, Square, TileSet, WordList};
use crate::formats::best_lines::RankedLine;
use crate::formats::gcg::Record;

/// Something that happened: input from the user, or the answer to an [`super::Effect`].
#[derive(Debug)]
pub(crate) enum Message {
    Key(Key),
    Paste(String),
    Click(Target),
    RightClick(Target),
    /// The mouse wheel, as the arrow key that it stands for in a list.
    Wheel(Key),
    /// The last frame showed that the open page can scroll this far.
    Measured(usize),

    /// Launch steps, from the arguments and the state folder.
    Begin(Box<Game>),
    Resume(GameId, Arc<Game>),
    Show(Box<Record>, PathBuf),
    Open(PathBuf),
    UseWords(super::WordSource),
    SetMarks(bool),
    Notify(Notice),

    Opened(Job, Result<Opened, String>),
    Listed(Vec<String>),
    Written(WriteRequest, WriteOutcome),
    Saved(GameId, Arc<Game>, Result<(), String>),
    Shelf(Vec<ShelvedGame>),
    /// The list, if these tiles have one, and what to say of loading it.
    Words(Job, Result<Option<Arc<WordList>>, String>, Option<Notice>),
    Found(Job, Vec<ScoredPlay>),
}

/// What is under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Pane(Pane),
    Algorithm(usize),
    Square(Square),
    Sheet,
    /// A row of the open dialog.
    Row(usize),
    Dialog,
}

#[derive(Debug)]
pub(crate) enum Opened {
    Record(Box<Record>),
    Lines(Vec<RankedLine>),
    Tiles(TileSet),
    Layout(Box<Layout>),
}

#[derive(Debug)]
pub(crate) enum WriteOutcome {
    Done,
    Exists,
    Failed(String),
}

/// A game in the list of recent games.
#[derive(Debug)]
pub(crate) struct ShelvedGame {
    pub id: GameId,
    pub game: Arc<Game>,
    /// Since it last changed.
    pub age: Duration,
}
