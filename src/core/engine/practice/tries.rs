//! How a try at a position compares with the best move.

use super::MIN_LOSS;
use crate::core::engine::analysis::Analysis;
use crate::core::engine::review::Judgement;

/// Judges the move that the analysis was also asked about.
pub(crate) fn judge_try(analysis: &Analysis) -> Option<Judgement> {
    let (tried, lost) = (analysis.also.first()?, analysis.loss()?);
    // Whoever finds a bingo has learned the lesson, even if another scores a little more.
    let is_near_bingo = tried.action.is_bingo() && lost < MIN_LOSS as f64;
    let judgement = Judgement::of_loss(lost, analysis);
    Some(if is_near_bingo && judgement.is_miss() { Judgement::Good } else { judgement })
}
