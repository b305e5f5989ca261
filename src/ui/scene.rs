//! What the panes have in common, worked out once for a frame.

use crate::app::activity::TypedWord;
use crate::app::overlay::Overlay;
use crate::app::{App, Pane};
use crate::core::game::Row;
use crate::core::{Rules, ScoredPlay};

pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub rules: &'a Rules,
}

/// The play that the board and the breakdown are about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Nothing,
    Typed(&'a TypedWord),
    Suggested(&'a ScoredPlay),
    /// A turn being looked back at.
    Viewed(&'a Row),
    /// The latest turn, while the box is empty.
    Latest(&'a Row),
}

impl<'a> Scene<'a> {
    pub(super) fn new(app: &'a App) -> Self {
        Self { app, rules: &app.preview.rules }
    }

    /// The play that the list of best plays is showing on the board.
    pub(super) fn suggestion(&self) -> Option<&'a ScoredPlay> {
        let Some(Overlay::BestPlays(prompt)) = &self.app.overlay else { return None };
        self.app.best_plays.plays()?.get(prompt.selected.0)
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        let latest = self
            .app
            .activity
            .game()
            .and_then(|game| game.rows().last())
            .filter(|_| self.app.activity.past_turn().is_none());
        match (self.suggestion(), self.app.preview.word(), self.app.activity.browsed(), latest) {
            (Some(play), ..) => Subject::Suggested(play),
            (_, Some(preview), ..) => Subject::Typed(preview),
            (.., Some((_, row)), _) => Subject::Viewed(row),
            (.., Some(row)) => Subject::Latest(row),
            _ => Subject::Nothing,
        }
    }

    pub(super) fn is_focused(&self, pane: Pane) -> bool {
        self.app.focus.pane == pane && self.app.overlay.is_none()
    }
}

impl<'a> Subject<'a> {
    pub(super) fn play(self) -> Option<&'a ScoredPlay> {
        match self {
            Self::Nothing => None,
            Self::Typed(preview) => preview.scored(),
            Self::Suggested(play) => Some(play),
            Self::Viewed(row) | Self::Latest(row) => row.play.as_ref(),
        }
    }
}
