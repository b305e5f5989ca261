//! Finds the plays that a rack can make.
//!
//! A lane is a row or a column of the board.
//!
//! Every legal play covers an anchor, which is an empty square next to a tile, or the centre of an
//! empty board. The prefixes that a rack can spell are listed once and tried in front of every
//! anchor, against the cross-checks: the letters that each empty square can take without spoiling
//! the word that runs across the play. A word is found once, with blanks only where the rack forces
//! them, and the other places for blanks are enumerated afterwards.
//!
//! For the top N, each starting square and length gets an upper bound. The search takes the best
//! first, and stops when none can reach the list. The bounds count a negative tile as 0 and include
//! length bonuses. Position rules, `repeats` and rules for the whole word leave no fixed tile values.
//! Under them no bound is used: all plays are generated, and each word is then added up afresh.
//!
//! A trial wants only the best score plus leave, thousands of times a second. It reuses the first
//! board's cross-checks, and a sieve tells it which parts of the rack to try from each square.

mod best_spot;
mod cache;
mod cross_checks;
mod grid;
mod habits;
mod hand;
mod lane;
mod live_board;
mod near;
mod paying;
mod prefixes;
mod rescorer;
mod search;
mod sieve;
mod spots;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) use best_spot::best_spot;
pub(super) use cache::{Listed, PlayCache};
pub(super) use cross_checks::CrossChecks;
use grid::{Grid, LaneId};
pub(crate) use habits::Habits;
use hand::Hands;
use lane::Lane;
pub(super) use live_board::LiveBoard;
pub(crate) use paying::{could_stand, paid_from, spots_for_rack};
use prefixes::Prefixes;
use rescorer::Rescorer;
use search::Search;
use sieve::{Sieve, Sifted};
pub(crate) use spots::spots;

use super::shortlist::Shortlist;
use crate::core::base::{Cancel, Cancelled, Points, run_to_end};
use crate::core::board::{Board, Coordinate, Play, SIDE, Slot, Square};
use crate::core::lexicon::WordGraph;
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::{Letter, Part, Parts, RACK_SIZE, Rack, Tile};

/// A legal play. Plays order best first, and equal scores by place and word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Found {
    points: Reverse<Points>,
    at: Coordinate,
    /// The new tiles, at their places along the row or column.
    letters: [Letter; SIDE + 1],
    squares: LaneSquares,
    laid: LaneSquares,
    blanks: LaneSquares,
}

/// A bit for each square of a row or column.
type LaneSquares = u16;

impl Found {
    /// Any play that fits its board, whether or not its words are in a list.
    pub(super) fn of(play: &ScoredPlay) -> Self {
        let (at, direction) = (play.at, play.at.direction);
        let (points, letters) = (Reverse(play.points()), Default::default());
        let mut found = Self { points, at, letters, squares: 0, laid: 0, blanks: 0 };
        for (slot, along) in play.dotted().slots.into_iter().zip(at.start.along(direction)..) {
            found.squares |= 1 << along;
            if let Slot::Tile(tile) = slot {
                found.letters[along] = tile.letter().unwrap_or_default();
                found.laid |= 1 << along;
                found.blanks |= LaneSquares::from(tile.is_blank()) << along;
            }
        }
        found
    }

    pub(crate) fn points(&self) -> Points {
        self.points.0
    }

    /// The tiles that leave the rack, with each blank as it was there.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        bits(self.laid.into()).map(|along| self.tile(along).unplayed())
    }

    /// The new tiles, each on its square.
    pub(super) fn laid(&self) -> impl Iterator<Item = (Square, Tile)> {
        let lane = self.lane();
        bits(self.laid.into()).map(move |along| (lane.square(along), self.tile(along)))
    }

    /// Whether the two differ only in which of their tiles are the blanks.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        let outline = |it: &Self| (it.at, it.laid, it.letters, it.blanks.count_ones());
        outline(self) == outline(other)
    }

    fn tile(&self, along: usize) -> Tile {
        Tile::new(self.letters[along], self.blanks >> along & 1 != 0)
    }

    fn lane(&self) -> LaneId {
        LaneId::through(self.at.start, self.at.direction)
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.laid.count_ones() as usize
    }

    pub(crate) fn word_length(&self) -> usize {
        self.squares.count_ones() as usize
    }

    pub(crate) fn play(&self) -> Play {
        let slot = |along: usize| match self.laid >> along & 1 {
            0 => Slot::Through,
            _ => Slot::Tile(self.tile(along)),
        };
        Play { at: self.at, slots: bits(self.squares.into()).map(slot).collect() }
    }
}

