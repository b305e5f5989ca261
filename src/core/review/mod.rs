//! Each move of a game beside the best that its rack allowed.

mod candidates;
mod summary;

pub(crate) use candidates::{Candidate, Position, Ranking};
pub(crate) use summary::Summary;

use super::game::{Act, Exchange, Game, Row};
use super::{Board, Cancel, Cancelled, Points, RACK_SIZE, Vocabulary, WordList, run_to_end};

/// Each turn takes a search, and no real game comes near this.
const MAX_TURNS: usize = 1000;

#[derive(Debug, thiserror::Error)]
#[error("a review takes up to {MAX_TURNS} turns, and this game has {0}")]
pub(crate) struct TooLong(usize);

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The name of the word list, which may not be the one that the game was played to.
    pub list: String,
    /// Only its everyday words were offered.
    pub is_everyday: bool,
    pub turns: Vec<TurnReview>,
}

#[derive(Clone, Debug)]
pub(crate) struct TurnReview {
    /// The row of the score sheet.
    pub index: usize,
    /// What the move made. A play that was challenged off made nothing.
    pub points: Points,
    pub is_bingo: bool,
    pub rack: KnownRack,
}

/// Only a whole rack can be judged.
#[derive(Clone, Debug)]
pub(crate) enum KnownRack {
    Unknown,
    Partial,
    Whole(Box<Options>),
}

/// What a whole rack could have done.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// The highest score in the whole list, even with a word that is not offered.
    pub top_score: Points,
    pub by_score: Option<Candidate>,
    pub by_worth: Option<Candidate>,
    /// The move's points plus the value of the tiles that it kept, where those count for anything.
    own_worth: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    UnknownRack,
    PartialRack,
    Best,
    /// It gave up points, for tiles that are worth as much.
    Sacrifice,
    Missed(Points),
}

impl Review {
    pub(crate) fn of(game: &Game, list: &WordList, allowed: Vocabulary) -> Self {
        run_to_end(|cancel| Self::of_until(game, list, allowed, cancel, |_| {}))
    }

