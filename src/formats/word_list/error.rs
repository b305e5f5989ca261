//! Why a list is refused, and the lines that show it.

use std::fmt;

use super::TilesChoice;
use super::limits::LIMITS;
use super::sections::{MAX_REPLACEMENT_CHARS, MAX_REPLACEMENTS};
use crate::formats::printable::{counted, excerpt, printable};
use crate::formats::text::MIB;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListError {
    #[error("it has no words that the {0} tiles can spell")]
    NoWords(String),
    #[error(
        "this is a Hunspell spell-checker dictionary, which holds only stems and affix flags \
         ({stem}); use a plain word list instead{example}"
    )]
    Hunspell { stem: Quote, example: String },
    #[error(
        "this list is encrypted (line {0} gives a Key), so its words cannot be read; \
         use a list in plain text"
    )]
    Encrypted(u64),
    #[error("as UTF-8 this is over {} MiB, the limit for a word list", LIMITS.bytes / MIB)]
    LongText,
    #[error(
        "a row of the table is over {} MiB long ({}); check its quotation marks",
        LIMITS.row_bytes / MIB, .0
    )]
    LongRow(Quote),
    #[error("this has over {} million words, the limit for a word list", LIMITS.words / 1_000_000)]
    ManyWords,
    #[error(
        "its words have over {} million letters that they do not share with each other, \
         the limit for a word list; check that they are the words of a language",
        LIMITS.letters / 1_000_000
    )]
    ManyLetters,
    #[error(
        "it is unclear which column has the words, since the first holds anagrams of another \
         ({0}); save it with one word on each line"
    )]
    Anagrams(Quote),
    #[error(
        "the words could be in column {} or column {} ({example}); \
         add a first row in which the right column has the heading \"word\"",
        columns[0], columns[1]
    )]
    WhichColumn { columns: [usize; 2], example: Quote },
    #[error(
        "many lines could be either a phrase or a word and its definition ({0}); \
         put a tab or a colon before each definition, or take the phrases out"
    )]
    PhrasesOrDefinitions(Quote),
    #[error(
        "its lines start with the same few words, such as articles or labels ({0}); \
         put the word to play first on each line"
    )]
    Labels(Quote),
    #[error(
        "a quotation mark is not closed, and would hide the rows below ({0}); close or remove it"
    )]
    OpenQuote(Quote),
    #[error(
        "[Replace] takes up to {MAX_REPLACEMENTS} lines like 1=CH, each with one character and \
         then up to {MAX_REPLACEMENT_CHARS} ({0})"
    )]
    Replacement(Quote),
    #[error("[Replace] comes after the words that it applies to ({0}); move it above [Words]")]
    LateReplacement(Quote),
    #[error(
        "letters are garbled on {0}; name the file's encoding with --encoding, \
         or if it mixes two, save all of it as UTF-8"
    )]
    Garbled(Lines),
    #[error("the {tiles} tiles lack letters on {lines}; {}", foreign_advice(lines, *choice))]
    Foreign { lines: Lines, tiles: String, choice: TilesChoice },
    #[error(
        "read as {shape}, {}% of it gives no word: {lines}; save it with one word on each line",
        100 * lines.count as u64 / (*entries).max(1) as u64
    )]
    Unusable { lines: Lines, entries: usize, shape: String },
}

fn foreign_advice(lines: &Lines, choice: TilesChoice) -> &'static str {
    match (choice, lines.first.text.is_ascii()) {
        (TilesChoice::Assumed, true) => "name the list's language with --tiles",
        (TilesChoice::Assumed, false) => {
            "name the list's language with --tiles, or its encoding with --encoding"
        }
        (TilesChoice::Given, true) => "check that the list is in their language",
        (TilesChoice::Given, false) => {
            "check that the list is in their language, or name its encoding with --encoding"
        }
    }
}

/// A line of the file, fit to show in a message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quote {
    number: u64,
    text: String,
}

impl Quote {
    pub(super) fn new(number: u64, text: &str) -> Self {
        Self { number, text: shown(text) }
    }
}

pub(super) fn shown(text: &str) -> String {
    printable(&excerpt(text)).into_owned()
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: \"{}\"", self.number, self.text)
    }
}

/// How many lines have something in common, and the first of them.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    pub count: usize,
    pub(super) first: Quote,
}

impl Lines {
    pub(super) fn add(&mut self, number: u64, text: &str) {
        if self.count == 0 {
            self.first = Quote::new(number, text);
        }
        self.count += 1;
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => self.first.fmt(f),
            count => write!(f, "{} (the first is {})", counted(count, "line"), self.first),
        }
    }
}
