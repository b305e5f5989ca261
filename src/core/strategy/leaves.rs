use std::ops::RangeInclusive;

use crate::core::finder::Found;
use crate::core::{RACK_SIZE, Rack, Tile};

/// What each part of a rack is worth to keep. A rack has at most 128 parts, and thousands of plays.
pub(crate) struct Leaves<'rack> {
    tiles: &'rack [Tile],
    /// By the tiles that are spent, as a bit for each place on the rack.
    values: Vec<f32>,
}

impl<'rack> Leaves<'rack> {
    pub(crate) fn new(rack: &'rack Rack, value: impl Fn(&Rack) -> f32) -> Self {
        let tiles = &rack.tiles()[..rack.len().min(RACK_SIZE)];
        let values =
            (0..1 << tiles.len()).map(|spent: usize| value(&part(tiles, !spent))).collect();
        Self { tiles, values }
    }

    /// The value of the tiles that this play keeps.
    pub(crate) fn after(&self, play: &Found) -> f32 {
        let spend = |spent: usize, tile| {
            let place =
                (0..self.tiles.len()).find(|&it| spent >> it & 1 == 0 && self.tiles[it] == tile);
            spent | place.map_or(0, |place| 1 << place)
        };
        self.values[play.tiles().fold(0, spend)]
    }

    /// The tiles to give back that keep the most, and the value of what is kept.
    pub(crate) fn best_exchange(&self, counts: RangeInclusive<usize>) -> Option<(Rack, f32)> {
        let allowed =
            (0..self.values.len()).filter(|spent| counts.contains(&(spent.count_ones() as usize)));
        let spent = allowed.max_by(|&a, &b| self.values[a].total_cmp(&self.values[b]))?;
        Some((part(self.tiles, spent), self.values[spent]))
    }
}

fn part(tiles: &[Tile], places: usize) -> Rack {
    (0..tiles.len()).filter(|place| places >> place & 1 != 0).map(|place| tiles[place]).collect()
}
