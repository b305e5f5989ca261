//! Everything that touches the world: the terminal, the event loop, files and the state folder.

pub(crate) mod algorithm_folder;
mod aspell;
mod basic_colours;
mod batches;
mod completion;
mod effects;
mod event_loop;
pub(crate) mod files;
pub(crate) mod game_folder;
mod input;
mod launch;
mod store;
mod system_words;
mod terminal;
pub(crate) mod user_file;
mod wildcards;
pub(crate) mod words;
mod write;

pub(crate) use completion::expand_home;
pub(crate) use launch::{Launch, Start, run, starting_tiles};
pub(crate) use store::SavedSettings;
pub(crate) use wildcards::expand_wildcards;
