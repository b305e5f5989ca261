//! What version 0.1.0 promised, and in `v0_2` and so on what each later release added. A release
//! may add more, but must pass these tests.

mod commands;
mod json;
mod library;
mod v0_2;
mod v0_3;

#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod resumed;
#[cfg(unix)]
mod sheet;
#[cfg(unix)]
mod state_folder;
#[cfg(unix)]
mod v0_4;
