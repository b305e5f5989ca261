use std::fmt;
use std::ops::{Deref, DerefMut};

/// Up to `N` rules, held in place so that a formula is `Copy` and can be a constant.
#[derive(Clone, Copy)]
pub(crate) struct List<T, const N: usize> {
    items: [T; N],
    len: usize,
}

/// What a list holds in its unused places. `Default` cannot be called in a constant.
pub(crate) trait Filler: Copy {
    const FILLER: Self;
}

impl<T: Filler, const N: usize> List<T, N> {
    pub(crate) const EMPTY: Self = Self { items: [T::FILLER; N], len: 0 };

    /// Takes the first `N` items.
    pub(crate) const fn new(items: &[T]) -> Self {
        let mut list = Self::EMPTY;
        while list.len < items.len() && list.len < N {
            list.items[list.len] = items[list.len];
            list.len += 1;
        }
        list
    }

    /// False if the list is full. An index past the end means the end.
    pub(crate) fn try_insert(&mut self, index: usize, item: T) -> bool {
        if self.len == N {
            return false;
        }
        let index = index.min(self.len);
        self.items.copy_within(index..self.len, index + 1);
        self.items[index] = item;
        self.len += 1;
        true
    }

    /// An index past the end removes nothing.
    pub(crate) fn remove(&mut self, index: usize) {
        if index < self.len {
            self.items.copy_within(index + 1..self.len, index);
            self.len -= 1;
        }
    }

    pub(crate) fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        let kept: Vec<T> = self.iter().copied().filter(keep).collect();
        *self = Self::new(&kept);
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for List<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for List<T, N> {}

impl<T: fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
