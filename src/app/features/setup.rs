//! Remembers the scorer's algorithm, tiles, layout and recent words for the next launch, and the
//! language for the next game.

use super::{Algorithms, has_chosen_language};
use crate::app::screens::{Changed, Shown};
use crate::app::{Outbox, Preferences, Setting, StoreWork};
use crate::core::{Rules, TileSet};

/// What a flag chose is remembered only if the user changes it.
#[derive(Debug)]
pub(crate) struct Setup {
    /// The tiles that the program started with.
    tiles: TileSet,
    /// The name of a layout that a flag chose. Edits to it must not replace the user's own layout.
    layout_from_flag: Option<String>,
    /// The tiles of the last game, or any that were chosen since.
    language: Option<TileSet>,
    locale: Option<String>,
    /// The recent words as they were last remembered.
    recent: Vec<String>,
}

impl Setup {
    pub(in crate::app) fn new(rules: &Rules, preferences: &Preferences) -> Self {
        Self {
            tiles: rules.tiles.clone(),
            layout_from_flag: preferences.borrows_layout.then(|| rules.layout.name.clone()),
            language: preferences.language.clone(),
            locale: preferences.locale.clone(),
            recent: preferences.recent_words.clone(),
        }
    }

    /// The locale is looked up only now, since that parses every tile set.
    pub(in crate::app) fn tiles_for_a_new_game(&self) -> TileSet {
        let chosen = self.language.clone();
        let local = || TileSet::for_locale(self.locale.as_ref()?);
        chosen.or_else(local).unwrap_or_else(|| self.tiles.clone())
    }

    pub(in crate::app) fn follow(
        &mut self,
        changed: Changed,
        shown: Shown,
        algorithms: &Algorithms,
        outbox: &mut Outbox,
    ) {
        let Rules { tiles, layout, .. } = shown.rules;
        match changed {
            Changed::Tiles => {
                self.language = Some(tiles.clone());
                outbox.push(StoreWork::Remember(Setting::Tiles(tiles.clone())));
            }
            Changed::Layout if self.layout_from_flag.as_ref() != Some(&layout.name) => {
                let own = (*layout != tiles.board()).then(|| layout.clone().into());
                outbox.push(StoreWork::Remember(Setting::Layout(own)));
            }
            Changed::Algorithm => {
                let file = algorithms.path_of(shown.algorithm).map(Into::into);
                outbox.push(StoreWork::Remember(Setting::Algorithm(shown.algorithm, file)));
            }
            Changed::Recent => {
                let now = Vec::from_iter(shown.recent.iter().map(|word| word.to_string()));
                let before = std::mem::replace(&mut self.recent, now.clone());
                outbox.push(StoreWork::Remember(Setting::RecentWords { before, now }));
            }
            Changed::Played | Changed::Game => self.note_language(shown),
            Changed::Layout
            | Changed::Text
            | Changed::Kept
            | Changed::Awarded
            | Changed::HandedOver
            | Changed::GameUndone => {}
        }
    }

    pub(in crate::app) fn note_language(&mut self, shown: Shown) {
        if shown.game.is_some_and(|game| has_chosen_language(game)) {
            self.language = Some(shown.rules.tiles.clone());
        }
    }
}
