//! What every tier needs: points, plain text, cancelling and seeded randomness.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A score. It is wide enough for any tile set on any layout that can be loaded.
pub type Points = i64;

/// The most that a tile or a bingo may be worth.
pub(crate) const MAX_VALUE: Points = 1000;

/// The most that a turn may score. An `f64` holds any such score exactly, and a board's worth of them
/// fits a total. Totals saturate all the same, since a record can have any number of turns.
pub(crate) const MAX_SCORE: Points = 9_000_000_000_000_000;

/// The text without a byte-order mark, and with every line ending in LF.
pub(super) fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// The text in lower case and without accents, for finding a name however it is typed.
pub(crate) fn plain(text: &str) -> String {
    text.to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// Lets one thread tell slow work on another to stop. Clones share it, and it cannot be taken back.
///
/// Slow work checks it as it walks the word graph. It keeps only the plays that it may answer
/// with, so that nothing large is left to sort once it is told to stop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

/// The work was told to stop, and has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub(crate) struct Cancelled;

impl Cancel {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// This is one read of memory, so an inner loop can afford it.
    #[inline]
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}

/// Does work that could be cancelled, for a caller that will wait however long it takes.
pub(crate) fn run_to_end<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    match work(&Cancel::default()) {
        Ok(answer) => answer,
        Err(Cancelled) => unreachable!("only the work itself holds this token"),
    }
}

/// Chance that a seed repeats on every machine and in every release.
///
/// The `rand` crate may change how it shuffles between versions, so only the raw stream is used.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// Each `stream` of one seed gives numbers of its own.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let mut numbers = ChaCha8Rng::seed_from_u64(seed);
        numbers.set_stream(stream);
        Self(numbers)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `limit`.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.next()) * limit as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Spreads a small number over all 64 bits, as SplitMix64 does, so that such keys can be XORed.
pub(super) const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
