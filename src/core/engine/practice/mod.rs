//! The turns of one's own games that are worth another try.

mod own_seats;
mod tries;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::sync::Arc;

use own_seats::own_seats;
pub(crate) use tries::judge_try;

use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::board::Square;
use crate::core::engine::review::{Judgement, Review, TurnReview};
use crate::core::game::{Advice, Game, Seat};
use crate::core::lexicon::{Vocabulary, WordList};

/// The most games that are searched for misses.
pub(crate) const MAX_GAMES: usize = 50;
/// A solved position is not dealt again for this long.
pub(crate) const REST_DAYS: i64 = 30;
/// A smaller loss is a matter of taste, and teaches little.
const MIN_LOSS: Points = 10;

/// Names a board and a rack, whichever game they came up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PositionId(pub u64);

#[derive(Clone, Debug)]
pub(crate) struct Miss {
    pub id: PositionId,
    pub game: Arc<Game>,
    pub row: usize,
    pub lost: Points,
    pub missed_a_bingo: bool,
    /// The words that it was judged by.
    pub words: Vocabulary,
}

/// How far a search for misses has got.
#[derive(Clone, Debug, Default)]
pub(crate) struct Misses {
    /// Missed bingos first, and then the largest losses.
    pub found: Vec<Miss>,
    pub games_judged: usize,
    /// Those that have turns of the user's own.
    pub games: usize,
}

impl PositionId {
    /// The state folder holds these, so the way that they are made must not change.
    fn of(game: &Game, row: usize) -> Option<Self> {
        let (board, tiles) = (game.board_before(row), &game.rules().tiles);
        let rack = game.rows().get(row)?.turn.rack.as_ref()?;
        let mut held = Vec::from_iter(rack.tiles().iter().map(|&tile| tiles.shown(tile)));
        held.sort();
        let laid = Square::all().map(|square| board.tile(square).map(|tile| tiles.shown(tile)));
        let mut hasher = fnv::FnvHasher::default();
        for face in laid.map(Option::unwrap_or_default).chain(held) {
            hasher.write(face.as_bytes());
            hasher.write_u8(u8::MAX);
        }
        Some(Self(hasher.finish()))
    }
}

impl Misses {
    /// Judges the games in their order, and calls `so_far` after each.
    pub(crate) fn find(
        games: &[Arc<Game>],
        list: &WordList,
        allowed: Vocabulary,
        cancel: &Cancel,
        so_far: impl Fn(&Self),
    ) -> Result<Self, Cancelled> {
        let games = worth_judging(games);
        let mut own = Vec::from_iter(games.iter().zip(own_seats(&games)));
        own.retain(|(_, seats)| !seats.is_empty());
        let (mut misses, mut met) = (Self { games: own.len(), ..Self::default() }, BTreeSet::new());
        for (game, seats) in own {
            let found = misses_in(game, &seats, list, allowed, cancel)?;
            misses.found.extend(found.into_iter().filter(|miss| met.insert(miss.id)));
            misses.found.sort_by_key(|miss| Reverse((miss.missed_a_bingo, miss.lost)));
            misses.games_judged += 1;
            so_far(&misses);
        }
        Ok(misses)
    }
}

/// A game may be both saved and exported, and its names must not count twice. A dealt game keeps
/// its best plays secret until it is over.
fn worth_judging(games: &[Arc<Game>]) -> Vec<Arc<Game>> {
    let mut kept: Vec<Arc<Game>> = Vec::new();
    for game in games {
        let is_copy = |other: &Arc<Game>| {
            let has_same_racks = || {
                let racks = other.rows().iter().zip(game.rows());
                racks.into_iter().all(|(one, other)| one.turn.rack == other.turn.rack)
            };
            other.board() == game.board() && has_same_racks()
        };
        let is_secret = game.deal().is_some() && !game.is_over();
        if !is_secret && game.check_reviewable().is_ok() && !kept.iter().any(is_copy) {
            kept.push(game.clone());
        }
    }
    kept.truncate(MAX_GAMES);
    kept
}

fn misses_in(
    game: &Arc<Game>,
    seats: &[Seat],
    list: &WordList,
    allowed: Vocabulary,
    cancel: &Cancel,
) -> Result<Vec<Miss>, Cancelled> {
    let is_everyday =
        game.usual_advice() == Advice::Everyday && game.rules().tiles.has_word_labels();
    let words = if is_everyday { game.everyday_words() } else { allowed };
    let (review, ranking) = (Review::of(game, list, words, cancel)?, game.usual_ranking());
    let miss = |turn: &TurnReview| {
        let Judgement::Missed(lost) = turn.judgement(ranking) else { return None };
        let missed_a_bingo = turn.missed_a_bingo(ranking);
        let (id, row) = (PositionId::of(game, turn.index)?, turn.index);
        (lost >= MIN_LOSS).then(|| Miss {
            id,
            game: game.clone(),
            row,
            lost,
            missed_a_bingo,
            words,
        })
    };
    let is_own = |turn: &&TurnReview| seats.contains(&game.rows()[turn.index].turn.seat);
    Ok(review.turns.iter().filter(is_own).filter_map(miss).collect())
}

#[cfg(test)]
mod tests;
