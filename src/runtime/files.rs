//! Reading the user's files. Every error names its file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::core::{Algorithm, Layout, Overrides, TileSet};
pub(crate) use crate::formats::FileError;
use crate::formats::gcg::{self, Record};
use crate::formats::position::ParsedPosition;
use crate::formats::text::{KIB, ReadOptions, TextReader, open_file, read_bytes};
use crate::formats::{FileProblem, cgp, saved_game};

pub(crate) const STDIN_NAME: &str = "standard input";
pub(super) const MAX_DATA_FILE_BYTES: u64 = 256 * KIB;

pub(crate) fn text(path: &Path, limit: u64, options: ReadOptions) -> Result<String, FileError> {
    let reader = TextReader::open(path, ReadOptions { limit: Some(limit), ..options });
    reader.and_then(TextReader::into_string).map_err(|error| FileError::new(path, error))
}

pub(crate) fn tiles(path: &Path, options: ReadOptions) -> Result<TileSet, FileError> {
    TileSet::parse_file(&text(path, MAX_DATA_FILE_BYTES, options)?, &stem(path))
        .map_err(|error| FileError::new(path, error))
}

pub(crate) fn algorithm(
    path: &Path,
    options: ReadOptions,
) -> Result<&'static Algorithm, FileError> {
    Algorithm::parse(&text(path, MAX_DATA_FILE_BYTES, options)?, &stem(path))
        .map_err(|error| FileError::new(path, error))
}

pub(super) fn is_algorithm(path: &Path, options: ReadOptions) -> bool {
    text(path, MAX_DATA_FILE_BYTES, options).is_ok_and(|text| !TileSet::is_tile_set_text(&text))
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
    parse_record(path, &record_text(Some(path), overrides, options)?, overrides)
}

pub(crate) fn positions(
    path: &Path,
    tiles: &TileSet,
    overrides: &Overrides,
    options: ReadOptions,
) -> Result<Vec<ParsedPosition>, FileError> {
    cgp::read(&text(path, MAX_DATA_FILE_BYTES, options.for_tiles(tiles))?, tiles, overrides)
        .map_err(|error| FileError::new(path, error))
}

pub(crate) fn is_positions(path: &Path) -> bool {
    has_ending(path, "cgp")
}

/// Notepad adds `.txt` to the name that it is given.
pub(super) fn has_ending(path: &Path, ending: &str) -> bool {
    has_extension(path, ending)
        || has_extension(path, "txt") && has_extension(&path.with_extension(""), ending)
}

/// With no path, this reads standard input.
pub(crate) fn record_text(
    path: Option<&Path>,
    overrides: &Overrides,
    options: ReadOptions,
) -> Result<String, FileError> {
    let (encoding, options) =
        (options.encoding, ReadOptions { limit: Some(gcg::MAX_FILE_BYTES), ..options });
    let bytes = match path {
        Some(path) => open_file(path, &options).and_then(|file| read_bytes(file, options)),
        None => read_bytes(io::stdin(), options),
    };
    let text = bytes.and_then(|bytes| {
        let encoding = if is_json(&bytes) { Some(encoding_rs::UTF_8) } else { encoding };
        gcg::decode(&bytes, encoding, overrides.tiles.as_ref())
    });
    text.map_err(|error| FileError::new(path.unwrap_or(Path::new(STDIN_NAME)), error))
}

/// A saved game carries its own rules, so the overrides are for GCG alone.
pub(crate) fn parse_record(
    name: &Path,
    text: &str,
    overrides: &Overrides,
) -> Result<Record, FileError> {
    if is_json(text.as_bytes()) {
        return saved_game::read(text).map(Record::from).map_err(|it| FileError::new(name, it));
    }
    gcg::read(text, overrides).map_err(|faults| FileError::new(name, FileProblem::Record(faults)))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// By its name, or since Notepad adds `.txt`, by its first lines. A pipe can be read only once.
pub(crate) fn is_record(path: &Path) -> bool {
    has_extension(path, "gcg")
        || is_saved_game(path)
        || start_of(path).is_some_and(|text| text.lines().any(|line| line.starts_with("#player1 ")))
}

/// By its first keys, since the settings and the commands' output are JSON too.
pub(super) fn is_saved_game(path: &Path) -> bool {
    let has_keys = |start: String| {
        let has = |key| start.contains(&format!("\"{key}\":"));
        has("format") && (has("origin") || has("players"))
    };
    has_extension(path, "json") && start_of(path).is_some_and(has_keys)
}

/// No line of GCG starts with a brace.
fn is_json(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().starts_with(b"{")
}

fn start_of(path: &Path) -> Option<String> {
    let file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    TextReader::new(file.take(2 * KIB), ReadOptions::default()).ok()?.into_string().ok()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
