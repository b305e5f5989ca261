//! All that differs between operating systems, as data, so that each system's logic can be tested on
//! any of them. Only the reading of keys and signals, in `runtime`, is compiled for one system alone.

use std::path::Path;
use std::{fmt, io};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    Windows,
    Mac,
    /// Linux, or any other Unix.
    Unix,
}

impl Platform {
    pub(crate) const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Unix
    };

    pub(crate) fn is_windows(self) -> bool {
        self == Self::Windows
    }

    /// Whether the file system lacks the operation, as a network share may.
    pub(crate) fn means_unsupported(self, error: &io::Error) -> bool {
        // The standard library has no kind for these. They are ERROR_INVALID_FUNCTION and
        // ERROR_NOT_SUPPORTED, then ENOTTY and ENOTSUP.
        let numbers: &[i32] = match self {
            Self::Windows => &[1, 50],
            Self::Mac => &[25, 45],
            Self::Unix => &[],
        };
        [io::ErrorKind::Unsupported, io::ErrorKind::InvalidInput].contains(&error.kind())
            || has_number(error, numbers)
    }

    /// Whether the file may only be open in another program, so that waiting can help.
    pub(crate) fn means_busy(self, error: &io::Error) -> bool {
        // These are ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
        self.is_windows() && has_number(error, &[5, 32, 33])
    }
}

fn has_number(error: &io::Error, numbers: &[i32]) -> bool {
    error.raw_os_error().is_some_and(|number| numbers.contains(&number))
}

/// Windows takes these names for devices, whatever ending follows.
pub(crate) fn is_reserved_by_windows(stem: &str) -> bool {
    let stem = stem.to_lowercase();
    let is_port = |kind| {
        let number = stem.strip_prefix(kind).and_then(|rest| rest.parse::<char>().ok());
        number.is_some_and(char::is_numeric)
    };
    ["con", "prn", "aux", "nul"].contains(&&*stem) || is_port("com") || is_port("lpt")
}

/// Where this computer gets its programs from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Packages {
    /// Debian, or a system that is built on it, such as Ubuntu.
    #[default]
    Debian,
    Homebrew,
    /// Fedora, Arch and the rest, whose packages have no names in common.
    OtherUnix,
    /// Windows has no packages of word lists.
    None,
}

impl Packages {
    /// This reads a file.
    pub(crate) fn detect() -> Self {
        match Platform::CURRENT {
            Platform::Windows => Self::None,
            Platform::Mac => Self::Homebrew,
            Platform::Unix if Path::new("/etc/debian_version").exists() => Self::Debian,
            Platform::Unix => Self::OtherUnix,
        }
    }

    /// `debian` is the best package there. Elsewhere, words come from aspell's dictionary of this name.
    pub(crate) fn for_words(self, debian: &'static str, aspell: &'static str) -> Option<Package> {
        match self {
            Self::Debian => Some(Package::Named(debian)),
            // Homebrew's aspell comes with every other dictionary that we use.
            Self::Homebrew => (aspell != "nb").then_some(Package::Homebrew("aspell")),
            Self::OtherUnix => Some(Package::AspellDictionary(aspell)),
            Self::None => None,
        }
    }

    pub(crate) fn for_wordnet(self) -> Option<Package> {
        match self {
            Self::Debian => Some(Package::Named("wordnet-base")),
            Self::Homebrew => Some(Package::Homebrew("wordnet")),
            Self::OtherUnix => Some(Package::Named("for WordNet")),
            Self::None => None,
        }
    }
}

/// Something to install. It reads well after the word "install".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Package {
    Named(&'static str),
    Homebrew(&'static str),
    AspellDictionary(&'static str),
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Named(name) => write!(f, "the package {name}"),
            Self::Homebrew(name) => write!(f, "{name} with Homebrew"),
            Self::AspellDictionary(name) => write!(f, "aspell and its \"{name}\" dictionary"),
        }
    }
}

/// Debian's, Fedora's and Arch's, those of WordNet's own installer, and Homebrew's three.
pub(crate) const WORDNET_FOLDERS: [&str; 8] = [
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/share/wordnet/dict",
    "/usr/local/share/wordnet",
    "/usr/local/WordNet-3.0/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_is_told_what_it_can_install() {
        let advice = |packages: Packages, debian, aspell| {
            packages.for_words(debian, aspell).map(|it| it.to_string()).unwrap_or_default()
        };
        assert_eq!(advice(Packages::Debian, "wfrench", "fr"), "the package wfrench");
        assert_eq!(advice(Packages::Homebrew, "wfrench", "fr"), "aspell with Homebrew");
        assert_eq!(advice(Packages::Homebrew, "wnorwegian", "nb"), "");
        assert_eq!(
            advice(Packages::OtherUnix, "wfrench", "fr"),
            "aspell and its \"fr\" dictionary"
        );
        assert_eq!(advice(Packages::None, "wfrench", "fr"), "");
        assert_eq!(Packages::None.for_wordnet(), None);
    }

    #[test]
    fn device_names_are_reserved_in_any_case() {
        for name in ["con", "CON", "Aux", "nul", "prn", "com1", "LPT9", "com²"] {
            assert!(is_reserved_by_windows(name), "{name}");
        }
        for name in ["conan", "con-ann", "com", "com10", ""] {
            assert!(!is_reserved_by_windows(name), "{name}");
        }
    }
}
