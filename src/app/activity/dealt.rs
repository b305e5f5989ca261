//! What differs when the tiles come from our bag: the rack, the opponent's reply, and undo.

use std::sync::Arc;
use std::time::Duration;

use super::{Activity, ChangeError, OpenGame, Report, Typed, View, game::added};
use crate::core::game::{Exchange, Game, Move, Row};
use crate::core::{Rack, Tile};

#[derive(Clone, Debug)]
pub(crate) enum DealtChange {
    /// The program's move. Undo passes over it, back to the person's turn.
    Reply(Move),
    /// Puts the rack that is on the screen in this order.
    Arrange(Rack),
    MarkAided,
    Resign,
}

/// A tile of the person's rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldTile {
    pub tile: Tile,
    /// The text in the box uses it.
    pub is_spent: bool,
}

impl OpenGame {
    pub(super) fn apply_dealt(
        &mut self,
        change: DealtChange,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let mut game = Game::clone(&self.game);
        let report = match change {
            DealtChange::Arrange(order) => {
                if game.arrange_rack(&order) {
                    self.game = game.into()
                } else {
                    self.tried_order = order
                }
                return Ok(Report::default());
            }
            DealtChange::MarkAided => {
                let said = "This game is now marked as one with help.";
                let is_news = self.mark_aided();
                return Ok(if is_news {
                    Report::default().saying(said)
                } else {
                    Report::default()
                });
            }
            DealtChange::Reply(chosen) => {
                game.play_dealt(chosen, this_turn).map(|()| Report::default().played())?
            }
            DealtChange::Resign => {
                game.resign()?;
                self.view.draft_mut().clear();
                Report::undoable("resigning")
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
        let report = added(&game, self.game.rows().len()).played();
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

    /// False if that changed nothing.
    fn mark_aided(&mut self) -> bool {
        let is_unmarked = self.is_dealt() && !self.game.is_aided();
        if is_unmarked {
            Arc::make_mut(&mut self.game).mark_aided();
        }
        is_unmarked
    }
}

impl Activity {
    /// The person's rack while a dealt game is under way.
    pub(crate) fn own_rack(&self) -> Option<&Rack> {
        let game = self.game().filter(|game| !game.is_over())?;
        game.rack(game.person()?)
    }

    /// The rack of the turn that is shown, as far as the person may know it. Where none was
    /// given, it is the tiles kept from the turn before.
    pub(crate) fn known_rack(&self) -> Option<Rack> {
        let game = self.game()?;
        let (index, seat, given) = match self.past_turn() {
            Some(index) => {
                let row = game.rows().get(index)?;
                (index, row.turn.seat, game.shown_rack(row))
            }
            None => {
                let seat = game.person().unwrap_or(game.to_move());
                (game.rows().len(), seat, game.rack(seat))
            }
        };
        given.cloned().or_else(|| game.kept_before(index, seat))
    }

    /// Taking back a turn counts as help, and undo must not wipe out the mark of earlier help.
    pub(in crate::app) fn note_undo(&mut self, before: &Self) {
        if let (Self::Game(open), Some(before)) = (self, before.game())
            && (before.is_aided() || open.game.last_own_row() != before.last_own_row())
        {
            open.mark_aided();
        }
    }

    /// The rack in the order that the person has put it in.
    pub(super) fn held_tiles(&self, typed: &Typed) -> Vec<HeldTile> {
        let (Some(rack), Some(open)) = (self.rack_in_hand(), self.open_game()) else {
            return Vec::new();
        };
        let is_arranged =
            self.tried_rack().is_some_and(|tried| tried.has_the_tiles_of(&open.tried_order));
        let tiles = if is_arranged { open.tried_order.tiles() } else { rack.tiles() };
        let mut spent = match typed {
            Typed::Word(typed) => match typed.scored() {
                Some(play) => play.laying.rack(),
                None => typed.as_typed.pieces().iter().filter_map(|piece| piece.tile()).collect(),
            },
            Typed::NoWord(Ok(Move::Exchange(Exchange::Tiles(exchanged)))) => exchanged.clone(),
            _ => Rack::default(),
        };
        let held = |tile| {
            let is_spent = spent.count(tile) > 0;
            spent = spent.without(&Rack::from_iter([tile]));
            HeldTile { tile, is_spent }
        };
        tiles.iter().copied().map(held).collect()
    }
}
