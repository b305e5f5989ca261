//! Sets a try beside the game's move and the best, by the measure that the turn is judged by.

use crate::core::StandIn;
use crate::core::analysis::{Candidate, Measure, Ranking};
use crate::core::review::TurnReview;

pub(super) fn describe(
    tried: &TurnReview,
    turn: &TurnReview,
    ranking: Ranking,
    stand_in: Option<&StandIn>,
) -> Option<String> {
    let ranking = turn.ranking_behind(ranking);
    let (own, made, best) = (tried.made(ranking)?, turn.made(ranking)?, turn.best(ranking));
    let (worth, unit, by): (fn(&Candidate) -> f64, _, _) = match turn.analysis(ranking)?.measure {
        Measure::Score => {
            // A try may use a word that the advice leaves out.
            let top = best.map(|it| match it.action.points() {
                top if own.action.points() > top => {
                    format!(". You beat our best, which makes {top}")
                }
                top => format!(", and the top score is {top}"),
            });
            return Some(format!(
                "The game's move made {}{}.",
                turn.points,
                top.unwrap_or_default()
            ));
        }
        Measure::Value | Measure::Ending => (|it| it.value, "", Ranking::Value),
        Measure::Wins => (|it| 100.0 * it.chance.unwrap_or(0.0), "%", Ranking::Wins),
    };
    let is_estimated = tried.is_estimated(ranking) || turn.is_estimated(ranking);
    let about = if is_estimated { "about " } else { "" };
    let beside = |other: &Candidate| match worth(own) - worth(other) {
        _ if own.action.is_same_as(&other.action) => "the same as".to_owned(),
        gain @ 1.0.. => format!("{about}{}{unit} better than", gain.round()),
        gain @ ..=-1.0 => format!("{about}{}{unit} worse than", -gain.round()),
        _ => format!("{about}as good as"),
    };
    let tiles = &turn.analyses()?.position.rules.tiles;
    let best = best.filter(|best| !best.action.is_same_as(&made.action));
    let best = best.map(|it| match own.action.is_same_as(&it.action) {
        true => ", and is the best that we found".to_owned(),
        false => format!(", and {} {}", beside(it), it.action.subject(tiles)),
    });
    let (name, basis, best) = (own.action.name(tiles), by.basis(), best.unwrap_or_default());
    let doubt = stand_in.filter(|it| own.action.play().is_some_and(|play| it.doubts(play)));
    let doubt = doubt.map(|it| format!("If it is valid in {}, ", it.lexicon)).unwrap_or_default();
    // Of an ending's list only the first moves are searched in full, as a try is.
    let is_rough = |it: &Candidate| {
        it.action.is_same_as(&own.action) && own.is_exact && !it.is_exact && it.value != own.value
    };
    let differs = turn.listed(ranking)?.candidates.iter().any(is_rough);
    let rough = if differs { " Its figure in the list is a rougher estimate." } else { "" };
    Some(format!("{doubt}{name} is {} the game's move {basis}{best}.{rough}", beside(made)))
}
