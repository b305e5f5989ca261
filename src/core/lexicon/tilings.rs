//! The ways in which tiles can spell one text: Hungarian ZS is one tile, or Z and S.

use super::graph::{Node, WordGraph, letters_in};
use crate::core::tiles::{Letter, Singles, TileSet};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Tilings {
    pub tiles: TileSet,
    pub singles: Singles,
}

impl Tilings {
    pub(super) fn new(tiles: &TileSet) -> Self {
        Self { tiles: tiles.clone(), singles: Singles::new(tiles) }
    }

    /// A word of the graph that has the same text as this one, whatever its tiles.
    pub(super) fn find(&self, word: &[Letter], graph: &WordGraph) -> Option<Vec<Letter>> {
        let text = Vec::from_iter(word.iter().flat_map(|&letter| self.singles.of(letter)).copied());
        self.find_after(graph.root(), &text, graph)
    }

    fn find_after(&self, node: Node, text: &[Letter], graph: &WordGraph) -> Option<Vec<Letter>> {
        if text.is_empty() {
            return node.is_word().then(Vec::new);
        }
        letters_in(node.next).find_map(|letter| {
            let rest = text.strip_prefix(self.singles.of(letter))?;
            let mut word = self.find_after(graph.child(node, letter), rest, graph)?;
            word.insert(0, letter);
            Some(word)
        })
    }
}
