use std::ops::Range;

use super::builder::packed;
use crate::core::tiles::Letter;

/// A word may have a line for each sense, and French `cote` and `côté` are the same tiles.
const MAX_SENSES: usize = 8;

/// What a list says of its words. There may be millions of senses, so they share one text.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Definitions {
    text: String,
    senses: Vec<(u128, Range<usize>)>,
}

impl Definitions {
    pub(crate) fn add(&mut self, word: &[Letter], text: String) {
        self.senses.push((packed(word), self.text.len()..self.text.len() + text.len()));
        self.text += &text;
    }

    /// Puts the words in order, each with its first few different senses.
    pub(super) fn sorted(self) -> Self {
        let Self { mut text, mut senses } = self;
        senses.sort_unstable_by_key(|(word, span)| (*word, span.start));
        let (mut latest, mut kept) = (0, Vec::new());
        senses.retain(|(word, span)| {
            if std::mem::replace(&mut latest, *word) != *word {
                kept.clear();
            }
            let sense = &text[span.clone()];
            let is_kept = kept.len() < MAX_SENSES && !kept.contains(&sense);
            kept.extend(is_kept.then_some(sense));
            is_kept
        });
        text.shrink_to_fit();
        senses.shrink_to_fit();
        Self { text, senses }
    }

    /// They must have been sorted.
    pub(super) fn of(&self, word: &[Letter]) -> Vec<&str> {
        let word = packed(word);
        let rest = &self.senses[self.senses.partition_point(|sense| sense.0 < word)..];
        let own = rest.iter().take_while(|sense| sense.0 == word);
        own.map(|(_, span)| &self.text[span.clone()]).collect()
    }
}
