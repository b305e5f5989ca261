use crate::core::base::Random;
use crate::core::tiles::{RACK_SIZE, Rack, Tile, TileSet};

/// The tiles that nobody has drawn yet. The last is drawn first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bag(Vec<Tile>);

impl Bag {
    /// Every tile of the set, if it gives counts.
    pub(super) fn full(tiles: &TileSet, random: &mut Random) -> Option<Self> {
        let mut bag = Vec::new();
        for kind in tiles.kinds() {
            bag.extend(std::iter::repeat_n(kind, tiles.count(kind)?));
        }
        random.shuffle(&mut bag);
        Some(Self(bag))
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// The rack, with as many tiles drawn as fill it or as there are.
    pub(super) fn fill(&mut self, rack: &Rack) -> Rack {
        let drawn = std::iter::from_fn(|| self.0.pop()).take(RACK_SIZE.saturating_sub(rack.len()));
        rack.tiles().iter().copied().chain(drawn).collect()
    }

    pub(super) fn put_back(&mut self, returned: &Rack, random: &mut Random) {
        self.0.extend(returned.tiles());
        random.shuffle(&mut self.0);
    }
}

impl From<&Rack> for Bag {
    fn from(tiles: &Rack) -> Self {
        Self(tiles.tiles().to_vec())
    }
}
