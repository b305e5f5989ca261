use super::{Act, Award, Game, Move, Row, Seat, Turn, TurnError};
use crate::core::{Board, Infraction, Laying};

/// A correction that cannot be made, because of the row at this index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    pub index: usize,
    pub cause: TurnError,
}

impl Game {
    /// The game with one move changed and the later ones rescored.
    pub(crate) fn with_move(&self, index: usize, chosen: Move) -> Result<Self, Conflict> {
        self.check_kind(index, Act::is_move)?;
        self.rewritten(index, |old| Some(Turn { act: chosen.clone().into(), ..old }))
    }

    /// The game with one award changed.
    pub(crate) fn with_award(
        &self,
        index: usize,
        seat: Seat,
        award: Award,
    ) -> Result<Self, Conflict> {
        self.check_kind(index, |act| act.as_award().is_some())?;
        self.rewritten(index, |old| Some(Turn { seat, act: award.clone().into(), ..old }))
    }

    /// The game without one row, the later ones rescored.
    pub(crate) fn without(&self, index: usize) -> Result<Self, Conflict> {
        self.rewritten(index, |_| None)
    }

    /// The game with a pass that was forgotten before this move. Every later move was written
    /// down for the wrong player, so each goes to whoever's turn it then was.
    pub(crate) fn with_pass_before(&self, index: usize) -> Option<Self> {
        let mut turns = self.turns();
        let later = turns.split_off(index.min(turns.len()));
        let passer = later.first().filter(|turn| turn.act.is_move())?.seat;
        let mut game = self.with_turns(turns).ok()?;
        game.restore(Turn::new(passer, Act::Pass)).ok()?;
        for turn in later {
            let seat = match turn.act {
                Act::Withdrawn | Act::ChallengeBonus(_) => {
                    game.challengeable().map_or(turn.seat, |row| row.turn.seat)
                }
                _ if turn.act.is_move() => game.to_move(),
                _ => turn.seat,
            };
            game.restore(Turn { seat, ..turn }).ok()?;
        }
        Some(game)
    }

    /// The game before its last line, or before its whole ending.
    pub(crate) fn taken_back(&self) -> Option<Self> {
        let mut turns = self.turns();
        if turns.pop()?.act.is_ending() {
            turns.retain(|turn| !turn.act.is_ending());
        }
        self.with_turns(turns).ok()
    }

    fn rewritten(
        &self,
        index: usize,
        change: impl Fn(Turn) -> Option<Turn>,
    ) -> Result<Self, Conflict> {
        let mut game = self.without_turns();
        let mut old_board = Board::EMPTY;
        for (nth, old) in self.rows().iter().enumerate() {
            let conflict = |cause| Conflict { index: nth, cause };
            let turn = if nth == index { change(old.turn.clone()) } else { Some(old.turn.clone()) };
            if nth == index
                && old.play.is_some()
                && !turn.as_ref().is_some_and(|it| matches!(it.act, Act::Play(_)))
            {
                self.check_unchallenged(index)?;
            }
            if let Some(turn) = turn {
                let board_before = game.board().clone();
                game.restore_changed(turn, old).map_err(conflict)?;
                let now = game.rows().last().and_then(|row| row.play.as_ref());
                if let (Some(now), Some(was), true) = (now, &old.play, nth > index) {
                    still_fits((&board_before, &now.laying), (&old_board, &was.laying))
                        .map_err(conflict)?;
                }
            }
            if let Some(play) = old.standing_play() {
                old_board.lay(&play.laying);
            }
        }
        Ok(game.sharing_rows_with(self))
    }

    /// A line that became a move could be out of turn, or could reopen a finished game.
    fn check_kind(&self, index: usize, is_kind: fn(&Act) -> bool) -> Result<(), Conflict> {
        let fits = self.rows().get(index).is_some_and(|row| is_kind(&row.turn.act));
        fits.then_some(()).ok_or(Conflict { index, cause: TurnError::OtherKind })
    }

    fn check_unchallenged(&self, index: usize) -> Result<(), Conflict> {
        let mut before_next_move =
            self.rows().iter().skip(index + 1).take_while(|row| !row.turn.act.is_move());
        match before_next_move.position(|row| row.turn.act.is_verdict()) {
            Some(nth) => {
                Err(Conflict { index: index + 1 + nth, cause: TurnError::ChallengeWithoutPlay })
            }
            None => Ok(()),
        }
    }

    /// Adds a turn, without its recorded score if it no longer computes to what it did.
    fn restore_changed(&mut self, mut turn: Turn, old: &Row) -> Result<(), TurnError> {
        if turn.recorded.is_some()
            && self.sheet.compute(&turn, &self.rules, self.house.ending)?.0 != old.computed
        {
            turn.recorded = None;
        }
        self.restore(turn)
    }
}

/// A later play must still join the board, and must not have to lay a tile that it played through.
/// It may lay fewer: the corrected word can turn out to hold a letter that this one was credited with.
fn still_fits(
    (board, laying): (&Board, &Laying),
    (old_board, old_laying): (&Board, &Laying),
) -> Result<(), TurnError> {
    if let Some(&(square, _)) =
        laying.tiles().iter().find(|&&(square, _)| old_laying.tile(square).is_none())
    {
        return Err(TurnError::TilePlayedThroughGone(square));
    }
    let is_joined = |board, laying| Infraction::of_placement(board, laying).is_none();
    if is_joined(old_board, old_laying) && !is_joined(board, laying) {
        Err(TurnError::Stranded)
    } else {
        Ok(())
    }
}
