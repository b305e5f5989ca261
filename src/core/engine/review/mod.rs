//! Each move of a game beside the best that its rack allowed.

mod outlook;
mod question;
mod season;
mod summary;
mod turn;

pub(crate) use outlook::Prospect;
use question::Question;
pub(crate) use question::Setting;
pub(crate) use season::Season;
pub(crate) use summary::Summary;
use turn::KnownRack;
pub(crate) use turn::{Judgement, TurnReview};

use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::board::Board;
use crate::core::engine::analysis::{Action, Position, Ranking};
use crate::core::game::{Act, Exchange, Game, Move, Row};
use crate::core::lexicon::{LexiconName, Vocabulary, WordList};
use crate::core::tiles::RACK_SIZE;

/// Each turn takes a search, and no real game comes near this.
const MAX_TURNS: usize = 1000;
/// Only the last this many turns are solved or simulated. No real game has more.
const MAX_SEARCHES: usize = 60;

#[derive(Debug, thiserror::Error)]
#[error("a review takes up to {MAX_TURNS} turns, and this game has {0}")]
pub(crate) struct TooLong(usize);

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The name of the word list, which may not be the one that the game was played to.
    pub list: String,
    /// The list that the game was played to, if that list stood in for it.
    pub missing: Option<LexiconName>,
    /// Only its everyday words were offered.
    pub is_everyday: bool,
    pub turns: Vec<TurnReview>,
}

impl Review {
    /// Judges every turn by its score and its leave alone, which takes a moment.
    pub(crate) fn at_a_glance(
        game: &Game,
        list: &WordList,
        allowed: Vocabulary,
        cancel: &Cancel,
        mut so_far: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let (is_everyday, missing) =
            (allowed.is_everyday(), list.stand_in.as_ref().map(|it| it.lexicon.clone()));
        let mut review = Self { list: list.title(), missing, is_everyday, turns: Vec::new() };
        let (mut board, mut lacks_tiles) = (Board::EMPTY, false);
        let mut held = vec![RACK_SIZE; game.players().len()];
        for ((index, row), bag) in game.rows().iter().enumerate().zip(game.bag_sizes()) {
            cancel.check()?;
            let seat = row.turn.seat;
            lacks_tiles |= row.has_unplaced_tiles();
            if game.is_reviewed(row) {
                // A rack that we dealt is whole, however short it is.
                let size = if game.deal().is_some() { 0 } else { held[seat.0] };
                let rack = match &row.turn.rack {
                    Some(rack) if rack.len() > RACK_SIZE || !rack.holds(&row.tiles_spent()) => {
                        KnownRack::Unknown
                    }
                    Some(_) if lacks_tiles || game.has_made_up_rack(index) => KnownRack::Unknown,
                    Some(rack) if rack.len() >= size => {
                        let position =
                            game.position_of(seat, index, board.clone(), bag, rack.clone());
                        let question = Question {
                            made: move_made(row, &position),
                            position,
                            allowed,
                            is_against_par: game.is_duplicate(),
                            has_plays_only: false,
                        };
                        KnownRack::Whole(question.at_a_glance(list, cancel)?.into())
                    }
                    Some(rack) if !rack.is_empty() => KnownRack::Partial,
                    _ => KnownRack::Unknown,
                };
                let is_bingo =
                    !row.withdrawn && row.play.as_ref().is_some_and(|it| it.laying.is_bingo());
                let (points, is_hinted) = (points_made(row), game.is_hinted(row));
                review.turns.push(TurnReview {
                    index,
                    points,
                    is_bingo: is_bingo && !is_hinted,
                    is_hinted,
                    precedes_a_time_penalty: game.has_time_penalty_after(index),
                    unlisted: unlisted_words(game, row, list),
                    rack,
                });
                so_far(&review);
            }
            // A leaver's tiles go back in the bag, from which a short rack may be filled again.
            if row.turn.act == Act::Left {
                held.fill(RACK_SIZE);
            }
            if let Some(play) = row.standing_play() {
                board.lay(&play.laying);
                let undrawn = play.laying.tiles().len().saturating_sub(bag.unwrap_or(RACK_SIZE));
                held[seat.0] = held[seat.0].saturating_sub(undrawn).max(1);
            }
        }
        Ok(review)
    }

    /// Solves the last tiles and the ending, and for [`Ranking::Wins`] simulates the other turns. After each turn this
    /// calls `so_far`, with the share of those turns that is done.
    pub(crate) fn look_ahead(
        &mut self,
        list: &WordList,
        (ranking, seed): (Ranking, u64),
        cancel: &Cancel,
        mut so_far: impl FnMut(&Self, f64),
    ) -> Result<(), Cancelled> {
        let asked = |turn: &TurnReview| turn.analyses()?.slow_ranking(ranking);
        let slow =
            self.turns.iter().enumerate().filter_map(|(nth, turn)| Some((nth, asked(turn)?)));
        // The last turns are the quickest, and the likeliest to be misjudged at a glance.
        let slow = Vec::from_iter(slow.rev().take(MAX_SEARCHES));
        for (done, &(nth, ranking)) in slow.iter().enumerate() {
            let KnownRack::Whole(analyses) = &mut self.turns[nth].rack else { continue };
            analyses.look_ahead(list, (ranking, seed), cancel)?;
            so_far(self, (done + 1) as f64 / slow.len() as f64);
        }
        Ok(())
    }

    /// The whole review by value.
    pub(crate) fn of(
        game: &Game,
        list: &WordList,
        allowed: Vocabulary,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut review = Self::at_a_glance(game, list, allowed, cancel, |_| {})?;
        review.look_ahead(list, (Ranking::Value, 0), cancel, |_, _| {})?;
        Ok(review)
    }

