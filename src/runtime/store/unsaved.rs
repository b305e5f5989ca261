//! The editor's unsaved changes. Each running copy keeps its own as `unsaved/ID.json`, and holds
//! `ID.lock` beside it. One that nobody holds was left by an earlier run.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use super::document::{Document, try_lock};
use super::{settings, state_folder};
use crate::app::features::UnsavedAlgorithm;
use crate::runtime::write::write_atomically;

/// Where 0.3.0 kept the changes, in the settings.
const FORMER_KEY: &[&str] = &["unsaved_algorithm"];

pub(in crate::runtime) struct UnsavedStore {
    run: String,
    /// This copy's file, and its lock.
    held: Option<(PathBuf, File)>,
}

impl UnsavedStore {
    /// Takes over the latest changes that were left. `run` tells this run from any other.
    pub(in crate::runtime) fn open(run: String) -> (Self, Option<UnsavedAlgorithm>) {
        let mut store = Self { run, held: None };
        let left = store.move_from_settings().or_else(|| store.take_over());
        (store, left)
    }

    pub(super) fn keep(&mut self, unsaved: Option<&UnsavedAlgorithm>) -> io::Result<()> {
        let Some(unsaved) = unsaved else {
            let Some((path, _lock)) = self.held.take() else { return Ok(()) };
            return fs::remove_file(&path).and(fs::remove_file(path.with_extension("lock")));
        };
        let path = match &self.held {
            Some((path, _)) => path.clone(),
            None => {
                let path = folder()?.join(format!("{}.json", self.run));
                self.held =
                    try_lock(&path.with_extension("lock"))?.map(|lock| (path.clone(), lock));
                path
            }
        };
        write_atomically(&path, &serde_json::to_vec_pretty(unsaved)?, true)
    }

    fn take_over(&mut self) -> Option<UnsavedAlgorithm> {
        let entries = fs::read_dir(folder().ok()?).ok()?.flatten();
        let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "json") && path.is_file());
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths.into_iter().find_map(|path| {
            let lock = try_lock(&path.with_extension("lock")).ok()??;
            let unsaved = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
            self.held = Some((path, lock));
            Some(unsaved)
        })
    }

    fn move_from_settings(&mut self) -> Option<UnsavedAlgorithm> {
        let path = settings::path().ok()?;
        Document::read(&path).ok()?.get::<UnsavedAlgorithm>(FORMER_KEY)?;
        let mut moved = None;
        let change = |file: &mut Document| {
            moved = file.get(FORMER_KEY);
            self.keep(moved.as_ref())?;
            file.set(FORMER_KEY, None::<UnsavedAlgorithm>)
        };
        // Changes that could not be moved are still worth showing.
        Document::change(&path, change).ok();
        moved
    }
}

fn folder() -> io::Result<PathBuf> {
    Ok(state_folder()?.join("unsaved"))
}
