//! The table of `score --algorithm all`: a row for each word and a column for each algorithm.

use std::io;

use super::output::Output;
use crate::core::{Algorithm, Points};
use crate::formats::printable::counted;

/// Nothing can be printed before the winners are known, so every row is held in memory.
const MAX_ROWS: usize = 10_000;
/// Every row is as wide as the longest word.
pub(super) const MAX_WORD_BYTES: usize = 1024;

pub(super) struct ScoreTable {
    names: Vec<&'static str>,
    rows: Vec<Row>,
}

struct Row {
    word: String,
    scores: Vec<Points>,
}

impl ScoreTable {
    pub(super) fn new(algorithms: &[&Algorithm]) -> Self {
        Self { names: algorithms.iter().map(|it| it.name()).collect(), rows: Vec::new() }
    }

    /// The scores are in the order of the algorithms.
    pub(super) fn add(&mut self, word: &str, scores: Vec<Points>) -> Result<(), String> {
        if self.rows.len() == MAX_ROWS {
            let limit = counted(MAX_ROWS, "word");
            return Err(format!("the table holds at most {limit}; --json takes any number"));
        }
        self.rows.push(Row { word: word.to_owned(), scores });
        Ok(())
    }

    pub(super) fn print(&self, out: &mut Output) -> io::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let best = |nth: usize| {
            self.rows.iter().map(|row| row.scores[nth]).max().filter(|_| self.rows.len() > 1)
        };
        let winning = Vec::from_iter((0..self.names.len()).map(best));
        // Each column ends in a place for the winner's mark.
        let names = self.names.iter().map(|name| format!("{name} "));
        let mut lines = vec![Vec::from_iter(["Word".to_owned()].into_iter().chain(names))];
        for Row { word, scores } in &self.rows {
            let marked = |(&score, &best): (&Points, &Option<Points>)| {
                format!("{score}{}", if Some(score) == best { '*' } else { ' ' })
            };
            lines.push(
                [word.clone()].into_iter().chain(scores.iter().zip(&winning).map(marked)).collect(),
            );
        }
        out.table(&lines, &Vec::from_iter(1..=self.names.len()))
    }
}
