//! Tells the words of a spelling checker's list from its names and abbreviations.

use crate::core::{Letter, TileSet};
use crate::formats::language::SystemList;

pub(super) struct Sieve {
    /// German nouns have capitals, so its names cannot be told from them.
    capitals_mark_names: bool,
    /// With Y, which is the vowel of `gym` even where the tiles call it a consonant.
    vowels: Vec<Letter>,
}

impl Sieve {
    pub(super) fn new(tiles: &TileSet) -> Self {
        let mut vowels = Vec::from_iter(tiles.letters().filter(|&letter| tiles.is_vowel(letter)));
        vowels.extend(tiles.letter_with_face("Y").filter(|_| !vowels.is_empty()));
        Self {
            capitals_mark_names: SystemList::for_tiles(tiles)
                .is_none_or(|list| !list.has_capital_nouns),
            vowels,
        }
    }

    /// `GmbH` and `km` are abbreviations, and `Paris` is a name.
    pub(super) fn keeps(&self, word: &str, letters: &[Letter]) -> bool {
        let has_capital =
            word.chars().skip(usize::from(!self.capitals_mark_names)).any(char::is_uppercase);
        let has_vowel = self.vowels.is_empty() || letters.iter().any(|it| self.vowels.contains(it));
        has_vowel && !has_capital
    }
}
