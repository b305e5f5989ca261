//! Tells at a glance that some letters make no word, in whatever order they are laid.

use std::iter::Sum;
use std::ops::{Add, Range};

use super::WordGraph;
use crate::core::base::{Cancel, Cancelled, scramble};
use crate::core::tiles::Letter;

/// A blank asks about every letter, so a false yes must be rare. That takes two bytes a word.
const WORDS_IN_A_BLOCK: usize = 4;
const BITS_OF_A_WORD: usize = 5;

/// Each word sets the bits of one of these, which are quicker to look up than to work out.
static PATTERNS: [u64; 256] = {
    let (mut patterns, mut index) = ([0; 256], 0);
    while index < patterns.len() * BITS_OF_A_WORD {
        patterns[index / BITS_OF_A_WORD] |= 1 << (scramble(index as u64) % 64);
        index += 1;
    }
    patterns
};

/// Some letters in no order, as the sum of a hash of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::core) struct Jumble(u64);

impl Jumble {
    pub(in crate::core) fn of(letter: Letter) -> Self {
        static HASHES: [u64; 64] = {
            let (mut hashes, mut index) = ([0; 64], 0);
            while index < hashes.len() {
                hashes[index] = scramble(index as u64);
                index += 1;
            }
            hashes
        };
        Self(HASHES[letter.index()])
    }

    /// Its place in a table of this size.
    pub(in crate::core) fn slot(self, size: usize) -> usize {
        (((self.0 >> 32) * size as u64) >> 32) as usize
    }
}

impl Add for Jumble {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sum for Jumble {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

/// A Bloom filter of a list's words as jumbles. All of a word's bits are in one block, so that a
/// question is one read of memory.
#[derive(Clone, Debug)]
pub(in crate::core) struct AnagramFilter {
    blocks: Vec<u64>,
}

impl AnagramFilter {
    pub(super) fn of(graph: &WordGraph, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut filter = Self { blocks: vec![0; graph.len() / WORDS_IN_A_BLOCK + 1] };
        graph.each_word(cancel, &mut |word| {
            let (block, bits) = filter.place(word.iter().copied().map(Jumble::of).sum());
            filter.blocks[block] |= bits;
        })?;
        Ok(filter)
    }

    /// A no is certain, and a yes is not.
    pub(in crate::core) fn may_spell_a_word(&self, jumble: Jumble) -> bool {
        let (block, bits) = self.place(jumble);
        self.blocks[block] & bits == bits
    }

    /// The letters that may make a word if one is added to the jumble, of those in this range.
    pub(in crate::core) fn completing(&self, jumble: Jumble, letters: Range<usize>) -> u64 {
        let completes = |index| self.may_spell_a_word(jumble + Jumble::of(Letter::at(index)));
        letters.clone().rfold(0, |set, index| 2 * set + u64::from(completes(index)))
            << letters.start
    }

    fn place(&self, jumble: Jumble) -> (usize, u64) {
        let pattern = PATTERNS[(jumble.0 >> 8) as usize % PATTERNS.len()];
        (jumble.slot(self.blocks.len()), pattern.rotate_left(jumble.0 as u32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::base::run_to_end;
    use crate::core::lexicon::GraphBuilder;
    use crate::core::tiles::TileSet;

    #[test]
    fn a_word_that_is_added_later_passes_the_filter_in_any_order() {
        let spell = |word| TileSet::english().spell(word).unwrap();
        let passes = |graph: &WordGraph, word| {
            let jumble = spell(word).into_iter().map(Jumble::of).sum();
            run_to_end(|cancel| graph.anagrams(cancel)).may_spell_a_word(jumble)
        };
        let mut graph = GraphBuilder::default().build();
        assert!(!passes(&graph, "zen"));
        graph.set(&spell("zen"), true);
        assert!(passes(&graph, "zen") && passes(&graph, "nez"));
    }
}
