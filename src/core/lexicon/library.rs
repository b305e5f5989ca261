//! Chooses the word list for a game or a position.

use std::sync::Arc;

use by_address::ByAddress;

use super::{LexiconName, PlayedTo, WordList};
use crate::core::base::{Cancel, Cancelled};
use crate::core::tiles::TileSet;

/// The lists that are loaded for one tile set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Library {
    pub usual: Option<ByAddress<Arc<WordList>>>,
    /// The user chose the usual list for this run, so it is used whatever list a record names.
    pub usual_wins: bool,
    /// Those that the user has said are the lists that records name.
    pub named: Vec<ByAddress<Arc<WordList>>>,
}

impl Library {
    pub(crate) fn named(&self, lexicon: &LexiconName) -> Option<&Arc<WordList>> {
        self.named.iter().map(|list| &list.0).find(|list| list.is_named(lexicon))
    }

    /// The list that was played to, or else the usual one standing in for it.
    pub(crate) fn list_for(
        &self,
        played_to: Option<&PlayedTo>,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<Option<Arc<WordList>>, Cancelled> {
        let played_to = played_to.filter(|_| !self.usual_wins);
        let named = played_to.and_then(|it| self.named(&it.lexicon));
        let list = named.or(self.usual.as_ref().map(|list| &list.0));
        list.map(|list| list.for_game(played_to, tiles, cancel)).transpose()
    }
}
