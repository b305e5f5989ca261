//! The table of `score --algorithm all`: a row for each word and a column for each algorithm.

use std::io;

use unicode_width::UnicodeWidthStr;

use super::output::Output;
use crate::core::{Algorithm, Points};
use crate::formats::printable::{counted, printable};

/// Nothing can be printed before the winners are known, so every row is held in memory.
const MAX_ROWS: usize = 10_000;
/// Every row is as wide as the longest word.
pub(super) const MAX_WORD_BYTES: usize = 1024;
const WORD_HEADING: &str = "Word";

pub(super) struct ScoreTable {
    names: Vec<String>,
    rows: Vec<Row>,
}

struct Row {
    word: String,
    scores: Vec<Points>,
}

struct Column {
    /// Without the place for the winner's mark.
    width: usize,
    winning_score: Option<Points>,
}

impl ScoreTable {
    pub(super) fn new(algorithms: &[&Algorithm]) -> Self {
        // Text is made printable before it is measured, since that can change its width.
        let names = algorithms.iter().map(|algorithm| printable(algorithm.name()).into_owned());
        Self { names: names.collect(), rows: Vec::new() }
    }

    /// The scores are in the order of the algorithms.
    pub(super) fn add(&mut self, word: &str, scores: Vec<Points>) -> Result<(), String> {
        if self.rows.len() == MAX_ROWS {
            let limit = counted(MAX_ROWS, "word");
            return Err(format!("the table holds at most {limit}; --json takes any number"));
        }
        self.rows.push(Row { word: printable(word).into_owned(), scores });
        Ok(())
    }

    pub(super) fn print(&self, out: &mut Output) -> io::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let word_width =
            self.rows.iter().map(|row| row.word.width()).fold(WORD_HEADING.len(), usize::max);
        let columns: Vec<_> = (0..self.names.len()).map(|nth| self.column(nth)).collect();

        let mut heading = WORD_HEADING.to_owned() + &gap(WORD_HEADING, word_width);
        for (name, column) in self.names.iter().zip(&columns) {
            heading += &column.cell(name, false);
        }
        out.line(heading.trim_end())?;
        for row in &self.rows {
            let mut line = row.word.clone() + &gap(&row.word, word_width);
            for (&score, column) in row.scores.iter().zip(&columns) {
                line += &column.cell(&score.to_string(), column.winning_score == Some(score));
            }
            out.line(line.trim_end())?;
        }
        Ok(())
    }

    fn column(&self, nth: usize) -> Column {
        let scores = || self.rows.iter().map(|row| row.scores[nth]);
        let score_widths = scores().map(|score| score.to_string().len());
        Column {
            width: score_widths.fold(self.names[nth].width(), usize::max),
            winning_score: scores().max().filter(|_| self.rows.len() > 1),
        }
    }
}

impl Column {
    fn cell(&self, text: &str, is_winner: bool) -> String {
        format!("  {}{text}{}", gap(text, self.width), if is_winner { '*' } else { ' ' })
    }
}

fn gap(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}
