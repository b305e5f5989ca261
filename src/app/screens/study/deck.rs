//! Where the positions to study come from, and which is next.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::misses::MissesQuery;
use super::{PracticeMaterial, Study};
use crate::app::screens::Lexicon;
use crate::app::{Outbox, QueryJob, Request};
use crate::core::LexiconName;
use crate::core::practice::{Miss, Misses, PositionId, Pupil};

/// The first position is the worst miss of this many games, unless a missed bingo turns up sooner.
const GAMES_BEFORE_DEALING: usize = 3;

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only one deck")]
pub(crate) enum Deck {
    /// The positions of a file, and how many have been dealt. They go round.
    File(Vec<Study>, usize),
    Practice(Practice),
}

#[derive(Debug)]
pub(crate) struct Practice {
    material: Arc<PracticeMaterial>,
    pupil: Pupil,
    /// The word lists that the pupil's games name.
    lexicons: Vec<LexiconName>,
    search: QueryJob<MissesQuery>,
    dealt: BTreeSet<PositionId>,
    solved: usize,
}

impl Deck {
    pub(in crate::app) fn of_misses(material: Arc<PracticeMaterial>, pupil: Pupil) -> Self {
        Self::Practice(Practice {
            lexicons: Misses::lexicons(&material.games, &pupil),
            material,
            pupil,
            search: QueryJob::default(),
            dealt: [].into(),
            solved: 0,
        })
    }

    pub(super) fn observe(&mut self, words: &Lexicon, outbox: &mut Outbox) {
        if let Self::Practice(practice) = self {
            practice
                .search
                .ask(MissesQuery::new(&practice.material, &practice.pupil, words), outbox);
        }
    }

    /// `None` if there is no other position, or none yet.
    pub(super) fn deal(&mut self) -> Option<Study> {
        match self {
            Self::File(studies, dealt) => {
                *dealt = dealt.checked_rem(studies.len())? + 1;
                studies.get(*dealt - 1).cloned()
            }
            Self::Practice(practice) => {
                let miss = practice.next()?.clone();
                practice.dealt.insert(miss.id);
                Study::of_miss(&miss)
            }
        }
    }

    pub(super) fn count_solved(&mut self) {
        if let Self::Practice(practice) = self {
            practice.solved += 1;
        }
    }

    /// Whether there is anywhere to go from a position.
    pub(crate) fn has_more(&self) -> bool {
        !matches!(self, Self::File(studies, _) if studies.len() < 2)
    }

    /// The number of the position that was dealt last, and of all that are known of.
    pub(crate) fn place(&self) -> (usize, usize) {
        match self {
            Self::File(studies, dealt) => (*dealt, studies.len()),
            Self::Practice(it) => (it.dealt(), it.dealt() + it.waiting().count()),
        }
    }
}

impl Practice {
    pub(crate) fn pupil(&self) -> &Pupil {
        &self.pupil
    }

    pub(in crate::app) fn lexicons(&self) -> &[LexiconName] {
        &self.lexicons
    }

    pub(in crate::app) fn pupil_picker(&self) -> Request {
        Request::Pupil(self.material.clone(), self.pupil.clone())
    }

    pub(crate) fn misses(&self) -> Option<&Misses> {
        self.search.latest()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub(crate) fn dealt(&self) -> usize {
        self.dealt.len()
    }

    pub(crate) fn solved(&self) -> usize {
        self.solved
    }

    fn waiting(&self) -> impl Iterator<Item = &Miss> {
        let found = self.misses().into_iter().flat_map(|misses| &misses.found);
        found.filter(|it| !self.dealt.contains(&it.id) && !self.material.solved.contains(&it.id))
    }

    fn next(&self) -> Option<&Miss> {
        let has_seen_enough =
            !self.is_searching() || self.misses()?.games_judged >= GAMES_BEFORE_DEALING;
        self.waiting().next().filter(|miss| miss.missed_a_bingo || has_seen_enough)
    }
}
