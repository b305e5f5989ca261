//! A language's slurs and obscenities. assets/offensive/en.txt says how to read such a list.

use std::collections::HashSet;

use super::entries;
use super::inflection::{plurals, with_ending};

#[derive(Default)]
pub(super) struct Offensive {
    roots: Vec<&'static str>,
    words: HashSet<String>,
    innocent: HashSet<&'static str>,
}

impl Offensive {
    pub(super) fn read(file: &'static str) -> Self {
        let mut all = Self::default();
        for entry in entries(file) {
            if let Some(root) = entry.strip_prefix('*') {
                all.roots.push(root);
            } else if let Some(word) = entry.strip_prefix('!') {
                all.innocent.insert(word);
            } else if let Some((stem, endings)) = entry.split_once('/') {
                all.words.extend(endings.split(',').map(|ending| format!("{stem}{ending}")));
            } else {
                let stem = entry.trim_end_matches('+');
                let endings = ["ed", "ing", "ings", "er", "ers", "y", "ier", "iest", "ish"];
                let endings = endings.into_iter().filter(|_| stem != entry);
                all.words.extend(endings.flat_map(|ending| with_ending(stem, ending)));
                all.words.extend(plurals(stem).into_iter().chain([stem.to_owned()]));
            }
        }
        all
    }

    /// The word is in lower case.
    pub(super) fn contains(&self, word: &str) -> bool {
        let Self { roots, words, innocent } = self;
        (words.contains(word) || roots.iter().any(|root| word.contains(root)))
            && !innocent.contains(word)
    }
}
