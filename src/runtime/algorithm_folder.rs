//! The folder of the user's own algorithms, with a TOML file for each.

use crate::platform::is_reserved_by_windows;
use std::collections::{BTreeMap, HashSet};
use std::fs::{self, Permissions};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use encoding_rs::Encoding;
use etcetera::BaseStrategy;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::files::{FileError, MAX_DATA_FILE_BYTES};
use super::user_file;
use super::write::remove_temporary_files;
use crate::app::MayReplace;
use crate::app::features::AlgorithmSave;
use crate::core::Algorithm;
use crate::formats::text::{ReadOptions, TextError, TextReader, io_cause, open_file, read_bytes};

const MAX_FILES: usize = 200;
/// At four bytes each, these fit in a file name on every system.
const MAX_STEM_CHARS: usize = 40;
/// Notepad adds `.txt` to the name that it is given.
const ENDINGS: [&str; 2] = [".toml", ".toml.txt"];

pub(crate) struct AlgorithmFolder {
    /// There is none without a home folder.
    path: Option<PathBuf>,
    encoding: Option<&'static Encoding>,
    files: BTreeMap<PathBuf, KnownFile>,
    folder_problem: Option<String>,
    /// Whether the next scan answers even if the files look the same.
    is_scan_due: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Scan {
    /// In order of file name.
    pub algorithms: Vec<(PathBuf, &'static Algorithm)>,
    /// Only those that no earlier scan gave.
    pub problems: Vec<String>,
}

#[derive(Default)]
struct KnownFile {
    /// The version that was read. There is none once we have written over it.
    version: Option<Version>,
    last_good: Option<&'static Algorithm>,
    error: Option<FileError>,
}

#[derive(PartialEq)]
struct Version {
    modified: Option<SystemTime>,
    length: u64,
    /// Making a file readable changes neither its time nor its length.
    permissions: Permissions,
}

impl AlgorithmFolder {
    pub(crate) fn new(encoding: Option<&'static Encoding>) -> Self {
        Self::at(usual_path(), encoding)
    }

    fn at(path: Option<PathBuf>, encoding: Option<&'static Encoding>) -> Self {
        Self { path, encoding, files: BTreeMap::new(), folder_problem: None, is_scan_due: true }
    }

    /// Gives `None` if nothing has changed since the last scan. Only changed files are read.
    pub(crate) fn scan(&mut self) -> Option<Scan> {
        let (listed, folder_problem) = self.list();
        let is_known = |(path, version): &(PathBuf, Version)| {
            self.files.get(path).is_some_and(|file| file.version.as_ref() == Some(version))
        };
        let has_same_files = listed.len() == self.files.len() && listed.iter().all(is_known);
        if has_same_files && folder_problem == self.folder_problem && !self.is_scan_due {
            return None;
        }
        self.is_scan_due = false;

        let mut scan = Scan::default();
        let mut earlier_files = std::mem::take(&mut self.files);
        for (path, version) in listed {
            let mut file = earlier_files.remove(&path).unwrap_or_default();
            if file.version.as_ref() != Some(&version) {
                file.version = Some(version);
                match self.read(&path) {
                    Ok(algorithm) => (file.last_good, file.error) = (Some(algorithm), None),
                    Err(error) => file.error = Some(error),
                }
                scan.problems.extend(file.error.iter().map(|error| file_problem(&path, error)));
            }
            scan.algorithms.extend(file.last_good.map(|algorithm| (path.clone(), algorithm)));
            self.files.insert(path, file);
        }
        // Without its ending, `my-rule` comes before `my-rule-2`.
        scan.algorithms.sort_by_cached_key(|(path, _)| stem(path));
        if folder_problem != self.folder_problem {
            scan.problems.extend(folder_problem.clone());
            self.folder_problem = folder_problem;
        }
        Some(scan)
    }

    /// Reads the file of this name, without waiting for a scan of the others.
    pub(super) fn read_one(&self, name: &Path) -> Option<&'static Algorithm> {
        self.read(&self.path.as_ref()?.join(name)).ok()
    }

    /// Finds an algorithm of the last scan by its name or else its file's stem, in any case.
    pub(crate) fn find(self, name: &str) -> Option<Result<&'static Algorithm, FileError>> {
        let (wanted, saved_stem) = (folded(name), safe_stem(name));
        let rank = |path: &Path, file: &KnownFile| {
            let stem = folded(&stem(path)?);
            let has_name = file.last_good.is_some_and(|own| folded(own.name()) == wanted);
            let is_broken = file.error.is_some();
            // A broken file has no name to go by, but its stem was probably made from one.
            let from_best_to_worst = [
                stem == wanted && (has_name || is_broken),
                has_name,
                stem == wanted,
                stem == saved_stem && is_broken,
            ];
            from_best_to_worst.iter().position(|&fits| fits)
        };
        let ranked =
            self.files.into_iter().filter_map(|(path, file)| Some((rank(&path, &file)?, file)));
        let (_, file) = ranked.min_by_key(|&(rank, _)| rank)?;
        file.error.map(Err).or(file.last_good.map(Ok))
    }

