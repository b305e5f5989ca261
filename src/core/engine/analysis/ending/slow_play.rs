//! A player who is stuck can only pass, so the other may score with one tile after another. Such
//! lines are too long for the search to come upon, and a beam search finds them for it.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use hashbrown::HashSet;

use super::search::{EVERY_MOVE, LIMITLESS, Outcome, Search, Stop, Turn, Window};
use crate::core::base::Points;
use crate::core::engine::finder::Listed;
use crate::core::tiles::{Part, RACK_SIZE};

/// A larger rack that can play now is seldom stuck after one move.
const MAX_TILES_TO_BLOCK: usize = 2;
/// Find extra lines, because some let the other player move or reach the same board.
const LINES_FOR_EACH_KEPT: usize = 4;

/// Plays of the first player's, between which the other has to pass.
#[derive(Clone, Default)]
pub(super) struct Line {
    pub plays: Vec<Listed>,
    /// The points so far. A line that goes out has the other rack's too.
    pub value: Points,
    /// The value, with a guess at what the leave will add.
    promise: Points,
}

impl Search<'_> {
    /// The best line found that goes out while the other player never has a play. `width` lines are
    /// followed for each number of tiles left. The line goes in the table, for later searches.
    pub(super) fn slow_line(&mut self, width: usize) -> Result<Option<Line>, Stop> {
        let turn = self.first_turn();
        if turn.other.len() > MAX_TILES_TO_BLOCK && !self.is_stuck(turn.other)? {
            return Ok(None);
        }
        let mut by_tiles_left: [Vec<Line>; RACK_SIZE + 1] = Default::default();
        self.extend(&Line::default(), turn, width, &mut by_tiles_left)?;
        for left in (1..turn.own.len()).rev() {
            let mut lines = std::mem::take(&mut by_tiles_left[left]);
            lines.sort_by_key(|line| Reverse(line.promise));
            let (mut met, mut followed) = (HashSet::new(), 0);
            for line in &lines {
                let board = line.plays.iter().fold(0, |key, listed| key ^ listed.play.key());
                if followed < width && met.insert(board) {
                    self.after(&line.plays, &mut |search| {
                        if search.is_stuck(turn.other)? {
                            followed += 1;
                            search.extend(line, turn, width, &mut by_tiles_left)?;
                        }
                        Ok(())
                    })?;
                }
            }
        }
        let best = by_tiles_left[0].iter().min_by_key(|line| Reverse(line.value)).cloned();
        best.iter().try_for_each(|line| self.note(line))?;
        Ok(best)
    }

    fn is_stuck(&mut self, held: Part) -> Result<bool, Stop> {
        let mut is_stuck = true;
        self.sides[1].cache.each_lane(&mut self.board, held, self.cancel, |plays| {
            is_stuck = plays.is_empty();
            if is_stuck { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(is_stuck)
    }

    /// Adds each play that could follow the line, which is on the board.
    fn extend(
        &mut self,
        line: &Line,
        first: Turn,
        width: usize,
        by_tiles_left: &mut [Vec<Line>],
    ) -> Result<(), Stop> {
        self.cancel.check()?;
        let own = line.plays.last().map_or(first.own, |listed| listed.leave);
        self.list_plays(Turn { own, ..first }, LIMITLESS)?;
        let bonus = 2 * self.sides[1].value(first.other);
        let prospects = self.sides[0].prospects(own, self.plays.iter(), 0, 0);
        let kept = width * LINES_FOR_EACH_KEPT;
        for listed in &self.plays {
            let out = if listed.leave.is_empty() { bonus } else { 0 };
            let value = line.value + listed.play.points() + out;
            let promise = value + prospects[listed.leave.index()];
            let lines = &mut by_tiles_left[listed.leave.len()];
            // Once the lines have been cut down, the last of those that were kept is the worst.
            if lines.get(kept - 1).is_none_or(|worst| promise > worst.promise) {
                lines.push(Line { plays: [&line.plays[..], &[*listed]].concat(), value, promise });
                if lines.len() == kept || lines.len() == 2 * kept {
                    lines.sort_by_key(|line| Reverse(line.promise));
                    lines.truncate(kept);
                }
            }
        }
        Ok(())
    }

    /// Notes, for each later turn of the line, that it is worth at least the rest of the line.
    fn note(&mut self, line: &Line) -> Result<(), Stop> {
        let (mut turn, mut value) = (self.first_turn(), line.value);
        for (made, [play, next]) in line.plays.array_windows().enumerate() {
            let theirs = self.turn_after(turn, Some(play)).with_one_round_of_passes();
            (turn, value) = (self.turn_after(theirs, None), value - play.play.points());
            self.after(&line.plays[..=made], &mut |search| {
                let (key, at_least) = (search.key(turn), (Window::above(value - 1), EVERY_MOVE));
                search.table.note(key, (Outcome::proved(value), next.id), at_least, u64::MAX);
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Does something with these plays on the board.
    fn after(
        &mut self,
        plays: &[Listed],
        act: &mut dyn FnMut(&mut Self) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let [first, rest @ ..] = plays else { return act(self) };
        let before = self.board.lay(&first.play);
        let done = self.after(rest, act);
        self.board.lift(&first.play, before);
        done
    }
}
