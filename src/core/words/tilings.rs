//! The ways in which tiles can spell one text: Hungarian ZS is one tile, or Z and S.

use super::graph::{Node, WordGraph, letters_in};
use crate::core::tile::Letter;
use crate::core::tile_set::TileSet;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Tilings {
    pub tiles: TileSet,
    /// For each letter, the shortest tiles that spell its face.
    singles: Vec<Vec<Letter>>,
}

impl Tilings {
    pub(super) fn new(tiles: &TileSet) -> Self {
        let all = Vec::from_iter(tiles.letters());
        let singles_of = |&letter: &Letter| {
            tiles.spell_apart(&tiles.faces(&[letter]), &all).unwrap_or_else(|| vec![letter])
        };
        Self { tiles: tiles.clone(), singles: all.iter().map(singles_of).collect() }
    }

    pub(super) fn singles(&self, letter: Letter) -> &[Letter] {
        &self.singles[letter.index()]
    }

    /// A word of the graph that has the same text as this one, whatever its tiles.
    pub(super) fn find(&self, word: &[Letter], graph: &WordGraph) -> Option<Vec<Letter>> {
        let text = Vec::from_iter(word.iter().flat_map(|&letter| self.singles(letter)).copied());
        self.find_after(graph.root(), &text, graph)
    }

    fn find_after(&self, node: Node, text: &[Letter], graph: &WordGraph) -> Option<Vec<Letter>> {
        if text.is_empty() {
            return node.is_word().then(Vec::new);
        }
        letters_in(node.next).find_map(|letter| {
            let rest = text.strip_prefix(self.singles(letter))?;
            let mut word = self.find_after(graph.child(node, letter), rest, graph)?;
            word.insert(0, letter);
            Some(word)
        })
    }
}
