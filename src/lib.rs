//! Scrabble scoring, as the `scrabble-tui` program does it. The library is the [`core`] module.

mod app;
#[cfg_attr(not(test), warn(clippy::wildcard_enum_match_arm))]
mod cli;
#[cfg_attr(not(test), warn(clippy::wildcard_enum_match_arm))]
pub mod core;
#[cfg_attr(not(test), warn(clippy::wildcard_enum_match_arm))]
mod formats;
mod platform;
mod runtime;
mod ui;

#[cfg(feature = "unstable-internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(test)]
mod testing;

/// The program itself, for its binary. It is no part of the supported library.
#[doc(hidden)]
pub use cli::main;
