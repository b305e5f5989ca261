//! Word lists.

mod builder;
mod graph;

pub(crate) use builder::GraphBuilder;
pub(super) use graph::{Node, WordGraph, letters_in};

use super::breakdown::WordScore;
use super::tile_set::TileSet;

/// Which of a list's words the program may offer of its own accord. Judging uses them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Vocabulary {
    Whole,
    /// All but slurs and obscenities.
    #[default]
    Polite,
    /// Polite words that a child or a family would know.
    Everyday,
}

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

    /// The part of the list that may be offered. The tiles are those that the list was read with.
    pub(crate) fn words(&self, _vocabulary: Vocabulary, _tiles: &TileSet) -> &WordGraph {
        &self.graph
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
