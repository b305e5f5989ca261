use std::fmt;

use super::{Board, Laying, Square};
use crate::core::tiles::{RACK_SIZE, Rack, Tile, TileSet};

/// A rule that a possible turn breaks. The table may still allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Infraction {
    MissesCentre,
    TouchesNothing,
    OneLetter,
    OverRack(usize),
    OverExchange(usize),
    LongRack,
    /// A whole rack lacks tiles that the player's last move left on it.
    NotKept {
        missing: String,
        kept: String,
    },
    /// The set would have enough of this tile, but for what another player is known to hold.
    OnAnotherRack(String),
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
    /// All that the board alone shows of a play. In a game, the referee knows more.
    pub(crate) fn all(board: &Board, laying: &Laying, tiles: &TileSet) -> Vec<Self> {
        let mut found = Self::of_laying(board, laying);
        found.extend(Self::of_supply(&laying.rack(), tiles, |kind| board.count(kind)));
        found
    }

    pub(in crate::core) fn of_laying(board: &Board, laying: &Laying) -> Vec<Self> {
        let laid = laying.tiles().len();
        let mut found = Vec::from_iter(Self::of_placement(board, laying));
        found
            .extend((laid == 1 && found.is_empty() && board.is_empty()).then_some(Self::OneLetter));
        found.extend((laid > RACK_SIZE).then_some(Self::OverRack(laid)));
        found
    }

    /// Each kind of tile of which the set has too few, when so many of it are elsewhere.
    pub(in crate::core) fn of_supply(
        wanted: &Rack,
        tiles: &TileSet,
        elsewhere: impl Fn(Tile) -> usize,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        for &kind in wanted.tiles() {
            let needed = elsewhere(kind) + wanted.count(kind);
            let Some(supply) = tiles.count(kind).filter(|&supply| needed > supply) else {
                continue;
            };
            let face = if kind == Tile::BLANK { "blank" } else { tiles.face(kind) };
            let broken = Self::OverSupply { face: face.to_owned(), supply };
            if !found.contains(&broken) {
                found.push(broken);
            }
        }
        found
    }

    /// Whether this holds only if the game really has the tile set that we take it to have.
    pub(crate) fn depends_on_counts(&self) -> bool {
        match self {
            Self::OverSupply { .. } | Self::OnAnotherRack(_) | Self::BagTooLow { .. } => true,
            Self::MissesCentre
            | Self::TouchesNothing
            | Self::OneLetter
            | Self::OverRack(_)
            | Self::OverExchange(_)
            | Self::LongRack
            | Self::NotKept { .. }
            | Self::NotOnRack(_) => false,
        }
    }

    /// Whether the turn's own tiles cannot be right, so that nothing follows from them.
    pub(in crate::core) fn discredits_rack(&self) -> bool {
        match self {
            Self::OverRack(_)
            | Self::OverExchange(_)
            | Self::LongRack
            | Self::NotOnRack(_)
            | Self::OverSupply { .. }
            | Self::OnAnotherRack(_) => true,
            Self::MissesCentre
            | Self::TouchesNothing
            | Self::OneLetter
            | Self::NotKept { .. }
            | Self::BagTooLow { .. } => false,
        }
    }

    /// The infractions as one clause.
    pub(crate) fn list(infractions: &[Self]) -> String {
        infractions.iter().map(Self::to_string).collect::<Vec<_>>().join(", and ")
    }

    pub(in crate::core) fn of_placement(board: &Board, laying: &Laying) -> Option<Self> {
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
            Self::OverExchange(count) => {
                write!(f, "it exchanges {count} tiles, over a rack's {RACK_SIZE}")
            }
            Self::LongRack => write!(f, "the rack has more than seven tiles"),
            Self::NotKept { missing, kept } if missing == "?" => {
                write!(f, "the last turn kept {kept}, but the rack lacks that blank")
            }
            Self::NotKept { missing, kept } if missing == kept => {
                write!(f, "the rack lacks the {kept} kept from the last turn")
            }
            Self::NotKept { missing, kept } => {
                write!(f, "the rack lacks {missing} of the {kept} kept from the last turn")
            }
            Self::OnAnotherRack(face) => write!(f, "another player holds the last {face}"),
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
