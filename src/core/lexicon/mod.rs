//! Word lists, house words and meanings.

mod anagrams;
mod builder;
mod built_in;
mod definitions;
mod graph;
mod house;
mod inflection;
mod labels;
mod library;
mod mark;
mod meaning;
mod name;
mod offensive;
mod search;
mod stand_in;
mod tilings;

use std::sync::{Arc, OnceLock};

pub(super) use anagrams::{AnagramFilter, Jumble};
pub(crate) use builder::GraphBuilder;
pub(crate) use definitions::Definitions;
pub(super) use graph::{Node, WordGraph, letters_in};
pub(crate) use house::{HouseWords, Ruling};
use labels::{Labels, is_offensive};
pub(crate) use library::Library;
pub(crate) use mark::ListMark;
pub(crate) use meaning::{Familiarity, Meaning, PartOfSpeech, Reference, Sense};
pub(crate) use name::LexiconName;
pub(crate) use search::{FoundWord, Matches, Search, SearchError};
pub(crate) use stand_in::{PlayedTo, StandIn};
use tilings::Tilings;

use crate::core::base::{Cancel, Cancelled, run_to_end};
use crate::core::scoring::WordScore;
use crate::core::tiles::{Letter, TileSet};

/// Which of a list's words the program may offer of its own accord. Judging uses them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Vocabulary {
    Whole,
    /// All but slurs and obscenities.
    #[default]
    Polite,
    /// Polite words that a child or a family would know.
    Everyday,
    /// Everyday words, less those of violence, sex, drink, drugs and insult.
    Gentle,
}

impl Vocabulary {
    pub(crate) fn allowing_offensive(are_allowed: bool) -> Self {
        if are_allowed { Self::Whole } else { Self::Polite }
    }

    pub(crate) fn is_everyday(self) -> bool {
        match self {
            Self::Everyday | Self::Gentle => true,
            Self::Whole | Self::Polite => false,
        }
    }
}

/// A word list and what to call it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordList {
    pub name: String,
    pub graph: WordGraph,
    /// The graph already follows these.
    pub house: HouseWords,
    /// Whether the list is full enough for a word that it lacks to be called wrong.
    pub can_judge: bool,
    pub stand_in: Option<Arc<StandIn>>,
    definitions: Arc<Definitions>,
    /// Only a list that says which tiles its words have can differ from how their text is typed.
    tilings: Option<Arc<Tilings>>,
    /// These are made when they are first wanted, which is never on the drawing thread.
    polite: OnceLock<WordGraph>,
    everyday: OnceLock<WordGraph>,
    gentle: OnceLock<WordGraph>,
}

impl WordList {
    pub(crate) fn new(name: String, graph: WordGraph) -> Self {
        let (house, definitions, polite, everyday, gentle) = Default::default();
        let (can_judge, stand_in, tilings) = (true, None, None);
        Self {
            name,
            graph,
            house,
            can_judge,
            stand_in,
            definitions,
            tilings,
            polite,
            everyday,
            gentle,
        }
    }

    pub(crate) fn defined(self, definitions: Definitions) -> Self {
        Self { definitions: definitions.sorted().into(), ..self }
    }

    /// Marks the list as one that tells a long tile from the single tiles with the same text.
    pub(crate) fn with_own_tilings(self, tiles: &TileSet) -> Self {
        Self { tilings: Some(Tilings::new(tiles).into()), ..self }
    }

    /// The tiles with which the list spells this word's text, if they are not these.
    pub(crate) fn other_tiling(&self, word: &[Letter]) -> Option<Vec<Letter>> {
        let tilings = self.tilings.as_ref().filter(|_| !self.graph.contains(word))?;
        tilings.find(word, &self.graph)
    }

    /// This list as a household plays it. It must not have house words already.
    pub(crate) fn with_house_words(self: &Arc<Self>, house: HouseWords) -> Arc<Self> {
        if house.is_empty() {
            return self.clone();
        }
        let mut graph = self.graph.clone();
        for (word, ruling) in house.iter() {
            // A ban is on the word, whichever tiles its text was typed with.
            if let (Ruling::Forbidden, Some(listed)) = (ruling, self.other_tiling(word)) {
                graph.set(&listed, false);
            }
            graph.set(word, ruling == Ruling::Allowed);
        }
        self.with_graph(graph, house).into()
    }

    fn with_graph(&self, graph: WordGraph, house: HouseWords) -> Self {
        let (definitions, tilings) = (self.definitions.clone(), self.tilings.clone());
        let plain = Self::new(self.name.clone(), graph);
        Self { house, can_judge: self.can_judge, definitions, tilings, ..plain }
    }

