//! Ranks the moves by their scores and their leaves, without looking ahead.

use super::rated::Rated;
use super::{Action, Analysis, Candidate, Inquiry, LeaveModel, Leaves, Measure, Position, Ranking};
use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::engine::finder::{Finder, Found};
use crate::core::engine::shortlist::Shortlist;
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::scoring::ScoredPlay;

/// An awful rack has dozens of exchanges that beat its plays, and they would fill a brief list.
const EXCHANGES_IN_A_BRIEF_LIST: usize = 3;
/// Find extra plays, because those that differ only in a blank are merged later.
const PLAYS_FOR_EACH_KEPT: usize = 4;

pub(super) fn rank(
    position: &Position,
    list: &WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
) -> Result<Analysis, Cancelled> {
    let (leaves, rack) = (position.leaves(LeaveModel::built_in()), &position.rack);
    let judge = |action: Action| {
        let leave = match &action {
            Action::Pass => leaves.after_passing(),
            Action::Play(_) | Action::Exchange(_) => leaves.without(&action.spent()),
        };
        let value = action.points() as f64 + f64::from(leave);
        let is_exact = action == Action::Pass && position.is_won_by_a_pass();
        Candidate {
            is_exact,
            chance: is_exact.then_some(1.0),
            ..Candidate::new(action, rack, value)
        }
    };
    let (plays, top_score) = best_plays(position, &leaves, list, inquiry, cancel)?;
    let mut candidates = Vec::from_iter(plays.into_iter().map(Action::Play).map(judge));
    let measure = if inquiry.ranking == Ranking::Score { Measure::Score } else { Measure::Value };
    if measure == Measure::Value {
        let wanted = if inquiry.is_brief { EXCHANGES_IN_A_BRIEF_LIST } else { usize::MAX };
        let exchanges = leaves.exchanges(position.exchangeable).into_iter().take(wanted);
        let others = exchanges.map(Action::Exchange).chain([Action::Pass]);
        candidates.extend(others.filter(|_| !inquiry.has_plays_only).map(judge));
        candidates.sort_by(|a, b| b.is_exact.cmp(&a.is_exact).then(b.value.total_cmp(&a.value)));
        candidates.truncate(inquiry.count);
    }
    let also = inquiry.also.iter().cloned().map(judge).collect();
    let obstacle = position.obstacle_to(inquiry.ranking);
    let is_everyday = inquiry.is_everyday();
    Ok(Analysis {
        candidates,
        also,
        measure,
        obstacle,
        top_score,
        is_everyday,
        final_spread: None,
        progress: 1.0,
    })
}

/// The best plays that may be named, and the top score of any.
fn best_plays(
    position: &Position,
    leaves: &Leaves,
    list: &WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
) -> Result<(Vec<ScoredPlay>, Points), Cancelled> {
    let Position { rules, board, rack, .. } = position;
    let may_name = may_name(position, list, inquiry.vocabulary, cancel)?;
    let scored = |found: &Found| rules.score(board, &found.play()).ok();
    let spare = if inquiry.is_brief { PLAYS_FOR_EACH_KEPT } else { 1 };
    let (mut shortlist, mut top_score) =
        (Shortlist::new(inquiry.count.saturating_mul(spare)), None);
    Finder::new(rules, &list.graph, board, rack).each_play_until(cancel, |play| {
        top_score = top_score.max(Some(play.points()));
        let (points, leave) = (play.points() as f64, leaves.after(&play));
        let rated = match inquiry.ranking {
            Ranking::Score => Rated { merit: points, tie_break: leave, play },
            Ranking::Value | Ranking::Wins => {
                Rated { merit: points + f64::from(leave), tie_break: 0.0, play }
            }
        };
        // Spelling out a play's words is slow, and few plays get as far as needing it.
        if shortlist.would_keep(&rated) && scored(&play).is_some_and(|play| may_name(&play)) {
            shortlist.offer(rated);
        }
    })?;
    let mut plays: Vec<Found> = Vec::new();
    for Rated { play, .. } in shortlist.into_sorted() {
        if !(inquiry.is_brief && plays.iter().any(|better| better.is_twin_of(&play))) {
            plays.push(play);
        }
    }
    Ok((plays.iter().take(inquiry.count).filter_map(scored).collect(), top_score.unwrap_or(0)))
}

/// A test of whether every word of a play may be offered.
pub(super) fn may_name(
    position: &Position,
    list: &WordList,
    vocabulary: Vocabulary,
    cancel: &Cancel,
) -> Result<impl Fn(&ScoredPlay) -> bool, Cancelled> {
    let offers = list.offers(vocabulary, &position.rules.tiles, cancel)?;
    Ok(move |play: &ScoredPlay| {
        let mut words = play.breakdown.words().iter();
        words.all(|word| word.letters().is_some_and(|letters| offers(&letters)))
    })
}
