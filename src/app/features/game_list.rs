//! Keeps a dealt game to the word list that it has been played with, unless the user agrees to another.

use crate::core::ListMark;

#[derive(Debug, Default)]
pub(crate) struct GameList {
    agreed: Option<ListMark>,
    /// The game was saved earlier, perhaps by a release that did not note its list.
    is_resumed: bool,
    mismatch: Option<ListMismatch>,
    was_asked: bool,
}

/// The list that is loaded may not be the game's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ListMismatch {
    pub agreed: Option<ListMark>,
    pub loaded: ListMark,
}

impl GameList {
    pub(in crate::app) fn resumed(agreed: Option<ListMark>) -> Self {
        Self { agreed, is_resumed: true, ..Self::default() }
    }

    pub(in crate::app) fn agreed(&self) -> Option<&ListMark> {
        self.agreed.as_ref()
    }

    pub(super) fn list_mismatch(&self) -> Option<&ListMismatch> {
        self.mismatch.as_ref()
    }

    pub(super) fn agree(&mut self) {
        self.agreed = self.mismatch.take().map(|mismatch| mismatch.loaded).or(self.agreed.take());
    }

    /// `loaded` is the list that a dealt game under way would go on with. `is_fallback` is whether
    /// that is only there because the remembered one could not be read.
    pub(super) fn check(&mut self, loaded: Option<&ListMark>, is_fallback: bool) {
        let differs = |loaded: &&ListMark| match &self.agreed {
            Some(agreed) => !loaded.continues(agreed),
            None => self.is_resumed && is_fallback,
        };
        let mismatch = loaded
            .filter(differs)
            .map(|loaded| ListMismatch { agreed: self.agreed.clone(), loaded: loaded.clone() });
        if mismatch.is_none() && loaded.is_some() {
            self.agreed = loaded.cloned();
        }
        self.was_asked &= mismatch == self.mismatch;
        self.mismatch = mismatch;
    }

    /// True once for each mismatch.
    pub(in crate::app) fn should_ask(&mut self) -> bool {
        self.mismatch.is_some() && !std::mem::replace(&mut self.was_asked, true)
    }
}
