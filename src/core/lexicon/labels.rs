//! Which words of a language are everyday ones, and which are offensive. A language has these
//! labels if assets/everyday and assets/offensive have a file that is named for its code.

use std::sync::{LazyLock, OnceLock};

use super::entries;
use super::offensive::Offensive;
use crate::core::tiles::{Letter, TileSet};

const EVERYDAY: &[&str] = &include!(concat!(env!("OUT_DIR"), "/everyday.rs"));
const OFFENSIVE: &[&str] = &include!(concat!(env!("OUT_DIR"), "/offensive.rs"));

/// Follows a word that is not for playing against a child.
const GROWN_UP: char = '*';

static ALL: LazyLock<Vec<Labels>> = LazyLock::new(|| {
    let files = env!("LABELLED_LANGUAGES").split(',').zip(EVERYDAY).zip(OFFENSIVE);
    let labels = |((language, &everyday_file), &offensive_file)| Labels {
        language,
        everyday_file,
        offensive_file,
        offensive: OnceLock::new(),
    };
    files.map(labels).collect()
});

pub(super) struct Labels {
    language: &'static str,
    everyday_file: &'static str,
    offensive_file: &'static str,
    offensive: OnceLock<Offensive>,
}

impl Labels {
    /// This reads none of the words, so the drawing thread may ask.
    pub(super) fn of(tiles: &TileSet) -> Option<&'static Self> {
        ALL.iter().find(|labels| tiles.language() == Some(labels.language))
    }

    pub(super) fn everyday_words(&self) -> impl Iterator<Item = &'static str> {
        entries(self.everyday_file).map(|entry| entry.trim_end_matches(GROWN_UP))
    }

    pub(super) fn gentle_words(&self) -> impl Iterator<Item = &'static str> {
        entries(self.everyday_file).filter(|entry| !entry.ends_with(GROWN_UP))
    }

    pub(super) fn is_polite(&self, word: &[Letter], tiles: &TileSet) -> bool {
        !self.offensive().contains(&tiles.faces(word).to_lowercase())
    }

    fn offensive(&self) -> &Offensive {
        self.offensive.get_or_init(|| Offensive::read(self.offensive_file))
    }
}

/// For meanings, which are English text. The word is in lower case.
pub(super) fn is_offensive(word: &str) -> bool {
    Labels::of(&TileSet::english()).is_some_and(|labels| labels.offensive().contains(word))
}

impl TileSet {
    /// Whether we know which words of this language are everyday ones, and which are offensive.
    pub(crate) fn has_word_labels(&self) -> bool {
        Labels::of(self).is_some()
    }
}
