//! The highest-scoring lines of a text.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use unicode_normalization::UnicodeNormalization;

use super::text::{Line, LineProcessor, TextError, TextReader};
use crate::core::{Formula, LineScorer, Points, TileSet};

/// Sorting puts the best line first, and the earlier of two that tie.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RankedLine {
    score: Reverse<Points>,
    pub number: u64,
    pub text: String,
}

impl RankedLine {
    pub(crate) fn score(&self) -> Points {
        self.score.0
    }
}

/// The best `count` lines that are not blank, best first.
pub(crate) fn best_lines(
    reader: TextReader,
    tiles: &TileSet,
    formula: &Formula,
    count: usize,
) -> Result<Vec<RankedLine>, TextError> {
    let ranking = Ranking {
        scorer: LineScorer::new(tiles, formula),
        count,
        best: BinaryHeap::new(),
        to_beat: Points::MIN,
    };
    let mut lines = reader.process_in_parallel(ranking)?.concat();
    lines.sort_unstable();
    lines.truncate(count);
    for line in &mut lines {
        line.text = line.text.nfc().collect();
    }
    Ok(lines)
}

#[derive(Clone)]
struct Ranking {
    scorer: LineScorer,
    count: usize,
    /// The worst of these is on top of the heap, ready to be replaced.
    best: BinaryHeap<RankedLine>,
    to_beat: Points,
}

impl Ranking {
    #[cold]
    fn keep(&mut self, line: Line, score: Points) {
        let text = line.text();
        if text.trim().is_empty() {
            return;
        }
        self.best.push(RankedLine {
            score: Reverse(score),
            number: line.number,
            text: text.into_owned(),
        });
        if self.best.len() > self.count {
            self.best.pop();
        }
        if self.best.len() == self.count {
            self.to_beat = self.best.peek().map_or(Points::MAX, RankedLine::score);
        }
    }
}

impl LineProcessor for Ranking {
    type Report = Vec<RankedLine>;

    #[inline(always)]
    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        let score =
            self.scorer.score_ascii(line.bytes).unwrap_or_else(|| self.scorer.score(&line.text()));
        if score > self.to_beat {
            self.keep(line, score);
        }
        ControlFlow::Continue(())
    }

    fn report(self) -> Self::Report {
        self.best.into_vec()
    }
}
