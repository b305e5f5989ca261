//! Keeps the saved game in step with the table.

use std::sync::Arc;

use super::{App, Effect};
use crate::core::game::{Game, Players};

/// The name of a game in the state folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub String);

#[derive(Debug)]
pub(crate) struct Saves {
    run: String,
    started: u32,
    current: Option<Current>,
    /// Why the last save failed; it stays until one works.
    pub failure: Option<String>,
}

#[derive(Debug)]
struct Current {
    id: GameId,
    sent: Arc<Game>,
    /// The last version that the store has answered for.
    settled: Option<Arc<Game>>,
}

impl Saves {
    pub(super) fn new(run: String) -> Self {
        Self { run, started: 0, current: None, failure: None }
    }

    pub(crate) fn is_pending(&self) -> bool {
        self.current.as_ref().is_some_and(|it| {
            !it.settled.as_ref().is_some_and(|settled| Arc::ptr_eq(settled, &it.sent))
        })
    }

    /// The game for the score sheet, where a turn appears only once a crash cannot lose it.
    pub(crate) fn settled(&self) -> Option<&Game> {
        self.current.as_ref()?.settled.as_deref()
    }

    pub(super) fn id(&self) -> Option<&GameId> {
        self.current.as_ref().map(|current| &current.id)
    }

    pub(super) fn adopt(&mut self, id: GameId, game: Arc<Game>) {
        self.current = Some(Current { id, sent: game.clone(), settled: Some(game) });
    }

    pub(super) fn answered(&mut self, id: &GameId, game: Arc<Game>, outcome: Result<(), String>) {
        if let Some(current) = self.current.as_mut().filter(|current| current.id == *id) {
            current.settled = Some(game);
        }
        self.failure = outcome.err();
    }
}

impl App {
    /// Runs after every message, so that no way of changing a game can forget to save it.
    pub(super) fn save_if_changed(&mut self) {
        let Some(game) = self.table.game().cloned() else { return self.take_back_start() };
        let saves = &mut self.saves;
        let current = match &mut saves.current {
            Some(current) if Arc::ptr_eq(&current.sent, &game) => return,
            Some(current) => current,
            none => {
                saves.started += 1;
                none.insert(Current {
                    id: GameId(format!("{}-{}", saves.run, saves.started)),
                    sent: game.clone(),
                    settled: None,
                })
            }
        };
        current.sent = game.clone();
        self.outbox.push(Effect::Save(current.id.clone(), game));
    }

    /// Only undoing the play that began a game leaves it unshelved. It must not keep that play.
    fn take_back_start(&mut self) {
        if let Some(Current { id, sent, .. }) = &self.saves.current {
            let emptied = Game::new(Players::solo(), sent.rules().clone(), sent.house());
            self.request(Effect::Save(id.clone(), emptied.into()));
            self.shelve();
        }
    }

    pub(super) fn shelve(&mut self) {
        if let Some(current) = self.saves.current.take() {
            self.request(Effect::Shelve(current.id));
        }
    }
}
