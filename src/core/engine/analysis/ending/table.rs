//! What is known of the positions that the search has met.

use hashbrown::HashMap;

use super::search::{Breadth, LIMITLESS, Outcome, Window};
use crate::core::base::Points;

/// With this many the table takes about 30 MB, and one more would double it.
const MAX_ENTRIES: usize = 458_000;

#[derive(Default)]
pub(super) struct Table(HashMap<u64, Entry>);

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A narrow search can be wrong, so what it found is kept apart from what is proved.
    proved: Bounds,
    guessed: Bounds,
    breadth: Breadth,
    /// The move that did best.
    pub best: u32,
    /// The logarithm of the work that the entry saves.
    worth: u8,
}

#[derive(Clone, Copy)]
struct Bounds {
    lowest: Points,
    highest: Points,
}

impl Bounds {
    const NONE: Self = Self { lowest: -LIMITLESS, highest: LIMITLESS };

    fn answer(self, window: Window) -> Option<Points> {
        if self.lowest >= window.ceiling || self.lowest == self.highest {
            Some(self.lowest)
        } else {
            (self.highest <= window.floor).then_some(self.highest)
        }
    }

    fn narrow(&mut self, value: Points, window: Window) {
        if value > window.floor {
            *self = Self { lowest: value, highest: self.highest.max(value) };
        }
        if value < window.ceiling {
            *self = Self { lowest: self.lowest.min(value), highest: value };
        }
    }
}

impl Entry {
    pub(super) fn answer(&self, window: Window, breadth: Breadth) -> Option<Outcome> {
        let guess = || self.guessed.answer(window).filter(|_| self.breadth >= breadth);
        (self.proved.answer(window).map(Outcome::proved))
            .or_else(|| guess().map(|value| Outcome { value, is_proved: false }))
    }
}

impl Table {
    pub(super) fn get(&self, key: u64) -> Option<&Entry> {
        self.0.get(&key)
    }

    pub(super) fn note(
        &mut self,
        key: u64,
        (outcome, best): (Outcome, u32),
        (window, breadth): (Window, Breadth),
        work: u64,
    ) {
        if self.0.len() >= MAX_ENTRIES {
            self.evict_cheaper_half();
        }
        let new = Entry { proved: Bounds::NONE, guessed: Bounds::NONE, breadth, best, worth: 0 };
        let entry = self.0.entry(key).or_insert(new);
        if outcome.is_proved {
            entry.proved.narrow(outcome.value, window);
        } else {
            if entry.breadth != breadth {
                (entry.guessed, entry.breadth) = (Bounds::NONE, breadth);
            }
            entry.guessed.narrow(outcome.value, window);
        }
        if outcome.value > window.floor {
            entry.best = best;
        }
        entry.worth = entry.worth.max(work.max(1).ilog2() as u8);
    }

    fn evict_cheaper_half(&mut self) {
        let mut worths = Vec::from_iter(self.0.values().map(|entry| entry.worth));
        let middle = *worths.select_nth_unstable(self.0.len() / 2).1;
        // Entries that were only removed would leave marks behind, which make the table grow.
        let kept = Vec::from_iter(self.0.drain().filter(|(_, entry)| entry.worth > middle));
        self.0.extend(kept);
    }
}
