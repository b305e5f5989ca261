//! The English words that a child or a family would know. The list is in assets/.

/// Follows a word that is not for playing against a child.
const GROWN_UP: char = '*';

fn entries() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("../../../assets/everyday.txt").lines();
    lines.filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

pub(super) fn everyday_words() -> impl Iterator<Item = &'static str> {
    entries().map(|entry| entry.trim_end_matches(GROWN_UP))
}

pub(super) fn gentle_words() -> impl Iterator<Item = &'static str> {
    entries().filter(|entry| !entry.ends_with(GROWN_UP))
}
