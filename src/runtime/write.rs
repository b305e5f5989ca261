//! Writing a file so that nothing is lost if that is cut short.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform::Platform;

const TEMPORARY_PREFIX: &str = ".tmp";
/// As many as Linux follows.
const MAX_LINKS: usize = 40;
const MAX_BUSY_WAIT: Duration = Duration::from_secs(2);
const BUSY_INTERVAL: Duration = Duration::from_millis(20);

/// The file is the old one or the new one, whole, whenever the program or the machine stops.
pub(super) fn write_atomically(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    retry_while_busy(Platform::CURRENT, || write_once(path, bytes, overwrite))
}

/// Windows refuses to replace a file while another copy, or a virus scanner, is reading it.
fn retry_while_busy(
    platform: Platform,
    mut write: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    let began = Instant::now();
    loop {
        match write() {
            Err(error) if platform.means_busy(&error) && began.elapsed() < MAX_BUSY_WAIT => {
                thread::sleep(BUSY_INTERVAL)
            }
            result => return result,
        }
    }
}

fn write_once(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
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
    unless_unsupported(Platform::CURRENT, file.as_file().sync_all())?;
    if Platform::CURRENT.is_windows() {
        // There the lock would keep other copies from reading the file under its new name.
        file.as_file().unlock().ok();
    }
    if overwrite {
        // Unlike `persist`, this can replace a file that is open in another copy on Windows.
        fs::rename(&file, &path)?;
    } else if let Err(refusal) = file.persist_noclobber(&path) {
        claim_and_rename(refusal.file.path(), &path)?;
    }
    // This makes the new name outlast a power cut, where a folder can be opened at all.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// A file that a network share cannot flush is still written. Any other failure may mean that it is not.
fn unless_unsupported(platform: Platform, flushed: io::Result<()>) -> io::Result<()> {
    flushed.or_else(|error| if platform.means_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Renames without replacing, on a file system that cannot do so in one step.
fn claim_and_rename(from: &Path, to: &Path) -> io::Result<()> {
    File::create_new(to)?;
    fs::rename(from, to).inspect_err(|_| drop(fs::remove_file(to)))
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

#[cfg(test)]
mod tests {
    use super::*;

    fn failure(number: i32) -> io::Result<()> {
        Err(io::Error::from_raw_os_error(number))
    }

    #[test]
    fn windows_is_asked_again_while_the_file_is_open_elsewhere() {
        // 5 is access denied, 32 a sharing violation and 112 a full disk.
        let tries = |platform, numbers: &[i32]| {
            let mut numbers = numbers.iter();
            retry_while_busy(platform, || numbers.next().map_or(Ok(()), |&it| failure(it))).is_ok()
        };
        assert!(tries(Platform::Windows, &[5, 32]));
        assert!(!tries(Platform::Windows, &[112]));
        assert!(!tries(Platform::Mac, &[5]));
    }

    #[test]
    fn a_share_that_cannot_flush_still_saves() {
        // On a Mac 45 is "not supported", and 28 a full disk.
        assert!(unless_unsupported(Platform::Mac, failure(45)).is_ok());
        assert!(unless_unsupported(Platform::Mac, failure(28)).is_err());
    }

    #[test]
    fn renaming_in_two_steps_replaces_nothing() {
        let folder = tempfile::TempDir::new().unwrap();
        let [new, taken, free] = ["new", "taken", "free"].map(|name| folder.path().join(name));
        fs::write(&new, "ours").unwrap();
        fs::write(&taken, "theirs").unwrap();
        assert_eq!(
            claim_and_rename(&new, &taken).unwrap_err().kind(),
            io::ErrorKind::AlreadyExists
        );
        claim_and_rename(&new, &free).unwrap();
        assert_eq!([taken, free].map(|it| fs::read_to_string(it).unwrap()), ["theirs", "ours"]);
    }
}
