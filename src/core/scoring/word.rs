//! The own score of typed text.

use super::formula::Position;
use super::{Formula, TileScore, WordScore};
use crate::core::base::Points;
use crate::core::tiles::{Piece, TileSet, Word};

impl Word {
    /// The word's own score, without any board.
    pub(crate) fn score(&self, tiles: &TileSet, formula: &Formula) -> Points {
        self.word_score(tiles, formula).points()
    }

    /// The word's own score with its arithmetic.
    pub(crate) fn word_score(&self, tiles: &TileSet, formula: &Formula) -> WordScore {
        let scores = self.piece_scores(tiles, formula).flatten().collect();
        WordScore::new(scores, formula.length_bonus(self.length()))
    }

    /// What each piece is worth where it is in the word.
    pub(crate) fn values(&self, tiles: &TileSet, formula: &Formula) -> Vec<Points> {
        let value = |score: Option<TileScore>| score.map_or(0, |score| score.value());
        self.piece_scores(tiles, formula).map(value).collect()
    }

    fn piece_scores(
        &self,
        tiles: &TileSet,
        formula: &Formula,
    ) -> impl Iterator<Item = Option<TileScore>> {
        let (length, mut tiles_before) = (self.length(), 0);
        self.pieces().iter().map(move |piece| {
            let position = Position { graphemes_before: piece.position, tiles_before, length };
            tiles_before += usize::from(piece.slot().is_some());
            Some(formula.tile_score(tiles, piece.tile()?, position))
        })
    }

    /// In tiles, those played through among them.
    fn length(&self) -> usize {
        self.pieces().iter().filter_map(Piece::slot).count()
    }
}
