//! What finds, judges and chooses moves.

pub(crate) mod analysis;
pub(crate) mod finder;
pub(crate) mod practice;
pub(crate) mod review;
pub(crate) mod strategy;
