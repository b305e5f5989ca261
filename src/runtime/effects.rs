//! Carries out what `update` asks for.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::sync::mpsc::Sender;
use std::thread;

use encoding_rs::Encoding;

use super::algorithm_folder::AlgorithmFolder;
use super::completion::{completions, expand_home};
use super::event_loop::Event;
use super::store::StoreWorker;
use super::{files, game_folder, user_file, words};
use crate::app::features::{AlgorithmCommand, FileKind, OpenedFile};
use crate::app::widgets::MAX_GRAPHEMES;
use crate::app::{Command, Effect, Message, Reply, Request};
use crate::core::{Overrides, Rules};
use crate::formats::FileError;
use crate::formats::best_lines::{Wanted, best_lines};
use crate::formats::text::{ReadOptions, TextReader, io_cause};
use crate::formats::word_list::TilesChoice;

const LEADERBOARD_LINES: usize = 100;

pub(super) struct Effects {
    pub events: Sender<Event>,
    pub store: StoreWorker,
    pub algorithms: RefCell<AlgorithmFolder>,
    pub overrides: Overrides,
    pub encoding: Option<&'static Encoding>,
}

impl Effects {
    /// Slow work answers later, from a thread. Anything that the very next key may depend on, such
    /// as the names that Tab completes to, is done now and gives its event here.
    pub(super) fn carry_out(&self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Quit => return Some(Event::Stop(Ok(()))),
            Effect::Repaint => return Some(Event::Repaint),
            Effect::Bell => return Some(Event::Bell),
            Effect::ListFolder(typed, endings, reply) => {
                reply.send(completions(&typed, endings));
                return Some(Event::Message(Message::Answered));
            }
            Effect::Write(request) => {
                let path = expand_home(&request.path);
                let result = user_file::write(&path, &request.bytes, request.may_replace);
                let result = result.map(|()| std::path::absolute(&path).unwrap_or(path));
                return Some(Event::Message(Message::Written(request, result)));
            }
            Effect::SaveAlgorithm(save) => {
                let answer = match self.algorithms.borrow_mut().save(&save) {
                    Err(error)
                        if error.kind() == io::ErrorKind::AlreadyExists
                            && save.replacing.is_some() =>
                    {
                        Ok(Request::ConfirmReplaceAlgorithm(save).into())
                    }
                    saved => saved.map(|path| AlgorithmCommand::Saved(path).into()),
                };
                return Some(self.after_changing_algorithms(answer, "saved"));
            }
            Effect::DeleteAlgorithm(path) => {
                let deleted = self.algorithms.borrow_mut().delete(&path);
                return Some(self.after_changing_algorithms(
                    deleted.map(|()| Command::say("The algorithm is deleted.")),
                    "deleted",
                ));
            }
            Effect::Store(work) => self.store.ask(work),
            Effect::Think(worker) => {
                let events = self.events.clone();
                thread::spawn(move || {
                    worker.run(&|| _ = events.send(Event::Message(Message::Answered)))
                });
            }
            Effect::LoadWords(source, tiles, reply) => {
                let choice = TilesChoice::of(&self.overrides);
                self.read(reply, move |options| {
                    words::load_for_the_screen(&source, &tiles, choice, options)
                        .map(|loaded| loaded.for_the_screen(&tiles))
                });
            }
            Effect::LoadLexicon(lexicon, path, tiles, reply) => self.read(reply, move |options| {
                words::load_named(&lexicon, path.as_deref(), &tiles, options)
            }),
            Effect::FindWords(tiles, reply) => self
                .read(reply, move |options| words::supply(&tiles, options.progress.cancel_token())),
            Effect::OpenFile(path, kind, rules, reply) => {
                let overrides = self.overrides.clone();
                self.read(reply, move |options| {
                    open(&expand_home(&path), kind, &rules, &overrides, options)
                });
            }
        }
        None
    }

    /// What the model should hear, if the folder of algorithms has changed.
    pub(super) fn scan_algorithms(&self) -> Option<Command> {
        let scan = self.algorithms.borrow_mut().scan()?;
        let warnings = scan.problems.into_iter().map(Command::warn).collect();
        Some(Command::from(AlgorithmCommand::List(scan.algorithms)).then(Command::Each(warnings)))
    }

    fn after_changing_algorithms(&self, result: io::Result<Command>, verb: &str) -> Event {
        let failure =
            |error| Command::warn(format!("The algorithm was not {verb}: {}.", io_cause(&error)));
        let listing = self.scan_algorithms().unwrap_or(Command::NOTHING);
        Event::Message(Message::Run(listing.then(result.unwrap_or_else(failure))))
    }

    fn read<A: 'static>(
        &self,
        reply: Reply<A>,
        work: impl FnOnce(ReadOptions) -> A + Send + 'static,
    ) {
        let options =
            ReadOptions { progress: reply.progress.clone(), ..ReadOptions::with(self.encoding) };
        let events = self.events.clone();
        thread::spawn(move || {
            reply.send(work(options));
            events.send(Event::Message(Message::Answered)).ok()
        });
    }
}

fn open(
    path: &Path,
    kind: FileKind,
    rules: &Rules,
    overrides: &Overrides,
    options: ReadOptions,
) -> Result<OpenedFile, FileError> {
    let is = |extension| kind == FileKind::Any && files::has_ending(path, extension);
    if kind == FileKind::Any && path.is_dir() {
        game_folder::games_in(path, overrides, options).map(OpenedFile::Folder)
    } else if kind == FileKind::Algorithm
        || is("toml") && files::is_algorithm(path, ReadOptions::with(options.encoding))
    {
        files::algorithm(path, options).map(OpenedFile::Algorithm)
    } else if kind == FileKind::Tiles || is("toml") {
        files::tiles(path, options).map(OpenedFile::Tiles)
    } else if kind == FileKind::Layout || is("board") {
        files::layout(path, options).map(|layout| OpenedFile::Layout(Box::new(layout)))
    } else if files::is_positions(path) {
        files::positions(path, &rules.tiles, overrides, options).map(OpenedFile::Positions)
    } else if files::is_record(path) {
        files::record(path, overrides, options).map(|record| OpenedFile::Record(Box::new(record)))
    } else {
        // A line can be huge. It is cut well past the box's limit, so that the box still warns.
        let wanted = Wanted { chars_each: 8 * MAX_GRAPHEMES, ..Wanted::whole(LEADERBOARD_LINES) };
        let ranked = TextReader::open(path, options.for_tiles(&rules.tiles))
            .and_then(|reader| best_lines(reader, &rules.tiles, rules.formula(), wanted));
        let lines = ranked.map_err(|error| FileError::new(path, error))?;
        Ok(OpenedFile::Lines(lines))
    }
}
