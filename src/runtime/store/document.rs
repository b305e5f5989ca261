//! A JSON file in the state folder that is read and changed a key at a time. A value that is wrong,
//! or that a later release added, costs no other value, and is written back as it was found.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::formats::printable::file_name;
use crate::formats::text::{MIB, ReadOptions};
use crate::formats::{FileError, FileProblem};
use crate::runtime::files;
use crate::runtime::write::write_atomically;

/// The format of both the settings and the practice.
const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 4 * MIB;
/// A copy that is suspended while it holds the lock must not hold up our saves for ever.
const MAX_LOCK_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, Default)]
pub(super) struct Document(Map<String, Value>);

impl Document {
    /// A file that is missing or empty has no keys.
    pub(super) fn read(path: &Path) -> Result<Self, FileError> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = files::text(path, MAX_BYTES, ReadOptions::default())?;
        let keys = serde_json::from_str(if text.trim().is_empty() { "{}" } else { &text });
        keys.map(Self).map_err(|error| FileError::new(path, FileProblem::Json(error)))
    }

    /// Reads the file afresh, since another copy may have changed it. A file that cannot be read is
    /// never replaced.
    pub(super) fn change(
        path: &Path,
        edit: impl FnOnce(&mut Self) -> io::Result<()>,
    ) -> io::Result<()> {
        let (_lock, name) = (lock(path.with_file_name("settings.lock"))?, file_name(path));
        let unreadable = |error: FileError| {
            io::Error::other(format!("{name} cannot be read: {}", error.causes().join("; ")))
        };
        let mut document = Self::read(path).map_err(unreadable)?;
        if document.is_newer() {
            return Err(io::Error::other(format!("{name} is from a newer version")));
        }
        document.set(&["format"], Some(FORMAT))?;
        edit(&mut document)?;
        let bytes = serde_json::to_vec_pretty(&document.0)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(format!("{name} is full, at {} MiB", MAX_BYTES / MIB)));
        }
        write_atomically(path, &bytes, true)
    }

    pub(super) fn is_newer(&self) -> bool {
        self.get::<u64>(&["format"]).is_some_and(|format| format > FORMAT)
    }

    /// `keys` lead through nested tables. A value of the wrong type is as good as none.
    pub(super) fn get<T: DeserializeOwned>(&self, keys: &[&str]) -> Option<T> {
        T::deserialize(self.value(keys)?).ok()
    }

    pub(super) fn has(&self, keys: &[&str]) -> bool {
        self.value(keys).is_some_and(|value| !value.is_null())
    }

    /// The keys of the table that these lead to.
    pub(super) fn keys_of(&self, keys: &[&str]) -> Option<Vec<String>> {
        Some(self.value(keys)?.as_object()?.keys().cloned().collect())
    }

    /// With no value, this removes the key.
    pub(super) fn set(&mut self, keys: &[&str], value: Option<impl Serialize>) -> io::Result<()> {
        let Some((last, outer)) = keys.split_last() else { return Ok(()) };
        let mut table = &mut self.0;
        for &key in outer {
            let inner = table.entry(key).or_insert_with(|| Map::new().into()).as_object_mut();
            table = inner.ok_or_else(|| io::Error::other(format!("\"{key}\" is not a table")))?;
        }
        match value {
            Some(value) => table.insert((*last).to_owned(), serde_json::to_value(value)?),
            None => table.remove(*last),
        };
        Ok(())
    }

    fn value(&self, keys: &[&str]) -> Option<&Value> {
        let (first, inner) = keys.split_first()?;
        inner.iter().try_fold(self.0.get(*first)?, |table, key| table.get(key))
    }
}

/// Keeps other copies from changing a document until it is dropped.
fn lock(path: PathBuf) -> io::Result<File> {
    let began = Instant::now();
    loop {
        match try_lock(&path)? {
            Some(lock) => return Ok(lock),
            None if began.elapsed() < MAX_LOCK_WAIT => thread::sleep(Duration::from_millis(2)),
            None => return Err(io::Error::other("another window is holding the settings")),
        }
    }
}

/// `None` if another copy holds it. A lock is a file of its own, since each write replaces a file.
pub(super) fn try_lock(path: &Path) -> io::Result<Option<File>> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    // Where the file system has no locks, remembering without one beats not remembering.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}
