use super::{Algorithm, Rules};
use crate::core::board::Layout;
use crate::core::tiles::TileSet;

/// The parts of the rules that the user named, which outrank a record's and the defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Overrides {
    pub tiles: Option<TileSet>,
    pub layout: Option<Layout>,
    pub algorithm: Option<&'static Algorithm>,
}

impl Overrides {
    /// The rules for these tiles, unless others were named.
    pub(crate) fn rules(&self, tiles: TileSet) -> Rules {
        let tiles = self.tiles.clone().unwrap_or(tiles);
        let layout = self.layout.clone().unwrap_or_else(|| tiles.board());
        Rules::new(tiles, layout, self.algorithm.unwrap_or(Algorithm::scrabble()))
    }

    /// Whether a game under these rules is what was asked for. Its board may have been edited.
    pub(crate) fn agree_with(&self, rules: &Rules) -> bool {
        self.tiles.as_ref().is_none_or(|tiles| tiles.name() == rules.tiles.name())
            && self.layout.as_ref().is_none_or(|layout| layout.name == rules.layout.name)
            && self.algorithm.is_none_or(|algorithm| algorithm == rules.algorithm())
    }
}
