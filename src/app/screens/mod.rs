//! The scorer, a game, a review and a study. Each owns its draft and its state, and the panes read
//! all of them through one [`Shown`].

mod attempt;
mod base;
mod change;
mod dealt;
mod draft;
mod entry;
mod game;
mod intent;
mod judging;
pub(crate) mod marks;
mod preview;
mod review;
mod rules;
mod scorer;
mod shown;
mod study;
pub(crate) mod sum;

use std::sync::Arc;
use std::time::Duration;

use attempt::{Attempt, TryQuery};
pub(crate) use base::Base;
pub(crate) use change::Change;
pub(super) use change::{ChangeError, Changed, Report};
pub(crate) use dealt::DealtChange;
pub(super) use draft::typed_play;
pub(crate) use draft::{Draft, DraftChange};
use entry::Entry;
pub(crate) use game::{GameChange, GameScreen};
pub(crate) use intent::{Intent, Obstacle};
pub(crate) use judging::{Lexicon, PlaysQuery};
pub(crate) use preview::{Preview, Typed, TypedWord};
use review::CannotReview;
pub(crate) use review::{PageQuery, ReviewScreen};
pub(crate) use rules::{PremiumEdit, RulesChange};
pub(crate) use scorer::{MAX_RECENT_WORDS, RecentChange, Scorer};
pub(crate) use shown::{HeldTile, Shown};
pub(crate) use study::{
    Deck, Exercise, Practice, PracticeMaterial, PracticeNote, Study, StudyScreen,
};

pub(crate) use sum::MAX_TYPED_POINTS;

use super::widgets::{Gesture, Keys, ListedMove};
use super::{Command, Focus, Outbox};
use crate::core::PlayedTo;
use crate::core::analysis::Ranking;
use crate::core::practice::Pupil;

/// A review or a study keeps the screen that it was opened from, and Esc gives it back.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only one screen")]
pub(crate) enum Screen {
    Base(Base),
    Review(ReviewScreen),
    Study(StudyScreen),
}

/// A screen to open over the scorer or a game.
#[derive(Clone, Debug)]
pub(crate) enum Visit {
    /// From a try at one of its racks, this goes back to the review.
    Review,
    Study(Vec<Study>),
    Practice(Arc<PracticeMaterial>, Pupil),
}

