//! What finds, judges and chooses moves.

pub(crate) mod analysis;
pub(crate) mod finder;
pub(crate) mod practice;
pub(crate) mod review;
mod shortlist;
pub(crate) mod strategy;
