//! Slow work on files and on the state folder. At most one task of each kind runs, and only its answer is accepted.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::features::{
    FileKind, GameId, ListedGame, LoadedWords, OpenedFile, PracticeMaterial, ReviewQuery, Supply,
    WordSource,
};
use crate::core::game::{Game, Standing};
use crate::core::{Rules, TileSet};
use crate::formats::FileError;
use crate::formats::saved_game::SavedGame;
use crate::formats::text::Progress;

#[derive(Debug)]
pub(crate) enum Work {
    OpenFile(PathBuf, FileKind, Box<Rules>),
    LoadWords(WordSource, TileSet),
    /// Asks whether this game's tiles have a word list.
    FindWords(Arc<Game>),
    RenderPage(ReviewQuery, PathBuf),
    ListGames,
    Standings,
    FindPuzzles,
    GatherPractice(TileSet),
    Reopen(GameId),
}

#[derive(Debug)]
pub(crate) enum Answer {
    File(PathBuf, Result<OpenedFile, FileError>),
    Words(WordSource, Result<Box<LoadedWords>, FileError>),
    Supply(Arc<Game>, Supply),
    Page(PathBuf, String),
    Games(Vec<ListedGame>),
    Standings(Vec<Standing>),
    /// With any warning about the state folder.
    Practice(PracticeMaterial, Option<String>),
    /// `None` if it could not be opened, and then a notice says why.
    Reopened(Option<Box<(GameId, SavedGame)>>),

    /// Today's date, and the puzzles that are saved.
    Puzzles(Date, Vec<ListedGame>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaskKind {
    OpenFile,
    LoadWords,
    FindWords,
    RenderPage,
    ReadGames,
    Reopen,
}

impl Work {
    pub(super) fn kind(&self) -> TaskKind {
        match self {
            Self::OpenFile(..) => TaskKind::OpenFile,
            Self::LoadWords(..) => TaskKind::LoadWords,
            Self::FindWords(_) => TaskKind::FindWords,
            Self::RenderPage(..) => TaskKind::RenderPage,
            Self::Reopen(_) => TaskKind::Reopen,

            Self::ListGames | Self::Standings | Self::FindPuzzles | Self::GatherPractice(_) => {
                TaskKind::ReadGames
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Task {
    kind: TaskKind,
    number: u64,
    /// Shared with the worker, which reports through it and stops when it is cancelled.
    pub progress: Progress,
}

#[derive(Debug, Default)]
pub(crate) struct Tasks {
    running: Vec<Task>,
    begun: u64,
}

impl Tasks {
    pub(super) fn begin(&mut self, kind: TaskKind) -> Task {
        self.cancel(kind);
        self.begun += 1;
        let task = Task { kind, number: self.begun, progress: Progress::default() };
        self.running.push(task.clone());
        task
    }

    pub(super) fn cancel(&mut self, kind: TaskKind) {
        self.running
            .extract_if(.., |task| task.kind == kind)
            .for_each(|task| task.progress.cancel());
    }

    /// False if the task was cancelled or replaced, so that its answer is stale.
    pub(super) fn finish(&mut self, task: &Task) -> bool {
        self.running.extract_if(.., |running| running.number == task.number).count() > 0
    }

    pub(crate) fn progress(&self, kind: TaskKind) -> Option<&Progress> {
        self.running.iter().find(|task| task.kind == kind).map(|task| &task.progress)
    }

    /// Whether an answer is on its way that decides what the next key means.
    pub(crate) fn should_hold_input(&self) -> bool {
        use TaskKind::*;
        self.running
            .iter()
            .any(|task| matches!(task.kind, ReadGames | Reopen | RenderPage | FindWords))
    }

    pub(super) fn is_reading_a_file(&self) -> bool {
        self.running
            .iter()
            .any(|task| matches!(task.kind, TaskKind::OpenFile | TaskKind::LoadWords))
    }
}
