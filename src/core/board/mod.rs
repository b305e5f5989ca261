//! Squares, coordinates, premiums, layouts, and a play on a board.

mod coordinate;
mod infraction;
mod layout;
pub(crate) mod notation;
mod play;
mod premium;
mod square;
mod word;

pub use coordinate::{Coordinate, CoordinateError};
pub(crate) use infraction::Infraction;
pub use layout::{Layout, LayoutError};
pub use play::Misfit;
pub(crate) use play::{Laying, Play, Slot};
pub use premium::Premium;
pub(crate) use square::SIDE;
pub use square::{Direction, Square};

use crate::core::tiles::{Letter, Rack, Tile, TileSet};

/// The tiles that have been laid. The premiums under them are the layout's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board([Option<Tile>; SIDE * SIDE]);

impl Board {
    pub(crate) const EMPTY: Self = Self([None; SIDE * SIDE]);

    pub(crate) fn tile(&self, square: Square) -> Option<Tile> {
        self.0[square.index()]
    }

    pub(crate) fn is_covered(&self, square: Square) -> bool {
        self.tile(square).is_some()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// How many tiles of this kind are on the board; all blanks are one kind.
    pub(crate) fn count(&self, kind: Tile) -> usize {
        self.0.iter().flatten().filter(|tile| tile.unplayed() == kind).count()
    }

    /// Each kind of tile, with how many are not on this board, if the set gives counts.
    pub(crate) fn missing_counts(&self, tiles: &TileSet) -> Option<Vec<(Tile, usize)>> {
        let left = |kind| Some((kind, tiles.count(kind)?.saturating_sub(self.count(kind))));
        tiles.kinds().map(left).collect()
    }

    /// The tiles in the bag and on the racks, if the set gives counts.
    pub(crate) fn missing(&self, tiles: &TileSet) -> Option<Rack> {
        let kinds = self.missing_counts(tiles)?.into_iter();
        Some(kinds.flat_map(|(tile, count)| std::iter::repeat_n(tile, count)).collect())
    }

    /// Every run of two or more letters, across and down.
    pub(crate) fn words(&self) -> impl Iterator<Item = Vec<Letter>> {
        let both_ways = |start| {
            [Direction::Across, Direction::Down].map(|direction| Coordinate { start, direction })
        };
        let starts = Square::all().flat_map(both_ways);
        let starts = starts.filter(|at| self.word_start(at.start, at.direction) == *at);
        let words = starts.filter_map(|at| self.run(at).map(|(_, tile)| tile.letter()).collect());
        words.filter(|word: &Vec<Letter>| word.len() > 1)
    }

    pub(super) fn put(&mut self, square: Square, tile: Tile) {
        self.0[square.index()] = Some(tile);
    }

    pub(super) fn clear(&mut self, square: Square) {
        self.0[square.index()] = None;
    }

    pub(crate) fn lay(&mut self, laying: &Laying) {
        for &(square, tile) in laying.tiles() {
            self.put(square, tile);
        }
    }

    pub(crate) fn with(&self, laying: &Laying) -> Self {
        let mut board = self.clone();
        board.lay(laying);
        board
    }

    pub(super) fn lift(&mut self, laying: &Laying) {
        laying.tiles().iter().for_each(|&(square, _)| self.clear(square));
    }

    /// Where the word that would run through `square` begins.
    pub(super) fn word_start(&self, mut square: Square, direction: Direction) -> Coordinate {
        while let Some(before) = square.step(direction, -1).filter(|&it| self.is_covered(it)) {
            square = before;
        }
        Coordinate::new(square, direction)
    }

    /// The unbroken run of tiles from `at`.
    pub(super) fn run(&self, at: Coordinate) -> impl Iterator<Item = (Square, Tile)> + Clone {
        at.squares().map_while(|square| Some((square, self.tile(square)?)))
    }
}
