//! What a saved game remembers of its word list, to tell later whether it is the same.

use std::hash::Hasher;

use super::WordList;
use crate::core::base::run_to_end;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListMark {
    pub name: String,
    pub words: usize,
    /// It depends only on the words, so a list that is moved, renamed or sorted keeps it.
    pub checksum: u64,
}

impl WordList {
    /// This reads every word, so it is not for the drawing thread. Saves hold the checksum, so the
    /// way that it is made must not change.
    pub(crate) fn mark(&self) -> ListMark {
        let mut hasher = fnv::FnvHasher::default();
        run_to_end(|cancel| {
            self.graph.each_word(cancel, &mut |word| {
                word.iter().for_each(|letter| hasher.write_u8(letter.index() as u8));
                hasher.write_u8(u8::MAX);
            })
        });
        ListMark { name: self.name.clone(), words: self.graph.len(), checksum: hasher.finish() }
    }
}
