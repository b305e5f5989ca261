//! Remembers the tiles and the layout of free scoring for the next launch, and the language for
//! the next game.

use super::has_chosen_language;
use crate::app::activity::Activity;
use crate::app::{Effect, Outbox, Preferences, Setting};
use crate::core::{Layout, Rules, TileSet};

/// It starts as the launch left things, so what a flag chose is remembered only if the user changes it.
#[derive(Debug)]
pub(crate) struct Setup {
    tiles: TileSet,
    layout: Layout,
    /// The name of a layout that a flag chose. Edits to it must not replace the user's own layout.
    borrowed: Option<String>,
    /// The tiles of the last game, or any that were chosen since.
    language: Option<TileSet>,
    locale: Option<String>,
}

impl Setup {
    pub(in crate::app) fn new(rules: &Rules, preferences: &Preferences) -> Self {
        Self {
            tiles: rules.tiles.clone(),
            layout: rules.layout.clone(),
            borrowed: preferences.borrows_layout.then(|| rules.layout.name.clone()),
            language: preferences.language.clone(),
            locale: preferences.locale.clone(),
        }
    }

    /// The locale is looked up only now, since that parses every tile set.
    pub(in crate::app) fn tiles_for_a_new_game(&self) -> TileSet {
        let chosen = self.language.clone();
        let local = || TileSet::for_locale(self.locale.as_ref()?);
        chosen.or_else(local).unwrap_or_else(|| self.tiles.clone())
    }

    pub(in crate::app) fn observe(&mut self, activity: &Activity, outbox: &mut Outbox) {
        let rules = activity.rules();
        if let Some(game) = activity.game() {
            if has_chosen_language(game) {
                self.language = Some(rules.tiles.clone());
            }
            return;
        }
        if rules.tiles != self.tiles {
            self.language = Some(rules.tiles.clone());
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
