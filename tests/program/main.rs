//! The real binary: as a command, and on Unix through a pty.
#![allow(clippy::unwrap_used, clippy::panic)]

mod coach;
mod commands;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod first_screen;
#[cfg(unix)]
mod game_lists;
// Only on Linux do the variables of a test set the locale.
#[cfg(target_os = "linux")]
mod languages;
mod lexicons;
mod meanings;
mod own_algorithms;
mod records;
mod released;
mod sandbox;
mod seasons;
#[cfg(unix)]
mod two_windows;
mod users_files;
mod word_lists;

#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod other_systems;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod standings;
#[cfg(unix)]
mod study;
#[cfg(unix)]
mod terminal;
