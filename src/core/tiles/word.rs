//! Text as people type it, split into tiles.

use std::ops::Range;

use super::{Letter, Matching, Tile, TileSet};

/// Keeps two letters from being read as one tile: in Spanish, `r|r` is not RR.
pub(in crate::core) const TILE_BREAK: char = '|';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    Tile(Tile),
    /// A `.` in a game: whatever tile is on the board there.
    Through,
    /// Text that the set has no tile for.
    Unmatched,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub symbol: Symbol,
    /// What Positional counts: the graphemes before this piece.
    pub position: usize,
    span: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Word {
    text: String,
    pieces: Vec<Piece>,
}

impl Word {
    /// Reads text outside a game, where `?` and a space inside the word are blanks.
    pub(crate) fn free(text: &str, tiles: &TileSet) -> Self {
        let mut pieces = Vec::new();
        Self::each_free_piece(text, tiles, |piece| pieces.push(piece));
        Self { text: text.to_owned(), pieces }
    }

    /// Calls `visit` with each piece that [`Self::free`] would read.
    pub(in crate::core) fn each_free_piece(
        text: &str,
        tiles: &TileSet,
        mut visit: impl FnMut(Piece),
    ) {
        let inside = text.len() - text.trim_start().len()..text.trim_end().len();
        tiles.alphabet().scan(text, Matching::Typed, |found| {
            let symbol = match found.letter {
                Some(letter) => Symbol::Tile(Tile::Letter(letter)),
                None => match text[found.span.clone()].trim() {
                    "" if !inside.contains(&found.span.start) => return,
                    "" | "?" => Symbol::Tile(Tile::BLANK),
                    _ => Symbol::Unmatched,
                },
            };
            visit(Piece { symbol, position: found.position, span: found.span });
        });
    }

    /// Reads tiles that spaces, commas or brackets may part. The error is the text that is no tile.
    pub(in crate::core) fn loose_tiles(text: &str, tiles: &TileSet) -> Result<Vec<Tile>, String> {
        let mut all = Vec::new();
        for group in text.split(Self::is_tile_separator) {
            let word = Self::free(group, tiles);
            for piece in word.pieces() {
                all.push(piece.tile().ok_or_else(|| word.text_of(piece).to_owned())?);
            }
        }
        Ok(all)
    }

    pub(in crate::core) fn is_tile_separator(mark: char) -> bool {
        mark.is_whitespace() || ",[]|".contains(mark)
    }

    /// Reads a play, where `.` or `(r)` is a tile played through and `[s]` a blank standing for S.
    pub(crate) fn played(text: &str, tiles: &TileSet) -> Self {
        let mut word = Self { text: text.trim().to_owned(), pieces: Vec::new() };
        let mut in_brackets = false;
        tiles.alphabet().scan(&word.text, Matching::Typed, |found| {
            let symbol = match (found.letter, &word.text[found.span.clone()]) {
                (Some(letter), _) => Symbol::Tile(Tile::new(letter, in_brackets)),
                (None, "?") => Symbol::Tile(Tile::BLANK),
                (None, ".") => Symbol::Through,
                (None, bracket @ ("[" | "]")) => return in_brackets = bracket == "[",
                (None, "(" | ")") => return,
                (None, mark) if mark.chars().eq([TILE_BREAK]) => return,
                (None, _) => Symbol::Unmatched,
            };
            word.pieces.push(Piece { symbol, position: 0, span: found.span });
        });
        word.count_positions(tiles);
        word
    }

    /// A word in capitals with one or two small letters has blanks there, as in a record. One
    /// that only begins with a capital is an ordinary word.
    pub(crate) fn with_small_letters_as_blanks(mut self) -> Self {
        // ß has no capital of its own, and brackets around a letter already say what it is.
        let is_small = |piece: &Piece| {
            let (text, before) = (self.text_of(piece), &self.text[..piece.span.start]);
            let has_a_capital = |c: char| c.is_lowercase() && c.to_uppercase().len() == 1;
            matches!(piece.symbol, Symbol::Tile(Tile::Letter(_)))
                && text.chars().next().is_some_and(has_a_capital)
                && before.rfind('(') <= before.rfind(')')
        };
        let small = Vec::from_iter(self.pieces.iter().map(is_small));
        let is_capital = |piece: &Piece| self.text_of(piece).starts_with(char::is_uppercase);
        let is_in_capitals = self.pieces.iter().skip(1).any(is_capital);
        if is_in_capitals && small.iter().filter(|&&is_small| is_small).count() <= 2 {
            for (piece, _) in self.pieces.iter_mut().zip(small).filter(|&(_, is_small)| is_small) {
                piece.symbol = Symbol::Tile(Tile::Blank(piece.tile().and_then(Tile::letter)));
            }
        }
        self
    }

    /// The word with these tiles in place of its pieces, where there is one.
    pub(in crate::core) fn overlaid(
        &self,
        laid: impl Iterator<Item = Option<Tile>>,
        tiles: &TileSet,
    ) -> Self {
        let mut word = self.clone();
        for (piece, tile) in word.pieces.iter_mut().zip(laid) {
            piece.symbol = tile.map_or(piece.symbol, Symbol::Tile);
        }
        word.count_positions(tiles);
        word
    }

    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub(crate) fn text_of(&self, piece: &Piece) -> &str {
        &self.text[piece.span.clone()]
    }

    /// The letters, unless some piece is no tile or is a blank without one.
    pub(crate) fn letters(&self) -> Option<Vec<Letter>> {
        self.pieces.iter().map(|piece| piece.tile()?.letter()).collect()
    }

    /// Brackets take no position: a play counts as the board will count it.
    fn count_positions(&mut self, tiles: &TileSet) {
        let mut position = 0;
        for piece in &mut self.pieces {
            piece.position = position;
            position += piece.tile().map_or(1, |tile| tiles.graphemes(tile));
        }
    }
}

impl Piece {
    pub(crate) fn tile(&self) -> Option<Tile> {
        match self.symbol {
            Symbol::Tile(tile) => Some(tile),
            Symbol::Through | Symbol::Unmatched => None,
        }
    }
}
