//! Signs in a word's letters that a list has the wrong encoding or the wrong tiles.

use std::cmp::Reverse;
use std::sync::LazyLock;

use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1252};

use crate::core::{Tile, TileSet};
use crate::formats::language::Language;

/// Letters are counted up to the end of the Cyrillic block.
const MAX_CHAR_COUNTED: usize = 0x4ff;
/// The first byte of an accented letter in UTF-8, as the old Latin encodings show it.
const LEADS: [char; 6] = ['Â', 'Ã', 'Ă', 'Ä', 'Å', 'Ĺ'];
/// The second byte, likewise, in order.
static TRAILS: LazyLock<Vec<char>> = LazyLock::new(|| {
    let (bytes, mut trails): (Vec<u8>, Vec<char>) = ((0x80..=0xbf).collect(), Vec::new());
    for encoding in [WINDOWS_1252, WINDOWS_1250, ISO_8859_2] {
        trails.extend(encoding.decode_without_bom_handling(&bytes).0.chars());
    }
    trails.sort_unstable();
    trails
});

/// Whether the word was decoded wrongly. That can leave only letters: `fÃªte` would spell FAATE.
pub(super) fn is_garbled(word: &str, tiles: &TileSet) -> bool {
    let mut previous = ' ';
    word.chars().any(|c| {
        let lead = std::mem::replace(&mut previous, c);
        c == char::REPLACEMENT_CHARACTER
            || LEADS.contains(&lead)
                && TRAILS.binary_search(&c).is_ok()
                && !(is_tile(lead, tiles) && is_tile(c, tiles))
    })
}

/// Whether only letters without a tile keep this from being a word. The signs of Latin-1 count,
/// since they are what the letters of another encoding turn into.
pub(super) fn is_foreign(word: &str) -> bool {
    word.contains(char::is_alphabetic)
        && word.chars().all(|c| c.is_alphabetic() || ('\u{80}'..='\u{ff}').contains(&c))
        && !word.contains(char::is_whitespace)
}

fn is_tile(c: char, tiles: &TileSet) -> bool {
    let lower = tiles.lower(&c.to_string());
    tiles.letters().any(|letter| tiles.lower(tiles.face(Tile::Letter(letter))) == lower)
}

/// How often each letter outside ASCII occurs in the words that were taken.
pub(super) struct LetterCounts(Vec<usize>);

impl LetterCounts {
    pub(super) fn new() -> Self {
        Self(vec![0; MAX_CHAR_COUNTED + 1])
    }

    pub(super) fn add(&mut self, word: &str) {
        for c in word.chars().filter(|c| !c.is_ascii()) {
            if let Some(count) = self.0.get_mut(c as usize) {
                *count += 1;
            }
        }
    }

    /// The letters that were read as others and are not of the tiles' language, commonest first.
    pub(super) fn unexpected(&self, tiles: &TileSet) -> Vec<(char, usize)> {
        let Some(language) = Language::of(tiles) else { return Vec::new() };
        let is_expected = |c: char| {
            language.letters_without_tiles.contains(&tiles.lower(&c.to_string()))
                || is_tile(c, tiles)
        };
        let mut found: Vec<_> = ('\0'..)
            .zip(self.0.iter().copied())
            .filter(|&(c, count)| count > 0 && c.is_alphabetic() && !is_expected(c))
            .collect();
        found.sort_by_key(|&(_, count)| Reverse(count));
        found
    }
}
