//! How the chance of winning went through a game of two.

use super::{Review, TurnReview};
use crate::core::engine::analysis::{Candidate, Chances, Measure, Ranking, percent};
use crate::core::game::{Game, Seat};

/// A turn that cost less of a win than this did not change the result.
const MIN_DECISIVE_LOSS: f64 = 0.05;

/// The first player's chance of winning after a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prospect {
    pub index: usize,
    pub chance: f64,
    pub is_proved: bool,
}

pub(crate) struct TurningPoint {
    /// The row of the score sheet.
    pub index: usize,
    number: usize,
    pub seat: Seat,
    /// The mover's chance after the best move, and after the one that was made.
    best: f64,
    made: f64,
    is_proved: bool,
    /// The chances come from the moves' values alone, with no trials and no search.
    is_rough: bool,
    proviso: &'static str,
}

impl Prospect {
    pub(crate) const AT_THE_START: Self = Self { index: 0, chance: 0.5, is_proved: false };

    pub(crate) fn percent(self) -> f64 {
        percent(self.chance, self.is_proved)
    }
}

impl TurningPoint {
    /// `Turn 14 cost Bo about 32% of a win.`
    pub(crate) fn describe(&self, name: &str) -> String {
        let (about, best, made) = self.figures();
        match best - made {
            100.0.. => format!("Turn {} cost {name} the game.", self.number),
            loss if self.is_rough => {
                format!("Turn {} may have cost {name} {loss}% of a win.", self.number)
            }
            loss => format!("Turn {} cost {name} {about}{loss}% of a win.", self.number),
        }
    }

    /// What the best move does: `wins about 65%, not 29%`. A chart falls by more or less than
    /// that, since it also shows the luck of the rack.
    pub(crate) fn comparison(&self) -> String {
        let (about, best, made) = self.figures();
        let comma = if self.proviso.is_empty() { "" } else { "," };
        format!("wins {about}{best}%, not {made}%{comma}{}", self.proviso)
    }

    /// Both of those, as a paragraph.
    pub(crate) fn in_full(&self, game: &Game) -> String {
        let cost = self.describe(game.name(self.seat));
        format!("The turning point: {cost} The best move {}.", self.comparison())
    }

    fn figures(&self) -> (&'static str, f64, f64) {
        let about = if self.is_proved { "" } else { "about " };
        (about, percent(self.best, self.is_proved), percent(self.made, self.is_proved))
    }
}

impl Review {
    /// The chance after each move, and last the result if there is one. `None` if chances are not
    /// known for such a game.
    pub(crate) fn outlook(&self, game: &Game, ranking: Ranking) -> Option<Vec<Prospect>> {
        if game.players().len() != 2
            || game.is_duplicate()
            || !Chances::were_learned_for(game.rules())
        {
            return None;
        }
        let ranking = if ranking == Ranking::Score { Ranking::Value } else { ranking };
        let (bags, mut totals, mut outlook) = (game.bag_sizes(), [0.0; 2], vec![]);
        for (index, row) in game.rows().iter().enumerate() {
            let seat = row.turn.seat;
            totals[seat.0] = row.total as f64;
            // The totals still have the points of a play that was challenged off, so it needs a verdict.
            let is_known = !row.withdrawn || self.chance_after(game, index, ranking).is_some();
            if row.turn.act.is_move() && is_known {
                let bag = bags.get(index + 1).copied().unwrap_or(game.bag_size())?;
                let by_lead =
                    1.0 - Chances::built_in().of(totals[1 - seat.0] - totals[seat.0], bag);
                let (own, is_proved) =
                    self.chance_after(game, index, ranking).unwrap_or((by_lead, false));
                let chance = if seat == Seat(0) { own } else { 1.0 - own };
                outlook.push(Prospect { index, chance, is_proved });
            }
        }
        let last = outlook.last_mut()?;
        if game.is_over() {
            let winners = game.result().winners;
            last.chance = if winners.contains(&Seat(0)) { 1.0 / winners.len() as f64 } else { 0.0 };
            last.is_proved = true;
        }
        Some(outlook)
    }

    /// The mover's chance after a row, and whether it is proved. If the ending that the row leaves
    /// is solved, that outranks any estimate.
    fn chance_after(&self, game: &Game, index: usize, ranking: Ranking) -> Option<(f64, bool)> {
        let has_list = self.missing.is_none();
        let reply = self.turn(index + 1).filter(|_| follows_the_other(game, index + 1));
        let ending = reply.and_then(|turn| turn.analysis(ranking));
        let solved = ending.filter(|it| it.measure == Measure::Ending && it.is_exact());
        if let Some(chance) = solved.and_then(|it| it.candidates.first()?.chance) {
            return Some((1.0 - chance, has_list));
        }
        let turn = self.turn(index)?;
        let made = turn.made(turn.surest(ranking))?;
        Some((turn.analyses()?.position.chance_after(made)?, made.is_exact && has_list))
    }

    /// The miss that cost the most of a win.
    pub(crate) fn turning_point(&self, game: &Game, ranking: Ranking) -> Option<TurningPoint> {
        let loss = |point: &TurningPoint| point.best - point.made;
        let misses = self.turns.iter().filter(|turn| turn.judgement(ranking).is_miss());
        let points = misses.filter_map(|turn| self.cost_of(game, turn, ranking));
        let point = points.max_by(|a, b| loss(a).total_cmp(&loss(b)))?;
        (loss(&point) >= MIN_DECISIVE_LOSS && ranking != Ranking::Score).then_some(point)
    }

    fn cost_of(&self, game: &Game, turn: &TurnReview, ranking: Ranking) -> Option<TurningPoint> {
        let (index, position) = (turn.index, &turn.analyses()?.position);
        let ranking = turn.surest(ranking);
        let (best_move, made_move) = (turn.best(ranking)?, turn.made(ranking)?);
        let mut best = position.chance_after(best_move)?;
        // The ending that follows also shows which tile was drawn, and that is luck.
        let counted = made_move.chance.filter(|_| made_move.draws.is_some());
        let made = counted.or_else(|| Some(self.chance_after(game, index, ranking)?.0))?;
        let is_ending = |turn: &TurnReview| {
            turn.analysis(ranking).is_some_and(|it| it.measure == Measure::Ending)
        };
        if is_ending(turn) {
            // A miss that changes only the spread costs no win.
            let lead = position.duel.as_ref().ok()?.lead as f64;
            let result = |it: &Candidate| (lead + it.value).partial_cmp(&0.0);
            if result(best_move) <= result(made_move) {
                return None;
            }
            // Nothing is drawn in an ending, so a move cannot lose more than the last one left.
            let last = follows_the_other(game, index).then(|| self.turn(index - 1)).flatten();
            if let Some(last) = last.filter(|last| is_ending(last)) {
                best = best.min(1.0 - self.chance_after(game, last.index, ranking)?.0);
            }
        }
        let (number, seat) = (game.turn_number(index), game.rows()[index].turn.seat);
        let is_proved = turn.is_proved(ranking) && position.chance_after(made_move) == Some(made);
        Some(TurningPoint {
            index,
            number,
            seat,
            best,
            made,
            is_proved,
            is_rough: best_move.chance.is_none(),
            proviso: turn.proviso(ranking),
        })
    }
}

/// Whether the row before this one is another player's.
fn follows_the_other(game: &Game, index: usize) -> bool {
    let seat = |index: usize| game.rows().get(index).map(|row| row.turn.seat);
    index.checked_sub(1).is_some_and(|last| seat(last) != seat(index))
}
