//! Reads a word list. Its shape is decided once, from its start, and every line is read that way.

mod collector;
mod columns;
mod entry;
mod error;
mod hunspell;
mod letters;
mod limits;
mod sample;
mod sections;
mod shape;
mod sieve;
mod summary;
mod table;
mod titles;

use std::ops::ControlFlow;
use std::path::Path;

use collector::Collector;
use entry::Content;
pub(crate) use error::ListError;
use hunspell::FlagCount;
pub(crate) use limits::MAX_FILE_BYTES;
use limits::{LIMITS, Limits};
use sample::{MAX_SAMPLE_BYTES, Sample};
use shape::{Plan, Shape};
use sieve::Sieve;
pub(crate) use summary::LoadedList;

use super::printable::file_name;
use super::text::{Line, LineProcessor, ReadOptions, TextReader};
use super::{FileProblem, SystemList};
use crate::core::{Overrides, TileSet, WordList};

/// Whether `--tiles` named the tiles, in which case no message asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TilesChoice {
    Assumed,
    Given,
}

impl TilesChoice {
    pub(crate) fn of(overrides: &Overrides) -> Self {
        if overrides.tiles.is_some() { Self::Given } else { Self::Assumed }
    }
}

pub(crate) fn open(path: &Path, options: ReadOptions) -> Result<TextReader, FileProblem> {
    let reader = TextReader::open(path, ReadOptions { limit: Some(MAX_FILE_BYTES), ..options })?;
    // Reading is far quicker than making words, so an endless pipe meets its limit before that starts.
    Ok(if path.is_file() { reader } else { reader.read_whole()? })
}

pub(crate) fn read(
    reader: TextReader,
    path: &Path,
    tiles: &TileSet,
    choice: TilesChoice,
) -> Result<LoadedList, FileProblem> {
    let sieve = SystemList::is_system_list(path).then(|| Sieve::new(tiles));
    let loaded = reader.process(Loader::new(path, tiles, choice, sieve, LIMITS))??;
    let known = SystemList::named(path).filter(|&list| Some(list) == SystemList::for_tiles(tiles));
    Ok(match known {
        Some(list) => loaded.known_as(list, tiles),
        None => loaded,
    })
}

/// A spelling checker's words that come from no file.
pub(crate) fn read_spelling_list(
    reader: TextReader,
    name: &str,
    tiles: &TileSet,
) -> Result<WordList, FileProblem> {
    let sieve = Some(Sieve::new(tiles));
    let loader = Loader::new(Path::new(name), tiles, TilesChoice::Given, sieve, LIMITS);
    Ok(reader.process(loader)??.list)
}

struct Loader<'a> {
    path: &'a Path,
    tiles: &'a TileSet,
    choice: TilesChoice,
    limits: Limits,
    bytes: u64,
    /// The sample, and then all of a table, because a row may run over several lines.
    held: String,
    plan: Option<Plan>,
    flags: FlagCount,
    collector: Collector<'a>,
    error: Option<ListError>,
}

impl LineProcessor for Loader<'_> {
    type Report = Result<LoadedList, ListError>;

    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        if let Err(error) = self.take(line.number, &line.text()) {
            self.error = Some(error);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn report(mut self) -> Self::Report {
        self.error.take().map_or(Ok(()), Err)?;
        let plan = self.plan.take().map_or_else(|| self.read_sample(true), Ok)?;
        if !matches!(plan.shape, Shape::Sections(_)) {
            self.flags.check(self.path, self.tiles)?;
        }
        if let Shape::Table(table) = &plan.shape {
            let text = std::mem::take(&mut self.held);
            table.read(&text, plan.first_line, self.limits.row_bytes, &mut self.collector)?;
        }
        self.collector.finish(&file_name(self.path), plan.shape.to_string(), self.choice)
    }
}

impl<'a> Loader<'a> {
    fn new(
        path: &'a Path,
        tiles: &'a TileSet,
        choice: TilesChoice,
        sieve: Option<Sieve>,
        limits: Limits,
    ) -> Self {
        Self {
            path,
            tiles,
            choice,
            limits,
            bytes: 0,
            held: String::new(),
            plan: None,
            flags: FlagCount::default(),
            collector: Collector::new(tiles, sieve, limits),
            error: None,
        }
    }

    fn take(&mut self, number: u64, text: &str) -> Result<(), ListError> {
        self.bytes += text.len() as u64;
        if self.bytes > self.limits.bytes {
            return Err(ListError::LongText);
        }
        self.flags.add(number, text);
        match &mut self.plan {
            Some(Plan { shape: Shape::Table(_), .. }) => self.held.extend([text, "\n"]),
            Some(plan) => read_line(plan, number, text, &mut self.collector)?,
            None => {
                self.held.extend([text, "\n"]);
                if self.held.len() >= MAX_SAMPLE_BYTES {
                    self.plan = Some(self.read_sample(false)?);
                }
            }
        }
        Ok(())
    }

    fn read_sample(&mut self, is_whole: bool) -> Result<Plan, ListError> {
        let sample = Sample::new(&self.held, is_whole);
        if !sections::are_in(&sample) {
            self.flags.check(self.path, self.tiles)?;
        }
        let mut plan = Plan::decide(&sample, self.tiles)?;
        for (number, text) in (1..).zip(self.held.lines()) {
            read_line(&mut plan, number, text, &mut self.collector)?;
        }
        Ok(plan)
    }
}

fn read_line(
    plan: &mut Plan,
    number: u64,
    text: &str,
    collector: &mut Collector,
) -> Result<(), ListError> {
    let line = entry::trim(text);
    let content = match &mut plan.shape {
        // A table is read by rows, once all of it has arrived.
        Shape::Table(_) => return Ok(()),
        _ if line.is_empty() => return Ok(()),
        _ if number < plan.first_line || entry::is_comment(line) => Content::Remark,
        Shape::Words => Content::Entry(entry::split(line, None)),
        Shape::Definitions(gap) => Content::Entry(entry::split(line, Some(*gap))),
        Shape::Counted(gap) => entry::after_count(line)
            .map_or(Content::Misfit, |rest| Content::Entry(entry::split(rest, *gap))),
        Shape::Sections(sections) => sections.read(number, line)?,
    };
    collector.take(number, line, content)
}

#[cfg(test)]
mod tests;
