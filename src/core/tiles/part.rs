//! The parts of one rack, each small enough to be the index of a table.

use super::{RACK_SIZE, Rack, Tile};

pub(in crate::core) const PARTS: usize = 1 << RACK_SIZE;

/// Some of a rack's tiles, as a bit for each place on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::core) struct Part(u8);

impl Part {
    pub(in crate::core) const EMPTY: Self = Self(0);

    pub(in crate::core) fn index(self) -> usize {
        usize::from(self.0) % PARTS
    }

    pub(in crate::core) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(in crate::core) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(in crate::core) fn less(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(in crate::core) fn with(self, place: usize) -> Self {
        Self(self.0 | 1 << place)
    }

    pub(in crate::core) fn has(self, place: usize) -> bool {
        self.0 >> place & 1 != 0
    }

    /// The places that it has, in order.
    pub(in crate::core) fn places(self) -> impl Iterator<Item = usize> {
        (0..RACK_SIZE).filter(move |&place| self.has(place))
    }

    /// Every part of this one, each after all of its own parts.
    pub(in crate::core) fn subsets(self) -> impl Iterator<Item = Self> {
        let next =
            move |part: &Self| (*part != self).then(|| Self(part.0.wrapping_sub(self.0) & self.0));
        std::iter::successors(Some(Self::EMPTY), next)
    }
}

/// A rack whose parts are wanted. Only its first seven tiles count.
#[derive(Clone, Debug)]
pub(in crate::core) struct Parts {
    tiles: Vec<Tile>,
    /// The places that hold each letter, and last the blank.
    places: [u8; 64],
}

impl Parts {
    pub(in crate::core) fn new(rack: &Rack) -> Self {
        let (tiles, mut places) = (rack.tiles()[..rack.len().min(RACK_SIZE)].to_vec(), [0; 64]);
        for (place, &tile) in tiles.iter().enumerate() {
            places[tile.kind_index()] |= 1 << place;
        }
        Self { tiles, places }
    }

    pub(in crate::core) fn whole(&self) -> Part {
        Part(((1_usize << self.tiles.len()) - 1) as u8)
    }

    pub(in crate::core) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(in crate::core) fn rack(&self, part: Part) -> Rack {
        part.places().map(|place| self.tiles[place]).collect()
    }

    /// Of like tiles the first is spent, so the same tiles are always left as the same part.
    pub(in crate::core) fn without(
        &self,
        held: Part,
        spent: impl IntoIterator<Item = Tile>,
    ) -> Part {
        spent.into_iter().fold(held, |Part(left), tile| {
            let choices = left & self.places[tile.kind_index()];
            Part(left ^ choices & choices.wrapping_neg())
        })
    }

    /// The part that [`Self::without`] would leave with the same tiles as this one.
    pub(in crate::core) fn canonical(&self, part: Part) -> Part {
        self.without(self.whole(), self.whole().less(part).places().map(|place| self.tiles[place]))
    }
}
