//! The thread that reads and writes the state folder, so that a slow disk never holds up typing.

use std::io;
use std::mem::replace;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use encoding_rs::Encoding;

use super::{GameStore, SavedSettings, UnsavedStore, practice};
use crate::app::screens::PracticeNote;
use crate::app::{Command, Message, Reply, Setting, StoreWork};
use crate::core::Overrides;
use crate::formats::text::{ReadOptions, io_cause};
use crate::runtime::event_loop::Event;

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// What the thread works with.
pub(in crate::runtime) struct Store {
    pub games: GameStore,
    pub unsaved: UnsavedStore,
    pub overrides: Overrides,
    pub encoding: Option<&'static Encoding>,
    /// The user has been told of trouble with the settings.
    pub has_warned: bool,
}

pub(in crate::runtime) struct StoreWorker {
    queue: Sender<StoreWork>,
    thread: JoinHandle<io::Result<()>>,
}

impl StoreWorker {
    pub(in crate::runtime) fn start(store: Store, events: Sender<Event>) -> Self {
        let (queue, waiting) = mpsc::channel();
        Self { queue, thread: thread::spawn(move || store.work(&waiting, &events)) }
    }

    pub(in crate::runtime) fn ask(&self, work: StoreWork) {
        self.queue.send(work).ok();
    }

    /// Waits for the last save.
    pub(in crate::runtime) fn finish(self) -> io::Result<()> {
        drop(self.queue);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Store {
    fn work(mut self, queue: &Receiver<StoreWork>, events: &Sender<Event>) -> io::Result<()> {
        self.games.remove_temporary_files();
        while let Some(first) = self.next_work(queue) {
            let mut waiting = [first].into_iter().chain(queue.try_iter().take(1000)).peekable();
            while let Some(work) = waiting.next() {
                let is_outdated = matches!((&work, waiting.peek()), (StoreWork::Save(id, _), Some(StoreWork::Save(next, _))) if id == next);
                let answer = if is_outdated { None } else { self.serve(work) };
                let notices = self.games.take_notices().into_iter().map(Command::Say);
                for message in answer.into_iter().chain(notices.map(Message::Run)) {
                    events.send(Event::Message(message)).ok();
                }
            }
        }
        self.games.finish()
    }

    /// While the disk refuses a game, waiting turns into another try.
    fn next_work(&self, queue: &Receiver<StoreWork>) -> Option<StoreWork> {
        let Some((id, game)) = self.games.any_unsaved() else { return queue.recv().ok() };
        match queue.recv_timeout(RETRY_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => Some(StoreWork::Save(id, game)),
            received => received.ok(),
        }
    }

    fn serve(&mut self, work: StoreWork) -> Option<Message> {
        let games = &mut self.games;
        match work {
            StoreWork::Save(id, game) => {
                let outcome = games.save(&id, &game);
                Some(Message::Saved(id, game.game, outcome))
            }
            StoreWork::Close(id) => {
                games.close(&id);
                None
            }
            StoreWork::Delete(id) => {
                games.delete(&id);
                None
            }
            StoreWork::Confirm(reply) => answer(reply, ()),
            StoreWork::ListGames(reply) => answer(reply, games.list()),
            StoreWork::Standings(reply) => answer(reply, games.standings()),
            StoreWork::Puzzles(reply) => {
                answer(reply, (jiff::ZonedDateTime::now().date(), games.puzzles()))
            }
            StoreWork::Reopen(id, reply) => answer(reply, games.reopen(&id)),
            StoreWork::Practice(tiles, folder, reply) => {
                let options = ReadOptions {
                    progress: reply.progress.clone(),
                    ..ReadOptions::with(self.encoding)
                };
                let reading = practice::Reading { tiles, overrides: &self.overrides, options };
                answer(reply, practice::material(games, folder.as_deref(), &reading))
            }
            StoreWork::NotePractice(note) => {
                // Someone who only opens a record is not told of trouble with practice.
                let is_practising = match note {
                    PracticeNote::Solved(_) | PracticeNote::Pupil(_) => true,
                    PracticeNote::Opened(_) => false,
                };
                warn_unless(practice::note(note)).filter(|_| is_practising)
            }
            StoreWork::KeepUnsaved(changes) => warn_unless(self.unsaved.keep(changes.as_ref())),
            StoreWork::Remember(setting) => {
                // These change with nearly every key, and one warning about them is enough.
                let is_routine =
                    matches!(setting, Setting::Algorithm(..) | Setting::RecentWords { .. });
                let warning = warn_unless(SavedSettings::remember(setting, self.encoding))?;
                (!replace(&mut self.has_warned, true) || !is_routine).then_some(warning)
            }
        }
    }
}

fn answer<A>(reply: Reply<A>, answer: A) -> Option<Message> {
    reply.send(answer);
    Some(Message::Answered)
}

fn warn_unless(remembered: io::Result<()>) -> Option<Message> {
    let warning = format!("That was not remembered: {}.", io_cause(&remembered.err()?));
    Some(Message::Run(Command::warn(warning)))
}
