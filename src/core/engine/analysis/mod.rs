//! The one judge of a position. docs/strategy.md describes its methods.

mod at_a_glance;
mod candidate;
mod chances;
mod draws;
mod ending;
mod leave_model;
mod leaves;
mod position;
mod rated;
mod reason;
mod simulation;
#[cfg(feature = "unstable-internals")]
pub(crate) mod training;

pub(super) use candidate::percent;
pub(crate) use candidate::{Action, Candidate};
pub(crate) use chances::Chances;
pub(crate) use draws::Draws;
use leave_model::LeaveModel;
use leaves::Leaves;
pub(crate) use position::{Circumstances, Duel, Obstacle, Position};

use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::lexicon::{Vocabulary, WordList};

/// What the moves are put in order by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ranking {
    Score,
    #[default]
    Value,
    Wins,
}

/// How much work a search may do. It is counted in steps, so every machine gives the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// No looking ahead.
    Glance,
    /// Little enough for a move of the computer's.
    Quick,
    /// Little enough for every turn of a game.
    Review,
    Full,
}

/// What is asked about a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inquiry {
    pub ranking: Ranking,
    pub count: usize,
    /// Only these words are named.
    pub vocabulary: Vocabulary,
    pub effort: Effort,
    /// Moves to judge whatever their rank, such as the one that was made.
    pub also: Vec<Action>,
    pub seed: u64,
    /// Lists only the best of plays that differ in where a blank lies, and only a few exchanges.
    pub is_brief: bool,
    /// Lists no exchange or pass, unless the position is an ending.
    pub has_plays_only: bool,
}

/// What the moves really were put in order by, which may be less than was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Score,
    /// The score plus the leave.
    Value,
    /// The gain in spread from here to the end of the game.
    Ending,
    Wins,
}

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// The best comes first.
    pub candidates: Vec<Candidate>,
    /// One for each move of [`Inquiry::also`].
    pub also: Vec<Candidate>,
    pub measure: Measure,
    /// Why the measure is a rougher one than was asked for.
    pub obstacle: Option<Obstacle>,
    /// The highest score in the whole list, even with a word that is not offered.
    pub top_score: Points,
    /// Both players were taken to know only everyday words, so another word may upset a proof.
    pub is_everyday: bool,
    /// By how much the mover wins with the best move, if the ending is solved.
    pub final_spread: Option<Points>,
    /// The share of the work allowed that has been done.
    pub progress: f64,
}

impl Ranking {
    pub(crate) const ALL: [Self; 3] = [Self::Score, Self::Value, Self::Wins];

    pub(crate) fn name(self) -> &'static str {
        ["score", "value", "wins"][self as usize]
    }

    /// To follow a word such as "judged".
    pub(crate) fn basis(self) -> &'static str {
        ["by score", "by value", "by winning chances"][self as usize]
    }

    /// The order is value, score, wins.
    pub(crate) fn next(self) -> Self {
        [Self::Wins, Self::Score, Self::Value][self as usize]
    }
}

impl Inquiry {
    /// Asks for the one best move.
    pub(crate) fn new(ranking: Ranking, vocabulary: Vocabulary, effort: Effort) -> Self {
        Self {
            ranking,
            count: 1,
            vocabulary,
            effort,
            also: Vec::new(),
            seed: 0,
            is_brief: false,
            has_plays_only: false,
        }
    }

    fn is_everyday(&self) -> bool {
        self.vocabulary.is_everyday()
    }
}

impl Analysis {
    /// Whether the first move is proved to be the best, and to have its value.
    pub(crate) fn is_exact(&self) -> bool {
        self.candidates.first().is_some_and(|best| best.is_exact)
    }

    /// How far the first move of [`Inquiry::also`] is behind the best, in score or else in value.
    pub(crate) fn loss(&self) -> Option<f64> {
        let worth = |it: &Candidate| match self.measure {
            Measure::Score => it.action.points() as f64,
            Measure::Value | Measure::Ending | Measure::Wins => it.value,
        };
        Some((self.candidates.first().map_or(0.0, worth) - worth(self.also.first()?)).max(0.0))
    }

    /// The measure, to follow a word such as "best".
    pub(crate) fn basis(&self) -> &'static str {
        match self.measure {
            Measure::Score => "by score",
            Measure::Value if self.obstacle == Some(Obstacle::NotLearned) => "by rough value",
            Measure::Value => "by value",
            Measure::Ending if self.is_everyday => "to the end, everyday words",
            Measure::Ending if self.is_exact() => "to the end, exact",
            Measure::Ending => "to the end, estimated",
            Measure::Wins if self.draws().is_some() && self.is_everyday => {
                "by wins, everyday words"
            }
            Measure::Wins if self.draws().is_some() && self.is_exact() => "by wins, exact",
            Measure::Wins if self.draws().is_some() => "by wins",
            Measure::Wins => "by winning chances",
        }
    }

    /// How the best move fares, if the moves were judged draw by draw.
    pub(crate) fn draws(&self) -> Option<Draws> {
        self.candidates.first()?.draws
    }

    /// How a solved ending comes out: `wins by 19`, or `wins 5 of 8 endings`.
    pub(crate) fn result(&self) -> Option<String> {
        if let Some(draws) = self.draws() {
            return Some(draws.to_string());
        } else if self.measure != Measure::Ending && self.is_exact() {
            return Some("a pass ends the game and wins".to_owned());
        }
        Some(match self.final_spread? {
            0 => "ends level".to_owned(),
            spread @ 1.. => format!("wins by {spread}"),
            spread => format!("loses by {}", spread.unsigned_abs()),
        })
    }

    /// A sentence on which measure was used instead, if another was.
    pub(crate) fn caveat(&self) -> Option<String> {
        Some(self.obstacle?.caveat(self.measure))
    }
}

impl Position {
    /// Judges the moves. A slow answer is shown to `so_far` as it improves.
    pub(crate) fn analyse(
        &self,
        list: &WordList,
        inquiry: &Inquiry,
        cancel: &Cancel,
        so_far: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Cancelled> {
        let looks_ahead = inquiry.ranking != Ranking::Score && inquiry.effort != Effort::Glance;
        let duel = self.duel.as_ref().ok().filter(|_| looks_ahead);
        let simulates = inquiry.ranking == Ranking::Wins && self.has_known_chances();
        match duel {
            Some(duel) if self.is_solvable() => {
                ending::solve(self, duel, list, inquiry, cancel, so_far)
            }
            Some(duel) if inquiry.ranking == Ranking::Wins && self.has_few_draws() => {
                ending::last_tiles::solve(self, duel, list, inquiry, cancel, so_far)
            }
            Some(duel) if simulates => simulation::run(self, duel, list, inquiry, cancel, so_far),
            _ => at_a_glance::rank(self, list, inquiry, cancel),
        }
    }
}

#[cfg(test)]
mod tests;
