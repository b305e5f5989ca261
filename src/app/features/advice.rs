//! Which of the list's words the program may offer, in its own moves and in its advice.

use super::WordJudge;
use crate::app::screens::{Changed, Shown};
use crate::app::{Outbox, Setting, StoreWork};
use crate::core::game::Advice;
use crate::core::{TileSet, Vocabulary};

#[derive(Debug, Default)]
pub(super) struct Adviser {
    allows_offensive: bool,
    /// What suits the game. There is none in a language whose everyday words we do not know.
    usual: Option<Advice>,
    /// What the user has chosen instead, until the game is left.
    pub chosen: Option<Advice>,
    /// The words that count as everyday ones for these players. Free scoring has none.
    everyday_words: Option<Vocabulary>,
}

impl Adviser {
    pub(super) fn new(allows_offensive: bool) -> Self {
        Self { allows_offensive, ..Self::default() }
    }

    fn advice(&self) -> Option<Advice> {
        self.usual.map(|usual| self.chosen.unwrap_or(usual))
    }

    pub(super) fn observe(&mut self, Shown { game, rules, .. }: Shown) {
        let usual = game.map(|game| game.usual_advice()).unwrap_or_default();
        self.usual = rules.tiles.has_word_labels().then_some(usual);
        self.everyday_words = game.map(|game| game.everyday_words());
    }

    pub(super) fn toggle_offensive(&mut self, tiles: &TileSet, outbox: &mut Outbox) {
        self.allows_offensive = !self.allows_offensive;
        outbox.push(StoreWork::Remember(Setting::OffensiveWords(self.allows_offensive)));
        let can = if self.allows_offensive { "may now include" } else { "leave out" };
        let only = match tiles.has_word_labels() {
            true => String::new(),
            false => format!(", but no {} ones are known", tiles.name()),
        };
        outbox.say(format!("Best plays, hints and the computer {can} offensive words{only}."));
    }

    pub(super) fn toggle_everyday(&mut self, tiles: &TileSet, outbox: &mut Outbox) {
        let Some(advice) = self.advice().map(Advice::other) else {
            return outbox.say(format!("{} has no list of everyday words.", tiles.name()));
        };
        self.chosen = Some(advice);
        outbox.changed.push(Changed::Game);
        outbox.say(format!("Hints, best plays and the review now use {}.", advice.name()));
    }
}

/// A game with no full word list can only be advised in everyday words, whatever was chosen.
impl WordJudge {
    /// The words that the program may show without being asked for them by name.
    pub(crate) fn allowed(&self) -> Vocabulary {
        Vocabulary::allowing_offensive(self.adviser.allows_offensive)
    }

    /// `None` if the user has no choice.
    pub(crate) fn advice(&self) -> Option<Advice> {
        self.adviser.advice().filter(|_| !self.is_unchecked())
    }

    /// The words of hints, best plays, the review and par.
    pub(crate) fn advised(&self) -> Vocabulary {
        let everyday = self.adviser.everyday_words.filter(|_| self.advises_everyday_words());
        everyday.unwrap_or(self.allowed())
    }

    pub(crate) fn advises_everyday_words(&self) -> bool {
        self.is_unchecked() || self.advice() == Some(Advice::Everyday)
    }
}
