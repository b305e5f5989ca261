use hashbrown::HashMap;

use super::builder::packed;
use crate::core::tile::Letter;

/// A word may have a line for each sense, and French `cote` and `côté` are the same tiles.
const MAX_SENSES: usize = 8;

/// What a list says of its words.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Definitions(HashMap<u128, Vec<String>>);

impl Definitions {
    pub(crate) fn add(&mut self, word: &[Letter], text: String) {
        let senses = self.0.entry(packed(word)).or_insert_with(|| Vec::with_capacity(1));
        if senses.len() < MAX_SENSES && !senses.contains(&text) {
            senses.push(text);
        }
    }

    pub(super) fn of(&self, word: &[Letter]) -> &[String] {
        self.0.get(&packed(word)).map_or(&[], Vec::as_slice)
    }
}
