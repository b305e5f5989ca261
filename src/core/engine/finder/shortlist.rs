use std::collections::BinaryHeap;

use super::{Collector, Found, NO_FLOOR};
use crate::core::base::Points;

/// The best plays seen so far, with the worst of them on top of the heap.
pub(super) struct Shortlist {
    plays: BinaryHeap<Found>,
    size: usize,
    floor: Points,
}

impl Shortlist {
    pub(super) fn new(size: usize) -> Self {
        Self { plays: BinaryHeap::new(), size, floor: NO_FLOOR }
    }

    pub(super) fn into_sorted(self) -> Vec<Found> {
        self.plays.into_sorted_vec()
    }
}

impl Collector for Shortlist {
    fn floor(&self) -> Points {
        self.floor
    }

    fn offer(&mut self, found: Found) {
        if found.points() < self.floor {
            return;
        }
        if self.plays.len() < self.size {
            self.plays.push(found);
        } else if let Some(mut worst) = self.plays.peek_mut().filter(|worst| found < **worst) {
            *worst = found;
        }
        if self.plays.len() == self.size {
            self.floor = self.plays.peek().map_or(Points::MAX, Found::points);
        }
    }
}
