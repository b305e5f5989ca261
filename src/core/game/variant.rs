//! Which games' scores can be set beside each other.

use std::fmt;

use super::Game;
use crate::core::board::Layout;
use crate::core::scoring::Algorithm;
use crate::core::tiles::TileSet;

/// How a game's scoring differs from the standard game's in its language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variant {
    algorithm: Option<&'static Algorithm>,
    layout: Option<Layout>,
    own_tiles: Option<TileSet>,
}

impl Variant {
    pub(crate) fn of(game: &Game) -> Self {
        let rules = game.rules();
        let is_usual = rules.formula() == Algorithm::scrabble().formula();
        Self {
            algorithm: (!is_usual).then(|| rules.algorithm()),
            layout: (!rules.layout.scores_like(&Layout::standard())).then(|| rules.layout.clone()),
            own_tiles: TileSet::named(rules.tiles.name()).is_none().then(|| rules.tiles.clone()),
        }
    }

    pub(crate) fn is_standard(&self) -> bool {
        *self == Self::default()
    }
}

/// What counts is how an algorithm or a board scores, and not what it is called.
impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        let is_same_board = match (&self.layout, &other.layout) {
            (Some(own), Some(other)) => own.scores_like(other),
            (own, other) => own.is_none() && other.is_none(),
        };
        is_same_board
            && self.algorithm.map(Algorithm::formula) == other.algorithm.map(Algorithm::formula)
            && self.own_tiles == other.own_tiles
    }
}

/// Names only what is unusual, so the standard game has no name.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let board = |layout: &Layout| {
            format!("{} board{}", layout.name, if layout.is_edited() { " (edited)" } else { "" })
        };
        let parts = [
            self.algorithm.map(|algorithm| algorithm.name().to_owned()),
            self.layout.as_ref().map(board),
            self.own_tiles.as_ref().map(|tiles| format!("{} tiles", tiles.name())),
        ];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }
}
