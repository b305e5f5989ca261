//! A loaded list, and what is said about how it was read.

use std::fmt;

use super::TilesChoice;
use super::error::{Lines, ListError};
use crate::core::{TileSet, WordList};
use crate::formats::SystemList;
use crate::formats::printable::counted;

#[derive(Debug)]
pub(crate) struct LoadedList {
    pub list: WordList,
    /// Lines with text on them but no playable word.
    pub passed_over: Lines,
    /// How many of those are not remarks, nor words that are too short or too long to play.
    pub(super) unreadable: usize,
    /// How many names and abbreviations were left out of a spelling checker's list.
    pub(super) sifted_out: usize,
    pub(super) caveat: Option<&'static str>,
    pub(super) shape: String,
    pub(super) doubts: Vec<Doubt>,
}

/// Something amiss that is not enough to refuse a list.
#[derive(Debug)]
pub(super) enum Doubt {
    /// A few lines have a fault for which more of them would be refused.
    Lost(ListError),
    /// A title or a comment, as the first line passed over, would hide these.
    Unusable(Lines),
    Changed {
        letters: Vec<char>,
        tiles: String,
        choice: TilesChoice,
    },
}

impl LoadedList {
    /// Such a list always has phrases and loan words, so only bad decoding is worth a doubt.
    pub(super) fn known_as(mut self, known: &SystemList, tiles: &TileSet) -> Self {
        self.doubts.retain(|doubt| matches!(doubt, Doubt::Lost(ListError::Garbled(_))));
        Self { caveat: known.is_like(&self.list, tiles).then_some(known.caveat), ..self }
    }

    /// Whether words that someone could want to play were left out, or may have been misread.
    pub(crate) fn has_lost_words(&self) -> bool {
        self.unreadable > 0 || self.sifted_out > 0 || !self.doubts.is_empty()
    }

    pub(crate) fn summary(&self) -> String {
        let Lines { count, first } = &self.passed_over;
        let skipped = match count {
            0 => String::new(),
            _ => format!(", {} passed over (the first is {first})", counted(*count, "line")),
        };
        let doubts: String = self.doubts.iter().map(|doubt| format!(" {doubt}.")).collect();
        let sifted = match self.sifted_out {
            0 => String::new(),
            count => format!(" Left out {} as names or abbreviations.", counted(count, "line")),
        };
        let caveat = self.caveat.map(|it| format!(" {it}")).unwrap_or_default();
        format!(
            "{}: {}{skipped}. Read as {}.{sifted}{doubts}{caveat}",
            self.list.name,
            counted(self.list.graph.len(), "word"),
            self.shape,
        )
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lost(fault) => write!(f, "Note that {fault}"),
            Self::Unusable(lines) => write!(f, "No word could be read from {lines}"),
            Self::Changed { letters, tiles, choice } => {
                let suspect = match choice {
                    TilesChoice::Assumed => "--tiles",
                    TilesChoice::Given => "the list's language",
                };
                let letters: Vec<_> = letters.iter().map(char::to_string).collect();
                write!(
                    f,
                    "Letters that are not {tiles} ({}) were read as plain ones; \
                     check {suspect} and --encoding",
                    letters.join(", ")
                )
            }
        }
    }
}
