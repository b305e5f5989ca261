//! Looks through the user's games for misses to practise.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use by_address::ByAddress;

use crate::app::Query;
use crate::app::screens::Lexicon;
use crate::core::game::Game;
use crate::core::practice::{Misses, PositionId};
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};

/// What the state folder has for practice.
#[derive(Debug, Default)]
pub(crate) struct PracticeMaterial {
    /// Saved games and opened records with the tiles in use, the latest first.
    pub games: Vec<Arc<Game>>,
    /// The positions that were solved too lately to be dealt.
    pub solved: BTreeSet<PositionId>,
}

/// Something for a later practice to know.
#[derive(Debug)]
pub(crate) enum PracticeNote {
    Solved(PositionId),
    /// A record is not saved unless it is changed, so it is found again by its path.
    Opened(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MissesQuery {
    material: ByAddress<Arc<PracticeMaterial>>,
    list: ByAddress<Arc<WordList>>,
    allowed: Vocabulary,
}

impl MissesQuery {
    pub(in crate::app) fn new(material: &Arc<PracticeMaterial>, words: &Lexicon) -> Option<Self> {
        let list = words.list()?;
        Some(Self { material: ByAddress(material.clone()), list, allowed: words.allowed })
    }
}

impl Query for MissesQuery {
    type Output = Misses;

    fn run(&self, cancel: &Cancel, partial: &dyn Fn(Misses)) -> Result<Misses, Cancelled> {
        let so_far = |misses: &Misses| partial(misses.clone());
        Misses::find(&self.material.games, &self.list, self.allowed, cancel, so_far)
    }
}
