//! The board as thirty lanes, so that rows and columns can be searched alike.

use std::ops::Range;

use super::LaneSquares;
use crate::core::board::{Board, Coordinate, Direction, SIDE, Square};
use crate::core::tiles::Tile;

/// A row or a column. The rows come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LaneId(u8);

impl LaneId {
    /// Each direction has a spare lane past the edge, which is always empty.
    pub(super) const COUNT: usize = 2 * (SIDE + 1);

    fn new(direction: Direction, number: usize) -> Self {
        Self((direction as usize * (SIDE + 1) + number) as u8)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let lanes = |direction| (0..SIDE).map(move |number| Self::new(direction, number));
        Direction::BOTH.into_iter().flat_map(lanes)
    }

    pub(super) fn through(square: Square, direction: Direction) -> Self {
        Self::new(direction, square.along(direction.turned()))
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub(super) fn direction(self) -> Direction {
        Direction::BOTH[self.index() / (SIDE + 1)]
    }

    /// Which row or column it is, from 0.
    pub(super) fn number(self) -> usize {
        self.index() % (SIDE + 1)
    }

    /// The lane that crosses this one so far along it.
    pub(super) fn crossing(self, along: usize) -> Self {
        Self::new(self.direction().turned(), along)
    }

    pub(super) fn square(self, along: usize) -> Square {
        let square = match self.direction() {
            Direction::Across => Square::new(self.number(), along),
            Direction::Down => Square::new(along, self.number()),
        };
        square.unwrap_or(Square::CENTRE)
    }

    pub(super) fn first(self) -> Coordinate {
        Coordinate::new(self.square(0), self.direction())
    }
}

pub(super) struct Grid {
    /// A square that is not covered may hold anything.
    tiles: [[Tile; SIDE + 1]; LaneId::COUNT],
    covered: [LaneSquares; LaneId::COUNT],
}

impl Grid {
    pub(super) fn of(board: &Board) -> Self {
        let mut grid =
            Self { tiles: [[Tile::BLANK; SIDE + 1]; LaneId::COUNT], covered: [0; LaneId::COUNT] };
        for square in Square::all() {
            if let Some(tile) = board.tile(square) {
                grid.flip(square, tile);
            }
        }
        grid
    }

    /// Puts the tile on an empty square, or takes it off a covered one.
    pub(super) fn flip(&mut self, square: Square, tile: Tile) {
        for direction in Direction::BOTH {
            let (lane, along) = (LaneId::through(square, direction), square.along(direction));
            self.tiles[lane.index()][along] = tile;
            self.covered[lane.index()] ^= 1 << along;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.covered == [0; LaneId::COUNT]
    }

    pub(super) fn tiles(&self, lane: LaneId) -> &[Tile; SIDE + 1] {
        &self.tiles[lane.index()]
    }

    pub(super) fn covered(&self, lane: LaneId) -> LaneSquares {
        self.covered[lane.index()]
    }

    /// The empty squares where a tile would form a cross word.
    pub(super) fn crossed(&self, lane: LaneId) -> LaneSquares {
        let beside = |offset| self.covered[(lane.index() + offset) % LaneId::COUNT];
        (beside(1) | beside(LaneId::COUNT - 1)) & !self.covered(lane)
    }

    /// The squares of the word that a tile so far along the lane would be part of.
    pub(super) fn run_through(&self, lane: LaneId, along: usize) -> Range<usize> {
        let covered = u32::from(self.covered(lane));
        let before = (covered << 1 << (31 - along)).leading_ones() as usize;
        let after = (covered >> (along + 1)).trailing_ones() as usize;
        along - before..along + 1 + after
    }
}
