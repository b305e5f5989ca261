//! The few best of a search's plays, by a measure other than the score alone.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::core::engine::finder::Found;

/// A play and how good it is. The better play is the lesser, as with [`Found`].
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub merit: f64,
    /// Decides between plays of equal merit.
    pub tie_break: f32,
    pub play: Found,
}

/// A rack of blanks has millions of plays, which would be slow to sort and slow to free. This
/// keeps only the best so far, with the worst of them on top of the heap.
pub(super) struct Leaders {
    plays: BinaryHeap<Rated>,
    size: usize,
}

impl Leaders {
    pub(super) fn new(size: usize) -> Self {
        Self { plays: BinaryHeap::new(), size }
    }

    pub(super) fn would_keep(&self, rated: &Rated) -> bool {
        self.plays.len() < self.size || self.plays.peek().is_some_and(|worst| rated < worst)
    }

    pub(super) fn offer(&mut self, rated: Rated) {
        if self.would_keep(&rated) {
            if self.plays.len() == self.size {
                self.plays.pop();
            }
            self.plays.push(rated);
        }
    }

    /// The best comes first.
    pub(super) fn into_plays(self) -> impl Iterator<Item = Found> {
        self.plays.into_sorted_vec().into_iter().map(|rated| rated.play)
    }
}

impl Ord for Rated {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_merit = other.merit.total_cmp(&self.merit);
        by_merit
            .then_with(|| other.tie_break.total_cmp(&self.tie_break))
            .then_with(|| self.play.cmp(&other.play))
    }
}

impl PartialOrd for Rated {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Rated {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Rated {}
