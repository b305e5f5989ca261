use std::sync::Arc;

use super::{App, Viewing};
use crate::core::game::Game;
use crate::core::{Layout, Rules, TileSet};

pub(crate) const GAME_SHELVED: &str = "The game you left is under Recent games in the menu.";

/// What is being scored. Cheap to copy, which is how undo works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one table, and a few hundred bytes")]
pub(super) enum Table {
    Free(Rules),
    Game(Arc<Game>),
}

impl Table {
    pub(super) fn game(&self) -> Option<&Arc<Game>> {
        match self {
            Self::Free(_) => None,
            Self::Game(game) => Some(game),
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        match self {
            Self::Free(rules) => rules,
            Self::Game(game) => game.rules(),
        }
    }

    pub(super) fn on_layout(&self, layout: Layout) -> Self {
        match self {
            Self::Free(rules) => Self::Free(Rules { layout, ..rules.clone() }),
            Self::Game(game) => game.on_layout(layout).into(),
        }
    }
}

impl From<Game> for Table {
    fn from(game: Game) -> Self {
        Self::Game(Arc::new(game))
    }
}

impl App {
    /// Clears the table for another game, or for free scoring. A game on it goes to the shelf.
    pub(super) fn lay_table(&mut self, table: Table) {
        if self.game().is_some_and(|game| !game.rows().is_empty()) {
            self.say(GAME_SHELVED);
        }
        self.shelve();
        self.algorithm = table.rules().algorithm;
        self.table = table;
        self.history = Default::default();
        self.viewing = Viewing::Latest;
        self.focus = super::Pane::Word;
        self.entry.clear(self.cursor);
    }

    /// A set brings its own board, unless the user has chosen or edited the one that is there.
    pub(super) fn use_tiles(&mut self, tiles: TileSet) {
        let old = self.rules();
        let layout = if old.layout == old.tiles.board() { tiles.board() } else { old.layout };
        let rules = Rules::new(tiles, layout, self.algorithm);
        let said = format!("Using the {} tiles.", rules.tiles.name());
        let table = match self.game() {
            None => Some(Table::Free(rules)),
            Some(game) => game.under(rules).map(Table::from),
        };
        match table {
            Some(table) => {
                self.change_table("the change of tiles", table);
                self.say(said);
            }
            None => self.warn("A game keeps the tiles of its first play. Ctrl+N starts another."),
        }
    }
}
