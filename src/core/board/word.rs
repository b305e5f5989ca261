//! Lays typed text on the board, and writes a play as it is typed.

use super::{Board, Coordinate, Misfit, Play, Slot};
use crate::core::tiles::{Piece, Symbol, TILE_BREAK, Tile, TileSet, Word};

impl Word {
    pub(crate) fn play_at(&self, at: Coordinate) -> Result<Play, Misfit> {
        Ok(Play { at, slots: self.slots()? })
    }

    pub(crate) fn slots(&self) -> Result<Vec<Slot>, Misfit> {
        let slot = |piece: &Piece| {
            piece.slot().ok_or_else(|| Misfit::NoTile(self.text_of(piece).to_owned()))
        };
        self.pieces().iter().map(slot).collect()
    }

    /// The word as it is on the board: tiles played through replace what was typed for them.
    pub(crate) fn over(&self, board: &Board, at: Coordinate, tiles: &TileSet) -> Self {
        let played_through = |(piece, square): (&Piece, _)| {
            board.tile(square).filter(|&laid| piece.slot().is_some_and(|slot| slot.describes(laid)))
        };
        self.overlaid(self.pieces().iter().zip(at.squares()).map(played_through), tiles)
    }

    /// Text that [`Self::played`] reads back as these slots.
    pub(crate) fn typed_form(slots: &[Slot], tiles: &TileSet) -> String {
        let typed = |slot: &Slot| match *slot {
            Slot::Through => ".".to_owned(),
            Slot::Tile(tile @ Tile::Blank(Some(_))) => format!("[{}]", tiles.shown(tile)),
            Slot::Tile(tile) => tiles.lower(tiles.face(tile)),
        };
        let parts: Vec<String> = slots.iter().map(typed).collect();
        let joined = parts.concat();
        let reads_back = Self::played(&joined, tiles).slots().is_ok_and(|read| read == slots);
        if reads_back { joined } else { parts.join(&TILE_BREAK.to_string()) }
    }
}

impl Piece {
    fn slot(&self) -> Option<Slot> {
        match self.symbol {
            Symbol::Tile(tile) => Some(Slot::Tile(tile)),
            Symbol::Through => Some(Slot::Through),
            Symbol::Unmatched => None,
        }
    }
}
