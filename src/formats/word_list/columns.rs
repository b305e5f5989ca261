//! Decides whether a file is a table, and which of its columns holds the words.

use std::collections::HashSet;

use super::entry::{is_capitalised, is_number, split};
use super::error::{ListError, Quote, shown};
use super::sample::{Sample, mostly};
use super::table::{Row, Table, sample_rows};
use crate::core::TileSet;
use crate::formats::language::Language;

const DELIMITERS: [u8; 4] = *b"\t;,|";
const HEADINGS: [&str; 2] = ["word", "words"];
/// These can also head something else, such as a school term or the stem of the word beside it.
const WEAK_HEADINGS: [&str; 4] = ["headword", "spelling", "term", "lemma"];
const MISSING_NUMBERS: [&str; 5] = ["n/a", "na", "nan", "none", "null"];
const MAX_ROWS_ABOVE_HEADER: usize = 10;
const MAX_COLUMNS_SEARCHED: usize = 64;
const MAX_WORDS_IN_HEADING: usize = 3;
/// One or two anagrams are no pattern, however short the list.
const MIN_ANAGRAM_LINES: usize = 3;

pub(super) struct Found {
    pub table: Table,
    /// The lines above this one are titles or the header.
    pub first_line: u64,
}

/// `after_titles` is the first line that does not look like a title.
pub(super) fn find(
    sample: &Sample,
    after_titles: u64,
    tiles: &TileSet,
) -> Result<Option<Found>, ListError> {
    let mut tables = Vec::new();
    for delimiter in DELIMITERS.into_iter().filter(|it| sample.text.as_bytes().contains(it)) {
        let mut rows = sample_rows(sample, delimiter);
        rows.retain(|row| !row.is_comment());
        tables.push((delimiter, rows));
    }
    let own = Language::of(tiles).map(|language| language.word);
    let names: Vec<_> = own.into_iter().chain(HEADINGS).chain(WEAK_HEADINGS).collect();
    for (delimiter, rows) in &tables {
        if let Some((header, column)) = named_column(rows, &names) {
            return Ok(Some(found(*delimiter, column, Some(header), after_titles)));
        }
    }
    refuse_anagram_keys(sample)?;
    for (delimiter, rows) in &tables {
        let (header, body) = split_header(rows, after_titles);
        if let Some(column) = only_word_column(body)? {
            return Ok(Some(found(*delimiter, column, header, after_titles)));
        }
    }
    Ok(None)
}

/// A study list puts a word's sorted letters before it, where they would be taken for the word.
fn refuse_anagram_keys(sample: &Sample) -> Result<(), ListError> {
    let letters = |word: &str| Vec::from_iter(word.chars().flat_map(char::to_lowercase));
    let sorted = |letters: &[char]| {
        let mut letters = letters.to_vec();
        letters.sort_unstable();
        letters
    };
    let (mut keyed, mut others) = (Vec::new(), 0);
    for line in &sample.lines {
        let words = line.text.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
        let mut words = words.take(MAX_COLUMNS_SEARCHED).map(letters);
        let first = words.next().unwrap_or_default();
        // A word such as ABET is its own key, which shows nothing either way.
        let (key, later) = (sorted(&first), Vec::from_iter(words.filter(|it| *it != first)));
        if later.iter().any(|word| *word != key && sorted(word) == key) {
            keyed.push(line);
        } else {
            others += usize::from(!later.is_empty());
        }
    }
    if keyed.len() >= MIN_ANAGRAM_LINES && keyed.len() > others {
        return Err(ListError::Anagrams(Quote::new(keyed[0].number, keyed[0].text)));
    }
    Ok(())
}

fn found(delimiter: u8, column: usize, header: Option<&Row>, after_titles: u64) -> Found {
    let heading = header.map(|header| shown(header.cell(column)));
    let first_line = header.map_or(after_titles, |header| header.number + 1);
    Found { table: Table { delimiter, column, heading }, first_line }
}

fn named_column<'a>(rows: &'a [Row], names: &[&str]) -> Option<(&'a Row<'a>, usize)> {
    rows.iter().enumerate().take(MAX_ROWS_ABOVE_HEADER + 1).find_map(|(nth, row)| {
        let (above, below) = (&rows[..nth], &rows[nth + 1..]);
        let holds_words = |column| mostly(below, |it| is_word(it.cell(column)));
        let beats_the_first = |column| {
            column == 0
                || holds_words(column)
                    && (!holds_words(0) || variety(below, column) > variety(below, 0))
        };
        let column = names.iter().find_map(|&name| {
            let is_name = |cell| split(cell, None).word.to_lowercase() == name;
            let column = row.cells().take(MAX_COLUMNS_SEARCHED).position(is_name)?;
            (!WEAK_HEADINGS.contains(&name) || beats_the_first(column)).then_some(column)
        })?;
        let has_columns = below.is_empty()
            || mostly(below, |it| it.width() > 1 || column == 0 && is_word(it.cell(0)));
        (row.width() > 1 && has_columns && is_header(row, column, above, below))
            .then_some((row, column))
    })
}

