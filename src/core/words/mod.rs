//! Word lists.

mod builder;
mod graph;

pub(crate) use builder::GraphBuilder;
pub(super) use graph::{Node, WordGraph, letters_in};

use super::breakdown::WordScore;
use super::tile_set::TileSet;

/// A word list and what to call it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordList {
    pub name: String,
    pub graph: WordGraph,
}

impl WordList {
    pub(crate) const BUILT_IN: &str = "Wordnik";

    pub(crate) fn wordnik(tiles: &TileSet) -> Self {
        Self { name: Self::BUILT_IN.to_owned(), graph: WordGraph::wordnik(tiles) }
    }

    /// Whether the word is in the list; `None` while it has a blank without a letter.
    pub(crate) fn judge(&self, word: &WordScore) -> Option<bool> {
        word.letters().map(|letters| self.graph.contains(&letters))
    }

    /// The verdict in words. It names the list, since it is only that list's advice.
    pub(crate) fn verdict(&self, found: bool) -> String {
        format!("{}in {}", if found { "" } else { "not " }, self.name)
    }
}
