//! Algorithms, their formulas, and what a word or a play comes to under them.

mod algorithm;
mod breakdown;
mod formula;
mod line_scorer;
mod overrides;
mod rules;
mod sum;

pub(crate) use algorithm::with_description;
pub use algorithm::{ALGORITHMS, Algorithm, AlgorithmError};
pub(crate) use breakdown::AppliedRule;
pub use breakdown::{Breakdown, TileScore, WordScore};
pub(crate) use formula::{
    Condition, Count, Face, Factor, Formula, LengthRule, LetterRule, LetterValue, Patterns,
    PositionRule, Positions, ScoreChange, Shape, WordRule, ordinal,
};
pub(crate) use line_scorer::LineScorer;
pub(crate) use overrides::Overrides;
pub use rules::Rules;
pub(crate) use rules::ScoredPlay;
