//! What a list of games shows of each. It holds no game, since a game can be huge.

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;

use super::GameId;
use super::dealing::state_of;
use crate::core::game::Game;

/// No row shows this much, and the names in a file can be of any length.
const MAX_SCORELINE_CHARS: usize = 500;

#[derive(Clone, Debug)]
pub(crate) struct FolderGame {
    pub path: PathBuf,
    /// `None` if the file cannot be read. Opening it says why.
    pub outline: Option<GameOutline>,
}

#[derive(Clone, Debug)]
pub(crate) struct RecentGame {
    pub id: GameId,
    pub outline: GameOutline,
    /// Since it last changed.
    pub age: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct GameOutline {
    pub scoreline: String,
    pub state: String,
    pub turns: usize,
    pub date: Option<Date>,
}

impl GameOutline {
    pub(crate) fn new(game: &Game, date: Option<Date>) -> Self {
        let scoreline = game.scoreline().chars().take(MAX_SCORELINE_CHARS).collect();
        Self { scoreline, state: state_of(game), turns: game.turns_played(), date }
    }
}