    /// Fails with `AlreadyExists` if the file to be replaced is no longer the one that was expected.
    pub(crate) fn save(&mut self, save: &AlgorithmSave) -> io::Result<PathBuf> {
        let AlgorithmSave { name, text, replacing, expected } = save;
        let folder =
            self.path.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(folder)?;
        remove_temporary_files(folder);
        let path = match replacing {
            Some(path) => path.to_owned(),
            None if self.list().0.len() >= MAX_FILES => {
                let cause = format!("the folder is full, with {MAX_FILES} algorithms");
                return Err(io::Error::other(cause));
            }
            None => unused_path(folder, name)?,
        };
        let is_as_opened =
            |expected: &String| self.read(&path).is_ok_and(|now| now.source() == Some(expected));
        let may_replace = if replacing.is_some() && expected.as_ref().is_none_or(is_as_opened) {
            MayReplace::Anything
        } else {
            MayReplace::Nothing
        };
        user_file::write(&path, text.as_bytes(), may_replace)?;
        if let Some(file) = self.files.get_mut(&path) {
            file.version = None;
        }
        Ok(path)
    }

    /// A file that has gone already is no error. Of a link, only the link is deleted.
    pub(crate) fn delete(&mut self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        self.files.remove(path);
        self.is_scan_due = true;
        Ok(())
    }

    /// The ordinary files to read, in order, and what is wrong with the folder as a whole.
    fn list(&self) -> (Vec<(PathBuf, Version)>, Option<String>) {
        let Some(folder) = &self.path else { return (Vec::new(), None) };
        let paths = match algorithm_paths(folder) {
            Ok(paths) => paths,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => {
                let (folder, cause) = (folder.display(), io_cause(&error));
                return (Vec::new(), Some(format!("The folder {folder} was not read: {cause}.")));
            }
        };
        let mut files =
            paths.into_iter().filter_map(|path| Version::of(&path).map(|version| (path, version)));
        let listed = files.by_ref().take(MAX_FILES).collect();
        let problem = files.next().map(|_| {
            format!("Only the first {MAX_FILES} algorithms in {} were read.", folder.display())
        });
        (listed, problem)
    }

    fn read(&self, path: &Path) -> Result<&'static Algorithm, FileError> {
        let text = self.text(path).map_err(|error| FileError::new(path, error))?;
        Algorithm::parse(&text, &stem(path).unwrap_or_default())
            .map_err(|error| FileError::new(path, error))
    }

    fn text(&self, path: &Path) -> Result<String, TextError> {
        let options = |encoding| ReadOptions {
            limit: Some(MAX_DATA_FILE_BYTES),
            ..ReadOptions::with(encoding)
        };
        let bytes = read_bytes(open_file(path, &options(None))?, options(self.encoding))?;
        // We save in UTF-8, which an encoding that was named for other files must not garble.
        let is_utf8 = str::from_utf8(&bytes).is_ok() && !bytes.contains(&0);
        let encoding = self.encoding.filter(|_| !is_utf8);
        TextReader::new(Cursor::new(bytes), options(encoding))?.into_string()
    }
}

impl Version {
    /// Only an ordinary file has one, since opening a pipe would wait for ever.
    fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self {
            modified: metadata.modified().ok(),
            length: metadata.len(),
            permissions: metadata.permissions(),
        })
    }
}

fn usual_path() -> Option<PathBuf> {
    let named = std::env::var_os("XDG_CONFIG_HOME")
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute());
    let usual = || etcetera::choose_base_strategy().ok().map(|base| base.config_dir());
    Some(named.or_else(usual)?.join("scrabble-tui").join("algorithms"))
}

fn algorithm_paths(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
    let mut names: Vec<_> = names.filter(|name| stem(Path::new(name)).is_some()).collect();
    names.sort_unstable();
    Ok(names.into_iter().map(|name| folder.join(name)).collect())
}

