//! Opening and writing the user's files.

use std::io;
use std::path::{Path, PathBuf};

use super::{Errand, FolderGame};
use crate::app::key::{REVIEW, SHEET};
use crate::app::notice::sentence;
use crate::app::screens::{RulesChange, Shown, Study, Visit};
use crate::app::{Command, Destination, FileWrite, MayReplace, Notice, Request, Tone};
use crate::core::{Algorithm, Layout, TileSet};
use crate::formats::best_lines::RankedLine;
use crate::formats::gcg::{self, Figure, Record, TilesFrom, Warning};
use crate::formats::position::ParsedPosition;
use crate::formats::printable::{counted, file_name};
use crate::formats::text::io_cause;
use crate::formats::{Seal, csv_sheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// Whatever the file's name or first lines say it is.
    Any,
    Algorithm,
    Tiles,
    Layout,
}

#[derive(Debug)]
pub(crate) enum OpenedFile {
    Record(Box<Record>),
    Folder(Vec<FolderGame>),
    Positions(Vec<ParsedPosition>),
    Lines(Vec<RankedLine>),
    Algorithm(&'static Algorithm),
    Tiles(TileSet),
    Layout(Box<Layout>),
}

impl OpenedFile {
    pub(crate) fn into_command(self, path: PathBuf) -> Command {
        match self {
            Self::Record(record) => Destination::Record(record.into(), path).into(),
            Self::Folder(games) => Request::FolderGames(path, games).into(),
            Self::Positions(positions) => {
                let studies = positions.into_iter().map(|it| Study::of_file(it, &path));
                Visit::Study(studies.collect()).into()
            }
            Self::Lines(lines) if lines.is_empty() => {
                Command::warn(format!("{} is empty.", file_name(&path)))
            }
            Self::Lines(lines) => Request::Leaderboard(path, lines).into(),
            Self::Algorithm(algorithm) => {
                Command::say(format!("{} is now in the list of algorithms.", algorithm.name()))
                    .then(RulesChange::Algorithm(algorithm))
            }
            Self::Tiles(tiles) => RulesChange::Tiles(tiles).into(),
            Self::Layout(layout) => RulesChange::Layout(layout).into(),
        }
    }
}

impl FileWrite {
    fn new(path: PathBuf, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path, bytes: bytes.into(), may_replace: MayReplace::Nothing }
    }

    pub(in crate::app) fn answered(self, result: io::Result<PathBuf>) -> Command {
        match result {
            Ok(whole) => {
                let folder = whole.parent().filter(|_| whole != self.path);
                let place =
                    folder.map(|it| format!(" It is in {}.", it.display())).unwrap_or_default();
                Command::say(format!("Wrote {}.{place}", self.path.display()))
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                Request::ConfirmOverwrite(self).into()
            }
            Err(error) => Request::failure(format!(
                "Could not write {}: {}",
                self.path.display(),
                io_cause(&error)
            )),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the name must end in .gcg, .html or .csv")]
pub(crate) struct UnknownFormat;

pub(in crate::app) fn export(shown: Shown, path: PathBuf) -> Result<Command, UnknownFormat> {
    let Some(game) = shown.game else { return Ok(Command::NOTHING) };
    Ok(match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("csv") => {
            let write = |bytes| Command::Write(FileWrite::new(path, bytes));
            csv_sheet::write(game).map_or_else(Request::failure, write)
        }
        Some("html" | "htm") => Errand::WritePage(path).into(),
        Some("gcg") | None if gcg::caveats(game).is_empty() => write_record(gcg::write(game), path),
        Some("gcg") | None => Request::ConfirmExport(path).into(),
        Some(_) => return Err(UnknownFormat),
    })
}

pub(in crate::app) fn write_record(record: String, path: PathBuf) -> Command {
    Command::Write(FileWrite::new(with_ending(path, "gcg"), record))
}

pub(in crate::app) fn write_page(page: String, path: PathBuf) -> Command {
    Command::Write(FileWrite::new(path, Seal::Page.put_on(&page)))
}

pub(in crate::app) fn save_layout(shown: Shown, path: PathBuf) -> Command {
    let (path, mut layout) = (with_ending(path, "board"), shown.rules.layout.clone());
    layout.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Command::Write(FileWrite::new(path, layout.to_file()))
}

/// A file is opened by its ending, and what follows the dot in `club v1.2` is not one.
fn with_ending(path: PathBuf, ending: &str) -> PathBuf {
    let has_it = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    if has_it { path } else { path.with_added_extension(ending) }
}

/// What to tell the user about a record that has just been opened.
pub(in crate::app) fn describe_record(record: &Record, path: &Path) -> Vec<Notice> {
    let differing = |figure| {
        Some(record.mismatches.iter().filter(|it| it.figure == figure).count()).filter(|&it| it > 0)
    };
    let scores = differing(Figure::Score).map(|count| match record.is_mostly_wrong() {
        true if record.tiles_from == TilesFrom::Flag => {
            "Most scores do not add up. The game may use other tiles or another board.".to_owned()
        }
        true => "Most scores do not add up. Try opening it with --tiles.".to_owned(),
        false => {
            format!(
                "We add up {} differently. Look for ≠ in the score sheet ({SHEET}).",
                counted(count, "score")
            )
        }
    });
    let totals = differing(Figure::Total).map(|count| {
        format!("The record has {} that we add up differently.", counted(count, "total"))
    });
    let causes = || record.warnings.iter().map(|warning| &warning.cause);
    let assumption = causes().find(|cause| cause.is_assumption()).map(sentence);
    let impossible = causes().filter(|cause| matches!(cause, Warning::Impossible { .. })).count();
    let impossible = (impossible > 0).then(|| {
        format!(
            "It breaks the rules on {}. `scrabble-tui check` says how.",
            counted(impossible, "line")
        )
    });
    let (plays, tiles) = (counted(record.plays(), "play"), record.game.rules().tiles.name());
    let summary = format!(
        "{}: {plays}, {tiles} tiles. ← and → step through it; {REVIEW} reviews it.",
        file_name(path)
    );
    let warnings = [assumption, scores, totals, impossible]
        .into_iter()
        .flatten()
        .map(|text| Notice::new(Tone::Warning, text));
    [Notice::new(Tone::Plain, summary)].into_iter().chain(warnings).collect()
}
