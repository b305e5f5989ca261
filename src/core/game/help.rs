//! The help that a person has had in a dealt game.

use std::collections::BTreeSet;

use super::{Game, Origin, Row, Seat};
use crate::core::board::Play;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    /// A hint was given, a word was looked up, or a turn was taken back.
    pub is_aided: bool,
    /// Each word that a hint gave away, in capitals, after the index of the row that it was for.
    pub words: BTreeSet<(usize, String)>,
}

impl Game {
    pub(crate) fn is_aided(&self) -> bool {
        self.deal().is_some_and(|deal| deal.help.is_aided)
    }

    pub(crate) fn mark_aided(&mut self) {
        if let Origin::Dealt(deal) = &mut self.origin {
            deal.help.is_aided = true;
        }
    }

    /// Notes that the player to move has been handed this play.
    pub(crate) fn note_hint(&mut self, play: &Play) {
        let Ok(scored) = self.rules.score(self.board(), play) else { return };
        let given =
            (self.rows().len(), scored.breakdown.main_word(&self.rules.tiles).to_uppercase());
        if let Origin::Dealt(deal) = &mut self.origin {
            deal.help.words.insert(given);
        }
    }

    /// Taking a turn back does not make anyone forget the word that they were told.
    pub(crate) fn keep_hints_of(&mut self, other: &Self) {
        if let (Origin::Dealt(deal), Some(other)) = (&mut self.origin, other.deal()) {
            deal.help.words.extend(other.help.words.iter().cloned());
        }
    }

    /// Whether the row's word is one that a hint gave for that turn, wherever it was then laid.
    pub(crate) fn is_hinted(&self, row: &Row) -> bool {
        let is_this = |(index, word): &(usize, String)| {
            self.rows().get(*index).is_some_and(|own| std::ptr::eq(own, row))
                && self.describe(row).to_uppercase() == *word
        };
        row.play.is_some() && self.deal().is_some_and(|deal| deal.help.words.iter().any(is_this))
    }

    pub(crate) fn hinted_words(&self, seat: Seat) -> usize {
        self.rows().iter().filter(|row| row.turn.seat == seat && self.is_hinted(row)).count()
    }
}
