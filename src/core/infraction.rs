use std::fmt;

use super::board::Board;
use super::play::Laying;
use super::rack::RACK_SIZE;
use super::square::Square;
use super::tile::Tile;
use super::tile_set::TileSet;

/// A rule that a possible play breaks. The table may still allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Infraction {
    MissesCentre,
    TouchesNothing,
    OneLetter,
    OverRack(usize),
    /// The player is known to hold these tiles, which are not the ones needed.
    NotOnRack(String),
    BagTooLow {
        bag: usize,
        needed: usize,
    },
    /// More of one tile than the set has.
    OverSupply {
        face: String,
        supply: usize,
    },
}

impl Infraction {
    pub(crate) fn all(board: &Board, laying: &Laying, tiles: &TileSet) -> Vec<Self> {
        let laid = laying.tiles().len();
        let mut found = Vec::from_iter(Self::of_placement(board, laying));
        found
            .extend((laid == 1 && found.is_empty() && board.is_empty()).then_some(Self::OneLetter));
        found.extend((laid > RACK_SIZE).then_some(Self::OverRack(laid)));
        let rack = laying.rack();
        for kind in tiles.kinds().filter(|&kind| rack.count(kind) > 0) {
            let exceeded =
                tiles.count(kind).filter(|&supply| board.count(kind) + rack.count(kind) > supply);
            let face = if kind == Tile::BLANK { "blank" } else { tiles.face(kind) };
            found.extend(exceeded.map(|supply| Self::OverSupply { face: face.to_owned(), supply }));
        }
        found
    }

    /// The infractions as one clause.
    pub(crate) fn list(infractions: &[Self]) -> String {
        infractions.iter().map(Self::to_string).collect::<Vec<_>>().join(", and ")
    }

    pub(super) fn of_placement(board: &Board, laying: &Laying) -> Option<Self> {
        let mut squares = laying.tiles().iter().map(|&(square, _)| square);
        if board.is_empty() {
            (!squares.any(|square| square == Square::CENTRE)).then_some(Self::MissesCentre)
        } else {
            let touches =
                squares.flat_map(Square::neighbours).any(|square| board.is_covered(square));
            (!touches).then_some(Self::TouchesNothing)
        }
    }
}

impl fmt::Display for Infraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::MissesCentre => write!(f, "it misses the centre"),
            Self::TouchesNothing => write!(f, "it touches no other tile"),
            Self::OneLetter => write!(f, "a word needs two letters"),
            Self::OverRack(laid) => write!(f, "it lays {laid} tiles, over a rack's {RACK_SIZE}"),
            Self::BagTooLow { bag: 0, .. } => write!(f, "the bag is empty"),
            Self::BagTooLow { bag, needed } => {
                write!(f, "the exchange needs {needed} in the bag, which has {bag}")
            }
            Self::NotOnRack(rack) => write!(f, "the rack {rack} does not hold those tiles"),
            Self::OverSupply { face, supply: 0 } => write!(f, "the set has no {face} tile"),
            Self::OverSupply { face, supply: 1 } => write!(f, "the set has only 1 {face}"),
            Self::OverSupply { face, supply } => write!(f, "the set has only {supply} {face}s"),
        }
    }
}
