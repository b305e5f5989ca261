//! Scrabble scoring, as the `scrabble-tui` program does it. The library is the [`core`] module.

mod app;
mod cli;
pub mod core;
mod formats;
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
