//! Looks through the user's games for misses to practise.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use by_address::ByAddress;

use crate::app::screens::{Lexicon, Visit};
use crate::app::{Command, Query, Request};
use crate::core::practice::{Misses, PastGame, PositionId, Pupil};
use crate::core::{Cancel, Cancelled, Library, Vocabulary};

/// What the state folder has for practice.
#[derive(Debug, Default)]
pub(crate) struct PracticeMaterial {
    /// Those with the tiles in use, the latest first.
    pub games: Vec<PastGame>,
    /// Where they are from, unless they are the saved games and the opened records.
    pub folder: Option<PathBuf>,
    pub remembered: Pupil,
    pub warnings: Vec<String>,
    /// The positions that were solved too lately to be dealt.
    pub solved: BTreeSet<PositionId>,
}

impl PracticeMaterial {
    /// Begins the practice, or first asks whose it is.
    pub(in crate::app) fn begin(self) -> Command {
        let warnings = Command::Each(self.warnings.iter().map(Command::warn).collect());
        let remembered = self.remembered.clone();
        let next = match Pupil::unasked(&remembered, &self.games) {
            Some(pupil) => Command::from(Visit::Practice(self.into(), pupil)),
            None => Request::Pupil(self.into(), remembered).into(),
        };
        next.then(warnings)
    }
}

/// Something for a later practice to know.
#[derive(Clone, Debug)]
pub(crate) enum PracticeNote {
    Solved(PositionId),
    Pupil(Pupil),
    /// A record is not saved unless it is changed, so it is found again by its path.
    Opened(PathBuf),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MissesQuery {
    material: ByAddress<Arc<PracticeMaterial>>,
    pupil: Pupil,
    library: Library,
    allowed: Vocabulary,
}

impl MissesQuery {
    pub(in crate::app) fn new(
        material: &Arc<PracticeMaterial>,
        pupil: &Pupil,
        words: &Lexicon,
    ) -> Option<Self> {
        let (pupil, library) = (pupil.clone(), words.library.clone()?);
        Some(Self { material: ByAddress(material.clone()), pupil, library, allowed: words.allowed })
    }
}

impl Query for MissesQuery {
    type Output = Misses;

    fn run(&self, cancel: &Cancel, partial: &dyn Fn(Misses)) -> Result<Misses, Cancelled> {
        let so_far = |misses: &Misses| partial(misses.clone());
        Misses::find(&self.material.games, &self.pupil, &self.library, self.allowed, cancel, so_far)
    }
}
