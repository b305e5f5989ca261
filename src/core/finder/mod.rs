//! Finds the plays that a rack can make; docs/architecture.md describes the method.

mod best_spot;
mod habits;
mod hand;
mod line;
mod near;
mod paying;
mod prefixes;
mod search;
mod shortlist;
mod spots;

use std::cmp::Reverse;

pub(crate) use best_spot::best_spot;
pub(crate) use habits::Habits;
use hand::Hands;
use line::Line;
pub(crate) use paying::{paid_from, spots_for_rack};
use prefixes::Prefixes;
use search::Search;
use shortlist::Shortlist;
pub(crate) use spots::spots;

use super::Points;
use super::board::Board;
use super::cancel::{Cancel, Cancelled, run_to_end};
use super::coordinate::Coordinate;
use super::play::{Play, Slot};
use super::rack::{RACK_SIZE, Rack};
use super::rules::Rules;
use super::square::SIDE;
use super::tile::{Letter, Tile};
use super::words::WordGraph;

/// A legal play. Plays order best first, and equal scores by place and word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Found {
    points: Reverse<Points>,
    at: Coordinate,
    /// The new tiles, at their places along the row or column.
    letters: [Letter; SIDE + 1],
    squares: LineSquares,
    laid: LineSquares,
    blanks: LineSquares,
}

/// A bit for each square of a row or column.
type LineSquares = u16;

impl Found {
    pub(crate) fn points(&self) -> Points {
        self.points.0
    }

    /// The tiles that leave the rack, with each blank as it was there.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        bits(self.laid.into())
            .map(|along| Tile::new(self.letters[along], self.blanks >> along & 1 != 0).unplayed())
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
            _ => Slot::Tile(Tile::new(self.letters[along], self.blanks >> along & 1 != 0)),
        };
        Play { at: self.at, slots: bits(self.squares.into()).map(slot).collect() }
    }
}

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

struct Every<F>(F);

impl<F: FnMut(Found)> Collector for Every<F> {
    fn floor(&self) -> Points {
        NO_FLOOR
    }

    fn offer(&mut self, found: Found) {
        self.0(found);
    }
}

/// A board and a rack to find plays for. Only the first seven tiles of the rack are used.
pub(crate) struct Finder<'a> {
    rules: &'a Rules,
    graph: &'a WordGraph,
    board: &'a Board,
    hands: Hands,
}

impl<'a> Finder<'a> {
    pub(crate) fn new(
        rules: &'a Rules,
        graph: &'a WordGraph,
        board: &'a Board,
        rack: &Rack,
    ) -> Self {
        let tiles = &rack.tiles()[..rack.len().min(RACK_SIZE)];
        Self { rules, graph, board, hands: Hands::new(tiles, rules) }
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
        if !self.rules.formula().has_fixed_values() {
            // The search adds up fixed tile values, so these plays go through the ordinary scorer.
            self.search_all(cancel, |found| {
                if let Ok(scored) = self.rules.score(self.board, &found.play()) {
                    visit(Found { points: Reverse(scored.points()), ..found });
                }
            })
        } else {
            self.search_all(cancel, visit)
        }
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
        if !self.rules.formula().has_fixed_values() {
            self.each_play_until(cancel, |found| shortlist.offer(found))?;
        } else {
            self.search_best(&mut shortlist, cancel)?;
        }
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

    fn search_all(&self, cancel: &Cancel, visit: impl FnMut(Found)) -> Result<(), Cancelled> {
        let mut every = Every(visit);
        let mut prefixes = Prefixes::new(self.graph, &self.hands);
        for line in &Line::all(self) {
            for word_start in line.word_starts(self) {
                Search::run(self, line, &word_start, &mut prefixes, &mut every, cancel)?;
            }
        }
        Ok(())
    }

    /// Takes the most promising starts first, and stops when none left can make the list.
    fn search_best(&self, shortlist: &mut Shortlist, cancel: &Cancel) -> Result<(), Cancelled> {
        let lines = Line::all(self);
        let mut starts = Vec::with_capacity(256);
        for line in &lines {
            starts.extend(line.word_starts(self).map(|word_start| (line, word_start)));
        }
        let mut order: Vec<_> = starts.iter().map(|it| (Reverse(it.1.ceiling), it)).collect();
        order.sort_unstable_by_key(|&(ceiling, _)| ceiling);
        let mut prefixes = Prefixes::new(self.graph, &self.hands);
        for (_, (line, word_start)) in order {
            if word_start.ceiling < shortlist.floor() {
                break;
            }
            Search::run(self, line, word_start, &mut prefixes, shortlist, cancel)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
