//! One guess at how a game goes on: a move, the reply, and the mover's next move.

use crate::core::base::{Cancel, Cancelled, Random};
use crate::core::board::Board;
use crate::core::engine::analysis::chances::Curve;
use crate::core::engine::analysis::leaves::QuickMove;
use crate::core::engine::analysis::{Candidate, Chances, Duel, LeaveModel, Leaves, Position};
use crate::core::engine::finder::{CrossChecks, Finder, Found};
use crate::core::game::EndingRule;
use crate::core::lexicon::WordGraph;
use crate::core::tiles::{RACK_SIZE, Rack, Tile};

pub(super) struct Trials<'a> {
    position: &'a Position,
    duel: &'a Duel,
    words: &'a WordGraph,
    cross_checks: CrossChecks,
    seed: u64,
}

/// The game in a trial. The mover is player 0.
struct TrialGame {
    board: Board,
    bag: Vec<Tile>,
    racks: [Rack; 2],
    /// What each player's last leave was worth.
    leave_values: [f64; 2],
    lead: f64,
}

impl<'a> Trials<'a> {
    pub(super) fn new(
        position: &'a Position,
        duel: &'a Duel,
        words: &'a WordGraph,
        seed: u64,
    ) -> Self {
        let cross_checks = CrossChecks::of(&position.rules, words, &position.board);
        Self { position, duel, words, cross_checks, seed }
    }

    /// The mover's chance of winning at the end of this trial. Once the bag is empty, the trial
    /// goes on to the end of the game.
    pub(super) fn outcome(
        &self,
        candidate: &Candidate,
        number: usize,
        cancel: &Cancel,
    ) -> Result<f64, Cancelled> {
        let (rules, mut game) = (&self.position.rules, self.deal(number));
        let play = candidate.action.play().map(Found::of);
        game.make(0, QuickMove { play, leave: candidate.leave.clone(), leave_value: 0.0 });
        if let Some(result) = self.duel.stalled_by(&candidate.action, rules, game.racks.each_ref())
        {
            return Ok(result);
        }
        let (mut player, mut plies, mut idle_turns) = (1, 0, 0);
        while game.racks.iter().all(|rack| !rack.is_empty()) && idle_turns < 2 {
            if plies == 2 && !game.bag.is_empty() {
                return Ok(game.chance_with_the_other_to_move());
            }
            let rack = &game.racks[player];
            let leaves = match game.bag.len() {
                0 => Leaves::at_the_end(rules, rack),
                _ => LeaveModel::built_in().leaves(rules, rack),
            };
            let finder =
                Finder::new(rules, self.words, &game.board, rack).following(&self.cross_checks);
            let exchangeable = EndingRule::Tournament.exchangeable(game.bag.len());
            let chosen = leaves.best_move(finder, exchangeable, cancel)?;
            idle_turns =
                if chosen.play.is_none() && game.bag.is_empty() { idle_turns + 1 } else { 0 };
            game.make(player, chosen);
            (player, plies) = (1 - player, plies + 1);
        }
        let [own, other] = game.racks.each_ref().map(|rack| rules.rack_value(rack) as f64);
        let times = if idle_turns < 2 { 2.0 } else { 1.0 };
        Ok(Curve::ESTIMATED_END.at(game.lead + times * (other - own)))
    }

    fn deal(&self, number: usize) -> TrialGame {
        let (bag, other) = self.duel.deal(&mut Random::new(self.seed, number as u64));
        let (board, racks) = (self.position.board.clone(), [self.position.rack.clone(), other]);
        TrialGame { board, bag, racks, leave_values: [0.0; 2], lead: self.duel.lead as f64 }
    }
}

impl TrialGame {
    fn make(&mut self, player: usize, QuickMove { play, leave, leave_value }: QuickMove) {
        // Each player draws from their own end of the bag. The tiles that one gets then do not
        // depend on how many the other took, and the trials of two moves stay alike.
        let wanted = RACK_SIZE.saturating_sub(leave.len()).min(self.bag.len());
        let drawn = if player == 0 { 0..wanted } else { self.bag.len() - wanted..self.bag.len() };
        let filled = leave.tiles().iter().copied().chain(self.bag.drain(drawn)).collect();
        let held = std::mem::replace(&mut self.racks[player], filled);
        self.leave_values[player] = leave_value;
        match play {
            Some(play) => {
                play.laid().for_each(|(square, tile)| self.board.put(square, tile));
                self.lead += play.points() as f64 * if player == 0 { 1.0 } else { -1.0 };
            }
            None => {
                let middle = self.bag.len() / 2;
                self.bag.splice(middle..middle, held.without(&leave).tiles().iter().copied());
            }
        }
    }

    fn chance_with_the_other_to_move(&self) -> f64 {
        let lead = self.lead + self.leave_values[0] - self.leave_values[1];
        1.0 - Chances::built_in().of(-lead, self.bag.len())
    }
}
