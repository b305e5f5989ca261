//! What the panes have in common, worked out once for a frame.

use crate::app::activity::{Typed, TypedWord};
use crate::app::overlay::Overlay;
use crate::app::{App, Pane};
use crate::core::game::{Game, Move, Row, Seat};
use crate::core::{Points, Rules, ScoredPlay};

pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub rules: &'a Rules,
    pub subject: Subject<'a>,
    /// The game as the score sheet has it, which is without any turn still on its way to the disk.
    pub sheet: Option<&'a Game>,
    /// The sheet's rows up to the moment shown.
    pub rows: Vec<&'a Row>,
    /// How far the last row's motion has got, from 0 to 1.
    pub motion: Option<f32>,
}

/// The play that the board and the sums are about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Nothing,
    Typed(&'a TypedWord),
    /// A turn of points only that is being typed.
    Points(Points),
    /// The play chosen in the list of best plays.
    Suggested(&'a ScoredPlay),
    /// A turn being looked back at.
    Browsed(&'a Row),
    /// The latest turn, while the box is empty.
    Latest(&'a Row),
}

impl<'a> Scene<'a> {
    pub(super) fn new(app: &'a App) -> Self {
        let (activity, past_turn) = (&app.activity, app.activity.past_turn());
        let suggested = match &app.overlay {
            Some(Overlay::BestPlays(prompt)) => {
                app.best_plays.plays().and_then(|it| it.get(prompt.selected.0))
            }
            Some(Overlay::Review) => {
                let is_judged = |&row: &usize| {
                    app.reviewer.review().and_then(|it| it.turn(row)?.options()).is_some()
                };
                let shown =
                    past_turn.filter(is_judged).filter(|&row| app.reviewer.shows_answer(row));
                shown.and(app.best_plays.plays()).and_then(|it| it.get(app.reviewer.previewed()))
            }
            _ => None,
        };
        let latest =
            activity.game().and_then(|game| game.rows().last()).filter(|_| past_turn.is_none());
        let subject = suggested
            .map(|candidate| Subject::Suggested(&candidate.play))
            .or(app.preview.word().map(Subject::Typed))
            .or(if let Typed::NoWord(Ok(Move::Points(points))) = app.preview.typed {
                Some(Subject::Points(points))
            } else {
                None
            })
            .or(activity.browsed().map(|(_, row)| Subject::Browsed(row)))
            .or(latest.map(Subject::Latest))
            .unwrap_or(Subject::Nothing);
        let sheet = app.autosave.safe_game();
        let shown = past_turn
            .map_or(usize::MAX, |index| index + usize::from(activity.tried_rack().is_none()));
        Self {
            app,
            rules: &app.preview.rules,
            subject,
            sheet,
            rows: sheet.into_iter().flat_map(Game::rows).take(shown).collect(),
            motion: sheet
                .filter(|_| past_turn.is_none())
                .and_then(|game| app.motion.progress(game, app.now)),
        }
    }

    pub(super) fn is_focused(&self, pane: Pane) -> bool {
        self.app.focus.pane == pane && !self.app.is_covered()
    }

    /// The player's total at the moment shown.
    pub(super) fn total(&self, seat: Seat) -> Points {
        self.rows.iter().rfind(|row| row.turn.seat == seat).map_or(0, |row| row.total)
    }

    /// A game kept in points alone has no use for the board, until somebody turns to it.
    pub(super) fn has_board(&self) -> bool {
        let is_points_only = self
            .app
            .activity
            .game()
            .is_some_and(|game| game.has_points_only() && !game.has_plays());
        !is_points_only
            || matches!(self.app.overlay, Some(Overlay::Review))
            || self.app.focus.pane == Pane::Board
            || matches!(self.subject, Subject::Typed(_) | Subject::Suggested(_))
    }

    pub(super) fn has_rack(&self) -> bool {
        !self.app.preview.held.is_empty()
    }

    pub(super) fn rounds(&self) -> usize {
        self.rows.len() / self.sheet.map_or(1, |game| game.players().len())
    }

    /// Whose turn it is, or was in the turn being looked at.
    pub(super) fn player_up(&self) -> Option<Seat> {
        match self.app.activity.past_turn() {
            Some(_) => self.rows.last().map(|row| row.turn.seat),
            None => self.sheet.filter(|game| !game.is_over()).map(Game::to_move),
        }
    }

    /// How far the celebration of a bingo has got, while there is one.
    pub(super) fn celebration(&self) -> Option<f32> {
        self.motion.filter(|_| {
            self.rows
                .last()
                .and_then(|row| row.play.as_ref())
                .is_some_and(|it| it.laying.is_bingo())
        })
    }
}

impl<'a> Subject<'a> {
    pub(super) fn play(self) -> Option<&'a ScoredPlay> {
        match self {
            Self::Nothing | Self::Points(_) => None,
            Self::Typed(typed) => typed.scored(),
            Self::Suggested(play) => Some(play),
            Self::Browsed(row) | Self::Latest(row) => row.play.as_ref(),
        }
    }
}
