//! The moves at one turn of an ending, each with a guess at its value and a limit on it.

use std::ops::ControlFlow;

use super::search::{LIMITLESS, Search, Stop, Turn};
use crate::core::base::Points;
use crate::core::board::SIDE;
use crate::core::engine::finder::{Listed, LiveBoard};
use crate::core::tiles::{PARTS, Part};

/// Stands for a pass among the ids of plays.
pub(super) const PASS: u32 = 0;

/// How many of the other player's best replies are looked at. Each takes one bit of a `u64`.
const MAX_THREATS: usize = 64;

/// What it costs, at a guess, to waste a turn or to be left with tiles.
const COST_OF_STALLING: Points = 14;
/// What it costs, at a guess, to need one more turn to go out.
const COST_OF_A_TURN: Points = 30;
/// The steps of work that a turn's choices take, and that each play and each reply adds.
const STEPS_A_TURN: u64 = 150;
const STEPS_A_PLAY: u64 = 3;
const STEPS_A_REPLY: u64 = 2;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// `None` is the pass.
    pub play: Option<Listed>,
    /// It decides only the order in which moves are tried.
    pub guess: Points,
    /// The value is proved to be no more than this.
    pub limit: Points,
}

impl Choice {
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        self.play.zip(other.play).is_some_and(|(one, other)| one.play.is_twin_of(&other.play))
    }

    pub(super) fn id(&self) -> u32 {
        self.play.map_or(PASS, |listed| listed.id)
    }
}

/// The other player's best plays as the board stands, and the squares that would spoil each.
struct Threats {
    /// Those that go out come first. Each group is in order, best first.
    values: Vec<Points>,
    /// How many go out.
    outs: usize,
    spoiled_by: [u64; SIDE * SIDE],
}

impl Threats {
    /// Each reply comes with its value, which for one that goes out is its score.
    fn new(replies: &mut Vec<(Points, Listed)>, board: &LiveBoard) -> Self {
        let order = |(value, it): &(Points, Listed)| (!it.leave.is_empty(), -value, it.id);
        if replies.len() > MAX_THREATS {
            replies.select_nth_unstable_by_key(MAX_THREATS, order);
            replies.truncate(MAX_THREATS);
        }
        replies.sort_unstable_by_key(order);
        let mut spoiled_by = [0; SIDE * SIDE];
        for (nth, (_, reply)) in replies.iter().enumerate() {
            board.each_square_near(&reply.play, |square| spoiled_by[square.index()] |= 1 << nth);
        }
        let outs = replies.partition_point(|(_, reply)| reply.leave.is_empty());
        Self { values: replies.iter().map(|&(value, _)| value).collect(), outs, spoiled_by }
    }

    /// The place of the best threat that a move leaves standing, which may be past the last.
    fn best_after(&self, play: Option<&Listed>) -> usize {
        let laid = play.into_iter().flat_map(|listed| listed.play.laid());
        laid.fold(0, |spoiled, (square, _)| spoiled | self.spoiled_by[square.index()])
            .trailing_ones() as usize
    }
}

impl Search<'_> {
    /// Lists the plays of the player to move in `self.plays`. It gives the value of the first that
    /// goes out for `enough`, if there is one, and then lists no more.
    pub(super) fn list_plays(
        &mut self,
        turn: Turn,
        enough: Points,
    ) -> Result<Option<Points>, Stop> {
        let bonus = 2 * self.sides[1 - turn.side].value(turn.other);
        let (plays, mut found) = (&mut self.plays, None);
        plays.clear();
        self.sides[turn.side].cache.each_lane(&mut self.board, turn.own, self.cancel, |lane| {
            plays.extend_from_slice(lane);
            let outs = lane.iter().filter(|listed| listed.leave.is_empty());
            found = outs.map(|out| out.play.points() + bonus).max().filter(|&it| it >= enough);
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }

    /// The plays just listed and the pass.
    pub(super) fn choices(&mut self, turn: Turn) -> Result<Vec<Choice>, Stop> {
        let (other_side, replies) = (1 - turn.side, &mut self.replies);
        replies.clear();
        self.sides[other_side].cache.each_lane(
            &mut self.board,
            turn.other,
            self.cancel,
            |lane| {
                replies.extend(lane.iter().map(|listed| (listed.play.points(), *listed)));
                ControlFlow::Continue(())
            },
        )?;
        let (own, other) = (&self.sides[turn.side], &self.sides[other_side]);
        let prospects =
            own.prospects(turn.own, self.plays.iter(), other.value(turn.other), COST_OF_A_TURN);
        let their_plays = self.replies.iter().map(|(_, listed)| listed);
        let theirs = other.prospects(turn.other, their_plays, own.value(turn.own), COST_OF_A_TURN);
        let stuck = theirs[turn.other.index()].min(-other.value(turn.other));
        for (value, reply) in self.replies.iter_mut().filter(|(_, it)| !it.leave.is_empty()) {
            *value += theirs[reply.leave.index()];
        }
        if self.board.board().is_empty() {
            // An opening play would have to join the tiles that were laid before it.
            self.replies.clear();
        }
        self.steps += STEPS_A_TURN
            + STEPS_A_PLAY * self.plays.len() as u64
            + STEPS_A_REPLY * self.replies.len() as u64;
        let is_every_threat = self.replies.len() <= MAX_THREATS;
        let threats = Threats::new(&mut self.replies, &self.board);
        let last_threat = threats.values.last().copied().filter(|_| !is_every_threat);
        let choice = |play: Option<&Listed>| {
            let points = play.map_or(0, |listed| listed.play.points());
            let leave = play.map_or(turn.own, |listed| listed.leave);
            let (guess, limit) = match (self.value_if_last(turn, play), threats.best_after(play)) {
                (Some(value), _) => (value, value),
                (None, nth) if nth < threats.outs => {
                    let limit = points - threats.values[nth] - 2 * own.value(leave);
                    (limit, limit)
                }
                (None, nth) => {
                    let reply = threats.values.get(nth).copied().or(last_threat).unwrap_or(stuck);
                    let wasted = if play.is_none() { COST_OF_STALLING } else { 0 };
                    (points + prospects[leave.index()] - reply - wasted, LIMITLESS)
                }
            };
            Choice { play: play.copied(), guess, limit }
        };
        Ok(self.plays.iter().map(Some).chain([None]).map(choice).collect())
    }
}

impl super::search::Side<'_> {
    /// For each part of the rack, a guess at what it will yet earn, from the plays that there are now.
    pub(super) fn prospects<'a>(
        &self,
        held: Part,
        plays: impl Iterator<Item = &'a Listed>,
        other_rack: Points,
        cost_of_a_turn: Points,
    ) -> [Points; PARTS] {
        let (mut scores, mut prospects) = ([-LIMITLESS; PARTS], [0; PARTS]);
        for listed in plays {
            let best = &mut scores[self.canonical(held.less(listed.leave)).index()];
            *best = listed.play.points().max(*best);
        }
        for part in held.subsets().skip(1) {
            prospects[part.index()] = {
                let in_turns = part.subsets().skip(1).map(|spent| {
                    let rest = part.less(spent);
                    let after = if rest.is_empty() {
                        other_rack / 2
                    } else {
                        prospects[rest.index()] - cost_of_a_turn
                    };
                    scores[self.canonical(spent).index()] + after
                });
                in_turns.fold(-2 * self.value(part) - COST_OF_STALLING, Points::max)
            };
        }
        prospects
    }
}
