//! Reads the rows of a table.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::collector::Collector;
use super::entry::{Content, Entry, Gap, is_comment, split, trim};
use super::error::{ListError, Quote};
use super::sample::Sample;

const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"];

pub(super) struct Table {
    pub delimiter: u8,
    /// Where the words are, counted from 0.
    pub column: usize,
    /// That column's heading, fit to show.
    pub heading: Option<String>,
}

#[derive(Clone, Default)]
pub(super) struct Row<'a> {
    /// The line that it starts on.
    pub number: u64,
    pub text: &'a str,
    cells: StringRecord,
    /// It may then have only its first cells.
    is_too_long: bool,
}

impl Table {
    pub(super) fn read(
        &self,
        text: &str,
        first_line: u64,
        max_row_bytes: u64,
        collector: &mut Collector,
    ) -> Result<(), ListError> {
        let mut rest = String::new();
        let mut reader = RowReader::new(text, self.delimiter);
        while let Some(row) = reader.next_row(max_row_bytes) {
            let quote = || Quote::new(row.number, row.text.lines().next().unwrap_or_default());
            if row.is_too_long {
                return Err(ListError::LongRow(quote()));
            }
            if row.has_open_quote() {
                return Err(ListError::OpenQuote(quote()));
            }
            let content = if row.number < first_line || row.is_comment() {
                Content::Remark
            } else {
                let entry = split(row.cell(self.column), Some(Gap::Mark));
                rest.clear();
                rest.push_str(entry.rest);
                rest.extend(row.cells().skip(self.column + 1).flat_map(|cell| ["\t", cell]));
                Content::Entry(Entry { word: entry.word, rest: &rest })
            };
            collector.take(row.number, row.text, content)?;
        }
        Ok(())
    }

    /// Whether quotes here are plain text, which no spreadsheet would have left unclosed.
    pub(super) fn has_only_stray_quotes(&self, sample: &Sample) -> bool {
        let rows = sample_rows(sample, self.delimiter);
        let mut long = rows.iter().filter(|row| row.text.contains('\n')).peekable();
        long.peek().is_some() && long.all(Row::has_open_quote)
    }
}

impl Row<'_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(trim)
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        trim(self.cells.get(column).unwrap_or_default())
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn is_comment(&self) -> bool {
        // A first cell such as `#` or `#VALUE!` starts a row, not a comment.
        let first = self.cell(0);
        is_comment(first) && first != "#" && !SPREADSHEET_ERRORS.contains(&first)
    }

    /// The csv crate lets such a quote swallow the rows below it, with no error.
    fn has_open_quote(&self) -> bool {
        let is_closed =
            |cell: &str| self.text.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        // Each test searches the row, so only the first long cell gets one.
        self.text.contains('\n')
            && (self.text.matches('"').count() % 2 == 1
                || self
                    .cells
                    .iter()
                    .find(|cell| cell.contains('\n'))
                    .is_some_and(|it| !is_closed(it)))
    }
}

/// The rows of a sample, without a last one that its end may have cut short.
pub(super) fn sample_rows<'a>(sample: &Sample<'a>, delimiter: u8) -> Vec<Row<'a>> {
    let mut reader = RowReader::new(sample.text, delimiter);
    let mut rows: Vec<_> = std::iter::from_fn(|| reader.next_row(u64::MAX).cloned()).collect();
    rows.pop_if(|row| !sample.is_whole && row.text.contains('\n'));
    rows
}

/// Lends one row at a time, so that a long table does not allocate for each.
struct RowReader<'a> {
    text: &'a str,
    csv: Reader<Take<&'a [u8]>>,
    row: Row<'a>,
}

impl<'a> RowReader<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        let csv = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes().take(0));
        Self { text, csv, row: Row::default() }
    }

    /// The next row that is not empty. A cell takes eight bytes however short it is, and the csv
    /// crate has no limit of its own, so it is lent little more text than a row may have.
    fn next_row(&mut self, max_bytes: u64) -> Option<&Row<'a>> {
        loop {
            let start = self.csv.position().clone();
            self.csv.get_mut().set_limit(max_bytes.saturating_add(2));
            // Text in memory, with rows of any width allowed, fails only if it is cut in a character.
            let is_found = self.csv.read_record(&mut self.row.cells).unwrap_or(true);
            let end = self.text.floor_char_boundary(self.csv.position().byte() as usize);
            let read = self.text.get(start.byte() as usize..end)?;
            let text = read.trim_start_matches('\n');
            self.row.number = start.line() + (read.len() - text.len()) as u64;
            self.row.text = text.trim_end_matches('\n');
            self.row.is_too_long =
                (self.csv.position().byte() - start.byte()).saturating_sub(1) > max_bytes;
            if self.row.is_too_long || is_found && self.row.cells().any(|cell| !cell.is_empty()) {
                return Some(&self.row);
            }
            if !is_found {
                return None;
            }
        }
    }
}
