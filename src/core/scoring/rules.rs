//! The one path from tiles on a board to points.

use std::sync::Arc;

use super::sum::Run;
use super::{Algorithm, Breakdown, Formula, WordScore};
use crate::core::base::Points;
use crate::core::board::{
    Board, Coordinate, Direction, Laying, Layout, Misfit, Play, Premium, Slot, Square,
};
use crate::core::tiles::{Rack, Tile, TileSet, Word};

/// All that decides a score on the board: tiles, layout and algorithm.
///
/// ```
/// use scrabble_tui::core::{Algorithm, Layout, Rules, TileSet};
///
/// let rules = Rules::new(TileSet::english(), Layout::standard(), Algorithm::scrabble());
/// let quant = rules.score_at("quant", "8D".parse()?)?;
/// assert_eq!(quant.points(), 48);
///
/// let word = &quant.words()[0];
/// assert_eq!((word.tiles()[0].value(), word.tiles()[0].points()), (10, 20));
/// assert_eq!(word.multiplier(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) tiles: TileSet,
    pub(crate) layout: Layout,
    pub(crate) scoring: Scoring,
}

/// The two are private and in one field, so that the algorithm cannot change without the formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scoring {
    algorithm: &'static Algorithm,
    /// A formula that takes the place of the algorithm's own.
    previewed: Option<Arc<Formula>>,
}

/// A play that fits its board, and what it scores there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoredPlay {
    pub laying: Laying,
    pub breakdown: Breakdown,
    /// Where the main word starts, which may be before what was typed.
    pub at: Coordinate,
}

impl Default for Rules {
    /// English tiles on the standard board, under the Scrabble algorithm.
    fn default() -> Self {
        Self::new(TileSet::english(), Layout::standard(), Algorithm::scrabble())
    }
}

impl Rules {
    /// Rules made of these three.
    pub fn new(tiles: TileSet, layout: Layout, algorithm: &'static Algorithm) -> Self {
        Self { tiles, layout, scoring: Scoring { algorithm, previewed: None } }
    }

    /// Scores a word on an empty board. A `?`, or a space inside the word, is a blank.
    ///
    /// # Errors
    /// If the word is empty, has a character without a tile, or runs off the board.
    pub fn score_at(&self, word: &str, at: Coordinate) -> Result<Breakdown, Misfit> {
        let play = Word::free(word, &self.tiles).play_at(at)?;
        Ok(self.score(&Board::EMPTY, &play)?.breakdown)
    }

    pub(crate) fn with_algorithm(mut self, algorithm: &'static Algorithm) -> Self {
        self.scoring = Scoring { algorithm, previewed: None };
        self
    }

    /// These rules, scored by a formula that need not be any algorithm's. They are for previews,
    /// because a saved game holds only the algorithm.
    pub(crate) fn with_formula(mut self, formula: Formula) -> Self {
        self.scoring.previewed = (formula != *self.algorithm().formula()).then(|| formula.into());
        self
    }

    /// The algorithm that was chosen last, to name or to save. Scores come from [`Self::formula`].
    pub(crate) fn algorithm(&self) -> &'static Algorithm {
        self.scoring.algorithm
    }

    pub(crate) fn formula(&self) -> &Formula {
        self.scoring.previewed.as_deref().unwrap_or(self.algorithm().formula())
    }

    /// A tile's value wherever it is, as on a rack.
    pub(crate) fn tile_value(&self, tile: Tile) -> Points {
        self.formula().value(&self.tiles, tile)
    }

    pub(crate) fn score(&self, board: &Board, play: &Play) -> Result<ScoredPlay, Misfit> {
        let laying = play.fit(board, &self.tiles)?;
        let after = board.with(&laying);
        let starts = word_starts(&after, &laying, play.at.start);
        let breakdown = self.breakdown(&starts, board, &after, laying.is_bingo());
        Ok(ScoredPlay { at: starts[0], laying, breakdown })
    }

    /// What the word from `at` scores, where `laid` gives the new tile of an empty square.
    pub(in crate::core) fn word_points(
        &self,
        board: &Board,
        at: Coordinate,
        laid: impl Fn(Square) -> Option<Tile> + Clone,
    ) -> Points {
        let run = at.squares().map_while(move |square| match board.tile(square) {
            Some(old) => Some((old, None)),
            None => Some((laid(square)?, self.layout.premium(square))),
        });
        self.formula().points(&self.tiles, &Run(run))
    }

    pub(crate) fn bingo_bonus(&self, is_bingo: bool) -> Points {
        if is_bingo && self.formula().awards_bingo { self.layout.bingo_bonus() } else { 0 }
    }

    pub(crate) fn rack_value(&self, rack: &Rack) -> Points {
        rack.tiles().iter().map(|&tile| self.tile_value(tile)).sum()
    }

    fn breakdown(
        &self,
        starts: &[Coordinate],
        before: &Board,
        after: &Board,
        is_bingo: bool,
    ) -> Breakdown {
        let words = starts.iter().map(|&at| self.score_word(before, after, at)).collect();
        Breakdown { words, bingo_bonus: self.bingo_bonus(is_bingo) }
    }

    fn score_word(&self, before: &Board, after: &Board, at: Coordinate) -> WordScore {
        let run = after.run(at).map(|(square, tile)| (tile, self.unspent_premium(before, square)));
        self.formula().explain(&self.tiles, &Run(run), &[])
    }

    fn unspent_premium(&self, board: &Board, square: Square) -> Option<Premium> {
        self.layout.premium(square).filter(|_| !board.is_covered(square))
    }
}

/// The main word, then the cross words. A lone letter is a word only if it touches nothing, so
/// there is always at least one.
fn word_starts(after: &Board, laying: &Laying, first: Square) -> Vec<Coordinate> {
    let across_it: Direction = laying.direction.turned();
    let main = after.word_start(first, laying.direction);
    let crosses = laying.tiles().iter().map(|&(square, _)| after.word_start(square, across_it));
    let is_word = |&at: &Coordinate| after.run(at).nth(1).is_some();
    let starts: Vec<_> = [main].into_iter().chain(crosses).filter(is_word).collect();
    if starts.is_empty() { vec![main] } else { starts }
}

impl ScoredPlay {
    pub(crate) fn points(&self) -> Points {
        self.breakdown.points()
    }

    /// The play as records write it: the whole main word, with a dot for each old tile.
    pub(crate) fn dotted(&self) -> Play {
        let length = self.breakdown.words.first().map_or(0, |word| word.tiles.len());
        let slot = |square| self.laying.tile(square).map_or(Slot::Through, Slot::Tile);
        Play { at: self.at, slots: self.at.squares().take(length).map(slot).collect() }
    }

    /// The main word as it is typed, in which nobody marks a blank that was on the board before.
    pub(crate) fn as_typed(&self, before: &Board) -> Vec<Slot> {
        let mut slots = self.spelled().slots;
        for (slot, square) in slots.iter_mut().zip(self.at.squares()) {
            if let Some(letter) = before.tile(square).and_then(Tile::letter) {
                *slot = Slot::Tile(Tile::Letter(letter));
            }
        }
        slots
    }

    /// The play as people say it: the whole main word, old tiles spelled out.
    pub(crate) fn spelled(&self) -> Play {
        let tiles = self.breakdown.words.iter().take(1).flat_map(|word| &word.tiles);
        Play { at: self.at, slots: tiles.map(|it| Slot::Tile(it.tile)).collect() }
    }
}
