//! What the list of a folder's games shows of each.

use std::path::PathBuf;

use jiff::civil::Date;

use super::state_of;
use crate::core::game::Game;

#[derive(Clone, Debug)]
pub(crate) struct FolderGame {
    pub path: PathBuf,
    /// `None` if the file cannot be read. Opening it says why.
    pub outline: Option<GameOutline>,
}

#[derive(Clone, Debug)]
pub(crate) struct GameOutline {
    pub scoreline: String,
    pub state: String,
    pub date: Option<Date>,
}

impl GameOutline {
    pub(crate) fn new(game: &Game, date: Option<Date>) -> Self {
        Self { scoreline: game.scoreline(), state: state_of(game), date }
    }
}
