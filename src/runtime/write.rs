//! Writing a file so that nothing is lost if that is cut short.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const TEMPORARY_PREFIX: &str = ".tmp";
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The file is the old one or the new one, whole, whenever the program or the machine stops.
pub(super) fn write_atomically(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let path = link_target(path)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    // Renaming over a file needs no permission to write to it, so that is asked for here.
    if let Some(existing) = &existing {
        if existing.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        File::options().write(true).open(&path)?;
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made like any new file, and not private to its owner as a temporary one would be.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells another copy of the program that this file is no leftover.
    file.as_file().try_lock().ok();
    file.as_file_mut().write_all(bytes)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions()).ok();
    }
    file.as_file().sync_all()?;
    if overwrite { file.persist(&path) } else { file.persist_noclobber(&path) }
        .map_err(|error| error.error)?;
    // This makes the new name outlast a power cut, where a folder can be opened at all.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Deletes the temporary files that a kill left in one of our own folders.
pub(super) fn remove_temporary_files(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|it| it.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX))
    {
        let is_in_use = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if entry.path().is_file() && !File::open(entry.path()).is_ok_and(is_in_use) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Through a link it is the file that is written, even one that does not exist yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS);
    chain
        .last()
        .filter(|last| !last.is_symlink())
        .ok_or_else(|| io::Error::other("its links go round in a circle"))
}
