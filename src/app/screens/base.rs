//! The two screens that hold the user's work. Undo keeps whole copies of them.

use std::sync::Arc;
use std::time::Duration;

use super::{Change, ChangeError, Changed, GameChange, GameScreen, Report, Scorer, Shown};
use crate::app::Focus;
use crate::app::history::Step;
use crate::app::key::UNDO;
use crate::core::game::{Game, HouseRules, Players};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "either is a few hundred bytes")]
pub(crate) enum Base {
    Scorer(Scorer),
    Game(GameScreen),
}

impl Base {
    pub(crate) fn shown(&self) -> Shown<'_> {
        match self {
            Self::Scorer(scorer) => scorer.shown(),
            Self::Game(screen) => screen.shown(),
        }
    }

    /// A change that is refused leaves everything as it was.
    pub(super) fn apply(
        &mut self,
        change: Change,
        focus: Focus,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let mut changed = self.clone();
        let report = match (&mut changed, change) {
            (Self::Scorer(scorer), Change::Game(GameChange::Play(chosen, confirmed))) => {
                let solo = Game::new(Players::solo(), scorer.rules.clone(), HouseRules::default());
                changed.switch_to(Some(solo.into()));
                let report = changed.apply(
                    Change::Game(GameChange::Play(chosen, confirmed)),
                    focus,
                    this_turn,
                )?;
                report.saying(format!(
                    "This is now a game for one. {UNDO} goes back to free scoring."
                ))
            }
            (Self::Scorer(scorer), change) => scorer.apply(change, focus)?,
            (Self::Game(screen), change) => screen.apply(change, focus, this_turn)?,
        };
        *self = changed;
        Ok(report)
    }

    /// Opens a game, or with none goes back to the scorer as it was left.
    pub(in crate::app) fn switch_to(&mut self, game: Option<Arc<Game>>) {
        let scorer = match self {
            Self::Scorer(scorer) => Arc::new(scorer.with_an_empty_box()),
            Self::Game(screen) => screen.scorer.clone(),
        };
        *self = match game {
            Some(game) => Self::Game(GameScreen::new(game, scorer)),
            None => Self::Scorer(Arc::unwrap_or_clone(scorer)),
        };
    }

    /// A resumed or opened game has no history, but its turns can still be taken back.
    pub(in crate::app) fn before_last_turn(&self) -> Option<(Step, Self)> {
        let Self::Game(screen) = self else { return None };
        screen.before_last_turn().map(|(step, earlier)| (step, Self::Game(earlier)))
    }

    /// Undo or redo has put this copy in place of `replaced`. This says what that changed.
    pub(in crate::app) fn restored(
        &mut self,
        replaced: &Self,
        this_turn: Duration,
    ) -> Vec<Changed> {
        let text = (self.shown().text() != replaced.shown().text()).then_some(Changed::Text);
        let others = match (self, replaced) {
            (Self::Scorer(scorer), Self::Scorer(replaced)) => scorer.differences_from(replaced),
            (Self::Scorer(_), Self::Game(_)) => vec![Changed::GameUndone],
            (Self::Game(_), Self::Scorer(_)) => vec![Changed::Played],
            (Self::Game(screen), Self::Game(replaced)) => {
                screen.note_undo(replaced);
                Vec::from_iter(screen.keep_clocks(&replaced.game, this_turn))
            }
        };
        text.into_iter().chain(others).collect()
    }
}
