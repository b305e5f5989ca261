//! The highest-scoring lines of a text.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::text::{Line, LineProcessor, MAX_RANKED_BYTES, TextError, TextReader};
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

    /// Roughly what it takes to keep the line in memory.
    pub(crate) fn bytes(&self) -> usize {
        self.text.len() + 64
    }
}

/// How many lines to keep, and how much of them.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub count: usize,
    /// A line is scored whole, and kept only as far as this.
    pub chars_each: usize,
    /// The text is refused if the lines that lead ever take more than this together.
    pub bytes: usize,
}

impl Wanted {
    pub(crate) fn whole(count: usize) -> Self {
        Self { count, chars_each: usize::MAX, bytes: MAX_RANKED_BYTES }
    }
}

/// The best lines that are not blank, best first.
pub(crate) fn best_lines(
    reader: TextReader,
    tiles: &TileSet,
    formula: &Formula,
    wanted: Wanted,
) -> Result<Vec<RankedLine>, TextError> {
    let (scorer, kept) = (LineScorer::new(tiles, formula), Mutex::default());
    reader.process_in_parallel(Ranking { scorer, wanted, kept: &kept, to_beat: Points::MIN })?;
    let Kept { best, bytes } = kept.into_inner().unwrap_or_else(PoisonError::into_inner);
    if bytes > wanted.bytes {
        return Err(TextError::TooMuchRanked);
    }
    let best = best.into_sorted_vec();
    match best.first().filter(|line| line.score() == Formula::OUT_OF_RANGE) {
        Some(line) => Err(TextError::ScoreOutOfRange(line.number)),
        None => Ok(best),
    }
}

/// The threads share one list, so that no line is kept for each of them.
#[derive(Default)]
struct Kept {
    /// The worst of these is on top of the heap, ready to be replaced.
    best: BinaryHeap<RankedLine>,
    bytes: usize,
}

#[derive(Clone)]
struct Ranking<'a> {
    scorer: LineScorer,
    wanted: Wanted,
    kept: &'a Mutex<Kept>,
    to_beat: Points,
}

impl Ranking<'_> {
    #[cold]
    fn keep(&mut self, line: Line, score: Points) -> ControlFlow<()> {
        let (text, wanted) = (line.text(), self.wanted);
        if text.trim().is_empty() {
            return ControlFlow::Continue(());
        }
        let mut text: String = match text.is_ascii() {
            true => text[..text.len().min(wanted.chars_each)].to_owned(),
            false => text.nfc().take(wanted.chars_each).collect(),
        };
        text.shrink_to_fit();
        let ranked = RankedLine { score: Reverse(score), number: line.number, text };
        let Kept { best, bytes } = &mut *self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if *bytes > wanted.bytes {
            return ControlFlow::Break(());
        }
        *bytes += ranked.bytes();
        best.push(ranked);
        if best.len() > wanted.count {
            *bytes -= best.pop().map_or(0, |worst| worst.bytes());
        }
        if let Some(worst) = best.peek().filter(|_| best.len() == wanted.count) {
            // Another thread may be ahead of this one, and then a tie goes to this one's next line.
            self.to_beat = worst.score() - Points::from(worst.number > line.number);
        }
        ControlFlow::Continue(())
    }
}

impl LineProcessor for Ranking<'_> {
    type Report = ();

    #[inline(always)]
    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        let score =
            self.scorer.score_ascii(line.bytes).unwrap_or_else(|| self.scorer.score(&line.text()));
        if score > self.to_beat { self.keep(line, score) } else { ControlFlow::Continue(()) }
    }

    fn report(self) {}
}
