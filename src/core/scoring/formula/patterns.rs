//! The patterns of a rule. They are kept as text, and read once for each alphabet that asks.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::core::tiles::{PatternError, PatternSet, TileSet, TypedPattern};

/// Any text can be held here. One that is no pattern fits no word.
#[derive(Clone)]
pub(crate) struct Patterns(Arc<Shared>);

struct Shared {
    texts: Vec<String>,
    readings: Readings,
}

/// A list that only grows, so that threads can share it without a lock.
type Readings = OnceLock<Box<Reading>>;

struct Reading {
    alphabet: u64,
    set: PatternSet,
    others: Readings,
}

/// Why a text is no pattern in any tile set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadPattern {
    #[error("a pattern has 1 to {} characters, as \"*ING\" does", Patterns::MAX_CHARS)]
    Length,
    #[error(
        "a pattern cannot have '{0}': it has letters, ? for one tile, * for any number, and [AEIOU] for one of these"
    )]
    Character(char),
    #[error(
        "a pattern has no spaces or commas: write several as a list, such as [\"CAT\", \"DOG\"]"
    )]
    Several,
    #[error(transparent)]
    Brackets(#[from] PatternError),
}

impl Patterns {
    pub(crate) const MAX_CHARS: usize = 100;
    pub(crate) const MAX_IN_A_LIST: usize = 50;
    /// In all the rules of a formula. The computer tries each on every word that it could play.
    pub(crate) const MAX_IN_ALL: usize = 200;

    pub(crate) fn new(texts: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let texts = texts.into_iter().map(Into::into).collect();
        Self(Arc::new(Shared { texts, readings: Readings::new() }))
    }

    pub(crate) fn texts(&self) -> &[String] {
        &self.0.texts
    }

    /// Whether a file may have this pattern. A letter need not be a tile of any one set.
    pub(crate) fn check(text: &str) -> Result<(), BadPattern> {
        if text.chars().all(|c| c == '|') || text.chars().count() > Self::MAX_CHARS {
            return Err(BadPattern::Length);
        }
        for (stretch, is_bracketed) in TypedPattern::stretches(text)? {
            let marks = if is_bracketed { "?|'," } else { "?|'*" };
            for c in stretch.chars() {
                if !is_bracketed && (c.is_whitespace() || c == ',') {
                    return Err(BadPattern::Several);
                }
                if c.is_numeric()
                    || c.is_control()
                    || c.is_ascii_punctuation() && !marks.contains(c)
                {
                    return Err(BadPattern::Character(c));
                }
            }
        }
        Ok(())
    }

    pub(super) fn set_for(&self, tiles: &TileSet) -> &PatternSet {
        let (alphabet, mut readings) = (tiles.alphabet().fingerprint(), &self.0.readings);
        loop {
            let reading = readings.get_or_init(|| {
                Box::new(Reading { alphabet, set: self.read(tiles), others: Readings::new() })
            });
            if reading.alphabet == alphabet {
                return &reading.set;
            }
            readings = &reading.others;
        }
    }

    fn read(&self, tiles: &TileSet) -> PatternSet {
        let typed = self.texts().iter().filter_map(|text| TypedPattern::read(text, tiles).ok());
        PatternSet::new(typed.map(|pattern| pattern.parts).collect())
    }
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        self.texts() == other.texts()
    }
}

impl Eq for Patterns {}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.texts().fmt(f)
    }
}
