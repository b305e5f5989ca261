//! With the bag empty both racks are known, so the last turns can be searched.

use super::{Leaders, Leaves, PlayerView, Rated};
use crate::core::finder::{Finder, Found};
use crate::core::game::Move;
use crate::core::words::WordGraph;
use crate::core::{Board, Cancel, Cancelled, Points, Rack, Rules};

/// How many of the likeliest plays are tried at each turn ahead. Past the last, the rest is estimated.
const BREADTHS: [usize; 8] = [40, 6, 3, 2, 1, 1, 1, 1];
/// No more first plays are tried once the finder has given this many plays, counting its own set-up
/// as a hundred. Limiting work and not time makes the move the same on every machine.
const MAX_WORK: usize = 250_000;
const WORK_TO_SET_UP: usize = 100;
/// What it costs to need another turn.
const COST_OF_NOT_GOING_OUT: f32 = 10.0;

/// With the bag empty, tiles that are kept may count twice: off one total and on to the other.
pub(crate) fn cost_of_keeping(rules: &Rules, leave: &Rack) -> f32 {
    if leave.is_empty() {
        0.0
    } else {
        2.0 * rules.rack_value(leave) as f32 + COST_OF_NOT_GOING_OUT
    }
}

pub(super) fn choose(
    view: &PlayerView,
    words: &WordGraph,
    cancel: &Cancel,
) -> Result<Move, Cancelled> {
    let mut search = Search { rules: view.rules, words, cancel, work: 0 };
    let turn = Turn {
        board: view.board,
        own: &view.rack,
        other: &view.unseen,
        depth: 0,
        follows_pass: false,
    };
    let (_, play) = search.best(&turn, -Points::MAX, Points::MAX)?;
    Ok(play.map_or(Move::Pass, |play| Move::Play(play.play())))
}

struct Search<'a> {
    rules: &'a Rules,
    words: &'a WordGraph,
    cancel: &'a Cancel,
    work: usize,
}

struct Turn<'a> {
    board: &'a Board,
    own: &'a Rack,
    other: &'a Rack,
    depth: usize,
    follows_pass: bool,
}

impl Search<'_> {
    /// The most that the player to move can gain on the other from here, and the play that does it.
    /// Gains below `floor` or above `ceiling` cannot change the first move (alpha-beta pruning).
    fn best(
        &mut self,
        turn: &Turn,
        floor: Points,
        ceiling: Points,
    ) -> Result<(Points, Option<Found>), Cancelled> {
        let (rules, &Turn { board, own, other, depth, .. }) = (self.rules, turn);
        let plays = self.likeliest(turn)?;
        let mut best = (-Points::MAX, None);
        // A pass is tried only when there is no play, or when those that there are cost points.
        if plays.iter().all(|play| play.points() < 0) {
            best.0 = self.gain_by_passing(turn, floor, ceiling)?;
        }
        for play in plays {
            let Ok(laying) = play.play().fit(board, &rules.tiles) else { continue };
            let (leave, points, floor) =
                (own.without(&laying.rack()), play.points(), floor.max(best.0));
            let gain = if leave.is_empty() {
                points + 2 * rules.rack_value(other)
            } else {
                let (board, depth) = (&board.with(&laying), depth + 1);
                let reply = Turn { board, own: other, other: &leave, depth, follows_pass: false };
                let (lowest, highest) =
                    (points.saturating_sub(ceiling), points.saturating_sub(floor));
                points - self.best(&reply, lowest, highest)?.0
            };
            if gain > best.0 {
                best = (gain, Some(play));
            }
            if gain >= ceiling || depth == 0 && self.work > MAX_WORK {
                break;
            }
        }
        Ok(best)
    }

    fn gain_by_passing(
        &mut self,
        turn: &Turn,
        floor: Points,
        ceiling: Points,
    ) -> Result<Points, Cancelled> {
        let &Turn { board, own, other, depth, follows_pass } = turn;
        if follows_pass || depth >= BREADTHS.len() {
            return Ok(self.rules.rack_value(other) - self.rules.rack_value(own));
        }
        let reply = Turn { board, own: other, other: own, depth: depth + 1, follows_pass: true };
        Ok(-self.best(&reply, -ceiling, -floor)?.0)
    }

    fn likeliest(
        &mut self,
        &Turn { board, own, other, depth, .. }: &Turn,
    ) -> Result<Vec<Found>, Cancelled> {
        let Some(&breadth) = BREADTHS.get(depth) else { return Ok(Vec::new()) };
        let going_out = 2.0 * self.rules.rack_value(other) as f32;
        let leaves = Leaves::new(own, |leave| {
            if leave.is_empty() { going_out } else { -cost_of_keeping(self.rules, leave) }
        });
        let mut leaders = Leaders::new(breadth);
        self.work += WORK_TO_SET_UP;
        Finder::new(self.rules, self.words, board, own).each_play_until(self.cancel, |play| {
            self.work += 1;
            let worth = play.points() as f32 + leaves.after(&play);
            leaders.offer(Rated { merit: worth.into(), tie_break: 0.0, play });
        })?;
        Ok(leaders.into_plays().collect())
    }
}
