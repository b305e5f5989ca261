use super::{Tile, TileSet, Word};

/// Tiles on a full rack, and so in a bingo.
pub(crate) const RACK_SIZE: usize = 7;

/// Tiles in a hand. Records hold racks of more than seven, so the size is not enforced here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rack(Vec<Tile>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RackError {
    #[error("there is no tile for '{0}'")]
    NoTile(String),
    #[error("a rack holds at most {RACK_SIZE} tiles, not {0}")]
    TooMany(usize),
}

impl Rack {
    /// Reads tiles as a player types them: any case, `?` for a blank, spaces or commas between.
    pub(crate) fn typed(text: &str, tiles: &TileSet) -> Result<Self, RackError> {
        let rack = Word::loose_tiles(text, tiles).map_err(RackError::NoTile)?;
        if rack.len() > RACK_SIZE { Err(RackError::TooMany(rack.len())) } else { Ok(Self(rack)) }
    }

    /// Text that [`Self::typed`] reads back.
    pub(crate) fn to_typed(&self, tiles: &TileSet) -> String {
        let faces: Vec<_> = self.0.iter().map(|&tile| tiles.face(tile)).collect();
        faces.join(if tiles.has_long_tiles() { " " } else { "" })
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.0
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.0.iter().filter(|&&held| held == tile).count()
    }

    /// The smallest rack that holds both.
    pub(crate) fn union(&self, other: &Self) -> Self {
        self.0.iter().chain(&other.without(self).0).copied().collect()
    }

    /// What is left once the other's tiles are taken away, as far as they are here.
    pub(crate) fn without(&self, other: &Self) -> Self {
        let mut left = self.clone();
        for tile in &other.0 {
            left.0.iter().position(|held| held == tile).map(|at| left.0.remove(at));
        }
        left
    }

    pub(crate) fn has_the_tiles_of(&self, other: &Self) -> bool {
        self.len() == other.len() && self.holds(other)
    }

    pub(crate) fn holds(&self, other: &Self) -> bool {
        other.0.iter().all(|&tile| self.count(tile) >= other.count(tile))
    }
}

impl FromIterator<Tile> for Rack {
    fn from_iter<T: IntoIterator<Item = Tile>>(tiles: T) -> Self {
        Self(tiles.into_iter().map(Tile::unplayed).collect())
    }
}
