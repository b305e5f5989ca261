//! The words that a household allows or forbids, whatever the list says.

use std::collections::BTreeMap;

use super::builder::is_playable;
use super::search::Search;
use crate::core::board::SIDE;
use crate::core::tiles::{Letter, Tile, TileSet, Word};

const MAX_HOUSE_WORDS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Allowed,
    Forbidden,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseWords(BTreeMap<Vec<Letter>, Ruling>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HouseWordError {
    #[error("a word has 2 to {SIDE} tiles")]
    Length,
    #[error("there can be at most {MAX_HOUSE_WORDS} house words, so remove one first")]
    TooMany,
}

impl HouseWords {
    /// Reads words as [`Self::written`] gives them, and passes over any that cannot be played.
    pub(crate) fn read<'a>(
        words: impl IntoIterator<Item = (&'a str, Ruling)>,
        tiles: &TileSet,
    ) -> Self {
        let mut house = Self::default();
        for (text, ruling) in words {
            Word::played(text, tiles).letters().map(|word| house.set(&word, Some(ruling)));
        }
        house
    }

    pub(crate) fn written(word: &[Letter], tiles: &TileSet) -> String {
        Search::written(&Vec::from_iter(word.iter().copied().map(Tile::Letter)), tiles)
    }

    /// With no ruling, the word is left to the list again.
    pub(crate) fn set(
        &mut self,
        word: &[Letter],
        ruling: Option<Ruling>,
    ) -> Result<(), HouseWordError> {
        match ruling {
            None => _ = self.0.remove(word),
            _ if !is_playable(word) => return Err(HouseWordError::Length),
            _ if self.0.len() >= MAX_HOUSE_WORDS && self.ruling(word).is_none() => {
                return Err(HouseWordError::TooMany);
            }
            Some(ruling) => _ = self.0.insert(word.to_vec(), ruling),
        }
        Ok(())
    }

    pub(crate) fn ruling(&self, word: &[Letter]) -> Option<Ruling> {
        self.0.get(word).copied()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&[Letter], Ruling)> {
        self.0.iter().map(|(word, &ruling)| (word.as_slice(), ruling))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
