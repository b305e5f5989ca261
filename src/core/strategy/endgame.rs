//! With the bag empty both racks are known, so the last turns can be searched.

use super::{Leaves, PlayerView};
use crate::core::finder::{Finder, Found};
use crate::core::game::Move;
use crate::core::words::WordGraph;
use crate::core::{Board, Points, Rack, Rules};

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

pub(super) fn choose(view: &PlayerView, words: &WordGraph) -> Move {
    let mut search = Search { rules: view.rules, words, work: 0 };
    let turn = Turn {
        board: view.board,
        own: &view.rack,
        other: &view.unseen,
        depth: 0,
        follows_pass: false,
    };
    let (_, play) = search.best(&turn, -Points::MAX, Points::MAX);
    play.map_or(Move::Pass, |play| Move::Play(play.play()))
}

struct Search<'a> {
    rules: &'a Rules,
    words: &'a WordGraph,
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
    fn best(&mut self, turn: &Turn, floor: Points, ceiling: Points) -> (Points, Option<Found>) {
        let (rules, &Turn { board, own, other, depth, .. }) = (self.rules, turn);
        let if_nobody_goes_out = rules.rack_value(other) - rules.rack_value(own);
        let plays = self.likeliest(turn);
        if plays.is_empty() {
            if turn.follows_pass || depth >= BREADTHS.len() {
                return (if_nobody_goes_out, None);
            }
            let reply =
                Turn { board, own: other, other: own, depth: depth + 1, follows_pass: true };
            return (-self.best(&reply, -ceiling, -floor).0, None);
        }
        let mut best = (-Points::MAX, None);
        for play in plays {
            let Ok(laying) = play.play().fit(board, &rules.tiles) else { continue };
            let (leave, points, floor) =
                (own.without(&laying.rack()), play.points(), floor.max(best.0));
            let gain = if leave.is_empty() {
                points + 2 * rules.rack_value(other)
            } else {
                let (board, depth) = (&board.with(&laying), depth + 1);
                let reply = Turn { board, own: other, other: &leave, depth, follows_pass: false };
                points
                    - self
                        .best(&reply, points.saturating_sub(ceiling), points.saturating_sub(floor))
                        .0
            };
            if gain > best.0 {
                best = (gain, Some(play));
            }
            if gain >= ceiling || depth == 0 && self.work > MAX_WORK {
                break;
            }
        }
        best
    }

    fn likeliest(&mut self, &Turn { board, own, other, depth, .. }: &Turn) -> Vec<Found> {
        let Some(&breadth) = BREADTHS.get(depth) else { return Vec::new() };
        let going_out = 2.0 * self.rules.rack_value(other) as f32;
        let leaves = Leaves::new(own, |leave| {
            if leave.is_empty() { going_out } else { -cost_of_keeping(self.rules, leave) }
        });
        let mut plays = Vec::new();
        Finder::new(self.rules, self.words, board, own)
            .each_play(|play| plays.push((play.points() as f32 + leaves.after(&play), play)));
        self.work += WORK_TO_SET_UP + plays.len();
        let order =
            |a: &(f32, Found), b: &(f32, Found)| b.0.total_cmp(&a.0).then_with(|| a.1.cmp(&b.1));
        if plays.len() > breadth {
            plays.select_nth_unstable_by(breadth, order);
            plays.truncate(breadth);
        }
        plays.sort_unstable_by(order);
        plays.into_iter().map(|(_, play)| play).collect()
    }
}
