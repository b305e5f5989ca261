//! What differs when the tiles come from our bag: the rack, the opponent's reply, and undo.

use std::sync::Arc;
use std::time::Duration;

use super::game::{View, added};
use super::{ChangeError, Changed, GameScreen, Report};
use crate::core::Play;
use crate::core::game::{Game, Move, Row, Seat};

#[derive(Clone, Debug)]
pub(crate) enum DealtChange {
    /// The program's move. Undo passes over it, back to the person's turn.
    Reply(Move),
    MarkAided,
    /// The person to move has been shown these plays.
    NoteHints(Vec<Play>),
    Resign,
    /// Shows the hidden rack of the person whose turn it is.
    Uncover,
}

impl GameScreen {
    pub(super) fn apply_dealt(
        &mut self,
        change: DealtChange,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let mut game = Game::clone(&self.game);
        let report = match change {
            DealtChange::Uncover => {
                self.is_uncovered = game.opponent_to_move().is_none();
                if let View::Browsing(_) = self.view {
                    self.view = View::default();
                }
                return Ok(Report::default());
            }
            DealtChange::MarkAided => {
                let is_news = game.person_up().is_some_and(|seat| self.mark_aided(seat));
                return Ok(if is_news {
                    Report::default().of(Changed::Game)
                } else {
                    Report::default()
                });
            }
            DealtChange::NoteHints(plays) => {
                plays.iter().for_each(|play| game.note_hint(play));
                Report::default().of(Changed::Game)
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

    pub(super) fn is_covered(&self) -> bool {
        self.game.has_hidden_racks() && !self.game.is_over() && !self.is_uncovered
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
        (self.game, self.view, self.is_uncovered) = (game.into(), View::default(), false);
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
    /// A rack stays in view only if the turn is still the same one.
    pub(super) fn note_undo(&mut self, replaced: &Self) {
        let before = &replaced.game;
        self.is_uncovered = replaced.is_uncovered && self.game.rows().len() == before.rows().len();
        if before.seats().any(|seat| self.is_dealt() && before.help(seat) != self.game.help(seat)) {
            Arc::make_mut(&mut self.game).keep_help_of(before);
        }
        if let Some(index) =
            before.last_own_row().filter(|&index| Some(index) > self.game.last_own_row())
        {
            self.mark_aided(before.rows()[index].turn.seat);
        }
    }

    /// False if that changed nothing.
    fn mark_aided(&mut self, seat: Seat) -> bool {
        let is_unmarked = self.is_dealt() && !self.game.help(seat).is_aided;
        if is_unmarked {
            Arc::make_mut(&mut self.game).mark_aided(seat);
        }
        is_unmarked
    }
}
