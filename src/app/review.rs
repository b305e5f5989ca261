//! Looking back through a game's turns, and reopening one to correct it.

use super::entry::typed_play;
use super::{App, Pane};
use crate::core::game::{Act, Exchange, Row};

/// The moment of the game that the panes show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewing {
    Latest,
    Turn(usize),
    /// The box holds this turn's replacement.
    Correcting(usize),
}

impl Viewing {
    pub(crate) fn index(self) -> Option<usize> {
        match self {
            Self::Latest => None,
            Self::Turn(index) | Self::Correcting(index) => Some(index),
        }
    }
}

impl App {
    /// The turn being looked at, and its index.
    pub(crate) fn viewed(&self) -> Option<(usize, &Row)> {
        let Viewing::Turn(index) = self.viewing else { return None };
        Some((index, self.game()?.rows().get(index)?))
    }

    /// Past the last turn is the game as it stands, and past that the first turn again.
    pub(super) fn step(&mut self, by: isize) {
        let turns = self.game().map_or(0, |game| game.rows().len());
        let to = match self.viewing.index() {
            None if by == 1 => 0,
            from => from.unwrap_or(turns).saturating_add_signed(by),
        };
        if to < turns { self.view_turn(to) } else { self.leave_the_past() }
    }

    pub(super) fn view_turn(&mut self, index: usize) {
        self.leave_correction();
        self.clear_word();
        self.focus = Pane::Word;
        self.viewing = Viewing::Turn(index);
    }

    pub(super) fn stop_browsing(&mut self) {
        if matches!(self.viewing, Viewing::Turn(_)) {
            self.viewing = Viewing::Latest;
        }
    }

    /// Comes back to the game as it stands, as any change to its turns must.
    pub(super) fn leave_the_past(&mut self) {
        self.leave_correction();
        self.viewing = Viewing::Latest;
    }

    fn leave_correction(&mut self) {
        if matches!(self.viewing, Viewing::Correcting(_)) {
            self.escape();
        }
    }

    pub(super) fn correct(&mut self, index: usize) {
        let Some(turn) =
            self.game().and_then(|game| game.rows().get(index)).map(|row| row.turn.clone())
        else {
            return;
        };
        self.leave_the_past();
        match (self.typed_form(&turn.act), &turn.act) {
            (Some(text), _) => {
                self.replace_word(&text);
                self.viewing = Viewing::Correcting(index);
            }
            (_, Act::WentOut(_) | Act::LeftWith(_)) => self.ask_ending(),
            (_, Act::Withdrawn | Act::LostTurn) => self.say(
                "This line has nothing to correct. Delete in the score sheet (F2) removes it.",
            ),
            _ => self.ask_points_again(index, &turn),
        }
    }

    /// What would be typed in the box for this act, if it is typed there.
    pub(super) fn typed_form(&self, act: &Act) -> Option<String> {
        let tiles = &self.table.rules().tiles;
        match act {
            Act::Play(play) => Some(typed_play(play, tiles)),
            Act::Pass => Some("-".to_owned()),
            Act::Exchange(Exchange::Count(count)) => Some(format!("-{count}")),
            Act::Exchange(Exchange::Tiles(rack)) => Some(format!("-{}", rack.to_typed(tiles))),
            _ => None,
        }
    }
}