/// Tells a header from an entry for the word WORD.
fn is_header(row: &Row, column: usize, above: &[Row], below: &[Row]) -> bool {
    let stands_out =
        is_capitalised(row.cell(column)) && mostly(below, |it| !is_capitalised(it.cell(column)));
    let is_entry = |it: &Row| {
        it.width() == row.width()
            && is_word(it.cell(column))
            && it.cells().filter(|cell| !cell.is_empty()).count() > 1
    };
    let is_data = |other: usize| {
        let cell = row.cell(other);
        is_number(cell)
            || column == 0 && cell.split_whitespace().count() > MAX_WORDS_IN_HEADING
            || !cell.is_empty()
                && below.iter().any(|it| it.cell(other) == cell && it.text != row.text)
    };
    stands_out
        || heads_numbers(row, above, below)
        || !above.iter().any(is_entry) && !searched(row).filter(|&it| it != column).any(is_data)
}

/// Whether there are columns of numbers, and each of them starts just after text in this row.
fn heads_numbers(row: &Row, above: &[Row], below: &[Row]) -> bool {
    let is_heading = |cell: &str| {
        cell == "#"
            || cell.starts_with(char::is_alphabetic)
                && !MISSING_NUMBERS.iter().any(|it| cell.eq_ignore_ascii_case(it))
    };
    let numeric: Vec<_> =
        searched(row).filter(|&column| mostly(below, |it| is_number(it.cell(column)))).collect();
    let is_data = |it: &Row| {
        it.width() == row.width() && numeric.iter().all(|&column| is_number(it.cell(column)))
    };
    numeric.iter().any(|&column| is_heading(row.cell(column)) && !is_code(row.cell(column)))
        && !numeric.iter().any(|&column| is_number(row.cell(column)))
        && !above.iter().any(is_data)
}

/// A header that names no column for the words, if there is one, and the rows below it.
fn split_header<'a>(rows: &'a [Row], after_titles: u64) -> (Option<&'a Row<'a>>, &'a [Row<'a>]) {
    let above_numbers = (0..rows.len().min(MAX_ROWS_ABOVE_HEADER + 1)).rfind(|&nth| {
        rows[nth].width() > 1 && heads_numbers(&rows[nth], &rows[..nth], &rows[nth + 1..])
    });
    if let Some(nth) = above_numbers {
        return (Some(&rows[nth]), &rows[nth + 1..]);
    }
    let (titles, body) = rows.split_at(rows.partition_point(|row| row.number < after_titles));
    let is_full = |row: &&Row| {
        body.first().is_some_and(|first| first.width() == row.width())
            && row.cells().all(|cell| !cell.is_empty())
    };
    (titles.last().filter(is_full), body)
}

/// The first column after any numbers, if it holds words and no other has as good a claim.
fn only_word_column(rows: &[Row]) -> Result<Option<usize>, ListError> {
    let Some(example) = rows.iter().find(|row| row.width() > 1) else { return Ok(None) };
    let width = rows.iter().map(Row::width).max().unwrap_or(0).min(MAX_COLUMNS_SEARCHED);
    let holds = |column, is: fn(&str) -> bool| mostly(rows, |row| is(row.cell(column)));
    let first = (0..width).find(|&column| !holds(column, is_number_or_code));
    let Some(first) = first.filter(|&it| holds(it, is_word) && mostly(rows, |row| row.width() > 1))
    else {
        return Ok(None);
    };
    let variety = |column| variety(rows, column);
    // A list usually leads with its words, so the first column yields only if it repeats itself.
    let enough = if first == 0 { 2 * variety(first) } else { variety(first).max(2) };
    match (first + 1..width).find(|&other| holds(other, is_word) && variety(other) >= enough) {
        Some(other) => Err(ListError::WhichColumn {
            columns: [first + 1, other + 1],
            example: Quote::new(example.number, example.text),
        }),
        None => Ok(Some(first)),
    }
}

fn variety(rows: &[Row], column: usize) -> usize {
    rows.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len()
}

fn searched(row: &Row) -> std::ops::Range<usize> {
    0..row.width().min(MAX_COLUMNS_SEARCHED)
}

fn is_word(cell: &str) -> bool {
    is_one_piece(cell) && !is_number_or_code(cell)
}

fn is_number_or_code(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) || is_code(cell)
}

fn is_code(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && is_one_piece(cell)
}

fn is_one_piece(cell: &str) -> bool {
    !cell.contains(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '='))
}