impl Screen {
    pub(crate) fn shown(&self) -> Shown<'_> {
        match self {
            Self::Base(base) => base.shown(),
            Self::Review(review) => review.shown(),
            Self::Study(study) => study.shown(),
        }
    }

    /// The scorer or the game, whether it is on the screen or behind it.
    pub(crate) fn base(&self) -> &Base {
        match self {
            Self::Base(base)
            | Self::Review(ReviewScreen { origin: base, .. })
            | Self::Study(StudyScreen { origin: base, .. }) => base,
        }
    }

    /// Changes the scorer or the game. A review that has lost its game by that is closed.
    pub(super) fn change_base<T>(&mut self, change: impl FnOnce(&mut Base) -> T) -> T {
        let (Self::Base(base)
        | Self::Review(ReviewScreen { origin: base, .. })
        | Self::Study(StudyScreen { origin: base, .. })) = self;
        let result = change(base);
        if let Self::Review(review) = self
            && !review.keep_to_its_game()
        {
            self.close();
        }
        result
    }

    pub(super) fn visit(&mut self, visit: Visit) -> Result<(), CannotReview> {
        let origin = self.base().clone();
        match (visit, &mut *self) {
            (Visit::Review, Self::Review(review)) => review.end_try(),
            (Visit::Review, Self::Base(_) | Self::Study(_)) => {
                *self = Self::Review(ReviewScreen::new(origin)?)
            }
            (Visit::Study(studies), _) => {
                *self = Self::Study(StudyScreen::new(origin, Deck::File(studies, 0)))
            }
            (Visit::Practice(material, pupil), _) => {
                *self = Self::Study(StudyScreen::new(origin, Deck::of_misses(material, pupil)))
            }
        }
        Ok(())
    }

    /// Goes back from a review or a study.
    pub(super) fn close(&mut self) {
        *self = Self::Base(self.base().clone());
    }

    /// A change that is refused leaves the screen as it was.
    pub(super) fn apply(
        &mut self,
        change: Change,
        focus: Focus,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let to_base = |screen: &mut Self, change| {
            screen.change_base(|base| base.apply(change, focus, this_turn))
        };
        match self {
            Self::Base(_) => to_base(self, change),
            Self::Study(study) => {
                study.edit(&change, focus).map_or_else(|| to_base(self, change), Ok)
            }
            // The box is wanted for the real game, so the review ends where it was.
            Self::Review(review) if !review.is_trying() && change.shows_in_word_pane() => {
                let row = review.row();
                self.close();
                let browsed = to_base(self, Change::Game(GameChange::Browse(row)))?;
                to_base(self, change)
                    .map(|report| Report { step: report.step.or(browsed.step), ..report })
            }
            Self::Review(review) => match review.edit(&change, focus) {
                Some(report) => Ok(report),
                None => to_base(self, change).map(Report::with_a_notice),
            },
        }
    }

    /// The keys of a review or a study, which come before those of the panes.
    pub(crate) fn keys(&self) -> Option<Keys> {
        match self {
            Self::Base(_) => None,
            Self::Review(review) => Some(review.keys()),
            Self::Study(study) => Some(study.keys()),
        }
    }

    /// Whether a list of moves has the keys, which it has unless a try is being typed.
    pub(crate) fn is_listing(&self) -> bool {
        match self {
            Self::Base(_) => false,
            Self::Review(review) => !review.is_trying(),
            Self::Study(study) => !study.is_trying(),
        }
    }

    /// `None` if the input is for the panes.
    pub(super) fn handle(
        &mut self,
        gesture: &Gesture,
        preview: &Preview,
        focus: Focus,
        ranking: Ranking,
        words: &Lexicon,
    ) -> Option<Command> {
        let outcome = match self {
            _ if gesture.is_for_the_panes() => return None,
            Self::Base(_) => return None,
            Self::Review(review) => review.handle(gesture, preview, ranking, words),
            Self::Study(study) => study.handle(gesture, preview, focus),
        };
        if outcome.closes() {
            self.close();
        }
        outcome.into_command()
    }

    /// True if a study has gone on to another position, which may name another word list.
    pub(super) fn deal(&mut self, words: &Lexicon, outbox: &mut Outbox) -> bool {
        let Self::Study(study) = self else { return false };
        study.deal(words, outbox)
    }

    /// Asks for what the screen is about to show.
    pub(super) fn observe(&mut self, ranking: Ranking, words: &Lexicon, outbox: &mut Outbox) {
        match self {
            Self::Base(_) => {}
            Self::Review(review) => review.observe(ranking, words, outbox),
            Self::Study(study) => study.observe(words, outbox),
        }
    }

    /// What the game or the position on the screen tells of its word list.
    pub(super) fn played_to(&self) -> Option<PlayedTo> {
        match self {
            Self::Base(_) | Self::Review(_) => self.base().shown().game?.played_to(),
            Self::Study(study) => study.exercise()?.study.played_to.clone(),
        }
    }

    pub(super) fn practice(&self) -> Option<&Practice> {
        let Self::Study(study) = self else { return None };
        let Deck::Practice(practice) = study.deck() else { return None };
        Some(practice)
    }

    /// The position that is being studied, and the screen that dealt it.
    pub(crate) fn studied(&self) -> Option<(&StudyScreen, &Exercise)> {
        let Self::Study(study) = self else { return None };
        Some((study, study.exercise()?))
    }

    /// The row that is chosen in the screen's list of best moves.
    pub(super) fn listed_move(&self, ranking: Ranking) -> Option<ListedMove<'_>> {
        match self {
            _ if !self.is_listing() => None,
            Self::Base(_) => None,
            Self::Review(review) => review.cursor.listed(review.answer(ranking)?),
            Self::Study(study) => study.exercise()?.listed_move(),
        }
    }
}
