//! The help that each person may have in a dealt game, and has had.

use std::collections::BTreeSet;

use super::occupant::OccupantsError;
use super::{Game, Occupant, Player, Players, Row, Seat, is_same_name};
use crate::core::board::Play;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    /// The seat is played without hints, look-ups and best plays.
    pub is_refused: bool,
    /// A hint was given, a word was looked up, or a turn was taken back.
    pub is_aided: bool,
    /// For each hint that gave a word away, the index of its row and the word in capitals.
    pub hinted: BTreeSet<(usize, String)>,
}

impl Players {
    /// Keeps help for the people who are named, with commas between them, or for `everyone` or `nobody`.
    pub(crate) fn with_help_for(mut self, names: &str) -> Result<Self, OccupantsError> {
        let is = |player: &Player, name: &str| is_same_name(&player.name, name);
        let named = Player::list(names)?;
        let covers =
            |named: &Player, player: &Player| is(named, "everyone") || is(named, &player.name);
        let is_known =
            |named: &&Player| is(named, "nobody") || self.0.iter().any(|it| covers(named, it));
        if let Some(stranger) = named.iter().find(|named| !is_known(named)) {
            return Err(OccupantsError::Unknown(stranger.name.clone()));
        }
        for player in self.0.iter_mut().filter(|player| player.occupant == Occupant::Person) {
            player.help.is_refused = !named.iter().any(|named| covers(named, player));
        }
        Ok(self)
    }
}

impl Game {
    pub(crate) fn help(&self, seat: Seat) -> &Help {
        &self.players()[seat.0].help
    }

    /// Whether anybody has had help.
    pub(crate) fn is_aided(&self) -> bool {
        self.players().iter().any(|player| player.help.is_aided)
    }

    pub(crate) fn mark_aided(&mut self, seat: Seat) {
        self.players.0[seat.0].help.is_aided = true;
    }

    /// Notes that the player to move has been handed this play.
    pub(crate) fn note_hint(&mut self, play: &Play) {
        let Ok(scored) = self.rules.score(self.board(), play) else { return };
        let given =
            (self.rows().len(), scored.breakdown.main_word(&self.rules.tiles).to_uppercase());
        let seat = self.to_move();
        self.players.0[seat.0].help.hinted.insert(given);
    }

    /// Taking a turn back does not make anyone forget the help that they have had.
    pub(crate) fn keep_help_of(&mut self, other: &Self) {
        for (player, other) in self.players.0.iter_mut().zip(other.players()) {
            player.help.is_aided |= other.help.is_aided;
            player.help.hinted.extend(other.help.hinted.iter().cloned());
        }
    }

    /// Whether the row's word is one that a hint gave for that turn, wherever it was then laid.
    pub(crate) fn is_hinted(&self, row: &Row) -> bool {
        let is_this = |(index, word): &(usize, String)| {
            self.rows().get(*index).is_some_and(|own| std::ptr::eq(own, row))
                && self.describe(row).to_uppercase() == *word
        };
        let player = self.players().get(row.turn.seat.0);
        row.play.is_some() && player.is_some_and(|player| player.help.hinted.iter().any(is_this))
    }

    pub(crate) fn hinted_words(&self, seat: Seat) -> usize {
        self.rows().iter().filter(|row| row.turn.seat == seat && self.is_hinted(row)).count()
    }
}
