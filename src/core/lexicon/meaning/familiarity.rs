//! Which words of a play are worth explaining unasked.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::form::Ending;
use super::glossary;
use crate::core::base::{Cancel, Cancelled};
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::tiles::{Letter, TileSet};

static BASIC: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let file = include_str!("../../../../assets/glossary/basic.txt");
    glossary::lines(file).flat_map(str::split_whitespace).collect()
});

/// How widely a word is known, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Familiarity {
    Rare,
    /// Somebody in a family knows it, as with JUT, but not everybody.
    Everyday,
    /// Most children of nine know it.
    Basic,
}

impl WordList {
    /// The words that are no more familiar than `limit`, the least familiar first.
    pub(crate) fn worth_explaining<'a>(
        &self,
        words: &'a [Vec<Letter>],
        limit: Familiarity,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<Vec<&'a [Letter]>, Cancelled> {
        let everyday = self.words(Vocabulary::Everyday, tiles, cancel)?;
        let familiarity = |word: &[Letter]| {
            // Only the English list of everyday words is full enough to say that a word is known.
            if !tiles.is_english() || !everyday.contains(word) {
                Familiarity::Rare
            } else if is_basic(&tiles.faces(word).to_lowercase()) {
                Familiarity::Basic
            } else {
                Familiarity::Everyday
            }
        };
        let mut words = Vec::from_iter(words.iter().map(Vec::as_slice));
        words.retain(|word| familiarity(word) <= limit);
        words.sort_by_key(|word| familiarity(word));
        Ok(words)
    }
}

/// Only the likeliest stem that is a word counts, so SINGED is not taken for a form of SING.
fn is_basic(word: &str) -> bool {
    let stems = Ending::of(word).map(|(_, stems)| stems).unwrap_or_default();
    let stem = stems.iter().find(|stem| !glossary::BUILT_IN.senses(stem).is_empty());
    BASIC.contains(word) || stem.is_some_and(|stem| BASIC.contains(stem.as_str()))
}
