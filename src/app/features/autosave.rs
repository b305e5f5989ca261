//! Keeps the saved game in step with the one on the screen.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::{Clock, WordJudge};
use crate::app::screens::{Changed, Shown};
use crate::app::{Destination, Job, Outbox, StoreWork};
use crate::core::game::Game;
use crate::formats::saved_game::SavedGame;
use crate::formats::text::io_cause;

/// A running clock is saved at each of its ticks, since Windows closes a console without telling us.
/// A key between two ticks need not save it again.
const CLOCK_INTERVAL: Duration = Duration::from_millis(900);

/// The name of a game in the state folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub String);

#[derive(Clone, Debug)]
pub(crate) struct ListedGame {
    pub id: GameId,
    pub game: Arc<Game>,
    /// Since it last changed.
    pub age: Duration,
}

#[derive(Debug, thiserror::Error)]
#[error("{}{}", io_cause(.cause), .folder.as_ref().map(|it| format!(" in {}", it.display())).unwrap_or_default())]
pub(crate) struct StoreError {
    pub cause: io::Error,
    pub folder: Option<PathBuf>,
}

#[derive(Debug)]
pub(crate) struct Autosave {
    run: String,
    games_started: u32,
    /// The game that the next launch would resume.
    current: Option<Current>,
    /// A record that is only being looked at. It takes the place of `current` once it is changed.
    record: Option<Arc<Game>>,
    /// When that record's game began, if it was read from a saved game. A changed copy keeps this
    /// date, which is how the standings know the two for one game.
    record_started: Option<Timestamp>,
    failure: Option<StoreError>,
    /// It runs until the latest change to the recent words is on the disk.
    recent_words: Job<()>,
}

#[derive(Debug)]
struct Current {
    id: GameId,
    sent: SavedGame,
    /// The last version that the store has answered for.
    answered: Option<Arc<Game>>,
}

impl Autosave {
    pub(in crate::app) fn new(run: String) -> Self {
        Self {
            run,
            games_started: 0,
            current: None,
            record: None,
            record_started: None,
            failure: None,
            recent_words: Job::default(),
        }
    }

    /// Whether the game or the recent words are still on their way to the disk.
    pub(crate) fn is_pending(&self) -> bool {
        let is_answered = |it: &Current| {
            it.answered.as_ref().is_some_and(|game| Arc::ptr_eq(game, &it.sent.game))
        };
        self.recent_words.is_running()
            || self.current.as_ref().is_some_and(|current| !is_answered(current))
    }

    pub(in crate::app) fn receive(&mut self) {
        self.recent_words.finish();
    }

    /// The game for the score sheet, where a turn appears only once a crash cannot lose it.
    pub(crate) fn safe_game(&self) -> Option<&Game> {
        self.record.as_deref().or_else(|| self.current.as_ref()?.answered.as_deref())
    }

    /// Why the last save failed. It stays until one works.
    pub(crate) fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    /// The name under which the game on the screen is saved.
    pub(in crate::app) fn id(&self) -> Option<&GameId> {
        self.current.as_ref().filter(|_| self.record.is_none()).map(|current| &current.id)
    }

    pub(in crate::app) fn switched(&mut self, to: &Destination, shown: Shown, outbox: &mut Outbox) {
        (self.record, self.record_started) = (None, None);
        match to {
            Destination::Record(record, _) => {
                (self.record, self.record_started) = (shown.game.cloned(), record.started)
            }
            Destination::SavedGame(id, saved) => {
                self.current.take_if(|current| current.id == *id);
                self.close(outbox);
                self.current = Some(Current {
                    id: id.clone(),
                    sent: saved.clone(),
                    answered: Some(saved.game.clone()),
                });
            }
            Destination::FreeScoring | Destination::NewGame(_) => self.close(outbox),
        }
    }

    pub(in crate::app) fn follow(
        &mut self,
        changed: Changed,
        shown: Shown,
        clock: &Clock,
        words: &WordJudge,
        date: Timestamp,
        outbox: &mut Outbox,
    ) {
        if changed == Changed::Recent {
            return outbox.push(StoreWork::Confirm(self.recent_words.start()));
        }
        if changed == Changed::GameUndone {
            return self.delete(None, outbox);
        }
        // A change of advice is no reason to save a record that is only being looked at.
        let is_record =
            |game: &&Arc<Game>| self.record.as_ref().is_some_and(|it| Arc::ptr_eq(it, game));
        let Some(game) = shown.game.filter(|game| changed.is_to_the_game() && !is_record(game))
        else {
            return;
        };
        let advice = words.adviser.chosen;
        let record = self.record.take();
        if record.is_some() {
            self.close(outbox);
        }
        let current = self.current.get_or_insert_with(|| {
            self.games_started += 1;
            let id = GameId(format!("{}-{}", self.run, self.games_started));
            let sent = SavedGame {
                game: game.clone(),
                started: Some(self.record_started.take().unwrap_or(date)),
                this_turn: Duration::ZERO,
                list: None,
                advice,
            };
            Current { id, sent, answered: record }
        });
        (current.sent.game, current.sent.this_turn) = (game.clone(), clock.this_turn());
        (current.sent.list, current.sent.advice) = (words.game_list.agreed().cloned(), advice);
        outbox.push(StoreWork::Save(current.id.clone(), current.sent.clone()));
    }

    pub(in crate::app) fn save_clock_if_due(&mut self, clock: &Clock, outbox: &mut Outbox) {
        let allowed = if clock.is_running() { CLOCK_INTERVAL } else { Duration::ZERO };
        self.save_clock(clock, allowed, outbox);
    }

    /// Saves the time on the clock, if more than `allowed` of it is unsaved.
    pub(in crate::app) fn save_clock(
        &mut self,
        clock: &Clock,
        allowed: Duration,
        outbox: &mut Outbox,
    ) {
        let is_behind =
            |current: &&mut Current| clock.this_turn().abs_diff(current.sent.this_turn) > allowed;
        if let Some(current) =
            self.current.as_mut().filter(|_| self.record.is_none()).filter(is_behind)
        {
            current.sent.this_turn = clock.this_turn();
            outbox.push(StoreWork::Save(current.id.clone(), current.sent.clone()));
        }
    }

    /// With no name, this deletes the game on the screen, unless that is only a record being looked at.
    pub(in crate::app) fn delete(&mut self, id: Option<GameId>, outbox: &mut Outbox) {
        let Some(id) = id.or_else(|| self.id().cloned()) else { return };
        self.current.take_if(|current| current.id == id);
        outbox.push(StoreWork::Delete(id));
    }

    pub(in crate::app) fn answered(
        &mut self,
        id: &GameId,
        game: Arc<Game>,
        result: Result<(), StoreError>,
    ) {
        if let Some(current) = self.current.as_mut().filter(|current| current.id == *id) {
            current.answered = Some(game);
        }
        self.failure = result.err();
    }

    fn close(&mut self, outbox: &mut Outbox) {
        outbox.effects.extend(self.current.take().map(|left| StoreWork::Close(left.id).into()));
    }
}
