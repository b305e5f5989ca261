//! The real binary: as a command, and on Unix through a pty.
#![allow(clippy::unwrap_used, clippy::panic)]

mod commands;
mod released;
mod sandbox;
mod word_lists;

#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod terminal;
