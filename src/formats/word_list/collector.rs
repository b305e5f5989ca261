//! Takes the words that a shape yields, and judges at the end whether the list can be trusted.

use super::TilesChoice;
use super::entry::{Content, Entry, definition};
use super::error::{Lines, ListError};
use super::letters::{LetterCounts, is_foreign, is_garbled};
use super::limits::Limits;
use super::sieve::Sieve;
use super::summary::{Doubt, LoadedList};
use crate::core::{Definitions, GraphBuilder, TileSet, WordList};

/// A short list may have a few odd lines, whatever share of it they are.
const MIN_LINES_TO_REFUSE: usize = 5;
const MIN_LETTERS_TO_DOUBT: usize = 3;
const MAX_LETTERS_SHOWN: usize = 3;
const MAX_UNUSABLE_PERCENT: u64 = 50;
const MAX_FOREIGN_PERCENT: u64 = 10;
const MAX_GARBLED_PERCENT: u64 = 5;
/// Loan words bring a few foreign letters into any dictionary.
const MAX_LOAN_WORD_PERCENT: u64 = 2;

pub(super) struct Collector<'a> {
    tiles: &'a TileSet,
    limits: Limits,
    words: GraphBuilder,
    definitions: Definitions,
    has_own_tilings: bool,
    sieve: Option<Sieve>,
    sifted_out: GraphBuilder,
    /// The lines that should have held a word, whether or not they did.
    entries: usize,
    letters: LetterCounts,
    passed_over: Lines,
    /// Those passed over that are not remarks, nor words of an unplayable length.
    unusable: Lines,
    foreign: Lines,
    garbled: Lines,
}

impl<'a> Collector<'a> {
    pub(super) fn new(tiles: &'a TileSet, sieve: Option<Sieve>, limits: Limits) -> Self {
        Self {
            tiles,
            limits,
            words: GraphBuilder::default(),
            definitions: Definitions::default(),
            has_own_tilings: false,
            sieve,
            sifted_out: GraphBuilder::default(),
            entries: 0,
            letters: LetterCounts::new(),
            passed_over: Lines::default(),
            unusable: Lines::default(),
            foreign: Lines::default(),
            garbled: Lines::default(),
        }
    }

    pub(super) fn take(
        &mut self,
        number: u64,
        line: &str,
        content: Content,
    ) -> Result<(), ListError> {
        self.add(number, line, content);
        if self.words.len() + self.sifted_out.len() > self.limits.words {
            return Err(ListError::ManyWords);
        }
        Ok(())
    }

    fn add(&mut self, number: u64, line: &str, content: Content) {
        let (Entry { word, rest }, letters) = match content {
            Content::Structure => return,
            Content::Remark => return self.passed_over.add(number, line),
            Content::Misfit => (Entry { word: "", rest: "" }, None),
            Content::Entry(entry) => (entry, self.tiles.spell(entry.word)),
            Content::Tiled(entry, letters) => {
                self.has_own_tilings = true;
                (entry, letters)
            }
        };
        self.entries += 1;
        let is_ascii = word.is_ascii();
        if !is_ascii && is_garbled(word, self.tiles) {
            self.garbled.add(number, line);
            return self.passed_over.add(number, line);
        }
        match letters.filter(|letters| !letters.is_empty()) {
            Some(letters) if self.sieve.as_ref().is_some_and(|it| !it.keeps(word, &letters)) => {
                self.sifted_out.add(&letters);
                return;
            }
            Some(letters) if self.words.add(&letters) => {
                if let Some(text) = definition(rest) {
                    self.definitions.add(&letters, text);
                }
                if !is_ascii {
                    self.letters.add(word);
                }
                return;
            }
            Some(_) => {}
            // An underline or a divider was never meant to hold a word.
            None if !line.contains(char::is_alphanumeric) => self.entries -= 1,
            None => {
                self.unusable.add(number, line);
                if is_foreign(word) {
                    self.foreign.add(number, line);
                }
            }
        }
        self.passed_over.add(number, line);
    }

    pub(super) fn finish(
        self,
        name: &str,
        shape: String,
        choice: TilesChoice,
    ) -> Result<LoadedList, ListError> {
        let tiles = self.tiles.name().to_owned();
        let is_over =
            |count: usize, percent: u64| 100 * count as u64 > percent * self.entries as u64;
        let is_too_many = |lines: &Lines, percent| {
            lines.count >= MIN_LINES_TO_REFUSE.min(self.entries) && is_over(lines.count, percent)
        };
        if is_over(self.garbled.count, MAX_GARBLED_PERCENT) {
            return Err(ListError::Garbled(self.garbled));
        }
        if is_too_many(&self.foreign, MAX_FOREIGN_PERCENT) {
            return Err(ListError::Foreign { lines: self.foreign, tiles, choice });
        }
        if is_too_many(&self.unusable, MAX_UNUSABLE_PERCENT) {
            return Err(ListError::Unusable { lines: self.unusable, entries: self.entries, shape });
        }

        let unreadable = self.unusable.count + self.garbled.count;
        let mut doubts = Vec::new();
        let unexpected = self.letters.unexpected(self.tiles);
        let changed = unexpected.iter().map(|&(_, count)| count).sum();
        if changed >= MIN_LETTERS_TO_DOUBT && is_over(changed, MAX_LOAN_WORD_PERCENT) {
            let letters = unexpected.iter().take(MAX_LETTERS_SHOWN).map(|&(c, _)| c).collect();
            doubts.push(Doubt::Changed { letters, tiles: tiles.clone(), choice });
        }
        if is_over(self.foreign.count, MAX_LOAN_WORD_PERCENT) {
            doubts.push(Doubt::Lost(ListError::Foreign {
                lines: self.foreign,
                tiles: tiles.clone(),
                choice,
            }));
        } else if self.unusable.count > 0 && self.unusable.first != self.passed_over.first {
            doubts.push(Doubt::Unusable(self.unusable));
        }
        if self.garbled.count > 0 {
            doubts.push(Doubt::Lost(ListError::Garbled(self.garbled)));
        }

        // A list that is all in capitals is no spelling checker's, whatever it is called.
        let (words, sifted_out) = match self.words.len() {
            0 => (self.sifted_out, 0),
            _ => (self.words, self.sifted_out.len()),
        };
        let graph = words.build_within(self.limits.letters).ok_or(ListError::ManyLetters)?;
        let mut list = WordList::new(name.to_owned(), graph).defined(self.definitions);
        if self.has_own_tilings {
            list = list.with_own_tilings(self.tiles);
        }
        if list.graph.len() == 0 {
            return Err(ListError::NoWords(tiles));
        }
        let passed_over = self.passed_over;
        Ok(LoadedList { list, passed_over, unreadable, sifted_out, shape, doubts, caveat: None })
    }
}
