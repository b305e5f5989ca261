//! The state folder: saved games and settings. docs/file-formats.md describes what is in it.

mod document;
mod games;
mod practice;
mod settings;
mod unsaved;
mod worker;

use std::io;
use std::path::PathBuf;

use etcetera::BaseStrategy;
pub(super) use games::GameStore;
pub(crate) use settings::SavedSettings;
pub(super) use unsaved::UnsavedStore;
pub(super) use worker::{Store, StoreWorker};

fn state_folder() -> io::Result<PathBuf> {
    let named =
        std::env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let usual = || {
        etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()))
    };
    let base = named.or_else(usual).ok_or_else(|| io::Error::other("there is no home folder"))?;
    Ok(base.join("scrabble-tui"))
}
