//! Which English words are slurs or obscenities. The list, and how to read it, is in assets/.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::inflection::{plurals, with_ending};

#[derive(Default)]
struct Offensive {
    roots: Vec<&'static str>,
    words: HashSet<String>,
    innocent: HashSet<&'static str>,
}

static OFFENSIVE: LazyLock<Offensive> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/offensive.txt").lines();
    let mut all = Offensive::default();
    for entry in lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
        match (entry.strip_prefix('*'), entry.strip_prefix('!'), entry.trim_end_matches('+')) {
            (Some(root), ..) => all.roots.push(root),
            (_, Some(word), _) => _ = all.innocent.insert(word),
            (.., stem) => {
                let endings = ["ed", "ing", "ings", "er", "ers", "y", "ier", "iest", "ish"];
                let endings = endings.into_iter().filter(|_| stem != entry);
                all.words.extend(endings.flat_map(|ending| with_ending(stem, ending)));
                all.words.extend(plurals(stem).into_iter().chain([stem.to_owned()]));
            }
        }
    }
    all
});

/// The word is in lower case.
pub(super) fn is_offensive(word: &str) -> bool {
    let Offensive { roots, words, innocent } = &*OFFENSIVE;
    (words.contains(word) || roots.iter().any(|root| word.contains(root)))
        && !innocent.contains(word)
}
