use super::{Act, Game, Row, Seat, Turn, TurnError};
use crate::core::board::Board;
use crate::core::infraction::Infraction;

/// A correction that cannot be made, because of the row at this index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub index: usize,
    pub cause: TurnError,
}

impl Game {
    /// The game with one row changed and the later ones rescored.
    pub(crate) fn corrected(&self, index: usize, seat: Seat, act: Act) -> Result<Self, Refusal> {
        self.rewritten(index, |old| Some(Turn { seat, act: act.clone(), recorded: None, ..old }))
    }

    /// The game without one row, the later ones rescored.
    pub(crate) fn without(&self, index: usize) -> Result<Self, Refusal> {
        self.rewritten(index, |_| None)
    }

    /// The game with a pass that was forgotten before this move. Every later move was written
    /// down for the wrong player, so each goes to whoever's turn it then was.
    pub(crate) fn with_pass_before(&self, index: usize) -> Option<Self> {
        let mut turns = self.turns();
        let later = turns.split_off(index.min(turns.len()));
        let passer = later.first().filter(|turn| turn.act.is_move())?.seat;
        let mut game = self.replayed(turns).ok()?;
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
        self.replayed(turns).ok()
    }

    fn rewritten(
        &self,
        index: usize,
        change: impl Fn(Turn) -> Option<Turn>,
    ) -> Result<Self, Refusal> {
        let mut game =
            self.replayed(Vec::new()).map_err(|(index, cause)| Refusal { index, cause })?;
        let mut old_board = Board::EMPTY;
        for (nth, old) in self.rows().iter().enumerate() {
            let refusal = |cause| Refusal { index: nth, cause };
            let turn = if nth == index { change(old.turn.clone()) } else { Some(old.turn.clone()) };
            if let Some(mut turn) = turn {
                if nth > index {
                    game.carry_over(&mut turn, old, &old_board).map_err(refusal)?;
                }
                game.restore(turn).map_err(refusal)?;
            }
            if let Some(play) = old.standing_play() {
                old_board.lay(&play.laying);
            }
        }
        Ok(game)
    }

    /// Checks that a later turn still joins the board, and drops a recorded score that is outdated.
    fn carry_over(&self, turn: &mut Turn, old: &Row, old_board: &Board) -> Result<(), TurnError> {
        let computed = match (&turn.act, &old.play) {
            (Act::Play(written), Some(was)) => {
                let now = self.rules.score(self.board(), written)?;
                let was_joined = Infraction::of_placement(old_board, &was.laying).is_none();
                if was_joined && Infraction::of_placement(self.board(), &now.laying).is_some() {
                    return Err(TurnError::Stranded);
                }
                now.points()
            }
            (Act::Withdrawn, _) => self.challengeable().map_or(0, |row| -row.points()),
            _ => old.computed,
        };
        turn.recorded = turn.recorded.filter(|_| computed == old.computed);
        Ok(())
    }
}
