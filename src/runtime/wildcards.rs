//! A Windows shell leaves `*` and `?` for the program to expand.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::platform::Platform;

/// This is only for arguments that are files, since `qu?z` is a word with a blank. A pattern that
/// matches nothing stays as it is, so that the command reports it as a missing file.
pub(crate) fn expand_wildcards(paths: &[PathBuf], platform: Platform) -> Vec<PathBuf> {
    let expand = |path: &PathBuf| {
        let found = platform.is_windows().then(|| matching(path)).flatten();
        found.filter(|found| !found.is_empty()).unwrap_or_else(|| vec![path.clone()])
    };
    paths.iter().flat_map(expand).collect()
}

fn matching(path: &Path) -> Option<Vec<PathBuf>> {
    // Brackets are ordinary characters on Windows.
    let pattern = path.to_str().filter(|it| it.contains(['*', '?']))?.replace('[', "[[]");
    let options = MatchOptions {
        case_sensitive: false,
        require_literal_leading_dot: true,
        ..MatchOptions::new()
    };
    Some(glob::glob_with(&pattern, options).ok()?.flatten().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_are_expanded_only_on_windows() {
        let folder = tempfile::TempDir::new().unwrap();
        let paths = |names: &[&str]| Vec::from_iter(names.iter().map(|it| folder.path().join(it)));
        for file in paths(&["a.gcg", "b [1].GCG", "._a.gcg", "c.txt"]) {
            std::fs::write(file, "").unwrap();
        }
        let typed = paths(&["*.gcg", "? [1].*", "*.cgp", "c.txt"]);
        let found = paths(&["a.gcg", "b [1].GCG", "b [1].GCG", "*.cgp", "c.txt"]);
        assert_eq!(expand_wildcards(&typed, Platform::Windows), found);
        assert_eq!(expand_wildcards(&typed, Platform::Unix), typed);
    }
}
