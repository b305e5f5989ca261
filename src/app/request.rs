//! How any part of the model names a dialog, without knowing the dialogs themselves.

use std::path::PathBuf;
use std::sync::Arc;

use super::features::{AlgorithmSave, FileKind, FolderGame, RecentGame, UnsavedAlgorithm};
use super::screens::PracticeMaterial;
use super::{Ability, Command, FileWrite, Kind};
use crate::core::Algorithm;
use crate::core::game::{Award, Game, Seat, Standing};
use crate::core::practice::Pupil;
use crate::formats::best_lines::RankedLine;

/// Names a dialog to open.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    RecentGames(Vec<RecentGame>),
    FolderGames(PathBuf, Vec<FolderGame>),
    /// Asks whose misses to practise, in place of this person's.
    Pupil(Arc<PracticeMaterial>, Pupil),
    /// Asks which other name this person plays under.
    OtherName(Arc<PracticeMaterial>, Pupil),
    /// The form for this kind of game, or else for the kind that is on the screen.
    NewGame(Option<Kind>),
    ConfirmResign,
    /// Offers the word list that the user has turned off, so that this game can begin.
    OfferWords(Arc<Game>),
    HouseWords,
    /// The list of them, opened at this row.
    RecentWords(usize),
    /// Asks whether a dealt game may go on with another word list than its own.
    ConfirmList,
    /// An award of this kind, perhaps in place of the row at this index.
    Award(Award, Option<usize>),
    /// A challenge to this row, or else to the turn being looked at or the last one.
    Challenge {
        row: Option<usize>,
        other_rules: bool,
    },
    /// The rack and note of this row, or else of the turn being looked at or the last move.
    Annotation(Option<usize>),
    LookUp,
    /// Asks what a new algorithm starts from.
    NewAlgorithm,
    /// The editor, on a copy of this algorithm.
    CopyAlgorithm(&'static Algorithm),
    /// The editor, on the picked algorithm itself if that is in the user's folder.
    EditAlgorithm,
    /// The editor as an earlier run left it.
    ResumeAlgorithm(UnsavedAlgorithm),
    ConfirmDeleteAlgorithm,
    /// The algorithm's file is no longer what the editor opened.
    ConfirmReplaceAlgorithm(AlgorithmSave),
    Players,
    Join,
    /// Another place for the player who joined in this row, after this seat.
    Place(usize, Seat),
    Leave,
    Standings(Vec<Standing>),
    /// Asks before deleting a saved game, or with none the game on the screen.
    ConfirmDelete(Option<RecentGame>),
    Ending,
    Sheet,
    Blanks,
    BestPlays,
    Page(PageKind),
    Path(PathPurpose),
    /// Reads a file behind a dialog that shows the progress, and stops if that is closed.
    OpenFile(PathBuf, FileKind),
    Leaderboard(PathBuf, Vec<RankedLine>),
    /// Says what the record will lose, or other programs refuse, before it is written.
    ConfirmExport(PathBuf),
    ConfirmOverwrite(FileWrite),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    /// The few keys that matter now.
    Help,
    ReviewHelp,
    AllKeys,
    Tiles,
    Unseen,
    Breakdown,
    /// The recent words under every algorithm.
    Comparison,
    Result,
    Failure(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathPurpose {
    Open,
    Algorithm,
    Tiles,
    Layout,
    Words,
    /// The word list that a record or a position names.
    Lexicon,
    Practice,
    Export,
    SaveLayout,
}

impl Request {
    pub(crate) fn failure(error: impl ToString) -> Command {
        Self::Page(PageKind::Failure(error.to_string())).into()
    }

    pub(super) fn needs(&self) -> Option<Ability> {
        use PageKind::{AllKeys, Breakdown, Comparison, Failure, Help, ReviewHelp, Tiles};
        use PathPurpose as Path;
        Some(match self {
            Self::Sheet | Self::Page(PageKind::Result) | Self::Path(Path::Export) => Ability::Read,
            Self::Page(PageKind::Unseen) => Ability::TrackTiles,
            Self::ConfirmDelete(None) => Ability::Leave,
            Self::NewGame(_) | Self::Path(Path::Open | Path::Algorithm) => Ability::Switch,
            Self::Award(..) | Self::Challenge { .. } | Self::Ending => Ability::EditTurns,
            Self::Players | Self::Join | Self::Place(..) | Self::Leave => Ability::EditSeats,
            Self::Path(Path::Tiles | Path::Layout) => Ability::EditRules,
            Self::Annotation(_) => Ability::AddNotes,
            Self::ConfirmResign => Ability::Resign,
            Self::LookUp => Ability::Help,
            Self::BestPlays => Ability::BestPlays,
            Self::NewAlgorithm
            | Self::CopyAlgorithm(_)
            | Self::RecentWords(_)
            | Self::EditAlgorithm
            | Self::ResumeAlgorithm(..)
            | Self::ConfirmDeleteAlgorithm => Ability::Invent,
            Self::Page(
                Help | ReviewHelp | AllKeys | Tiles | Breakdown | Comparison | Failure(_),
            )
            | Self::Path(Path::Words | Path::Lexicon | Path::Practice | Path::SaveLayout)
            | Self::RecentGames(_)
            | Self::FolderGames(..)
            | Self::Pupil(..)
            | Self::OtherName(..)
            | Self::OfferWords(_)
            | Self::HouseWords
            | Self::ConfirmList
            | Self::ConfirmReplaceAlgorithm(_)
            | Self::Standings(_)
            | Self::ConfirmDelete(Some(_))
            | Self::Blanks
            | Self::OpenFile(..)
            | Self::Leaderboard(..)
            | Self::ConfirmExport(_)
            | Self::ConfirmOverwrite(_) => return None,
        })
    }
}
