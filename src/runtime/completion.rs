//! Paths as they are typed in a dialog, where no shell has helped.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

const MAX_ENTRIES_READ: usize = 20_000;

pub(crate) fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// The names in the typed folder that begin with the typed name, in any case: its folders, and its
/// files with one of these endings.
pub(super) fn completions(typed: &str, endings: &[&str]) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let folder = expand_home(Path::new(if folder.is_empty() { "." } else { folder }));
    let start = start.to_lowercase();
    let complete = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && !start.starts_with('.');
        let ending = Path::new(&name).extension().unwrap_or_default();
        match name.to_lowercase().starts_with(&start) && !is_hidden {
            true if entry.path().is_dir() => Some(name + "/"),
            true if endings.iter().any(|it| ending.eq_ignore_ascii_case(it)) => Some(name),
            _ => None,
        }
    };
    let mut names: Vec<String> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MAX_ENTRIES_READ)
        .filter_map(complete)
        .collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}
