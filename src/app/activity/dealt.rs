//! What differs when the tiles come from our bag: the rack, the opponent's reply, and what is
//! not open to correction.

use std::sync::Arc;
use std::time::Duration;

use super::{Activity, GameChange, OpenGame, Refusal, Report, Typed, View, game::added};
use crate::core::game::{Exchange, Game, Move};
use crate::core::{Rack, Random, Tile};

#[derive(Clone, Debug)]
pub(crate) enum DealtChange {
    /// The program's move. Undo passes over it, back to the person's turn.
    Reply(Move),
    Shuffle,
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
    ) -> Result<Report, Refusal> {
        let mut game = Game::clone(&self.game);
        let report = match change {
            DealtChange::Shuffle => {
                self.shuffles += 1;
                return Ok(Report::default());
            }
            DealtChange::MarkAided => {
                self.mark_aided();
                return Ok(Report::default());
            }
            DealtChange::Reply(chosen) => {
                game.play_dealt(chosen, this_turn).map(|()| Report::default())?
            }
            DealtChange::Resign => game.resign().map(|()| Report::undoable("resigning"))?,
        };
        self.game = game.into();
        Ok(report)
    }

    /// The person's own move, or why this change has no place in a dealt game.
    pub(super) fn move_dealt(
        &mut self,
        change: GameChange,
        this_turn: Duration,
    ) -> Result<Report, Refusal> {
        let chosen = match change {
            GameChange::Play(chosen, _) => chosen,
            GameChange::Pass => Move::Pass,
            _ => return Err(Refusal::Dealt),
        };
        if self.game.opponent_to_move().is_some() {
            return Err(Refusal::NotYourTurn);
        }
        let mut game = Game::clone(&self.game);
        game.play_dealt(chosen, this_turn)?;
        self.annotate_from_box(&mut game, self.game.rows().len());
        let report = added(&game, self.game.rows().len());
        (self.game, self.view, self.shuffles) = (game.into(), View::default(), 0);
        Ok(report)
    }

    fn mark_aided(&mut self) {
        if self.game.deal().is_some_and(|deal| !deal.is_aided) {
            Arc::make_mut(&mut self.game).mark_aided();
        }
    }
}

impl Activity {
    /// The game, if its tiles come from our bag.
    pub(crate) fn dealt_game(&self) -> Option<&Arc<Game>> {
        self.game().filter(|game| game.person().is_some())
    }

    /// The person's rack while a dealt game is under way.
    pub(crate) fn own_rack(&self) -> Option<&Rack> {
        let game = self.game().filter(|game| !game.is_over())?;
        game.rack(game.person()?)
    }

    /// Whether help is ruled out just now.
    pub(in crate::app) fn is_in_puzzle(&self) -> bool {
        self.game().is_some_and(|game| game.puzzle_turn().is_some())
    }

    /// Taking back a turn counts as help, and undo must not wipe out the mark of earlier help.
    pub(in crate::app) fn note_undo(&mut self, before: &Game) {
        if let Self::Game(open) = self
            && (before.is_aided() || open.game.last_own_row() != before.last_own_row())
        {
            open.mark_aided();
        }
    }

    /// The rack in the order that the person has shuffled it into.
    pub(super) fn held_tiles(&self, typed: &Typed) -> Vec<HeldTile> {
        let (Some(rack), Some(open)) = (self.rack_in_hand(), self.open_game()) else {
            return Vec::new();
        };
        let mut tiles = rack.tiles().to_vec();
        if open.shuffles > 0 {
            Random::new(open.shuffles, 0).shuffle(&mut tiles);
        }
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
        tiles.into_iter().map(held).collect()
    }
}
