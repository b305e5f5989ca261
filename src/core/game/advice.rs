//! Which words a game's players are advised in, and measured against.

use super::{Game, Level, Origin, Row};
use crate::core::lexicon::{Familiarity, LexiconName, PlayedTo, Vocabulary};

/// Which words hints, best plays, the review and par may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Advice {
    Everyday,
    #[default]
    EveryWord,
}

impl Advice {
    pub(crate) fn other(self) -> Self {
        if self == Self::Everyday { Self::EveryWord } else { Self::Everyday }
    }

    pub(crate) fn name(self) -> &'static str {
        ["everyday words", "every word"][self as usize]
    }
}

impl Game {
    /// What the advice is until somebody chooses.
    pub(crate) fn usual_advice(&self) -> Advice {
        let is_for_a_family = self.origin == Origin::Table
            || self.is_duplicate()
            || self.deal().is_some() && self.people().count() > 1
            || self.is_against_a_low_level();
        if is_for_a_family { Advice::Everyday } else { Advice::EveryWord }
    }

    /// The words that the usual advice uses. `allowed` is what the program may offer at all.
    pub(crate) fn usual_vocabulary(&self, allowed: Vocabulary) -> Vocabulary {
        let is_everyday =
            self.usual_advice() == Advice::Everyday && self.rules().tiles.has_word_labels();
        if is_everyday { self.everyday_words() } else { allowed }
    }

    /// The word list that the game's record names.
    pub(crate) fn lexicon(&self) -> Option<LexiconName> {
        LexiconName::new(&self.heading.lexicon)
    }

    pub(crate) fn played_to(&self) -> Option<PlayedTo> {
        let lexicon = self.lexicon()?;
        let plays = self.rows().iter().filter_map(Row::standing_play);
        let words = plays.flat_map(|play| play.breakdown.words());
        Some(PlayedTo { lexicon, stood: words.filter_map(|word| word.letters()).collect() })
    }

    /// The words that everyday advice keeps to. Against the beginner they must also suit a child.
    pub(crate) fn everyday_words(&self) -> Vocabulary {
        if self.levels().any(|level| level == Level::Beginner) {
            Vocabulary::Gentle
        } else {
            Vocabulary::Everyday
        }
    }

    /// A word is explained unasked if it is no more familiar than this.
    pub(crate) fn explains_up_to(&self) -> Familiarity {
        if self.is_against_a_low_level() { Familiarity::Basic } else { Familiarity::Everyday }
    }

    /// The person in such a game may well be a child.
    pub(crate) fn is_against_a_low_level(&self) -> bool {
        self.people().next().is_some() && self.levels().any(is_low)
    }

    /// Whether the computer keeps to everyday words that are built in, and so needs no other list.
    pub(crate) fn needs_only_everyday_words(&self) -> bool {
        self.is_against_a_low_level()
            && self.levels().all(is_low)
            && self.rules().tiles.has_word_labels()
    }
}

fn is_low(level: Level) -> bool {
    match level {
        Level::Beginner | Level::Casual => true,
        Level::Club | Level::Expert | Level::Greedy => false,
    }
}