/// The places along a lane that are in the set. The mask spares the callers a bounds check.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize & 15);
        set &= set.wrapping_sub(1);
        bit
    })
}

/// The floor that lets every play through. The one number below it marks where no play can be.
const NO_FLOOR: Points = Points::MIN + 1;
const NO_PLAY: Points = Points::MIN;

/// Where a search puts its plays.
trait Collector {
    /// Plays that score less than this are not wanted.
    fn floor(&self) -> Points;
    fn offer(&mut self, found: Found);
}

impl Collector for Shortlist<Found> {
    fn floor(&self) -> Points {
        self.to_beat().map_or(NO_FLOOR, Found::points)
    }

    fn offer(&mut self, found: Found) {
        Shortlist::offer(self, found);
    }
}

struct Every<F>(F);

impl<F: FnMut(Found)> Collector for Every<F> {
    fn floor(&self) -> Points {
        NO_FLOOR
    }

    fn offer(&mut self, found: Found) {
        self.0(found);
    }
}

/// A collector whose function answers each play with the floor from then on.
struct Rising<F>(F, Points);

impl<F: FnMut(Found) -> Points> Collector for Rising<F> {
    fn floor(&self) -> Points {
        self.1
    }

    fn offer(&mut self, found: Found) {
        self.1 = self.0(found).max(NO_FLOOR);
    }
}

/// A square that words could start on, and the most that one could count for. It is one number,
/// so that putting hundreds in order takes no branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Start(Points);

impl Start {
    /// With fixed values no play scores as much as 2^40, so the ceiling has bits to spare.
    fn new(ceiling: Points, lane: usize, along: usize) -> Self {
        Self(ceiling << 16 | (lane << 8 | along) as Points)
    }

    fn ceiling(self) -> Points {
        self.0 >> 16
    }

    fn lane(self) -> usize {
        usize::from((self.0 >> 8) as u8)
    }

    fn along(self) -> usize {
        usize::from(self.0 as u8)
    }
}

/// The part of a search that is the same on every board.
struct Speller<'a> {
    rules: &'a Rules,
    graph: &'a WordGraph,
    hands: Hands,
    earlier: Option<&'a CrossChecks>,
    /// By the number of tiles laid, the most that a play can count for beyond its score.
    allowances: [Points; RACK_SIZE + 1],
}

impl<'a> Speller<'a> {
    fn new(rules: &'a Rules, graph: &'a WordGraph, rack: &[Tile]) -> Self {
        let hands = Hands::new(&rack[..rack.len().min(RACK_SIZE)], rules);
        Self { rules, graph, hands, earlier: None, allowances: Default::default() }
    }

    fn each_play_on(
        &self,
        lane: &Lane,
        board: &Board,
        prefixes: &mut Prefixes,
        cancel: &Cancel,
        visit: &mut impl FnMut(Found),
    ) -> Result<(), Cancelled> {
        let has_fixed_values = self.rules.formula().has_fixed_values();
        let mut rescorer = (!has_fixed_values).then(|| Rescorer::new(self.rules, board, lane));
        let mut every = Every(|found: Found| match &mut rescorer {
            None => visit(found),
            Some(rescorer) => visit(Found { points: Reverse(rescorer.points(&found)), ..found }),
        });
        lane.starts(self)
            .try_for_each(|start| Search::new(self, lane, start, &mut every, cancel).run(prefixes))
    }
}

