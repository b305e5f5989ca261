//! What differs when the tiles come from our bag: the rack, the opponent's reply, and undo.

use std::sync::Arc;
use std::time::Duration;

use super::game::{View, added};
use super::{ChangeError, Changed, GameScreen, Report};
use crate::core::game::{Game, Move, Row};

#[derive(Clone, Debug)]
pub(crate) enum DealtChange {
    /// The program's move. Undo passes over it, back to the person's turn.
    Reply(Move),
    MarkAided,
    Resign,
}

impl GameScreen {
    pub(super) fn apply_dealt(
        &mut self,
        change: DealtChange,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let mut game = Game::clone(&self.game);
        let report = match change {
            DealtChange::MarkAided => {
                let said = "This game is now marked as one with help.";
                let is_news = self.mark_aided();
                return Ok(if is_news {
                    Report::default().saying(said).of(Changed::Game)
                } else {
                    Report::default()
                });
            }
            DealtChange::Reply(chosen) => game
                .play_dealt(chosen, this_turn)
                .map(|()| Report::default().of(Changed::Played))?,
            DealtChange::Resign => {
                game.resign()?;
                self.view.draft_mut().clear();
                Report::undoable("resigning").of(Changed::Game)
            }
        };
        self.game = game.into();
        Ok(Report { has_ended_itself: self.game.is_over(), ..report })
    }

    pub(super) fn is_dealt(&self) -> bool {
        self.game.deal().is_some()
    }

    /// The person's own move.
    pub(super) fn move_dealt(
        &mut self,
        chosen: Move,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let mut game = Game::clone(&self.game);
        game.play_dealt(chosen, this_turn)?;
        self.annotate_from_box(&mut game, self.game.rows().len());
        let report = added(&game, self.game.rows().len()).of(Changed::Played);
        (self.game, self.view) = (game.into(), View::default());
        Ok(Report { has_ended_itself: self.game.is_over(), ..report })
    }

    /// The row that an undo takes back, and the game before it. The opponent's reply goes with it.
    pub(super) fn last_turn_taken_back(&self) -> Option<(&Row, Game)> {
        let game = &self.game;
        if !self.is_dealt() {
            return Some((game.rows().last()?, game.taken_back()?));
        }
        let index = game.last_own_row()?;
        Some((&game.rows()[index], game.dealt_again_up_to(index)?))
    }

    /// Taking back a turn counts as help, and undo must not wipe out the mark of earlier help.
    pub(super) fn note_undo(&mut self, before: &Game) {
        if before.is_aided() || self.game.last_own_row() != before.last_own_row() {
            self.mark_aided();
        }
        if before.deal().is_some_and(|deal| !deal.help.words.is_empty()) {
            Arc::make_mut(&mut self.game).keep_hints_of(before);
        }
    }

    /// False if that changed nothing.
    fn mark_aided(&mut self) -> bool {
        let is_unmarked = self.is_dealt() && !self.game.is_aided();
        if is_unmarked {
            Arc::make_mut(&mut self.game).mark_aided();
        }
        is_unmarked
    }
}
