use std::fmt;

use unicode_normalization::UnicodeNormalization;

use crate::core::tiles::{BothCases, Letter, TileSet, can_be_face};

const MAX_BYTES: usize = 19;

/// The text by which a rule names a tile. It keeps the case that it was written in, because only
/// a tile set knows whether the capital of `i` is `I` or `İ`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Face {
    /// Kept apart so that most tiles are ruled out by comparing one number.
    initial: char,
    bytes: [u8; MAX_BYTES],
    len: u8,
}

impl Face {
    /// `None` if no tile could have this text.
    pub(crate) fn new(text: &str) -> Option<Self> {
        // Sigma has two small forms, and a tile knows only one of them.
        let text = text.nfc().take(MAX_BYTES + 1).collect::<String>().replace('ς', "σ");
        let mut bytes = [0; MAX_BYTES];
        bytes.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        let initial = text.chars().next()?;
        can_be_face(&text).then_some(Self { initial, bytes, len: text.len() as u8 })
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }

    /// Whether the two differ only in case, as most languages pair their letters.
    pub(crate) fn is_same_letter(&self, other: &Self) -> bool {
        let small =
            |face: &Self| String::from_iter(face.as_str().chars().flat_map(char::to_lowercase));
        small(self) == small(other)
    }

    /// The letter of this set that it names, if it names one.
    pub(crate) fn letter_in(&self, tiles: &TileSet) -> Option<Letter> {
        tiles.letters().find(|&letter| self.names(tiles.both_cases(letter)))
    }

    pub(super) fn names(&self, tile: &[BothCases]) -> bool {
        let fits =
            |written: char, &(capital, small): &BothCases| written == capital || written == small;
        if !tile.first().is_some_and(|first| fits(self.initial, first)) {
            return false;
        }
        let mut written = self.as_str().chars();
        tile.iter().all(|cases| written.next().is_some_and(|next| fits(next, cases)))
            && written.next().is_none()
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
