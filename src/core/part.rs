//! The parts of one rack, each small enough to be the index of a table.

use super::rack::{RACK_SIZE, Rack};
use super::tile::Tile;

pub(super) const PARTS: usize = 1 << RACK_SIZE;

/// Some of a rack's tiles, as a bit for each place on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Part(u8);

impl Part {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % PARTS
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(super) fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn has(self, place: usize) -> bool {
        self.0 >> place & 1 != 0
    }

    /// The places that it has, in order.
    pub(super) fn places(self) -> impl Iterator<Item = usize> {
        (0..RACK_SIZE).filter(move |&place| self.has(place))
    }

    /// Every part of this one, each after all of its own parts.
    pub(super) fn subsets(self) -> impl Iterator<Item = Self> {
        let next =
            move |part: &Self| (*part != self).then(|| Self(part.0.wrapping_sub(self.0) & self.0));
        std::iter::successors(Some(Self::EMPTY), next)
    }
}

/// A rack whose parts are wanted. Only its first seven tiles count.
#[derive(Clone, Debug)]
pub(super) struct Parts {
    tiles: Vec<Tile>,
    /// The places that hold each letter, and last the blank.
    places: [u8; 64],
}

impl Parts {
    pub(super) fn new(rack: &Rack) -> Self {
        let (tiles, mut places) = (rack.tiles()[..rack.len().min(RACK_SIZE)].to_vec(), [0; 64]);
        for (place, &tile) in tiles.iter().enumerate() {
            places[kind(tile)] |= 1 << place;
        }
        Self { tiles, places }
    }

    pub(super) fn whole(&self) -> Part {
        Part(((1_usize << self.tiles.len()) - 1) as u8)
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(super) fn rack(&self, part: Part) -> Rack {
        part.places().map(|place| self.tiles[place]).collect()
    }

    /// Of like tiles the first is spent, so the same tiles are always left as the same part.
    pub(super) fn without(&self, held: Part, spent: impl IntoIterator<Item = Tile>) -> Part {
        spent.into_iter().fold(held, |Part(left), tile| {
            let choices = left & self.places[kind(tile)];
            Part(left ^ choices & choices.wrapping_neg())
        })
    }

    /// The part that [`Self::without`] would leave with the same tiles as this one.
    pub(super) fn canonical(&self, part: Part) -> Part {
        self.without(self.whole(), self.whole().less(part).places().map(|place| self.tiles[place]))
    }
}

fn kind(tile: Tile) -> usize {
    match tile {
        Tile::Letter(letter) => letter.index(),
        Tile::Blank(_) => 63,
    }
}
