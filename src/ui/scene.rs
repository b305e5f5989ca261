//! What the panes have in common, worked out once for a frame.

use crate::app::{App, Pane, Preview, Reading};
use crate::core::game::Row;
use crate::core::{Rules, ScoredPlay};

pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub rules: Rules,
    pub reading: Reading,
}

/// The play that the board and the breakdown are about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Nothing,
    Typed(&'a Preview),
    Suggested(&'a ScoredPlay),
    /// A turn being looked back at.
    Viewed(&'a Row),
    /// The latest turn, while the box is empty.
    Latest(&'a Row),
}

impl<'a> Scene<'a> {
    pub(super) fn new(app: &'a App) -> Self {
        Self { app, rules: app.rules(), reading: app.reading() }
    }

    pub(super) fn subject(&self) -> Subject<'_> {
        let latest = self
            .app
            .game()
            .and_then(|game| game.rows().last())
            .filter(|_| self.app.viewing.index().is_none());
        match (self.app.suggestion(), &self.reading, self.app.viewed(), latest) {
            (Some(play), ..) => Subject::Suggested(play),
            (_, Reading::Word(preview), ..) => Subject::Typed(preview),
            (.., Some((_, row)), _) => Subject::Viewed(row),
            (.., Some(row)) => Subject::Latest(row),
            _ => Subject::Nothing,
        }
    }

    pub(super) fn is_focused(&self, pane: Pane) -> bool {
        self.app.focus == pane && self.app.dialog.is_none()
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
