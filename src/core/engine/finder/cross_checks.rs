//! The letters that an empty square can take without spoiling the word across it.

use std::ops::Range;

use super::bits;
use super::grid::{Grid, LaneId};
use crate::core::base::Points;
use crate::core::board::{Board, SIDE};
use crate::core::lexicon::{WordGraph, letters_in};
use crate::core::scoring::Rules;
use crate::core::tiles::{Letter, Tile};

#[derive(Clone, Default)]
pub(super) struct CrossCheck {
    /// The squares of the cross word, along its own lane.
    pub run: Range<usize>,
    pub allowed: u64,
    /// The values of the tiles that are there already.
    pub old: Points,
}

/// The cross-checks of one board for every letter. They serve any board that has more tiles on it.
pub(in crate::core) struct CrossChecks(Vec<[CrossCheck; SIDE + 1]>);

impl CrossCheck {
    /// Tries only these `letters`, on the square so far along the lane.
    pub(super) fn new(
        graph: &WordGraph,
        grid: &Grid,
        (lane, along): (LaneId, usize),
        letters: u64,
        value: impl Fn(Tile) -> Points,
    ) -> Self {
        let (across_it, at) = (lane.crossing(along), lane.number());
        let (tiles, run) = (grid.tiles(across_it), grid.run_through(across_it, at));
        let (before, after) = (&tiles[run.start..at], &tiles[at + 1..run.end]);
        let stem = graph.walk(graph.root(), before.iter().filter_map(|tile| tile.letter()));
        let stem = stem.filter(|stem| stem.endings >> after.len() & 2 != 0).unwrap_or_default();
        let completes = |&letter: &Letter| {
            let end = graph
                .walk(graph.child(stem, letter), after.iter().filter_map(|tile| tile.letter()));
            end.is_some_and(|node| node.is_word())
        };
        let allowed = letters_in(letters & stem.next).filter(completes).map(Letter::bit).sum();
        Self { run, allowed, old: before.iter().chain(after).map(|&tile| value(tile)).sum() }
    }
}

impl CrossChecks {
    pub(in crate::core) fn of(rules: &Rules, graph: &WordGraph, board: &Board) -> Self {
        let (grid, mut lanes) = (Grid::of(board), vec![<[_; _]>::default(); LaneId::COUNT]);
        let value = |tile| rules.tile_value(tile);
        for lane in LaneId::all() {
            for along in bits(grid.crossed(lane).into()) {
                lanes[lane.index()][along] =
                    CrossCheck::new(graph, &grid, (lane, along), u64::MAX, value);
            }
        }
        Self(lanes)
    }

    /// No tile is ever taken off, so a cross word with the same squares has the same tiles.
    pub(super) fn still_true(&self, grid: &Grid, lane: LaneId, along: usize) -> Option<CrossCheck> {
        let known = &self.0[lane.index()][along];
        (known.run == grid.run_through(lane.crossing(along), lane.number())).then(|| known.clone())
    }
}
