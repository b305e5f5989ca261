use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::features::{GameId, StoreError};
use super::key::Key;
use super::{Command, FileWrite, Pane};
use crate::core::game::Game;
use crate::core::{Coordinate, Square};

/// Something that happened: input from the user, time passing, or the answer to an effect.
#[derive(Debug)]
pub(crate) enum Message {
    Key(Key),
    /// A Windows console sends pasted text as ordinary keys.
    #[cfg_attr(windows, allow(dead_code))]
    Paste(String),
    Click(Target),
    RightClick(Target),
    /// The mouse wheel turned by this many rows.
    Wheel(isize),
    /// The time since launch, and the date and time.
    Time(Duration, jiff::Timestamp),
    /// The last frame showed that the open page can scroll this far.
    Measured(usize),
    /// What the arguments or the store ask for.
    Run(Command),
    /// Some job has an answer waiting.
    Answered,
    /// With the whole path of the file.
    Written(FileWrite, io::Result<PathBuf>),
    Saved(GameId, Arc<Game>, Result<(), StoreError>),
}

/// What is under the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Pane(Pane),
    Algorithm(usize),
    NewAlgorithm,
    RecentWord(usize),
    Square(Square),
    /// The mark of another place for the typed word.
    Spot(Coordinate),
    RackTile(usize),
    /// A tile of the words that are being written down with no board.
    WordTile(usize),
    /// The key to a mark for those words.
    Mark(char),
    Sheet,
    /// A row of the open dialog.
    Row(usize),
    Dialog,
}
