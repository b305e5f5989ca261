//! Remembers the tiles and the layout of free scoring for the next launch.

use crate::app::activity::Activity;
use crate::app::{Effect, Outbox, Setting};
use crate::core::{Layout, Rules, TileSet};

/// It starts as the launch left things, so what a flag chose is remembered only if the user changes it.
#[derive(Debug)]
pub(crate) struct Setup {
    tiles: TileSet,
    layout: Layout,
    /// The name of a layout that a flag chose. Edits to it must not replace the user's own layout.
    borrowed: Option<String>,
}

impl Setup {
    pub(in crate::app) fn new(rules: &Rules, is_borrowed: bool) -> Self {
        let borrowed = is_borrowed.then(|| rules.layout.name.clone());
        Self { tiles: rules.tiles.clone(), layout: rules.layout.clone(), borrowed }
    }

    pub(in crate::app) fn observe(&mut self, activity: &Activity, outbox: &mut Outbox) {
        let (rules, None) = (activity.rules(), activity.game()) else { return };
        if rules.tiles != self.tiles {
            outbox.request(Effect::Remember(Setting::Tiles(rules.tiles.clone())));
        }
        if rules.layout != self.layout && self.borrowed.as_ref() != Some(&rules.layout.name) {
            let own =
                Some(rules.layout.clone().into()).filter(|_| rules.layout != rules.tiles.board());
            outbox.request(Effect::Remember(Setting::Layout(own)));
        }
        (self.tiles, self.layout) = (rules.tiles.clone(), rules.layout.clone());
    }
}