/// A board and a rack to find plays for. Only the first seven tiles of the rack are used.
pub(crate) struct Finder<'a> {
    board: &'a Board,
    speller: Speller<'a>,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        graph: &'a WordGraph,
        board: &'a Board,
        rack: &Rack,
    ) -> Self {
        Self { board, speller: Speller::new(rules, graph, rack.tiles()) }
    }

    /// Reuses the cross-checks of an earlier board of the same game, under the same rules and words.
    pub(super) fn following(mut self, earlier: &'a CrossChecks) -> Self {
        self.speller.earlier = Some(earlier);
        self
    }

    pub(crate) fn each_play(&self, visit: impl FnMut(Found)) {
        run_to_end(|cancel| self.each_play_until(cancel, visit));
    }

    /// Calls `visit` with every legal play, once each.
    pub(crate) fn each_play_until(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(Found),
    ) -> Result<(), Cancelled> {
        let mut prefixes = Prefixes::new(&self.speller);
        self.lanes().iter().try_for_each(|lane| {
            self.speller.each_play_on(lane, self.board, &mut prefixes, cancel, &mut visit)
        })
    }

    /// Like [`Self::each_play_until`], but `visit` answers with a floor. A play may then be left
    /// out if its score, with the allowance for the part of the rack that it keeps, is below that.
    pub(super) fn each_contender(
        mut self,
        parts: &Parts,
        allowance: impl Fn(Part) -> Points,
        cancel: &Cancel,
        visit: impl FnMut(Found) -> Points,
    ) -> Result<(), Cancelled> {
        let (whole, sieve) = (parts.whole(), Sieve::new(&self.speller, parts, &allowance, cancel)?);
        self.speller.allowances = match &sieve {
            Some(sieve) => sieve.highest_allowances(),
            None => [whole.subsets().map(allowance).max().unwrap_or(0); _],
        };
        self.search_best(&mut Rising(visit, NO_FLOOR), sieve.as_ref(), cancel)
    }

    pub(crate) fn best(&self, count: usize) -> Vec<Found> {
        run_to_end(|cancel| self.best_until(count, cancel))
    }

    /// The best plays, best first.
    pub(crate) fn best_until(
        &self,
        count: usize,
        cancel: &Cancel,
    ) -> Result<Vec<Found>, Cancelled> {
        let mut shortlist = Shortlist::new(count);
        self.search_best(&mut shortlist, None, cancel)?;
        Ok(shortlist.into_sorted())
    }

    /// The best plays, and how many legal plays there are.
    pub(crate) fn best_and_count(&self, count: usize) -> (Vec<Found>, usize) {
        let (mut shortlist, mut legal) = (Shortlist::new(count), 0);
        self.each_play(|found| {
            legal += 1;
            shortlist.offer(found);
        });
        (shortlist.into_sorted(), legal)
    }

    fn lanes(&self) -> Vec<Lane> {
        Lane::all(&self.speller, &Grid::of(self.board))
    }

    /// Takes the most promising starts first, and stops when none left can make the list.
    fn search_best(
        &self,
        best: &mut impl Collector,
        sieve: Option<&Sieve>,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let speller = &self.speller;
        if !speller.rules.formula().has_fixed_values() {
            return self.each_play_until(cancel, |found| best.offer(found));
        }
        let lanes = self.lanes();
        let mut starts = Vec::with_capacity(256);
        for (nth, lane) in lanes.iter().enumerate() {
            for start in lane.starts(speller) {
                let mut ceiling = NO_PLAY;
                lane.each_span(speller, start, |span| {
                    if !sieve.is_some_and(|sieve| sieve.rules_out(&speller.hands, &span)) {
                        ceiling = ceiling.max(span.bound + speller.allowances[span.laid]);
                    }
                });
                if ceiling != NO_PLAY {
                    starts.push(Start::new(ceiling, nth, start));
                }
            }
        }
        let (mut starts, mut prefixes) = (BinaryHeap::from(starts), Prefixes::new(speller));
        let (mut sifted, mut stems) = (Sifted::NOTHING, Vec::new());
        while let Some(next) = starts.pop().filter(|next| next.ceiling() >= best.floor()) {
            let (lane, start) = (&lanes[next.lane()], next.along());
            let Some(sieve) = sieve else {
                Search::new(speller, lane, start, best, cancel).run(&mut prefixes)?;
                continue;
            };
            sieve.sift(speller, lane, start, best.floor(), &mut sifted);
            if sifted.ends != 0 {
                Search::new(speller, lane, start, best, cancel).run_sifted(&sifted, &mut stems)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
