//! The strongest level: the score plus the value of the leave, and a search once the bag is empty.

use super::{LeaveModel, Leaves, PlayerView, endgame};
use crate::core::finder::{Finder, Found};
use crate::core::game::{Exchange, Move};
use crate::core::words::WordGraph;
use crate::core::{Cancel, Cancelled};

pub(super) fn choose(
    view: &PlayerView,
    words: &WordGraph,
    model: &LeaveModel,
    cancel: &Cancel,
) -> Result<Move, Cancelled> {
    if view.in_bag == 0 {
        endgame::choose(view, words, cancel)
    } else {
        by_worth(view, words, model, cancel)
    }
}

pub(super) fn by_worth(
    view: &PlayerView,
    words: &WordGraph,
    model: &LeaveModel,
    cancel: &Cancel,
) -> Result<Move, Cancelled> {
    let leaves = Leaves::new(&view.rack, |leave| model.value(view.rules, leave));
    let mut best: Option<(f32, Found)> = None;
    Finder::new(view.rules, words, view.board, &view.rack).each_play_until(cancel, |play| {
        let worth = play.points() as f32 + leaves.after(&play);
        if best.is_none_or(|(most, _)| worth > most) {
            best = Some((worth, play));
        }
    })?;
    let chosen = match (best, leaves.best_exchange(1..=view.exchangeable)) {
        (Some((worth, play)), exchange)
            if exchange.as_ref().is_none_or(|(_, kept)| worth >= *kept) =>
        {
            Move::Play(play.play())
        }
        (_, Some((returned, _))) => Move::Exchange(Exchange::Tiles(returned)),
        _ => Move::Pass,
    };
    Ok(chosen)
}
