//! How a try at a position compares with the best move.

use super::MIN_LOSS;
use crate::core::analysis::{Analysis, Measure};
use crate::core::review::Judgement;

/// The verdict on the move that the analysis was also asked about.
pub(crate) fn verdict(analysis: &Analysis) -> Option<Judgement> {
    let tried = analysis.also.first()?;
    let Some(best) = analysis.candidates.first() else { return Some(Judgement::Best) };
    let lost = match analysis.measure {
        Measure::Score => (best.action.points() - tried.action.points()) as f64,
        _ => best.value - tried.value,
    };
    // Whoever finds a bingo has learned the lesson, even if another scores a little more.
    let is_near_bingo = tried.action.is_bingo() && lost < MIN_LOSS as f64;
    Some(match Judgement::of_loss(lost, analysis) {
        Judgement::Missed(_) if is_near_bingo => Judgement::Good,
        judgement => judgement,
    })
}
