use std::fmt;
use std::path::{Path, PathBuf};

use super::gcg::Faults;
use super::saved_game::SaveError;
use super::text::TextError;
use super::word_list::ListError;
use crate::core::{LayoutError, TileSetError};

const MAX_CAUSES_SHOWN: usize = 20;

/// Why a file could not be used. It displays as a line for each cause, after the file's name.
#[derive(Debug)]
pub(crate) struct FileError {
    path: PathBuf,
    problem: FileProblem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum FileProblem {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(transparent)]
    Tiles(#[from] TileSetError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Algorithm(#[from] crate::core::AlgorithmError),
    #[error(transparent)]
    Json(serde_json::Error),
    #[error("it is not a valid record")]
    Record(Faults),
    #[error("it cannot be read as a saved game: {0}")]
    SavedGame(#[from] SaveError),
    #[error("this folder has no .gcg records or saved games; folders inside it are not searched")]
    NoRecords,
    #[error("this folder has over {0} games, which is the limit; split it into smaller ones")]
    TooManyRecords(usize),
    #[error(transparent)]
    Positions(#[from] super::cgp::CgpError),
    #[error(transparent)]
    WordList(#[from] ListError),
    #[error("it is empty, so there is no line to score")]
    NoLines,
}

impl FileError {
    pub(crate) fn new(path: &Path, problem: impl Into<FileProblem>) -> Self {
        Self { path: path.to_owned(), problem: problem.into() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn causes(&self) -> Vec<String> {
        let FileProblem::Record(faults) = &self.problem else {
            return vec![self.problem.to_string()];
        };
        faults.iter().map(ToString::to_string).collect()
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut causes = self.causes();
        let hidden = causes.split_off(causes.len().min(MAX_CAUSES_SHOWN)).len();
        causes.extend((hidden > 0).then(|| format!("and {hidden} more lines like these")));
        let lines: Vec<_> =
            causes.iter().map(|it| format!("{}: {it}", self.path.display())).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for FileError {}
