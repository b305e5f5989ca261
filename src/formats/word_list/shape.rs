//! The shapes that a list can have, and the choice among them.

use std::collections::HashSet;
use std::fmt;

use super::entry::{Gap, after_count, is_number, split};
use super::error::{ListError, Quote};
use super::sample::{Sample, SampleLine, count, mostly};
use super::sections::{self, Sections};
use super::table::Table;
use super::{columns, titles};
use crate::core::TileSet;

/// One or two lines with a space are no pattern, however short the list.
const MIN_AMBIGUOUS_LINES: usize = 3;
/// A language has no more articles or parts of speech than this.
const MAX_LABELS: usize = 12;

pub(super) enum Shape {
    Words,
    Definitions(Gap),
    Table(Table),
    Counted(Option<Gap>),
    Sections(Sections),
}

/// How a whole file is to be read.
pub(super) struct Plan {
    pub shape: Shape,
    /// The lines above this one are titles or a header.
    pub first_line: u64,
}

impl Plan {
    pub(super) fn decide(sample: &Sample, tiles: &TileSet) -> Result<Self, ListError> {
        if sections::are_in(sample) {
            return Ok(Self { shape: Shape::Sections(Sections::new(tiles)), first_line: 1 });
        }
        let (titles, body) = sample.lines.split_at(titles::count_in(&sample.lines));
        let mut first_line = titles.last().map_or(1, |title| title.number + 1);
        if let Some(found) = columns::find(sample, first_line, tiles)? {
            first_line = found.first_line;
            if found.table.column > 0 || !found.table.has_only_stray_quotes(sample) {
                return Ok(Self { shape: Shape::Table(found.table), first_line });
            }
            return Ok(Self { shape: Shape::Definitions(Gap::Mark), first_line });
        }
        let shape = if mostly(body, |line| after_count(line.text).is_some()) {
            let rests = body.iter().filter_map(|it| Some((it, after_count(it.text)?)));
            Shape::Counted(gap_in(rests)?)
        } else {
            gap_in(body.iter().map(|it| (it, it.text)))?.map_or(Shape::Words, Shape::Definitions)
        };
        Ok(Self { shape, first_line })
    }
}

/// What ends the word in these lines, each given with the part of it where the word starts.
fn gap_in<'a>(
    lines: impl Iterator<Item = (&'a SampleLine<'a>, &'a str)>,
) -> Result<Option<Gap>, ListError> {
    let starts_with_word =
        |text: &str| split(text, Some(Gap::Space)).word.starts_with(char::is_alphabetic);
    let (lines, texts): (Vec<_>, Vec<_>) = lines.filter(|it| starts_with_word(it.1)).unzip();
    let parts = |text: &'a str| split(text, Some(Gap::Mark)).word.split_whitespace();
    let is_marked = |text: &&str| !split(text, Some(Gap::Mark)).rest.is_empty();
    let is_spaced = |text: &&'a str| parts(text).nth(1).is_some();
    // Most phrases have two words, and most definitions make a line longer than that.
    let is_defined =
        |text: &&'a str| parts(text).nth(2).is_some() || parts(text).nth(1).is_some_and(is_number);
    let is_pair = |text: &&'a str| is_spaced(text) && !is_defined(text) && !is_marked(text);
    let quote = |is: &dyn Fn(&&'a str) -> bool| {
        let line = texts.iter().position(is).map(|nth| lines[nth]);
        line.map(|line| Quote::new(line.number, line.text)).unwrap_or_default()
    };
    let (all, pairs) = (texts.len(), count(&texts, is_pair));

    if 3 * count(&texts, is_spaced) > 2 * all || 3 * count(&texts, is_defined) >= all.max(1) {
        let distinct = |nth| {
            texts.iter().filter_map(|text| parts(text).nth(nth)).collect::<HashSet<_>>().len()
        };
        if distinct(0) <= MAX_LABELS && 3 * distinct(0) <= distinct(1) {
            return Err(ListError::Labels(quote(&is_spaced)));
        }
        Ok(Some(Gap::Space))
    } else if pairs >= MIN_AMBIGUOUS_LINES && 3 * pairs >= all {
        Err(ListError::PhrasesOrDefinitions(quote(&is_pair)))
    } else {
        Ok(texts.iter().any(is_marked).then_some(Gap::Mark))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const REST: &str = "the rest of each line taken as a definition";
        match self {
            Self::Words => write!(f, "a word a line"),
            Self::Definitions(_) => write!(f, "a word, with {REST}"),
            Self::Table(Table { column, heading: Some(heading), .. }) => {
                write!(f, "a table with the words in column {}, headed \"{heading}\"", column + 1)
            }
            Self::Table(Table { column: 0, .. }) => {
                write!(f, "a table with the words in column 1, and {REST}")
            }
            Self::Table(table) => {
                write!(f, "a table with the words in column {}", table.column + 1)
            }
            Self::Counted(None) => write!(f, "a count and then a word"),
            Self::Counted(Some(_)) => write!(f, "a count and then a word, with {REST}"),
            Self::Sections(_) => write!(f, "a dictionary in sections"),
        }
    }
}
