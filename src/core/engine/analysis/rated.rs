//! Puts plays in order by a measure other than the score alone.

use std::cmp::Ordering;

use crate::core::engine::finder::Found;

/// A play and how good it is. The better play is the lesser, as with [`Found`].
#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub merit: f64,
    /// Decides between plays of equal merit.
    pub tie_break: f32,
    pub play: Found,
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
