//! What version 0.1.0 promised. A later release may add to it, but must pass these tests.

mod commands;
mod library;

#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod sheet;
#[cfg(unix)]
mod state_folder;
