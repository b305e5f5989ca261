//! All that the panes and the preview read of a screen. It is derived each time, and never stored.

use std::sync::Arc;

use super::draft::Typing;
use super::{Draft, Entry, Typed};
use crate::app::{Ability, Mode, Moment};
use crate::core::game::{Exchange, Game, Move, Row};
use crate::core::{Algorithm, Rack, Rules, Tile};

#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    /// The rules that count, which in a game may not have the picked algorithm.
    pub rules: &'a Rules,
    /// The algorithm that the picker shows.
    pub algorithm: &'static Algorithm,
    pub game: Option<&'a Arc<Game>>,
    pub moment: Moment,
    /// There is none while an earlier turn is being looked at, or while the rack is covered.
    pub draft: Option<&'a Draft>,
    /// The rack of the earlier turn, or of the position, that is being tried.
    pub tried_rack: Option<&'a Rack>,
    /// The order that the tried rack was last put in.
    pub(super) rack_order: Option<&'a Rack>,
    /// The premiums of a game can be edited until its next play.
    pub(super) is_unlocked: bool,
    /// People are taking turns at the keyboard, and the next has yet to ask for their rack.
    pub is_covered: bool,
    /// The words kept in the scorer, the latest first.
    pub recent: &'a [Arc<str>],
}

/// A tile of the person's rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldTile {
    pub tile: Tile,
    /// The text in the box uses it.
    pub is_spent: bool,
}

impl<'a> Shown<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        game: Option<&'a Arc<Game>>,
        moment: Moment,
        draft: Option<&'a Draft>,
    ) -> Self {
        Self {
            rules,
            algorithm: rules.algorithm(),
            game,
            moment,
            draft,
            tried_rack: None,
            rack_order: None,
            is_unlocked: false,
            is_covered: false,
            recent: &[],
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        let mode = Mode::of(self.game.map(Arc::as_ref), self.moment);
        if self.is_covered { mode.covered() } else { mode }
    }

    /// A play that was laid before a game gave up its board is still corrected on it.
    pub(crate) fn has_board(&self) -> bool {
        let is_laid = |game: &Game| matches!(self.moment, Moment::Correcting(index) if game.rows()[index].play.is_some());
        self.game.is_none_or(|game| game.has_board() || is_laid(game))
    }

    /// Whether the board that is shown may lack tiles of the real one.
    pub(crate) fn lacks_tiles(&self) -> bool {
        let rows = self.game.into_iter().flat_map(|game| game.rows());
        rows.take(self.past_turn().unwrap_or(usize::MAX)).any(Row::has_unplaced_tiles)
    }

    /// Whether a dealt game is under way.
    pub(crate) fn is_playing(&self) -> bool {
        self.game.is_some_and(|game| game.person_up().is_some() && !game.is_over())
    }

    pub(crate) fn permits(&self, ability: Ability) -> bool {
        self.mode().permits(ability)
    }

    pub(crate) fn text(&self) -> &'a str {
        self.draft.map_or("", |draft| draft.line().text())
    }

    /// The word that Enter has just kept, while it stays in view.
    pub(crate) fn kept(&self) -> Option<&'a str> {
        self.draft?.kept()
    }

    pub(super) fn typing(&self) -> Typing {
        Typing {
            tiles: self.rules.tiles.clone(),
            in_game: self.game.is_some(),
            has_real_tiles: self.permits(Ability::EditTurns),
            has_board: self.has_board(),
        }
    }

    pub(super) fn entry(&self) -> Entry<'a> {
        self.typing().entry(self.kept().unwrap_or(self.text()))
    }

    /// The rack of the person who is up in a dealt game, unless it is covered.
    pub(crate) fn own_rack(&self) -> Option<&'a Rack> {
        let game = self.game.filter(|game| !game.is_over() && !self.is_covered)?;
        game.rack(game.person_up()?)
    }

    /// The rack that is on the screen, and must pay for the word.
    pub(crate) fn rack_in_hand(&self) -> Option<&'a Rack> {
        self.tried_rack.or(self.own_rack())
    }

    /// The rack of the turn that is shown, as far as the person may know it. Where none was
    /// given, it is the tiles kept from the turn before.
    pub(crate) fn known_rack(&self) -> Option<Rack> {
        let game = self.game?;
        let (index, seat, given) = match self.past_turn() {
            Some(index) => {
                let row = game.rows().get(index)?;
                (index, row.turn.seat, game.shown_rack(row))
            }
            None if self.is_covered => return None,
            None => {
                let seat = game.person_up().unwrap_or(game.to_move());
                (game.rows().len(), seat, game.rack(seat))
            }
        };
        given.cloned().or_else(|| game.kept_before(index, seat))
    }

    /// The rack in the order that the person has put it in.
    pub(super) fn held_tiles(&self, typed: &Typed) -> Vec<HeldTile> {
        let Some(rack) = self.rack_in_hand() else { return Vec::new() };
        let tiles =
            self.rack_order.filter(|order| rack.has_the_tiles_of(order)).unwrap_or(rack).tiles();
        let mut spent = match typed {
            Typed::Word(typed) => match typed.scored() {
                Some(play) => play.laying.rack(),
                None => typed.as_typed.pieces().iter().filter_map(|piece| piece.tile()).collect(),
            },
            Typed::NoWord(Ok(Move::Exchange(Exchange::Tiles(exchanged)))) => exchanged.clone(),
            Typed::Nothing | Typed::Start(_) | Typed::Algorithm(_) | Typed::NoWord(_) => {
                Rack::default()
            }
        };
        let held = |tile| {
            let is_spent = spent.count(tile) > 0;
            spent = spent.without(&Rack::from_iter([tile]));
            HeldTile { tile, is_spent }
        };
        tiles.iter().copied().map(held).collect()
    }

    /// The earlier turn that is being looked at, corrected or tried.
    pub(crate) fn past_turn(&self) -> Option<usize> {
        match self.moment {
            Moment::Live | Moment::Studying => None,
            Moment::Browsing(index) | Moment::Correcting(index) | Moment::Trying(index) => {
                Some(index)
            }
        }
    }

    /// The earlier turn that is being looked at.
    pub(crate) fn browsed(&self) -> Option<(usize, &'a Row)> {
        let index = self.past_turn().filter(|_| self.draft.is_none())?;
        Some((index, self.game?.rows().get(index)?))
    }

    /// The game's last row, unless an earlier turn is shown.
    pub(crate) fn latest(&self) -> Option<&'a Row> {
        self.game?.rows().last().filter(|_| self.past_turn().is_none())
    }

    /// Whether a stray key could otherwise change the scores of a real game.
    pub(crate) fn is_board_locked(&self) -> bool {
        self.game.is_some_and(|game| game.has_plays() && !self.is_unlocked)
            || !self.permits(Ability::EditRules)
    }
}
