use super::{Board, Coordinate, Direction, Square};
use crate::core::tiles::{RACK_SIZE, Rack, Tile, TileSet};

/// What a play says about one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    /// A new tile, or one already there that is spelled out; only the board can tell.
    Tile(Tile),
    Through,
}

impl Slot {
    /// Whether this is a way to write a tile that is already on the board.
    pub(in crate::core) fn describes(self, laid: Tile) -> bool {
        match self {
            Self::Through => true,
            Self::Tile(Tile::BLANK) => laid.is_blank(),
            Self::Tile(tile) => tile.letter() == laid.letter(),
        }
    }
}

/// A play as it was written, not yet held against a board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Play {
    pub at: Coordinate,
    pub slots: Vec<Slot>,
}

/// Why a word cannot lie where it was put.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// The tile set has no tile for this text.
    #[error("there is no tile for {}", named(.0))]
    NoTile(String),
    /// The word goes on past this square, at the board's edge.
    #[error("it runs off the board after {0}")]
    OffBoard(Square),
    /// The square already holds a different tile, with this face.
    #[error("{0} already holds {1}")]
    Occupied(Square, String),
    /// The word plays through this square, which is empty.
    #[error("{0} has no tile to play through")]
    NothingThere(Square),
    /// The word from this square adds nothing to the board.
    #[error("it lays no new tile from {0}")]
    NoNewTile(Square),
}

fn named(character: &str) -> String {
    match character.trim() {
        "" => "a space".to_owned(),
        "'" => "an apostrophe".to_owned(),
        other => format!("'{other}'"),
    }
}

/// The new tiles of a play that fits its board, in reading order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Laying {
    pub(in crate::core) direction: Direction,
    pub(in crate::core) tiles: Vec<(Square, Tile)>,
}

impl Play {
    pub(crate) fn fit(&self, board: &Board, set: &TileSet) -> Result<Laying, Misfit> {
        let mut tiles = Vec::with_capacity(self.slots.len().min(RACK_SIZE));
        let (mut squares, mut last) = (self.at.squares(), self.at.start);
        for &slot in &self.slots {
            last = squares.next().ok_or(Misfit::OffBoard(last))?;
            match (board.tile(last), slot) {
                (Some(laid), _) if slot.describes(laid) => {}
                (Some(laid), _) => return Err(Misfit::Occupied(last, set.face(laid).to_owned())),
                (None, Slot::Through) => return Err(Misfit::NothingThere(last)),
                (None, Slot::Tile(tile)) => tiles.push((last, tile)),
            }
        }
        if tiles.is_empty() {
            return Err(Misfit::NoNewTile(self.at.start));
        }
        Ok(Laying { direction: self.at.direction, tiles })
    }
}

impl Laying {
    pub(crate) fn tiles(&self) -> &[(Square, Tile)] {
        &self.tiles
    }

    pub(crate) fn tile(&self, square: Square) -> Option<Tile> {
        self.tiles.iter().find(|(at, _)| *at == square).map(|&(_, tile)| tile)
    }

    pub(crate) fn is_bingo(&self) -> bool {
        self.tiles.len() == RACK_SIZE
    }

    pub(crate) fn rack(&self) -> Rack {
        self.tiles.iter().map(|&(_, tile)| tile).collect()
    }
}