/// The name without its ending, if it is the name of an algorithm's file.
fn stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    // Hidden files, our temporary files and editors' locks begin like this.
    if name.starts_with(['.', '~']) {
        return None;
    }
    ENDINGS.iter().find_map(|ending| {
        let (stem, rest) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        rest.eq_ignore_ascii_case(ending).then(|| stem.to_owned())
    })
}

fn file_problem(path: &Path, error: &FileError) -> String {
    let name = path.file_name().unwrap_or_default().display();
    let causes = error.causes().join("; ");
    format!("The algorithm {name} could not be read: {}.", causes.trim_end_matches('.'))
}

/// Names are compared in this form, as some file systems compare them.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn unused_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let paths = algorithm_paths(folder)?;
    let taken: HashSet<String> =
        paths.iter().filter_map(|path| stem(path)).map(|stem| folded(&stem)).collect();
    let wanted = safe_stem(name);
    let (mut stem, mut number) = (wanted.clone(), 1);
    while taken.contains(&stem) || is_reserved_by_windows(&stem) {
        number += 1;
        stem = format!("{wanted}-{number}");
    }
    Ok(folder.join(format!("{stem}.toml")))
}

fn safe_stem(name: &str) -> String {
    let name: String = folded(name).chars().take(MAX_STEM_CHARS).collect();
    let words = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    if stem.is_empty() { "algorithm".to_owned() } else { stem }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn empty_folder() -> (TempDir, AlgorithmFolder) {
        let parent = TempDir::new().unwrap();
        let path = parent.path().join("algorithms");
        (parent, AlgorithmFolder::at(Some(path), Some(encoding_rs::WINDOWS_1250)))
    }

    fn file(name: &str, text: &str, replacing: Option<&Path>) -> AlgorithmSave {
        let replacing = replacing.map(Path::to_owned);
        AlgorithmSave { name: name.into(), text: text.into(), replacing, expected: None }
    }

    fn names(scan: &Scan) -> Vec<&str> {
        scan.algorithms.iter().map(|(_, algorithm)| algorithm.name()).collect()
    }

    #[test]
    fn a_scan_sees_a_save_and_a_deletion_even_within_one_tick_of_the_clock() {
        let (_parent, mut folder) = empty_folder();
        assert!(folder.scan().is_some() && folder.scan().is_none());
        let path = folder.save(&file("é", "name = 'é'", None)).unwrap();
        assert_eq!(names(&folder.scan().unwrap()), ["é"]);
        let modified = fs::metadata(&path).unwrap().modified().unwrap();
        folder.save(&file("ü", "name = 'ü'", Some(&path))).unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
        assert_eq!(names(&folder.scan().unwrap()), ["ü"]);
        assert!(folder.scan().is_none());
        folder.delete(&path).unwrap();
        assert!(folder.scan().unwrap().algorithms.is_empty());
    }

    #[test]
    fn a_file_that_breaks_is_named_once_and_keeps_its_last_good_version() {
        let (_parent, mut folder) = empty_folder();
        let path = folder.save(&file("a", "vowel = 1", None)).unwrap();
        folder.scan();
        fs::write(&path, "broken").unwrap();
        let scan = folder.scan().unwrap();
        assert_eq!((names(&scan), scan.problems.len()), (vec!["a"], 1));
        folder.save(&file("b", "vowel = 2", None)).unwrap();
        let scan = folder.scan().unwrap();
        assert_eq!((names(&scan), scan.problems.len()), (vec!["a", "b"], 0));
        fs::write(&path, "broken again").unwrap();
        assert_eq!(folder.scan().unwrap().problems.len(), 1);
    }

    #[test]
    fn a_new_file_gets_a_safe_and_unused_name() {
        let (_parent, mut folder) = empty_folder();
        for (name, file_name) in [
            ("Big Q!", "big-q.toml"),
            ("big q", "big-q-2.toml"),
            ("../a\\b.c", "a-b-c.toml"),
            ("...", "algorithm.toml"),
            ("NUL", "nul-2.toml"),
            ("com1", "com1-2.toml"),
            ("हिन्दी 五", "हिन्दी-五.toml"),
        ] {
            let path = folder.save(&file(name, "vowel = 1", None)).unwrap();
            assert_eq!(path, folder.path.as_ref().unwrap().join(file_name));
        }
    }
}
