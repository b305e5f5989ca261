//! Tells a Hunspell dictionary by its affix flags, and names a list to use instead.

use std::path::Path;

use super::entry::{Gap, is_comment, is_number, split, trim};
use super::error::{Lines, ListError};
use crate::core::TileSet;
use crate::formats::SystemList;
use crate::platform::Packages;

/// Counts the lines that have flags. Thousands of names without any may come first.
#[derive(Default)]
pub(super) struct FlagCount {
    starts_with_count: Option<bool>,
    lines: usize,
    flagged: Lines,
    /// Those whose flags could not be the second word of a pair such as `and/or`.
    oddly_flagged: usize,
}

impl FlagCount {
    pub(super) fn add(&mut self, number: u64, text: &str) {
        let line = trim(text);
        if line.is_empty() {
            return;
        }
        self.starts_with_count.get_or_insert_with(|| is_number(line));
        if !line.contains(char::is_alphabetic) || is_comment(line) {
            return;
        }
        self.lines += 1;
        if line.contains('/')
            && let Some((_, flags)) = split(line, Some(Gap::Space)).word.split_once('/')
            && !flags.is_empty()
        {
            self.flagged.add(number, line);
            self.oddly_flagged += usize::from(!flags.chars().all(char::is_lowercase));
        }
    }

    /// A dictionary starts with a count of its lines. Without one it takes more flags to be sure.
    pub(super) fn check(&self, path: &Path, tiles: &TileSet) -> Result<(), ListError> {
        let is_counted = self.starts_with_count == Some(true);
        if is_counted && 20 * self.flagged.count > self.lines || 4 * self.oddly_flagged > self.lines
        {
            let example = example_for(&language_of(path).unwrap_or_else(|| tiles.clone()));
            return Err(ListError::Hunspell { stem: self.flagged.first.clone(), example });
        }
        Ok(())
    }
}

/// Dictionaries are named for their locale, as `fr_FR.dic` is.
fn language_of(path: &Path) -> Option<TileSet> {
    TileSet::for_locale(path.file_stem()?.to_str()?)
}

fn example_for(tiles: &TileSet) -> String {
    match SystemList::for_tiles(tiles).and_then(|list| list.package(Packages::detect())) {
        Some(package) => format!(", or install {package} and use this computer's list"),
        None if tiles.uses_wordnik() => ", such as the built-in one".to_owned(),
        None => ", with every form of each word".to_owned(),
    }
}
