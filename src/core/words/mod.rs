//! Word lists.

mod builder;
mod everyday;
mod graph;
mod inflection;
mod offensive;

use std::sync::OnceLock;

pub(crate) use builder::GraphBuilder;
use everyday::everyday_words;
pub(super) use graph::{Node, WordGraph, letters_in};
use offensive::is_offensive;

use super::breakdown::WordScore;
use super::tile::{Letter, Tile};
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
    /// These are made when they are first wanted, which is never on the drawing thread.
    polite: OnceLock<WordGraph>,
    everyday: OnceLock<WordGraph>,
}

impl WordList {
    pub(crate) const BUILT_IN: &str = "Wordnik";

    pub(crate) fn new(name: String, graph: WordGraph) -> Self {
        Self { name, graph, polite: OnceLock::new(), everyday: OnceLock::new() }
    }

    pub(crate) fn wordnik(tiles: &TileSet) -> Self {
        Self::new(Self::BUILT_IN.to_owned(), WordGraph::wordnik(tiles))
    }

    /// The part of the list that may be offered. The tiles are those that the list was read with.
    /// Only English words are known to be offensive or everyday, so other lists are offered whole.
    pub(crate) fn words(&self, vocabulary: Vocabulary, tiles: &TileSet) -> &WordGraph {
        match vocabulary {
            Vocabulary::Polite if tiles.uses_wordnik() => self.polite.get_or_init(|| {
                let mut builder = GraphBuilder::default();
                self.graph.each_word(&mut |word| {
                    if !is_offensive(&spelled(word, tiles)) {
                        builder.add(word);
                    }
                });
                builder.build()
            }),
            Vocabulary::Everyday if tiles.uses_wordnik() => self.everyday.get_or_init(|| {
                let mut builder = GraphBuilder::default();
                let is_listed =
                    |word: &str| tiles.spell(word).is_some_and(|it| self.graph.contains(&it));
                let words =
                    everyday_words(is_listed).into_iter().filter(|word| !is_offensive(word));
                words.filter_map(|word| tiles.spell(&word)).for_each(|word| _ = builder.add(&word));
                builder.build()
            }),
            _ => &self.graph,
        }
    }

    /// Whether the word is in the list; `None` while it has a blank without a letter.
    pub(crate) fn judge(&self, word: &WordScore) -> Option<bool> {
        word.letters().map(|letters| self.graph.contains(&letters))
    }

    /// Whether a word of the list may be offered.
    pub(crate) fn offers(&self, word: &WordScore, vocabulary: Vocabulary, tiles: &TileSet) -> bool {
        word.letters().is_some_and(|letters| match vocabulary {
            // A few words are quicker to ask about than the whole list is to sift.
            Vocabulary::Polite => !tiles.uses_wordnik() || !is_offensive(&spelled(&letters, tiles)),
            _ => self.words(vocabulary, tiles).contains(&letters),
        })
    }

    /// The verdict in words. It names the list, since it is only that list's advice.
    pub(crate) fn verdict(&self, found: bool) -> String {
        format!("{}in {}", if found { "" } else { "not " }, self.name)
    }
}

fn spelled(word: &[Letter], tiles: &TileSet) -> String {
    let mut text = String::from_iter(word.iter().map(|&letter| tiles.face(Tile::Letter(letter))));
    text.make_ascii_lowercase();
    text
}

#[cfg(test)]
mod tests;
