//! How the chance of winning went through a game of two.

use super::{Review, TurnReview};
use crate::core::engine::analysis::{Chances, Ranking};
use crate::core::game::{Game, Seat};

/// A turn that cost less of a win than this did not change the result.
const MIN_DECISIVE_LOSS: f64 = 0.05;

pub(crate) struct TurningPoint {
    number: usize,
    pub seat: Seat,
    loss: f64,
}

impl TurningPoint {
    /// `Turn 14 cost Bo 32% of a win.`
    pub(crate) fn describe(&self, name: &str) -> String {
        format!("Turn {} cost {name} {:.0}% of a win.", self.number, 100.0 * self.loss)
    }
}

impl Review {
    /// The first player's chance after each move, and last the result if there is one. `None` if
    /// chances are not known for such a game.
    pub(crate) fn outlook(&self, game: &Game) -> Option<Vec<(usize, f64)>> {
        if game.players().len() != 2
            || game.is_duplicate()
            || !Chances::were_learned_for(game.rules())
        {
            return None;
        }
        let (bags, mut totals, mut outlook) = (game.bag_sizes(), [0.0; 2], vec![]);
        let for_first =
            |seat: Seat, chance: f64| if seat == Seat(0) { chance } else { 1.0 - chance };
        for (index, row) in game.rows().iter().enumerate() {
            let seat = row.turn.seat;
            totals[seat.0] = row.total as f64;
            if row.turn.act.is_move() && !row.withdrawn {
                let bag = bags.get(index + 1).copied().unwrap_or(game.bag_size())?;
                let by_lead =
                    1.0 - Chances::built_in().of(totals[1 - seat.0] - totals[seat.0], bag);
                let judged = self.turn(index).and_then(TurnReview::chance_after);
                outlook.push((index, for_first(seat, judged.unwrap_or(by_lead))));
            }
        }
        let (_, last) = outlook.last_mut()?;
        if game.is_over() {
            let winners = game.result().winners;
            *last = if winners.contains(&Seat(0)) { 1.0 / winners.len() as f64 } else { 0.0 };
        }
        Some(outlook)
    }

    /// The miss that cost the most of a win.
    pub(crate) fn turning_point(&self, game: &Game, ranking: Ranking) -> Option<TurningPoint> {
        let misses = self.turns.iter().filter(|turn| turn.judgement(ranking).is_miss());
        let losses = misses.filter_map(|turn| Some((turn.index, turn.chance_lost(ranking)?)));
        let (index, loss) = losses.max_by(|a, b| a.1.total_cmp(&b.1))?;
        let (number, seat) = (game.turn_number(index), game.rows()[index].turn.seat);
        (loss >= MIN_DECISIVE_LOSS && ranking != Ranking::Score).then_some(TurningPoint {
            number,
            seat,
            loss,
        })
    }
}

impl TurnReview {
    /// The mover's chance of winning after the move.
    pub(crate) fn chance_after(&self) -> Option<f64> {
        self.analyses()?.position.chance_after(self.made(Ranking::Wins)?)
    }
}
