//! The turns of one's own games that are worth another try.

mod pupil;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::sync::Arc;

pub(crate) use pupil::{Pupil, people_in};

use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::board::Square;
use crate::core::engine::analysis::{Action, Ranking};
use crate::core::engine::review::{Judgement, Review, TurnReview};
use crate::core::game::{Game, Seat};
use crate::core::lexicon::{LexiconName, Library, Vocabulary, WordList};

/// The most games that are searched for misses.
pub(crate) const MAX_GAMES: usize = 50;
/// A solved position is not dealt again for this long.
pub(crate) const REST_DAYS: i64 = 30;
/// A smaller loss is a matter of taste, and teaches little.
const MIN_LOSS: Points = 10;

/// Names a board and a rack, whichever game they came up in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PositionId(pub u64);

/// A game to look for misses in.
#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub game: Arc<Game>,
    /// Its record and its date, as they are shown.
    pub source: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Miss {
    pub id: PositionId,
    pub game: Arc<Game>,
    pub source: String,
    pub row: usize,
    pub lost: Points,
    pub made: Action,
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
    /// The lists that games were played to, and that they were judged without.
    pub missing: Vec<LexiconName>,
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
    /// The word lists that [`Self::find`] will look for.
    pub(crate) fn lexicons(games: &[PastGame], pupil: &Pupil) -> Vec<LexiconName> {
        worth_judging(games, pupil).iter().filter_map(|past| past.game.lexicon()).collect()
    }

    /// Judges the games in their order, and calls `so_far` after each.
    pub(crate) fn find(
        games: &[PastGame],
        pupil: &Pupil,
        library: &Library,
        allowed: Vocabulary,
        cancel: &Cancel,
        so_far: impl Fn(&Self),
    ) -> Result<Self, Cancelled> {
        let own = worth_judging(games, pupil);
        let (mut misses, mut met) = (Self { games: own.len(), ..Self::default() }, BTreeSet::new());
        for past @ PastGame { game, .. } in own {
            let list = library.list_for(game.played_to().as_ref(), &game.rules().tiles, cancel)?;
            if list.as_ref().is_none_or(|list| list.stand_in.is_some()) {
                let lexicon = game.lexicon().filter(|it| !misses.missing.contains(it));
                misses.missing.extend(lexicon);
            }
            if let Some(list) = list {
                let found = misses_in(past, &pupil.seats(game), &list, allowed, cancel)?;
                misses.found.extend(found.into_iter().filter(|miss| met.insert(miss.id)));
            }
            misses.found.sort_by_key(|miss| Reverse((miss.missed_a_bingo, miss.lost)));
            misses.games_judged += 1;
            so_far(&misses);
        }
        Ok(misses)
    }
}

/// Whether a try is good enough for its position to count as solved. Whoever finds a bingo has
/// learned the lesson, even if another move is worth a little more.
pub(crate) fn solves(tried: &TurnReview, ranking: Ranking) -> bool {
    let judgement = tried.judgement(ranking);
    let Judgement::Missed(lost) = judgement else { return !judgement.is_miss() };
    tried.is_bingo && lost < MIN_LOSS
}

/// A game may be both saved and exported, and must not count twice. A dealt game keeps its best
/// plays secret until it is over.
fn worth_judging<'a>(games: &'a [PastGame], pupil: &Pupil) -> Vec<&'a PastGame> {
    let mut kept: Vec<&PastGame> = Vec::new();
    for past @ PastGame { game, .. } in games.iter().filter(|it| !pupil.seats(&it.game).is_empty())
    {
        let is_copy = |PastGame { game: other, .. }: &&PastGame| {
            let has_same_racks = || {
                let racks = other.rows().iter().zip(game.rows());
                racks.into_iter().all(|(one, other)| one.turn.rack == other.turn.rack)
            };
            other.board() == game.board() && has_same_racks()
        };
        let is_secret = game.deal().is_some() && !game.is_over();
        if !is_secret && game.check_reviewable().is_ok() && !kept.iter().any(is_copy) {
            kept.push(past);
        }
    }
    kept.truncate(MAX_GAMES);
    kept
}

fn misses_in(
    PastGame { game, source }: &PastGame,
    seats: &[Seat],
    list: &WordList,
    allowed: Vocabulary,
    cancel: &Cancel,
) -> Result<Vec<Miss>, Cancelled> {
    let words = game.usual_vocabulary(allowed);
    let (review, ranking) = (Review::of(game, list, words, cancel)?, game.usual_ranking());
    let miss = |turn: &TurnReview| {
        let Judgement::Missed(lost) = turn.judgement(ranking) else { return None };
        let missed_a_bingo = turn.missed_a_bingo(ranking);
        let (id, row) = (PositionId::of(game, turn.index)?, turn.index);
        let made = turn.made(ranking)?.action.clone();
        (lost >= MIN_LOSS).then(|| Miss {
            id,
            game: game.clone(),
            source: source.clone(),
            row,
            lost,
            made,
            missed_a_bingo,
            words,
        })
    };
    let is_own = |turn: &&TurnReview| seats.contains(&game.rows()[turn.index].turn.seat);
    Ok(review.turns.iter().filter(is_own).filter_map(miss).collect())
}

#[cfg(test)]
mod tests;
