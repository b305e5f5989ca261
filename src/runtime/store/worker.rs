//! The thread that reads and writes the state folder, so that a slow disk never holds up typing.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use encoding_rs::Encoding;

use super::{GameStore, Reading, SavedSettings, UnsavedStore, practice};
use crate::app::features::{GameId, PracticeNote, UnsavedAlgorithm};
use crate::app::{Answer, Command, Message, Setting, Task};
use crate::formats::saved_game::SavedGame;
use crate::formats::text::io_cause;
use crate::runtime::event_loop::Event;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(in crate::runtime) enum Request {
    Save(GameId, SavedGame),
    Close(GameId),
    Delete(GameId),
    List(Task),
    Standings(Task),
    Puzzles(Task),
    Reopen(Task, GameId),
    GatherPractice(Task, Box<Reading>),
    NotePractice(PracticeNote),
    KeepUnsaved(Option<UnsavedAlgorithm>),
    /// With the encoding that a word list was read in.
    Remember(Setting, Option<&'static Encoding>),
}

pub(in crate::runtime) struct StoreWorker {
    requests: Sender<Request>,
    thread: JoinHandle<io::Result<()>>,
}

impl StoreWorker {
    pub(in crate::runtime) fn start(
        store: GameStore,
        unsaved: UnsavedStore,
        events: Sender<Event>,
    ) -> Self {
        let (requests, queue) = mpsc::channel();
        Self { requests, thread: thread::spawn(move || work(store, unsaved, &queue, &events)) }
    }

    pub(in crate::runtime) fn ask(&self, request: Request) {
        self.requests.send(request).ok();
    }

    /// Waits for the last save.
    pub(in crate::runtime) fn finish(self) -> io::Result<()> {
        drop(self.requests);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn work(
    mut store: GameStore,
    mut unsaved: UnsavedStore,
    queue: &Receiver<Request>,
    events: &Sender<Event>,
) -> io::Result<()> {
    store.remove_temporary_files();
    while let Some(first) = next_request(&store, queue) {
        let mut waiting = [first].into_iter().chain(queue.try_iter().take(1000)).peekable();
        while let Some(request) = waiting.next() {
            let is_outdated = matches!((&request, waiting.peek()), (Request::Save(id, _), Some(Request::Save(next, _))) if id == next);
            let answer = if is_outdated { None } else { serve(&mut store, &mut unsaved, request) };
            for message in answer
                .into_iter()
                .chain(store.take_notices().into_iter().map(Command::Say).map(Message::Run))
            {
                events.send(Event::Message(message)).ok();
            }
        }
    }
    store.finish()
}

/// While the disk refuses a game, waiting turns into another try.
fn next_request(store: &GameStore, queue: &Receiver<Request>) -> Option<Request> {
    let Some((id, game)) = store.any_unsaved() else { return queue.recv().ok() };
    match queue.recv_timeout(RETRY_INTERVAL) {
        Err(RecvTimeoutError::Timeout) => Some(Request::Save(id, game)),
        received => received.ok(),
    }
}

fn serve(store: &mut GameStore, unsaved: &mut UnsavedStore, request: Request) -> Option<Message> {
    match request {
        Request::Save(id, game) => {
            let outcome = store.save(&id, &game);
            Some(Message::Saved(id, game.game, outcome))
        }
        Request::Close(id) => {
            store.close(&id);
            None
        }
        Request::Delete(id) => {
            store.delete(&id);
            None
        }
        Request::List(task) => Some(Message::Done(task, Answer::Games(store.list()))),
        Request::Standings(task) => Some(Message::Done(task, Answer::Standings(store.standings()))),
        Request::Puzzles(task) => Some(Message::Done(
            task,
            Answer::Puzzles(jiff::ZonedDateTime::now().date(), store.puzzles()),
        )),
        Request::Reopen(task, id) => Some(Message::Done(
            task,
            Answer::Reopened(store.reopen(&id).map(|game| (id, game).into())),
        )),
        Request::GatherPractice(task, reading) => {
            let (material, warning) = practice::material(store, &reading);
            Some(Message::Done(task, Answer::Practice(material, warning)))
        }
        Request::NotePractice(note) => {
            // Someone who only opens a record is not told of trouble with practice.
            let is_solution = matches!(note, PracticeNote::Solved(_));
            warn_unless(practice::note(note)).filter(|_| is_solution)
        }
        Request::KeepUnsaved(changes) => warn_unless(unsaved.keep(changes.as_ref())),
        Request::Remember(setting, encoding) => {
            warn_unless(SavedSettings::remember(setting, encoding))
        }
    }
}

fn warn_unless(remembered: io::Result<()>) -> Option<Message> {
    let warning = format!("That was not remembered: {}.", io_cause(&remembered.err()?));
    Some(Message::Run(Command::warn(warning)))
}