    /// The name, and whether there are house words too.
    pub(crate) fn title(&self) -> String {
        format!("{}{}", self.name, if self.house.is_empty() { "" } else { " with house words" })
    }

    pub(crate) fn definitions(&self, word: &[Letter]) -> Vec<&str> {
        self.definitions.of(word)
    }

    /// How many of the words are another of them with this letter after it.
    pub(crate) fn count_extended_by(&self, ending: Letter) -> usize {
        let mut count = 0;
        run_to_end(|cancel| {
            self.graph.each_word(cancel, &mut |word| {
                let stem = word.strip_suffix(&[ending]);
                count += usize::from(stem.is_some_and(|stem| self.graph.contains(stem)));
            })
        });
        count
    }

    /// The part of the list that may be offered. The tiles are those that the list was read with.
    /// In a language whose words have no labels, the list is offered whole.
    pub(crate) fn words(
        &self,
        vocabulary: Vocabulary,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<&WordGraph, Cancelled> {
        let Some(labels) = Labels::of(tiles) else { return Ok(&self.graph) };
        match vocabulary {
            Vocabulary::Whole => Ok(&self.graph),
            Vocabulary::Polite => get_or_build(&self.polite, || {
                self.graph.filtered(|word| labels.is_polite(word, tiles), cancel)
            }),
            Vocabulary::Everyday => get_or_build(&self.everyday, || {
                self.narrowed_to(labels.everyday_words(), labels, tiles, cancel)
            }),
            Vocabulary::Gentle => get_or_build(&self.gentle, || {
                self.narrowed_to(labels.gentle_words(), labels, tiles, cancel)
            }),
        }
    }

    /// House words stay, since the household that allowed them knows them.
    fn narrowed_to(
        &self,
        words: impl Iterator<Item = &'static str>,
        labels: &Labels,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<WordGraph, Cancelled> {
        let mut builder = GraphBuilder::default();
        for word in words {
            cancel.check()?;
            if let Some(letters) = tiles.spell(word).filter(|it| self.graph.contains(it)) {
                builder.add(&letters);
            }
        }
        for (word, ruling) in self.house.iter() {
            if ruling == Ruling::Allowed && labels.is_polite(word, tiles) {
                builder.add(word);
            }
        }
        Ok(builder.build())
    }

    /// Whether the word is in the list; `None` while it has a blank without a letter.
    pub(crate) fn judge(&self, word: &WordScore) -> Option<bool> {
        word.letters().map(|letters| self.graph.contains(&letters))
    }

    /// A word that has a blank without a letter is not lacking yet.
    pub(crate) fn lacks(&self, word: &WordScore) -> bool {
        self.judge(word) == Some(false)
    }

    /// A test of whether a word of the list may be offered.
    pub(crate) fn offers(
        &self,
        vocabulary: Vocabulary,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<impl Fn(&[Letter]) -> bool, Cancelled> {
        let graph = match vocabulary {
            // A few words are quicker to ask about than the whole list is to sift.
            Vocabulary::Polite => None,
            Vocabulary::Whole | Vocabulary::Everyday | Vocabulary::Gentle => {
                Some(self.words(vocabulary, tiles, cancel)?)
            }
        };
        let labels = Labels::of(tiles);
        Ok(move |word: &[Letter]| match graph {
            Some(graph) => graph.contains(word),
            None => labels.is_none_or(|labels| labels.is_polite(word, tiles)),
        })
    }

    /// The verdict in a family's words, to follow "ZEN is".
    pub(crate) fn verdict(&self, word: &[Letter]) -> String {
        match self.house.ruling(word) {
            Some(Ruling::Allowed) => "allowed as a house word".to_owned(),
            Some(Ruling::Forbidden) => "forbidden as a house word".to_owned(),
            None if self.graph.contains(word) => "in the word list".to_owned(),
            None => match self.other_tiling(word).zip(self.tilings.as_ref()) {
                Some((listed, tilings)) => {
                    let typed = HouseWords::written(&listed, &tilings.tiles);
                    format!("in the word list only as {typed}")
                }
                None => "not in the word list".to_owned(),
            },
        }
    }
}

/// The building is done outside the cell, because a thread that waited there for another to finish
/// could not be cancelled. If two threads build at once, the first to finish is kept.
fn get_or_build<T>(
    cell: &OnceLock<T>,
    build: impl FnOnce() -> Result<T, Cancelled>,
) -> Result<&T, Cancelled> {
    if let Some(built) = cell.get() {
        return Ok(built);
    }
    let built = build()?;
    Ok(cell.get_or_init(|| built))
}

/// The entries of one of our own word files, which spaces divide, without its comments.
fn entries(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
}

#[cfg(test)]
mod tests;
