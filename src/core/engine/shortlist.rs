use std::collections::BinaryHeap;

/// The best few of those seen so far, where the better is the lesser. A rack of blanks has millions
/// of plays, which would be slow to sort and slow to free.
pub(super) struct Shortlist<T> {
    /// The worst is on top.
    kept: BinaryHeap<T>,
    size: usize,
}

impl<T: Ord> Shortlist<T> {
    pub(super) fn new(size: usize) -> Self {
        Self { kept: BinaryHeap::new(), size }
    }

    /// The one that a newcomer must beat, once the list is full.
    pub(super) fn to_beat(&self) -> Option<&T> {
        self.kept.peek().filter(|_| self.kept.len() == self.size)
    }

    pub(super) fn would_keep(&self, item: &T) -> bool {
        self.kept.len() < self.size || self.kept.peek().is_some_and(|worst| item < worst)
    }

    pub(super) fn offer(&mut self, item: T) {
        if self.kept.len() < self.size {
            self.kept.push(item);
        } else if let Some(mut worst) = self.kept.peek_mut().filter(|worst| item < **worst) {
            *worst = item;
        }
    }

    /// The best comes first.
    pub(super) fn into_sorted(self) -> Vec<T> {
        self.kept.into_sorted_vec()
    }
}
