//! Reads many games on every core, without holding many large ones at once.

use std::iter::from_fn;

use rayon::prelude::*;

use crate::formats::text::KIB;

/// Enough to keep every core busy, and few enough to take little memory.
const MAX_AT_ONCE: usize = 128;
/// A real game is well under this. In memory a game can take 200 times the size of its file.
const MAX_SHARING_BYTES: u64 = 32 * KIB;

/// What `read` makes of each item, in order. A large one is read alone, on the caller's thread.
pub(super) fn read_each<T: Send, R: Send>(
    items: Vec<T>,
    bytes: impl Fn(&T) -> u64,
    read: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    let mut items = items.into_iter().peekable();
    let batch = move || {
        let small = from_fn(|| items.next_if(|item| bytes(item) <= MAX_SHARING_BYTES));
        let small = Vec::from_iter(small.take(MAX_AT_ONCE));
        match small.is_empty() {
            true => Some(vec![read(items.next()?)]),
            false => Some(small.into_par_iter().map(&read).collect()),
        }
    };
    from_fn(batch).flatten()
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::formats::text::MIB;

    #[test]
    fn a_large_game_is_read_only_when_it_is_asked_for_and_with_no_other() {
        let (sizes, started) = (vec![1, 2, MIB, 2 * MIB, 3], Mutex::new(0));
        let read = |size| {
            *started.lock().unwrap() += 1;
            size
        };
        let seen =
            read_each(sizes, |&size| size, read).map(|size| (size, *started.lock().unwrap()));
        assert_eq!(Vec::from_iter(seen), [(1, 2), (2, 2), (MIB, 3), (2 * MIB, 4), (3, 5)]);
    }
}
