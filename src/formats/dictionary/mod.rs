//! Where the meanings of words come from.

mod gloss;
mod lines;
mod suitable;
mod synset;
mod wordnet;

use std::env;
use std::path::PathBuf;
use std::sync::OnceLock;

use wordnet::WordNet;

use crate::core::{Letter, Meaning, Reference, TileSet, WordList};
use crate::platform::{Package, Packages, WORDNET_FOLDERS};

/// The default has no WordNet, and touches no file.
#[derive(Debug, Default)]
pub(crate) struct Dictionary {
    folders: Vec<PathBuf>,
    packages: Packages,
    wordnet: OnceLock<Option<WordNet>>,
}

impl Dictionary {
    /// With the machine's WordNet, which is not looked for until it is wanted.
    pub(crate) fn system() -> Self {
        Self::searching(match env::var_os("WNSEARCHDIR").filter(|it| !it.is_empty()) {
            Some(folder) => vec![folder.into()],
            None => WORDNET_FOLDERS.map(PathBuf::from).into(),
        })
    }

    fn searching(folders: Vec<PathBuf>) -> Self {
        Self { folders, packages: Packages::detect(), wordnet: OnceLock::new() }
    }

    /// This may read files.
    pub(crate) fn meaning(
        &self,
        word: &[Letter],
        list: &WordList,
        tiles: &TileSet,
    ) -> Option<Meaning> {
        let reference = || self.wordnet().map(|it| it as &dyn Reference);
        list.meaning(word, tiles, reference)
    }

    /// The first meaning of these words that may be shown unasked. This may read files.
    pub(crate) fn first_trusted(
        &self,
        words: &[&[Letter]],
        list: &WordList,
        tiles: &TileSet,
    ) -> Option<Meaning> {
        words.iter().filter_map(|word| self.meaning(word, list, tiles)).find(Meaning::is_trusted)
    }

    /// What to install for more meanings. This may read files.
    pub(crate) fn missing_package(&self) -> Option<Package> {
        self.packages.for_wordnet().filter(|_| self.wordnet().is_none())
    }

    fn wordnet(&self) -> Option<&WordNet> {
        self.wordnet.get_or_init(|| self.folders.iter().find_map(|it| WordNet::open(it))).as_ref()
    }
}

#[cfg(test)]
mod tests;
