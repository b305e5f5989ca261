//! The one sum of a word, whether it is text, tiles, or a run of squares on the board.

use super::formula::Position;
use super::{Formula, TileScore, WordScore};
use crate::core::base::Points;
use crate::core::board::Premium;
use crate::core::tiles::{Piece, Symbol, Tile, TileSet, Word};

/// One of the tiles of a word, before it has a value.
pub(super) struct Term {
    /// `None` for a tile played through that nobody has named, which counts only towards the length.
    tile: Option<Tile>,
    graphemes_before: usize,
    premium: Option<Premium>,
}

/// A word that can be walked any number of times, so that its sum needs no copy of it.
pub(super) trait Terms {
    fn each(&self, tiles: &TileSet, visit: impl FnMut(Term));
}

/// Tiles with nothing between them, each with the premium that it newly covers.
pub(super) struct Run<I>(pub I);

/// Typed text, with the premiums of its first tiles.
struct Typed<'a>(&'a Word, &'a [Option<Premium>]);

impl Formula {
    /// Adds up a word, and shows each tile's part in it to `visit`. The `word_premiums` lie under
    /// no tile in particular. This gives the points, and how many of them are the length bonus.
    fn sum(
        &self,
        tiles: &TileSet,
        word: &(impl Terms + ?Sized),
        word_premiums: &[Premium],
        mut visit: impl FnMut(TileScore),
    ) -> (Points, Points) {
        let mut position = Position { graphemes_before: 0, tiles_before: 0, length: 0 };
        if self.counts_tiles() {
            word.each(tiles, |_| position.length += 1);
        }
        let mut letters = 0;
        let mut multiplier: Points = word_premiums.iter().map(|it| it.word_multiplier()).product();
        word.each(tiles, |Term { tile, graphemes_before, premium }| {
            if let Some(tile) = tile {
                let position_factor =
                    self.factor_at(Position { graphemes_before, ..position }).into();
                let score =
                    TileScore { tile, base: self.value(tiles, tile), position_factor, premium };
                letters += score.points();
                multiplier *= premium.map_or(1, Premium::word_multiplier);
                visit(score);
            }
            position.tiles_before += 1;
        });
        let length_bonus = self.length_bonus(position.length);
        (letters * multiplier + length_bonus, length_bonus)
    }

    /// The word's own score, in constant memory.
    pub(in crate::core) fn score_tiles(&self, tiles: &TileSet, word: &[Tile]) -> Points {
        self.sum(tiles, &Run(word.iter().map(|&tile| (tile, None))), &[], drop).0
    }

    /// The text's own score, in constant memory.
    pub(crate) fn score(&self, tiles: &TileSet, text: &str) -> Points {
        self.sum(tiles, text, &[], drop).0
    }

    /// The sum with its arithmetic.
    pub(super) fn explain(
        &self,
        tiles: &TileSet,
        word: &impl Terms,
        word_premiums: &[Premium],
    ) -> WordScore {
        let mut scores = Vec::new();
        let (points, length_bonus) =
            self.sum(tiles, word, word_premiums, |score| scores.push(score));
        let premiums =
            scores.iter().filter_map(|score| score.premium).chain(word_premiums.iter().copied());
        let word_premiums = premiums.filter(|premium| premium.word_multiplier() > 1).collect();
        WordScore { tiles: scores, word_premiums, length_bonus, points }
    }
}

impl Word {
    /// The word's own score, without any board.
    pub(crate) fn score(&self, tiles: &TileSet, formula: &Formula) -> Points {
        formula.sum(tiles, &Typed(self, &[]), &[], drop).0
    }

    /// The word's own score with its arithmetic.
    pub(crate) fn word_score(&self, tiles: &TileSet, formula: &Formula) -> WordScore {
        self.score_with_premiums(tiles, formula, &[], &[])
    }

    /// The word's score with these premiums under its first tiles, and these under the whole of it.
    pub(crate) fn score_with_premiums(
        &self,
        tiles: &TileSet,
        formula: &Formula,
        under_tiles: &[Option<Premium>],
        under_word: &[Premium],
    ) -> WordScore {
        formula.explain(tiles, &Typed(self, under_tiles), under_word)
    }

    /// What each piece is worth where it is in the word.
    pub(crate) fn values(&self, tiles: &TileSet, formula: &Formula) -> Vec<Points> {
        let mut scores = self.word_score(tiles, formula).tiles.into_iter();
        let value =
            |piece: &Piece| piece.tile().and_then(|_| scores.next()).map_or(0, |it| it.value());
        self.pieces().iter().map(value).collect()
    }
}

impl Terms for str {
    fn each(&self, tiles: &TileSet, mut visit: impl FnMut(Term)) {
        Word::each_free_piece(self, tiles, |piece| {
            Term::of(&piece).into_iter().for_each(&mut visit)
        });
    }
}

impl Terms for Typed<'_> {
    fn each(&self, _: &TileSet, mut visit: impl FnMut(Term)) {
        for (nth, term) in self.0.pieces().iter().filter_map(Term::of).enumerate() {
            visit(Term { premium: self.1.get(nth).copied().flatten(), ..term });
        }
    }
}

impl<I: Iterator<Item = (Tile, Option<Premium>)> + Clone> Terms for Run<I> {
    fn each(&self, tiles: &TileSet, mut visit: impl FnMut(Term)) {
        let mut graphemes_before = 0;
        for (tile, premium) in self.0.clone() {
            visit(Term { tile: Some(tile), graphemes_before, premium });
            graphemes_before += tiles.graphemes(tile);
        }
    }
}

impl Term {
    fn of(piece: &Piece) -> Option<Self> {
        let term = Self { tile: piece.tile(), graphemes_before: piece.position, premium: None };
        (piece.symbol != Symbol::Unmatched).then_some(term)
    }
}
