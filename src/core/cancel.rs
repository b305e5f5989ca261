//! Lets one thread tell slow work on another to stop.
//!
//! Slow work takes a [`Cancel`] and checks it as it walks the word graph. It keeps only the plays
//! that it may answer with, so that nothing large is left to sort once it is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A request to stop, which every clone shares. It cannot be taken back.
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
