//! A board on which plays are laid and lifted again, and which knows the lines that they change.

use super::grid::{Grid, LineId};
use super::{Found, bits};
use crate::core::base::scramble;
use crate::core::board::{Board, Direction, SIDE, Square};
use crate::core::tiles::Tile;

pub(in crate::core) struct LiveBoard {
    pub(super) board: Board,
    pub(super) grid: Grid,
    keys: Keys,
}

/// Hashes of the whole board, and of all that decides the plays on each line.
#[derive(Clone, Copy)]
pub(in crate::core) struct Keys {
    board: u64,
    lines: [Option<u64>; LineId::COUNT],
}

impl LiveBoard {
    pub(in crate::core) fn new(board: &Board) -> Self {
        let keys = Keys { board: 0, lines: [None; LineId::COUNT] };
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
        let mut lines = before.lines;
        self.each_square_near(play, |square| {
            for direction in Direction::BOTH {
                lines[LineId::through(square, direction).index()] = None;
            }
        });
        self.keys = Keys { board: before.board ^ play.key(), lines };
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
        let line = play.line();
        let squares = u32::from(play.squares);
        let with_ends = (squares << 1 | squares >> 1) & !squares | u32::from(play.laid);
        bits(with_ends & ((1 << SIDE) - 1)).for_each(|along| visit(line.square(along)));
        for across_it in bits(play.laid.into()).map(|along| line.crossing(along)) {
            let run = self.grid.run_through(across_it, line.number());
            let ends =
                run.start.checked_sub(1).into_iter().chain((run.end < SIDE).then_some(run.end));
            ends.for_each(|along| visit(across_it.square(along)));
        }
    }

    pub(super) fn line_key(&mut self, line: LineId) -> u64 {
        let grid = &self.grid;
        let key_at = |line: LineId, along| tile_key(line.square(along), grid.tiles(line)[along]);
        *self.keys.lines[line.index()].get_or_insert_with(|| {
            let mut key = scramble(!(line.index() as u64));
            bits(grid.covered(line).into()).for_each(|along| key ^= key_at(line, along));
            for across_it in bits(grid.crossed(line).into()).map(|along| line.crossing(along)) {
                let run = grid.run_through(across_it, line.number());
                run.filter(|&it| it != line.number()).for_each(|it| key ^= key_at(across_it, it));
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
