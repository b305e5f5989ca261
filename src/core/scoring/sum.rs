//! The one sum of a word, whether it is text, tiles, or a run of squares on the board.

use super::formula::{Position, WordFacts};
use super::{AppliedRule, Formula, ScoreChange, TileScore, WordScore};
use crate::core::base::Points;
use crate::core::board::Premium;
use crate::core::tiles::{Letter, Piece, Symbol, Tile, TileSet, Word};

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
    /// Adds up a word. It shows each tile's part in it to `visit`, and each rule that applies to
    /// `apply`. The `word_premiums` lie under no tile in particular. This gives the points, and the
    /// length bonus.
    fn sum(
        &self,
        tiles: &TileSet,
        word: &(impl Terms + ?Sized),
        word_premiums: &[Premium],
        mut visit: impl FnMut(TileScore),
        mut apply: impl FnMut((usize, ScoreChange, Points)),
    ) -> (Points, Points) {
        let mut position = Position { graphemes_before: 0, tiles_before: 0, length: 0 };
        if self.counts_tiles() {
            word.each(tiles, |_| position.length += 1);
        }
        let (mut total, mut used, mut letters) = (0_i128, 0, Vec::new());
        let mut multiplier: Points = word_premiums.iter().map(|it| it.word_multiplier()).product();
        word.each(tiles, |Term { tile, graphemes_before, premium }| {
            if let Some(tile) = tile {
                let letter = tile.letter().map_or(0, Letter::bit);
                let score = TileScore {
                    tile,
                    base: self.value(tiles, tile),
                    position_factor: self.factor_at(Position { graphemes_before, ..position }),
                    repeat_factor: if used & letter == 0 { 1 } else { self.repeats },
                    premium,
                };
                used |= letter;
                total += i128::from(score.points());
                multiplier *= premium.map_or(1, Premium::word_multiplier);
                visit(score);
            }
            if !self.rules.is_empty() {
                letters.push(tile.and_then(Tile::letter));
            }
            position.tiles_before += 1;
        });
        let length_bonus = self.length_bonus(position.length);
        let mut points =
            (total * i128::from(multiplier) + i128::from(length_bonus)).try_into().ok();
        if let Some(word) = WordFacts::of(tiles, &letters) {
            for (index, rule) in self.rules.iter().enumerate() {
                let Some(change) = rule.change_for(&word) else { continue };
                points = points.and_then(|before: Points| {
                    let added = change.added_to(before)?;
                    apply((index, change, added));
                    before.checked_add(added)
                });
            }
        }
        (points.unwrap_or(Self::OUT_OF_RANGE), length_bonus)
    }

    /// The sum without its arithmetic. Only rules for the whole word make it take memory.
    pub(super) fn points(&self, tiles: &TileSet, word: &(impl Terms + ?Sized)) -> Points {
        self.sum(tiles, word, &[], drop, drop).0
    }

    /// The word's own score.
    pub(in crate::core) fn score_tiles(&self, tiles: &TileSet, word: &[Tile]) -> Points {
        self.points(tiles, &Run(word.iter().map(|&tile| (tile, None))))
    }

    /// The text's own score, or [`Self::OUT_OF_RANGE`].
    pub(crate) fn score(&self, tiles: &TileSet, text: &str) -> Points {
        self.points(tiles, text)
    }

    /// The sum with its arithmetic.
    pub(super) fn explain(
        &self,
        tiles: &TileSet,
        word: &impl Terms,
        word_premiums: &[Premium],
    ) -> WordScore {
        let (mut scores, mut rules) = (Vec::new(), Vec::new());
        let apply = |(index, change, points): (usize, _, _)| {
            rules.push(AppliedRule { index, rule: self.rules[index].clone(), change, points });
        };
        let (points, length_bonus) =
            self.sum(tiles, word, word_premiums, |score| scores.push(score), apply);
        let premiums =
            scores.iter().filter_map(|score| score.premium).chain(word_premiums.iter().copied());
        let word_premiums = premiums.filter(|premium| premium.word_multiplier() > 1).collect();
        WordScore { tiles: scores, word_premiums, length_bonus, rules, points }
    }
}

impl Word {
    /// The word's own score, without any board.
    pub(crate) fn score(&self, tiles: &TileSet, formula: &Formula) -> Points {
        formula.points(tiles, &Typed(self, &[]))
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
            if let Some(term) = Term::of(&piece) {
                visit(term);
            }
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