    /// A sentence on which measure was used in place of this ranking, if any turn needed another.
    pub(crate) fn caveat(&self, ranking: Ranking) -> Option<String> {
        self.turns.iter().filter_map(TurnReview::analyses).find_map(|analyses| {
            let obstacle = analyses.position.obstacle_to(ranking)?;
            Some(obstacle.caveat(analyses.analysis(ranking).measure))
        })
    }

    /// The sentences that say what the verdicts go by.
    pub(crate) fn basis(&self, ranking: Ranking) -> String {
        let (basis, list) = (ranking.basis(), &self.list);
        let words = if self.is_everyday { "everyday words from " } else { "" };
        let doubt = self.missing.as_ref().map(|lexicon| {
            format!(
                " The game was played to {lexicon}, which is not loaded. A turn counts as a miss \
                 only if a better move uses words that {lexicon} surely has."
            )
        });
        format!("Judged {basis}, with {words}the {list} list.{}", doubt.unwrap_or_default())
    }

    pub(crate) fn turn(&self, index: usize) -> Option<&TurnReview> {
        self.turns.iter().find(|turn| turn.index == index)
    }

    /// The rows where points were missed, the most first.
    pub(crate) fn misses(&self, ranking: Ranking) -> Vec<usize> {
        let missed = |turn: &TurnReview| match turn.judgement(ranking) {
            Judgement::MissedWin => Some(([-100, 0], turn.index)),
            Judgement::MissedChance(percent) => Some(([-percent, 0], turn.index)),
            Judgement::Missed(points) => Some(([0, -points], turn.index)),
            Judgement::UnknownRack
            | Judgement::PartialRack
            | Judgement::Best
            | Judgement::Good
            | Judgement::Unsure
            | Judgement::Sacrifice => None,
        };
        let mut misses = Vec::from_iter(self.turns.iter().filter_map(missed));
        misses.sort_unstable();
        misses.into_iter().map(|(_, index)| index).collect()
    }
}

impl Game {
    pub(crate) fn check_reviewable(&self) -> Result<(), TooLong> {
        if self.rows().len() > MAX_TURNS { Err(TooLong(self.rows().len())) } else { Ok(()) }
    }

    /// Against par only the score counts, and a learner is better served by points than by leaves.
    pub(crate) fn usual_ranking(&self) -> Ranking {
        let is_by_score = self.is_duplicate() || self.is_against_a_low_level();
        if is_by_score { Ranking::Score } else { Ranking::Value }
    }

    /// Whether a row is a person's, and not the computer's.
    pub(crate) fn may_be_own(&self, index: usize) -> bool {
        self.rows().get(index).is_some_and(|row| self.is_person(row.turn.seat))
    }

    /// Someone who recorded a game without seeing an exchange may invent its rack, such as IIIIIII. The player's
    /// next rack then lacks the tiles that were supposedly kept. If that rack is not known, we doubt only a rack
    /// that has one letter seven times.
    fn has_made_up_rack(&self, index: usize) -> bool {
        let (row, mut later) = (&self.rows()[index], self.rows().iter().skip(index + 1));
        let (Act::Exchange(Exchange::Tiles(returned)), Some(rack)) =
            (&row.turn.act, &row.turn.rack)
        else {
            return false;
        };
        let next = later.find(|it| it.turn.seat == row.turn.seat && it.turn.act.is_move());
        let next = next.and_then(|it| it.turn.rack.as_ref()).filter(|it| it.len() == RACK_SIZE);
        match next {
            Some(next) => !next.holds(&rack.without(returned)),
            None => rack.tiles().windows(2).all(|pair| pair[0] == pair[1]),
        }
    }

    /// The judge knows nothing of the clock, so its margins leave such a penalty out.
    fn has_time_penalty_after(&self, index: usize) -> bool {
        self.rows().iter().skip(index).any(|row| matches!(row.turn.act, Act::Overtime(..0)))
    }

    /// Against par the top plays are the answers, and a low level's misses teach nothing.
    fn is_reviewed(&self, row: &Row) -> bool {
        let is_persons_alone = self.is_duplicate() || self.is_against_a_low_level();
        row.turn.act.is_move() && (!is_persons_alone || self.is_person(row.turn.seat))
    }

    pub(crate) fn reviewed_rows(&self) -> Vec<usize> {
        (0..self.rows().len()).filter(|&index| self.is_reviewed(&self.rows()[index])).collect()
    }
}

fn unlisted_words(game: &Game, row: &Row, list: &WordList) -> Vec<String> {
    let words = row.standing_play().into_iter().flat_map(|play| play.breakdown.words());
    words.filter(|word| list.lacks(word)).map(|word| word.text(&game.rules().tiles)).collect()
}

fn points_made(row: &Row) -> Points {
    if row.withdrawn { 0 } else { row.points() }
}

fn move_made(row: &Row, position: &Position) -> Action {
    match row.turn.act.as_move().filter(|_| !row.withdrawn) {
        Some(Move::Play(_)) => row.play.clone().map_or(Action::Pass, Action::Play),
        Some(Move::Exchange(Exchange::Tiles(returned))) => Action::Exchange(returned),
        // A record may not say which tiles went back, so the player gets the benefit of the doubt.
        Some(Move::Exchange(Exchange::Count(count))) => position.best_exchange_of(count),
        // A play that was challenged off cost its turn. One of points only has no tiles to judge.
        Some(Move::Pass | Move::Points(_) | Move::Written(_)) | None => Action::Pass,
    }
}

#[cfg(test)]
mod tests;
