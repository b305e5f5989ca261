//! Carries out what `update` asks for.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::Sender;
use std::{io, thread};

use encoding_rs::Encoding;

use super::completion::{completions, expand_home};
use super::event_loop::Event;
use super::files::{self, FileError};
use super::store::{Keeper, Request};
use super::words;
use crate::app::{Effect, FileKind, MOST_GRAPHEMES, Message, Opened, WriteOutcome, WriteRequest};
use crate::core::Overrides;
use crate::core::Rules;
use crate::formats::best_lines::best_lines;
use crate::formats::text::{ReadOptions, TextReader, io_cause};

const LEADERBOARD_LINES: usize = 100;

pub(super) struct Effects {
    pub events: Sender<Event>,
    pub keeper: Keeper,
    pub overrides: Overrides,
    pub encoding: Option<&'static Encoding>,
}

impl Effects {
    /// Slow work goes to a thread and answers later. What the next key depends on answers at once.
    pub(super) fn carry_out(&self, effect: Effect) -> ControlFlow<(), Option<Message>> {
        let encoding = self.encoding;
        match effect {
            Effect::Quit => return ControlFlow::Break(()),
            Effect::ListFolder(typed) => {
                return ControlFlow::Continue(Some(Message::Listed(completions(&typed))));
            }
            Effect::Write(request) => return ControlFlow::Continue(Some(write(request))),
            Effect::Save(id, game) => self.keeper.ask(Request::Save(id, game)),
            Effect::Shelve(id) => self.keeper.ask(Request::Shelve(id)),
            Effect::ListShelf => self.keeper.ask(Request::List),
            Effect::Reopen(id) => self.keeper.ask(Request::Reopen(id)),
            Effect::RememberMarks(shown) => self.keeper.ask(Request::RememberMarks(shown)),
            Effect::Open { job, path, kind, rules, progress } => {
                let (options, overrides) = (
                    ReadOptions { progress, ..ReadOptions::with(encoding) },
                    self.overrides.clone(),
                );
                self.spawn(move || {
                    let opened = open(&expand_home(&path), kind, &rules, &overrides, options);
                    Message::Opened(job, opened.map_err(|error| error.to_string()))
                });
            }
            Effect::LoadWords { job, source, tiles, progress } => self.spawn(move || {
                let (list, notice) = words::for_screen(
                    &source,
                    &tiles,
                    ReadOptions { progress, ..ReadOptions::with(encoding) },
                );
                Message::Words(job, list, notice)
            }),
            Effect::Find(job, query) => self.spawn(move || Message::Found(job, query.answer())),
        }
        ControlFlow::Continue(None)
    }

    fn spawn(&self, work: impl FnOnce() -> Message + Send + 'static) {
        let events = self.events.clone();
        thread::spawn(move || events.send(Event::Message(work())).ok());
    }
}

fn open(
    path: &Path,
    kind: FileKind,
    rules: &Rules,
    overrides: &Overrides,
    options: ReadOptions,
) -> Result<Opened, FileError> {
    let is = |extension| kind == FileKind::Any && files::has_extension(path, extension);
    if kind == FileKind::Tiles || is("toml") {
        files::tiles(path, options).map(Opened::Tiles)
    } else if kind == FileKind::Layout || is("board") {
        files::layout(path, options).map(|layout| Opened::Layout(Box::new(layout)))
    } else if files::is_record(path) {
        files::record(path, overrides, options).map(|record| Opened::Record(Box::new(record)))
    } else {
        let ranked = TextReader::open(path, options).and_then(|reader| {
            best_lines(reader, &rules.tiles, rules.algorithm, LEADERBOARD_LINES)
        });
        let mut lines = ranked.map_err(|error| FileError::new(path, error))?;
        // More than the box can hold stays, so that taking the line still says that it was cut.
        for line in &mut lines {
            line.text = line.text.chars().take(8 * MOST_GRAPHEMES).collect();
        }
        Ok(Opened::Lines(lines))
    }
}

fn write(request: WriteRequest) -> Message {
    let outcome = match files::write_atomically(
        &expand_home(&request.path),
        &request.bytes,
        request.overwrite,
    ) {
        Ok(()) => WriteOutcome::Done,
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && !request.overwrite => {
            WriteOutcome::Exists
        }
        Err(error) => WriteOutcome::Failed(io_cause(&error)),
    };
    Message::Written(request, outcome)
}