    /// After each turn that it judges, this calls `so_far` with the turns up to that one.
    pub(crate) fn of_until(
        game: &Game,
        list: &WordList,
        allowed: Vocabulary,
        cancel: &Cancel,
        mut so_far: impl FnMut(&Self),
    ) -> Result<Self, Cancelled> {
        let is_everyday = allowed == game.everyday_words();
        let mut review = Self { list: list.title(), is_everyday, turns: Vec::new() };
        let (mut board, mut lacks_tiles) = (Board::EMPTY, false);
        let mut held = vec![RACK_SIZE; game.players().len()];
        for ((index, row), bag) in game.rows().iter().enumerate().zip(game.bag_sizes()) {
            cancel.check()?;
            let seat = row.turn.seat;
            // A turn of points alone leaves the board without its tiles.
            lacks_tiles |= matches!(row.turn.act, Act::Points(_));
            if game.is_reviewed(row) {
                let size = if game.deal().is_some() { 0 } else { held[seat.0] };
                let position = |rack| Position { rules: game.rules(), board: &board, rack, bag };
                let rack = match &row.turn.rack {
                    Some(rack) if rack.len() > RACK_SIZE || !rack.holds(&row.tiles_spent()) => {
                        KnownRack::Unknown
                    }
                    Some(_) if lacks_tiles => KnownRack::Unknown,
                    Some(rack) if rack.len() >= size => KnownRack::Whole(
                        options(game, index, &position(rack), list, allowed, cancel)?.into(),
                    ),
                    Some(rack) if !rack.is_empty() => KnownRack::Partial,
                    _ => KnownRack::Unknown,
                };
                let is_bingo =
                    !row.withdrawn && row.play.as_ref().is_some_and(|it| it.laying.is_bingo());
                review.turns.push(TurnReview { index, points: points_made(row), is_bingo, rack });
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

    pub(crate) fn turn(&self, index: usize) -> Option<&TurnReview> {
        self.turns.iter().find(|turn| turn.index == index)
    }

    /// The rows where points were missed, the most first.
    pub(crate) fn misses(&self, ranking: Ranking) -> Vec<usize> {
        let missed = |turn: &TurnReview| match turn.judgement(ranking) {
            Judgement::Missed(points) => Some((-points, turn.index)),
            _ => None,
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

    /// Against par the top plays are the answers, and a low level's misses teach nothing.
    fn is_reviewed(&self, row: &Row) -> bool {
        let is_persons_alone = self.is_duplicate() || self.is_against_a_low_level();
        row.turn.act.is_move() && (!is_persons_alone || self.person() == Some(row.turn.seat))
    }

    pub(crate) fn reviewed_rows(&self) -> Vec<usize> {
        (0..self.rows().len()).filter(|&index| self.is_reviewed(&self.rows()[index])).collect()
    }
}

fn points_made(row: &Row) -> Points {
    if row.withdrawn { 0 } else { row.points() }
}

fn options(
    game: &Game,
    index: usize,
    position: &Position,
    list: &WordList,
    allowed: Vocabulary,
    cancel: &Cancel,
) -> Result<Options, Cancelled> {
    let row = &game.rows()[index];
    let found = position.search(list, allowed, Ranking::ALL, 1, cancel)?;
    let [by_score, by_worth] = found.best.map(|mut best| best.pop());
    let later = || game.rows().iter().skip(index + 1).filter(|it| it.turn.seat == row.turn.seat);
    let leave_value = match (&row.turn.act, position.bag) {
        // Against par the score is all that counts, and a lost turn is no choice of tiles.
        _ if game.is_duplicate() || row.withdrawn || row.turn.act == Act::Pass => None,
        // Tiles kept back at the end are worth what they then scored, if the player went out.
        (_, Some(0))
            if later().any(|it| matches!(it.turn.act, Act::WentOut(_)))
                && let Some(next) = later().find(|it| it.turn.act.is_move()) =>
        {
            Some(points_made(next) as f32)
        }
        (Act::Exchange(Exchange::Count(count)), _) => {
            Some(position.best_leave_after_exchanging(*count))
        }
        _ => Some(position.value_of(&position.rack.without(&row.tiles_spent()))),
    };
    let own_worth = leave_value.map(|value| points_made(row) as f32 + value);
    let by_worth = if game.is_duplicate() { by_score.clone() } else { by_worth };
    Ok(Options { top_score: found.top_score, by_score, by_worth, own_worth })
}

impl TurnReview {
    pub(crate) fn options(&self) -> Option<&Options> {
        if let KnownRack::Whole(options) = &self.rack { Some(options) } else { None }
    }

    pub(crate) fn best(&self, ranking: Ranking) -> Option<&Candidate> {
        let options = self.options()?;
        if ranking == Ranking::Score { &options.by_score } else { &options.by_worth }.as_ref()
    }

    pub(crate) fn judgement(&self, ranking: Ranking) -> Judgement {
        let (options, best) = match (&self.rack, self.best(ranking)) {
            (KnownRack::Unknown, _) => return Judgement::UnknownRack,
            (KnownRack::Partial, _) => return Judgement::PartialRack,
            (_, None) => return Judgement::Best,
            (KnownRack::Whole(options), Some(best)) => (options, best),
        };
        let less_worth = options.own_worth.map(|own| (best.worth() - own).round() as Points);
        match (ranking, less_worth, best.play.points() - self.points) {
            (Ranking::ScoreAndLeave, Some(..=0), _) => Judgement::Best,
            (Ranking::ScoreAndLeave, Some(points), _) => Judgement::Missed(points),
            (_, _, ..=0) => Judgement::Best,
            (_, Some(..=0), _) => Judgement::Sacrifice,
            (_, _, points) => Judgement::Missed(points),
        }
    }
}

impl std::fmt::Display for Judgement {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::UnknownRack => f.pad("rack unknown"),
            Self::PartialRack => f.pad("partial rack"),
            Self::Best => f.pad("best"),
            Self::Sacrifice => f.pad("wise sacrifice"),
            Self::Missed(points) => f.pad(&format!("missed {points}")),
        }
    }
}

#[cfg(test)]
mod tests;
