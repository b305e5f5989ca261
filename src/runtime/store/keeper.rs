//! The thread that works the shelf, so that a slow disk never holds up typing.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{Settings, Shelf};
use crate::app::{GameId, Message, Notice, Tone};
use crate::core::game::Game;
use crate::formats::text::io_cause;
use crate::runtime::event_loop::Event;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

pub(in crate::runtime) enum Request {
    Save(GameId, Arc<Game>),
    Shelve(GameId),
    List,
    Reopen(GameId),
    RememberMarks(bool),
}

pub(in crate::runtime) struct Keeper {
    requests: Sender<Request>,
    thread: JoinHandle<io::Result<()>>,
}

impl Keeper {
    pub(in crate::runtime) fn start(shelf: Shelf, events: Sender<Event>) -> Self {
        let (requests, queue) = mpsc::channel();
        Self { requests, thread: thread::spawn(move || work(shelf, &queue, &events)) }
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

fn work(mut shelf: Shelf, queue: &Receiver<Request>, events: &Sender<Event>) -> io::Result<()> {
    while let Some(first) = next_request(&shelf, queue) {
        let mut waiting = [first].into_iter().chain(queue.try_iter().take(1000)).peekable();
        while let Some(request) = waiting.next() {
            let is_outdated = matches!((&request, waiting.peek()), (Request::Save(id, _), Some(Request::Save(next, _))) if id == next);
            let answer = if is_outdated { None } else { serve(&mut shelf, request) };
            for message in
                answer.into_iter().chain(shelf.take_notices().into_iter().map(Message::Notify))
            {
                events.send(Event::Message(message)).ok();
            }
        }
    }
    shelf.close()
}

/// While the disk refuses a game, waiting turns into another try.
fn next_request(shelf: &Shelf, queue: &Receiver<Request>) -> Option<Request> {
    let Some((id, game)) = shelf.any_unsaved() else { return queue.recv().ok() };
    match queue.recv_timeout(RETRY_INTERVAL) {
        Err(RecvTimeoutError::Timeout) => Some(Request::Save(id, game)),
        received => received.ok(),
    }
}

fn serve(shelf: &mut Shelf, request: Request) -> Option<Message> {
    match request {
        Request::Save(id, game) => {
            let outcome = shelf.save(&id, &game);
            Some(Message::Saved(id, game, outcome))
        }
        Request::Shelve(id) => {
            shelf.shelve(&id);
            None
        }
        Request::List => Some(Message::Shelf(shelf.list())),
        Request::Reopen(id) => shelf.reopen(&id).map(|game| Message::Resume(id, game)),
        Request::RememberMarks(shown) => {
            let error = Settings::change(|settings| settings.marks = shown).err()?;
            Some(Message::Notify(Notice::new(
                Tone::Warning,
                format!("That was not remembered: {}.", io_cause(&error)),
            )))
        }
    }
}
