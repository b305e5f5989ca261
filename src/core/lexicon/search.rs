//! Finds the words that fit a pattern, or that some tiles can make.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::graph::{Node, WordGraph, letters_in};
use super::{Vocabulary, WordList};
use crate::core::base::{Cancel, Cancelled, Points, run_to_end};
use crate::core::board::{SIDE, Slot};
use crate::core::scoring::Rules;
use crate::core::tiles::{
    Letter, Pattern, PatternError, PatternPart, Places, Tile, TileSet, TypedPattern, Word,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    Pattern {
        parts: Vec<PatternPart>,
        /// The text parted its tiles, so other tiles with the same text do not fit.
        is_parted: bool,
    },
    /// Words of all these tiles.
    Anagram(Vec<Tile>),
    /// Words of all these tiles and any others.
    Including(Vec<Tile>),
    /// Words of some or all of these tiles.
    From(Vec<Tile>),
    /// Words of some of these tiles, and not all.
    Shorter(Vec<Tile>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SearchError {
    #[error("there is no tile for '{0}'")]
    NoTile(String),
    #[error("a word has at most {SIDE} tiles, not {0}")]
    TooLong(usize),
    #[error("there is nothing to look for")]
    Empty,
    #[error(transparent)]
    Brackets(#[from] PatternError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FoundWord {
    pub tiles: Vec<Tile>,
    /// The word's own score, with no board.
    pub score: Points,
}

/// The first words found, and how many there are in all.
#[derive(Debug, Default)]
pub(crate) struct Matches {
    pub words: Vec<FoundWord>,
    pub total: usize,
}

impl Search {
    /// `?` is one tile, `*` any number, and `[AEIOU]` one of these.
    pub(crate) fn pattern(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        let TypedPattern { parts, is_parted, unmatched } = TypedPattern::read(text, tiles)?;
        if let Some(text) = unmatched {
            return Err(SearchError::NoTile(text));
        }
        let length = PatternPart::tiles_in(&parts);
        Ok(Self::Pattern { parts: checked(parts, length)?, is_parted })
    }

    /// The words of all these tiles. With a `*` among them, a word may have any others too.
    pub(crate) fn anagram(text: &str, tiles: &TileSet) -> Result<Self, SearchError> {
        if !text.contains('*') {
            return Self::tiles(text, tiles).map(Self::Anagram);
        }
        match Self::tiles(&text.replace('*', " "), tiles) {
            Err(SearchError::Empty) => Ok(Self::Including(Vec::new())),
            typed => typed.map(Self::Including),
        }
    }

    /// The tiles for an anagram, or to make words from. `?` is a blank.
    pub(crate) fn tiles(text: &str, tiles: &TileSet) -> Result<Vec<Tile>, SearchError> {
        let typed = Word::loose_tiles(text, tiles).map_err(SearchError::NoTile)?;
        let length = typed.len();
        checked(typed, length)
    }

    /// Text that [`Self::pattern`] reads back as these tiles, with a blank as its letter.
    pub(crate) fn written(word: &[Tile], tiles: &TileSet) -> String {
        let slot = |tile: &Tile| Slot::Tile(tile.letter().map_or(Tile::BLANK, Tile::Letter));
        Word::typed_form(&Vec::from_iter(word.iter().map(slot)), tiles)
    }

    /// Whether this is a pattern with a choice of tiles in brackets, whose text is thus no rack.
    pub(crate) fn has_choices(&self) -> bool {
        let Self::Pattern { parts, .. } = self else { return false };
        parts.iter().any(|part| match part {
            PatternPart::OneOf(_) => true,
            PatternPart::Letter(_) | PatternPart::AnyTile | PatternPart::AnyRun => false,
        })
    }

    /// The one word that a pattern of nothing but letters spells.
    pub(crate) fn word(&self) -> Option<Vec<Letter>> {
        let Self::Pattern { parts, .. } = self else { return None };
        parts
            .iter()
            .map(|&part| if let PatternPart::Letter(it) = part { Some(it) } else { None })
            .collect()
    }

    pub(crate) fn run(
        &self,
        list: &WordList,
        allowed: Vocabulary,
        rules: &Rules,
        limit: usize,
    ) -> Matches {
        run_to_end(|cancel| self.run_until(list, allowed, rules, limit, cancel))
    }

    /// A pattern's words come in the order of the alphabet; others, longest and then best first.
    /// About twice `limit` words are held at most, and sorting or freeing those is not interrupted.
    pub(crate) fn run_until(
        &self,
        list: &WordList,
        allowed: Vocabulary,
        rules: &Rules,
        limit: usize,
        cancel: &Cancel,
    ) -> Result<Matches, Cancelled> {
        let offers = list.offers(allowed, &rules.tiles, cancel)?;
        let is_pattern = matches!(self, Self::Pattern { .. });
        let trim = |words: &mut Vec<FoundWord>| {
            if !is_pattern {
                words.sort_by_key(|word| Reverse((word.tiles.len(), word.score)));
            }
            words.truncate(limit);
        };
        // A word that was typed in full is being asked about, not offered.
        let is_typed = self.word().is_some();
        let (mut matches, mut letters) = (Matches::default(), Vec::new());
        let mut visit = |word: &[Tile]| {
            letters.clear();
            letters.extend(word.iter().filter_map(|tile| tile.letter()));
            if is_typed || offers(&letters) {
                matches.total += 1;
                if is_pattern && matches.total > limit {
                    return;
                }
                matches
                    .words
                    .push(FoundWord { tiles: word.to_vec(), score: own_score(word, rules) });
                if matches.words.len() / 2 > limit {
                    trim(&mut matches.words);
                }
            }
        };
        self.walk(list, cancel, &mut visit)?;
        trim(&mut matches.words);
        Ok(matches)
    }

    /// The `count` words with the highest own scores, with ties in the order of the alphabet.
    /// About twice `count` words are held at most.
    pub(crate) fn highest_until(
        &self,
        list: &WordList,
        allowed: Vocabulary,
        rules: &Rules,
        count: usize,
        cancel: &Cancel,
    ) -> Result<Vec<FoundWord>, Cancelled> {
        let offers = list.offers(allowed, &rules.tiles, cancel)?;
        let is_typed = self.word().is_some();
        // Words are visited in the order of the alphabet, which a stable sort keeps among ties.
        let trim = |words: &mut Vec<FoundWord>| {
            words.sort_by_key(|word| Reverse(word.score));
            words.truncate(count);
        };
        let (mut highest, mut letters) = (Vec::new(), Vec::new());
        let mut score_to_beat = None;
        self.walk(list, cancel, &mut |word| {
            let score = own_score(word, rules);
            if score_to_beat.is_some_and(|lowest| score <= lowest) {
                return;
            }
            letters.clear();
            letters.extend(word.iter().filter_map(|tile| tile.letter()));
            if is_typed || offers(&letters) {
                highest.push(FoundWord { tiles: word.to_vec(), score });
                if highest.len() / 2 >= count {
                    trim(&mut highest);
                    score_to_beat = highest.last().map(|word| word.score);
                }
            }
        })?;
        trim(&mut highest);
        Ok(highest)
    }

    fn walk(
        &self,
        list: &WordList,
        cancel: &Cancel,
        visit: &mut dyn FnMut(&[Tile]),
    ) -> Result<(), Cancelled> {
        let (root, mut walk) =
            (list.graph.root(), Walk { graph: &list.graph, word: Vec::new(), cancel, visit });
        match self {
            Self::Pattern { parts, is_parted } => {
                let tilings = list.tilings.as_deref().filter(|_| !is_parted);
                let pattern = Pattern::new(parts, tilings.map(|tilings| &tilings.singles));
                walk.matching(root, &pattern, pattern.start())
            }
            Self::Anagram(tiles) => walk.using(root, &mut tiles.clone(), &(0..=0), false),
            Self::Including(tiles) => walk.using(root, &mut tiles.clone(), &(0..=0), true),
            Self::From(tiles) => walk.using(root, &mut tiles.clone(), &(0..=SIDE), false),
            Self::Shorter(tiles) => walk.using(root, &mut tiles.clone(), &(1..=SIDE), false),
        }
    }
}

impl Matches {
    pub(crate) fn remove(&mut self, word: &[Letter]) {
        let is_it = |found: &mut FoundWord| {
            found.tiles.iter().flat_map(|it| it.letter()).eq(word.iter().copied())
        };
        self.total -= self.words.extract_if(.., is_it).count();
    }
}

impl FoundWord {
    /// In capitals, blanks too.
    pub(crate) fn text(&self, tiles: &TileSet) -> String {
        self.tiles.iter().map(|&tile| tiles.face(tile)).collect()
    }
}

fn checked<T>(typed: Vec<T>, length: usize) -> Result<Vec<T>, SearchError> {
    match length {
        _ if typed.is_empty() => Err(SearchError::Empty),
        ..=SIDE => Ok(typed),
        _ => Err(SearchError::TooLong(length)),
    }
}

fn own_score(word: &[Tile], rules: &Rules) -> Points {
    rules.formula().score_tiles(&rules.tiles, word)
}

struct Walk<'a> {
    graph: &'a WordGraph,
    word: Vec<Tile>,
    cancel: &'a Cancel,
    visit: &'a mut dyn FnMut(&[Tile]),
}

impl Walk<'_> {
    fn matching(&mut self, node: Node, pattern: &Pattern, places: Places) -> Result<(), Cancelled> {
        self.cancel.check()?;
        if node.is_word() && pattern.is_complete(places) {
            (self.visit)(&self.word);
        }
        for letter in letters_in(node.next) {
            let next = pattern.after(places, letter);
            if next != 0 {
                self.word.push(Tile::Letter(letter));
                self.matching(self.graph.child(node, letter), pattern, next)?;
                self.word.pop();
            }
        }
        Ok(())
    }

    /// `spare` is how many of the tiles a word may leave unused.
    fn using(
        &mut self,
        node: Node,
        left: &mut Vec<Tile>,
        spare: &RangeInclusive<usize>,
        takes_others: bool,
    ) -> Result<(), Cancelled> {
        self.cancel.check()?;
        if node.is_word() && spare.contains(&left.len()) {
            (self.visit)(&self.word);
        }
        for letter in letters_in(node.next) {
            let find = |wanted| left.iter().position(|&tile| tile == wanted);
            let held = find(Tile::Letter(letter)).or_else(|| find(Tile::BLANK));
            if held.is_some() || takes_others {
                let tile = held.map(|at| left.swap_remove(at));
                self.word.push(Tile::new(letter, tile.is_some_and(Tile::is_blank)));
                self.using(self.graph.child(node, letter), left, spare, takes_others)?;
                self.word.pop();
                left.extend(tile);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::WORDNIK;

    #[test]
    fn a_walk_finds_no_more_words_once_it_is_cancelled() {
        for is_pattern in [true, false] {
            let (cancel, graph, mut words) = (Cancel::default(), &WORDNIK.graph, 0);
            let mut visit = |_: &[Tile]| {
                words += 1;
                cancel.cancel();
            };
            let mut walk = Walk { graph, word: Vec::new(), cancel: &cancel, visit: &mut visit };
            let ended = if is_pattern {
                let pattern = Pattern::new(&[PatternPart::AnyRun], None);
                walk.matching(graph.root(), &pattern, pattern.start())
            } else {
                walk.using(graph.root(), &mut vec![Tile::BLANK; SIDE], &(0..=SIDE), false)
            };
            assert_eq!((ended, words), (Err(Cancelled), 1));
        }
    }
}
