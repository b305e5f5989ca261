//! What `--algorithm` names: a built-in algorithm, a file, one of the user's folder, or all of them.

use std::ffi::OsStr;
use std::path::Path;

use encoding_rs::Encoding;

use super::Failure;
use super::args::algorithm_names;
use super::output::remark;
use super::settings::named_or_file;
use crate::core::Algorithm;
use crate::formats::text::ReadOptions;
use crate::runtime::algorithm_folder::AlgorithmFolder;
use crate::runtime::files;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AlgorithmChoice {
    One(&'static Algorithm),
    All,
}

impl AlgorithmChoice {
    /// The folder comes last, so that nothing saved there changes what a script means.
    pub(super) fn resolve(
        name: &OsStr,
        encoding: Option<&'static Encoding>,
    ) -> Result<Self, Failure> {
        let path = Path::new(name);
        let is_file = path.exists() && !path.is_dir();
        let mut known = vec![algorithm_names()];
        let unknown = name.to_str().filter(|name| !is_file && Algorithm::named(name).is_none());
        if let Some(name) = unknown {
            if name.eq_ignore_ascii_case("all") {
                return Ok(Self::All);
            }
            let mut folder = AlgorithmFolder::new(encoding);
            let scan = folder.scan().unwrap_or_default();
            if let Some(found) = folder.find(name) {
                return Ok(Self::One(found?));
            }
            // The name may be inside one of the files that could not be read.
            scan.problems.iter().for_each(remark);
            known.extend(scan.algorithms.iter().map(|(_, own)| own.flag_name().to_owned()));
        }
        let read = |path: &Path| files::algorithm(path, ReadOptions::with(encoding));
        named_or_file(name, "algorithm", Algorithm::named, read, || known.join(", ")).map(Self::One)
    }

    pub(super) fn one(self) -> Option<&'static Algorithm> {
        match self {
            Self::One(algorithm) => Some(algorithm),
            Self::All => None,
        }
    }
}

/// The algorithms of the user's folder. Each broken file is named on standard error.
pub(super) fn own_algorithms(encoding: Option<&'static Encoding>) -> Vec<&'static Algorithm> {
    let scan = AlgorithmFolder::new(encoding).scan().unwrap_or_default();
    scan.problems.iter().for_each(remark);
    scan.algorithms.into_iter().map(|(_, algorithm)| algorithm).collect()
}
