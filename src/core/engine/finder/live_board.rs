//! A board on which plays are laid and lifted again, and which knows the lanes that they change.

use super::grid::{Grid, LaneId};
use super::{Found, bits};
use crate::core::base::scramble;
use crate::core::board::{Board, Direction, SIDE, Square};
use crate::core::tiles::Tile;

pub(in crate::core) struct LiveBoard {
    pub(super) board: Board,
    pub(super) grid: Grid,
    keys: Keys,
}

/// Hashes of the whole board, and of all that decides the plays on each lane.
#[derive(Clone, Copy)]
pub(in crate::core) struct Keys {
    board: u64,
    lanes: [Option<u64>; LaneId::COUNT],
}

impl LiveBoard {
    pub(in crate::core) fn new(board: &Board) -> Self {
        let keys = Keys { board: 0, lanes: [None; LaneId::COUNT] };
        Self { board: board.clone(), grid: Grid::of(board), keys }
    }

    pub(in crate::core) fn board(&self) -> &Board {
        &self.board
    }

    /// A hash of the tiles laid, whatever their order.
    pub(in crate::core) fn key(&self) -> u64 {
        self.keys.board
    }

    /// Gives what [`Self::lift`] needs.
    pub(in crate::core) fn lay(&mut self, play: &Found) -> Keys {
        let before = self.keys;
        let mut lanes = before.lanes;
        self.each_square_near(play, |square| {
            for direction in Direction::BOTH {
                lanes[LaneId::through(square, direction).index()] = None;
            }
        });
        self.keys = Keys { board: before.board ^ play.key(), lanes };
        for (square, tile) in play.laid() {
            self.board.put(square, tile);
            self.grid.flip(square, tile);
        }
        before
    }

    pub(in crate::core) fn lift(&mut self, play: &Found, before: Keys) {
        for (square, tile) in play.laid() {
            self.board.clear(square);
            self.grid.flip(square, tile);
        }
        self.keys = before;
    }

    /// Visits the squares that a play takes, and those at the ends of its words. A tile on any
    /// other square leaves the play just as it is.
    pub(in crate::core) fn each_square_near(&self, play: &Found, mut visit: impl FnMut(Square)) {
        let lane = play.lane();
        let squares = u32::from(play.squares);
        let with_ends = (squares << 1 | squares >> 1) & !squares | u32::from(play.laid);
        bits(with_ends & ((1 << SIDE) - 1)).for_each(|along| visit(lane.square(along)));
        for across_it in bits(play.laid.into()).map(|along| lane.crossing(along)) {
            let run = self.grid.run_through(across_it, lane.number());
            let ends =
                run.start.checked_sub(1).into_iter().chain((run.end < SIDE).then_some(run.end));
            ends.for_each(|along| visit(across_it.square(along)));
        }
    }

    pub(super) fn lane_key(&mut self, lane: LaneId) -> u64 {
        let grid = &self.grid;
        let key_at = |lane: LaneId, along| tile_key(lane.square(along), grid.tiles(lane)[along]);
        *self.keys.lanes[lane.index()].get_or_insert_with(|| {
            let mut key = scramble(!(lane.index() as u64));
            bits(grid.covered(lane).into()).for_each(|along| key ^= key_at(lane, along));
            for across_it in bits(grid.crossed(lane).into()).map(|along| lane.crossing(along)) {
                let run = grid.run_through(across_it, lane.number());
                run.filter(|&it| it != lane.number()).for_each(|it| key ^= key_at(across_it, it));
            }
            key
        })
    }
}

impl Found {
    /// A hash of the tiles that the play lays.
    pub(in crate::core) fn key(&self) -> u64 {
        self.laid().fold(0, |key, (square, tile)| key ^ tile_key(square, tile))
    }
}

fn tile_key(square: Square, tile: Tile) -> u64 {
    let letter = tile.letter().unwrap_or_default().index();
    scramble((square.index() << 8 | letter << 1 | usize::from(tile.is_blank())) as u64)
}
