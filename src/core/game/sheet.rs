//! What follows from a game's turns: the board, each score, the totals and whose turn it is.

use super::ending::EndingRule;
use super::player::{MAX_PLAYERS, Player};
use super::seating::Seating;
use super::turn::{Act, Exchange, Turn};
use crate::core::base::Points;
use crate::core::board::{Board, Misfit, Square};
use crate::core::scoring::{Breakdown, Rules, ScoredPlay};
use crate::core::tiles::Rack;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TurnError {
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("a blank on the board needs its letter")]
    UnnamedBlank,
    #[error("the player has no play to take back")]
    NothingToWithdraw,
    #[error("there is no such player")]
    NoSuchPlayer,
    #[error("that player is not at the table at that turn")]
    NotPlaying,
    #[error("that player is at the table already")]
    AlreadyPlaying,
    #[error("the player that they follow is not at the table at that turn")]
    NoNeighbour,
    #[error("at most {MAX_PLAYERS} can play at once")]
    TableFull,
    #[error("at least one player must stay")]
    LastPlayer,
    #[error("it would no longer join the other tiles")]
    Stranded,
    #[error("the tile that it plays through on {0} would be gone")]
    TilePlayedThroughGone(Square),
    #[error("it is a challenge to that play, so remove it first")]
    ChallengeWithoutPlay,
    #[error("that line of the sheet cannot be changed in this way")]
    OtherKind,
    #[error("it would be pushed off the board")]
    PushedOffBoard,
}

/// Copies of a game share their rows, so a copy costs the same however long the game is.
pub(crate) type Rows = rpds::VectorSync<Row>;

/// A turn and what it comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub turn: Turn,
    /// What our rules make of the turn.
    pub computed: Points,
    /// The player's running total.
    pub total: Points,
    pub play: Option<ScoredPlay>,
    /// The arithmetic of a play that was written down with no board.
    written: Option<Box<Breakdown>>,
    /// This play was later challenged off.
    pub withdrawn: bool,
}

impl Row {
    /// The points that count.
    pub(crate) fn points(&self) -> Points {
        self.turn.recorded.unwrap_or(self.computed)
    }

    pub(crate) fn is_misrecorded(&self) -> bool {
        self.points() != self.computed
    }

    /// The words that the turn made, whether or not their place is known.
    pub(crate) fn breakdown(&self) -> Option<&Breakdown> {
        self.play.as_ref().map(|play| &play.breakdown).or(self.written.as_deref())
    }

    /// The same, unless the score came from paper and the words do not explain it.
    pub(crate) fn arithmetic(&self) -> Option<&Breakdown> {
        self.breakdown().filter(|breakdown| breakdown.points() == self.computed)
    }

    pub(crate) fn is_bingo(&self) -> bool {
        matches!(&self.turn.act, Act::Written(written) if written.is_bingo())
            || self.play.as_ref().is_some_and(|play| play.laying.is_bingo())
    }

    /// Whether it put tiles on the real board that are not on ours.
    pub(crate) fn has_unplaced_tiles(&self) -> bool {
        self.turn.act.is_scoring_move() && self.play.is_none() && !self.withdrawn
    }

    /// The play, if it is still on the board.
    pub(crate) fn standing_play(&self) -> Option<&ScoredPlay> {
        self.play.as_ref().filter(|_| !self.withdrawn && !self.is_unlaid())
    }

    /// The tiles that the move shows to have come off the rack.
    pub(crate) fn tiles_spent(&self) -> Rack {
        if let Act::Exchange(Exchange::Tiles(exchanged)) = &self.turn.act {
            return exchanged.clone();
        }
        self.play.as_ref().map(|play| play.laying.rack()).unwrap_or_default()
    }

    pub(crate) fn is_unlaid(&self) -> bool {
        matches!(self.turn.act, Act::Unlaid(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub rows: Rows,
    pub board: Board,
    pub totals: Vec<Points>,
    pub seating: Seating,
    /// The row of the last play, until it is challenged or someone moves after it.
    open_to_challenge: Option<usize>,
}

impl Sheet {
    pub(super) fn new(players: &[Player]) -> Self {
        Self {
            rows: Rows::new_sync(),
            board: Board::EMPTY,
            totals: vec![0; players.len()],
            seating: Seating::at_the_start(players),
            open_to_challenge: None,
        }
    }

    /// Adds a turn, or fails and changes nothing.
    pub(super) fn add(
        &mut self,
        turn: Turn,
        rules: &Rules,
        ending: EndingRule,
    ) -> Result<(), TurnError> {
        let before = *self.totals.get(turn.seat.0).ok_or(TurnError::NoSuchPlayer)?;
        self.seating.check(&turn)?;
        let (computed, play) = self.compute(&turn, rules, ending)?;
        if let (Some(play), Act::Play(_)) = (&play, &turn.act) {
            self.board.lay(&play.laying);
        } else if turn.act == Act::Withdrawn {
            self.withdraw();
        }
        self.advance_turn(&turn);
        let total = before.saturating_add(turn.recorded.unwrap_or(computed));
        self.totals[turn.seat.0] = total;
        let written =
            if let Act::Written(it) = &turn.act { Some(it.breakdown(rules).into()) } else { None };
        self.rows.push_back_mut(Row { turn, computed, total, play, written, withdrawn: false });
        Ok(())
    }

    /// What our rules would make of this turn if it came next.
    pub(super) fn compute(
        &self,
        turn: &Turn,
        rules: &Rules,
        ending: EndingRule,
    ) -> Result<(Points, Option<ScoredPlay>), TurnError> {
        let points = match &turn.act {
            Act::Play(written) | Act::Unlaid(written) => {
                let play = turn.score(written, rules, &self.board)?;
                let is_named = play.laying.tiles().iter().all(|(_, tile)| tile.letter().is_some());
                return if is_named {
                    Ok((play.points(), Some(play)))
                } else {
                    Err(TurnError::UnnamedBlank)
                };
            }
            Act::Withdrawn => {
                let own = self.challengeable().filter(|row| row.turn.seat == turn.seat);
                -own.ok_or(TurnError::NothingToWithdraw)?.points()
            }
            Act::Pass | Act::Exchange(_) | Act::LostTurn | Act::Resigned => 0,
            Act::Joined { .. } | Act::Left => 0,
            Act::Written(written) => written.points(rules),
            Act::Points(points)
            | Act::ChallengeBonus(points)
            | Act::ChallengePenalty(points)
            | Act::Overtime(points)
            | Act::Handicap(points)
            | Act::Adjustment { points, .. } => *points,
            Act::WentOut(racks) => {
                (rules.rack_value(racks) + turn.leftover_points) * ending.going_out_multiplier()
            }
            Act::LeftWith(rack) => -rules.rack_value(rack) - turn.leftover_points,
        };
        Ok((points, None))
    }

    pub(super) fn challengeable(&self) -> Option<&Row> {
        self.rows.get(self.open_to_challenge?)
    }

    fn withdraw(&mut self) {
        if let Some(row) = self.open_to_challenge.and_then(|index| self.rows.get_mut(index)) {
            row.play.iter().for_each(|play| self.board.lift(&play.laying));
            row.withdrawn = true;
        }
    }

    fn advance_turn(&mut self, turn: &Turn) {
        if turn.act.is_move() {
            self.open_to_challenge = turn.act.is_scoring_move().then_some(self.rows.len());
        } else if turn.act.settles_a_challenge() {
            self.open_to_challenge = None;
        }
        self.seating.follow(turn);
    }
}
