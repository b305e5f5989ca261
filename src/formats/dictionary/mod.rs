//! Where the meanings of words come from.

use super::printable::printable;
use crate::core::{Letter, PartOfSpeech, Reference, Sense, TileSet, WordList};

/// The default has no WordNet, and touches no file.
#[derive(Debug, Default)]
pub(crate) struct Dictionary {}

impl Dictionary {
    /// With the machine's WordNet, which is not looked for until it is wanted.
    pub(crate) fn system() -> Self {
        Self {}
    }

    /// One line, to follow "QATS: ". This may read files.
    pub(crate) fn meaning(
        &self,
        word: &[Letter],
        list: &WordList,
        tiles: &TileSet,
    ) -> Option<String> {
        list.meaning(word, tiles, self).map(|text| printable(&text).into_owned())
    }

    /// This may read files.
    pub(crate) fn lacks_wordnet(&self) -> bool {
        true
    }
}

impl Reference for Dictionary {
    fn senses(&self, _: &str) -> Vec<Sense> {
        Vec::new()
    }

    fn irregular_stems(&self, _: &str) -> Vec<(String, PartOfSpeech)> {
        Vec::new()
    }
}
