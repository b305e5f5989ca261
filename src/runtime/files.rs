//! Reading and writing the user's files. Every error names its file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::core::{Layout, Overrides, TileSet};
pub(crate) use crate::formats::FileError;
use crate::formats::FileProblem;
use crate::formats::gcg::{self, Record};
use crate::formats::text::{KIB, ReadOptions, TextReader};

const MAX_DATA_FILE_BYTES: u64 = 256 * KIB;

pub(crate) fn text(path: &Path, limit: u64, options: ReadOptions) -> Result<String, FileError> {
    let reader = TextReader::open(path, ReadOptions { limit: Some(limit), ..options });
    reader.and_then(TextReader::into_string).map_err(|error| FileError::new(path, error))
}

pub(crate) fn tiles(path: &Path, options: ReadOptions) -> Result<TileSet, FileError> {
    TileSet::parse(&text(path, MAX_DATA_FILE_BYTES, options)?, &stem(path))
        .map_err(|error| FileError::new(path, error))
}

pub(crate) fn layout(path: &Path, options: ReadOptions) -> Result<Layout, FileError> {
    Layout::parse(&text(path, MAX_DATA_FILE_BYTES, options)?, &stem(path))
        .map_err(|error| FileError::new(path, error))
}

pub(crate) fn record(
    path: &Path,
    overrides: &Overrides,
    options: ReadOptions,
) -> Result<Record, FileError> {
    let options = overrides.tiles.iter().fold(options, ReadOptions::for_tiles);
    gcg::read(&text(path, gcg::MAX_FILE_BYTES, options)?, overrides)
        .map_err(|faults| FileError::new(path, FileProblem::Record(faults)))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// By its name, or since Notepad adds `.txt`, by its first lines. A pipe can be read only once.
pub(crate) fn is_record(path: &Path) -> bool {
    let start = || {
        TextReader::new(File::open(path).ok()?.take(2 * KIB), ReadOptions::default())
            .ok()?
            .into_string()
            .ok()
    };
    has_extension(path, "gcg")
        || path.is_file()
            && start().is_some_and(|text| text.lines().any(|line| line.starts_with("#player1 ")))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The file is the old one or the new one, whole, whenever the program or the machine stops.
pub(super) fn write_atomically(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    // Through a link, it is the file that is replaced and not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made like any new file, and not private to its owner as a temporary one would be.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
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
