//! A folder of records and saved games, such as a club's season.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::batches::read_each;
use super::files::{self, has_extension, is_saved_game};
use crate::app::features::{FolderGame, GameOutline};
use crate::core::Overrides;
use crate::formats::gcg::Record;
use crate::formats::printable::file_name;
use crate::formats::text::{ReadOptions, TextError};
use crate::formats::{FileError, FileProblem};

const MAX_RECORDS: usize = 10_000;

/// The folder's own records and saved games, in name order. There is at least one.
pub(crate) fn records_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let unreadable = |error| FileError::new(folder, TextError::Io(error));
    let mut records = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        // A Mac leaves a hidden `._game.gcg` beside each file that it copies to a stick.
        let is_hidden = file_name(&path).starts_with('.');
        if !is_hidden && path.is_file() && (has_extension(&path, "gcg") || is_saved_game(&path)) {
            records.push(path);
        }
        if records.len() > MAX_RECORDS {
            return Err(FileError::new(folder, FileProblem::TooManyRecords(MAX_RECORDS)));
        }
    }
    if records.is_empty() {
        return Err(FileError::new(folder, FileProblem::NoRecords));
    }
    records.sort_by_cached_key(|path| (name_order(path), path.clone()));
    Ok(records)
}

/// A command's arguments, with each folder's records in its place. A folder that gives none is an
/// error in its place, so that the command can still go through the rest.
pub(crate) fn expand_folders(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    let expand = |path: &PathBuf| match path.is_dir().then(|| records_in(path)) {
        None => vec![Ok(path.clone())],
        Some(Ok(records)) => records.into_iter().map(Ok).collect(),
        Some(Err(error)) => vec![Err(error)],
    };
    paths.iter().flat_map(expand).collect()
}

/// Reads each game, and keeps only what a list shows of it.
pub(super) fn games_in(
    folder: &Path,
    overrides: &Overrides,
    ReadOptions { encoding, progress, .. }: ReadOptions,
) -> Result<Vec<FolderGame>, FileError> {
    let paths = records_in(folder)?;
    progress.set_size(paths.len() as u64);
    let read = |path: PathBuf| {
        let cancelled = |_| FileError::new(folder, TextError::Cancelled);
        progress.cancel_token().check().map_err(cancelled)?;
        let record = files::record(&path, overrides, ReadOptions::with(encoding));
        let outline = record.ok().map(|it| GameOutline::new(&it.game, date_of(&it, &path)));
        progress.advance(1);
        Ok(FolderGame { path, outline })
    };
    read_each(paths, |path| path.metadata().map_or(0, |file| file.len()), read).collect()
}

/// GCG has no place for a date, so people write one in the heading or in the file's name.
pub(super) fn date_of(record: &Record, path: &Path) -> Option<Date> {
    let (heading, name) = (&record.game.heading, file_name(path));
    let date_in = |text: &String| {
        let starts = text.match_indices(|c: char| c.is_ascii_digit());
        let pieces = starts.filter_map(|(at, _)| text.get(at..at + "2026-01-31".len()));
        pieces.filter(|it| it.matches('-').count() == 2).find_map(|it| it.parse().ok())
    };
    let started = record.started.map(|time| time.to_zoned_datetime(TimeZone::system()).date());
    started.or_else(|| [&heading.title, &heading.description, &name].into_iter().find_map(date_in))
}

/// Case is ignored, and numbers go by their value, so that round 2 comes before round 10.
fn name_order(path: &Path) -> Vec<String> {
    let name = Vec::from_iter(file_name(path).to_lowercase().chars());
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padded = |run: String| match run.parse::<u128>() {
        Ok(number) => format!("{number:039}"),
        Err(_) => run,
    };
    runs.map(String::from_iter).map(padded).collect()
}
