//! What the panes have in common, worked out once for a frame.

use super::highlights::Highlights;
use super::layout::Plan;
use super::theme::Theme;
use crate::app::features::News;
use crate::app::screens::{
    Exercise, Intent, Obstacle, Screen, Shown, StudyScreen, Typed, TypedWord,
};
use crate::app::{App, Pane};
use crate::core::game::{Game, Move, Row, Seat, Written};
use crate::core::{Breakdown, Points, Rules, ScoredPlay};
use ratatui::style::Style;

#[derive(Clone)]
pub(super) struct Scene<'a> {
    pub app: &'a App,
    pub shown: Shown<'a>,
    pub rules: &'a Rules,
    pub subject: Subject<'a>,
    /// The game as the score sheet has it, which is without any turn still on its way to the disk.
    pub sheet: Option<&'a Game>,
    /// The position that the panes show in place of the game at hand.
    pub study: Option<(&'a StudyScreen, &'a Exercise)>,
    /// The sheet's rows up to the moment shown.
    pub rows: Vec<&'a Row>,
    /// The news that is about what is on the screen.
    pub news: Option<&'a News>,
    pub highlights: Highlights,
}

/// The play that the board and the sums are about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Nothing,
    Typed(&'a TypedWord),
    /// A turn of points only that is being typed.
    Points(Points),
    /// Words that are being written down with no board, and what they make.
    Written(&'a Written, &'a Breakdown),
    /// The play chosen in the list of best plays.
    Suggested(&'a ScoredPlay),
    /// A turn being looked back at.
    Browsed(&'a Row),
    /// The latest turn, while the box is empty.
    Latest(&'a Row),
}

impl<'a> Scene<'a> {
    pub(super) fn new(app: &'a App) -> Self {
        let (shown, past_turn) = (app.shown(), app.shown().past_turn());
        let subject = app
            .suggested()
            .map(Subject::Suggested)
            // An exchange or a pass is chosen, so the board is as it was before the turn.
            .or(app.listed_move().map(|_| Subject::Nothing))
            .or(app.preview.word().map(Subject::Typed))
            .or(app
                .preview
                .written()
                .map(|(written, breakdown)| Subject::Written(written, breakdown)))
            .or(if let Typed::NoWord(Ok(Move::Points(points))) = app.preview.typed {
                Some(Subject::Points(points))
            } else {
                None
            })
            .or(shown.browsed().map(|(_, row)| Subject::Browsed(row)))
            .or(shown.latest().map(Subject::Latest))
            .unwrap_or(Subject::Nothing);
        let study = app.screen.studied();
        let sheet = study.map(|(_, it)| &*it.study.game).or(app.autosave.safe_game());
        let rows_shown =
            past_turn.map_or(usize::MAX, |index| index + usize::from(shown.tried_rack.is_none()));
        let rows = Vec::from_iter(sheet.into_iter().flat_map(Game::rows).take(rows_shown));
        let (rules, progress) = (&app.preview.rules, app.motion.progress(app.now));
        let word = || Some(app.preview.word()?.breakdown(rules));
        let highlights = match app.motion.news() {
            None => None,
            Some(News::Kept { .. }) => {
                word().map(|it| Highlights::adding(&it, &rules.tiles, progress))
            }
            Some(News::Rescored { own, breakdown }) => word().map(|now| {
                let remark = match app.preview.own_score(rules.formula()) {
                    Some(score) if score != *own => Some(format!("{own} → {score}")),
                    _ if now.points() == breakdown.points() => None,
                    _ => Some(format!("on board {} → {}", breakdown.points(), now.points())),
                };
                Highlights::rescoring(breakdown, &now, progress).saying(remark)
            }),
            Some(&News::Scored { rows: count }) => {
                let is_shown = rows.len() == count && past_turn.is_none() && study.is_none();
                rows.last().filter(|_| is_shown).map(|row| match row.arithmetic() {
                    Some(breakdown) => Highlights::adding(breakdown, &rules.tiles, progress),
                    None => Highlights::counting(row.points(), progress),
                })
            }
        };
        let news = app.motion.news().filter(|_| highlights.is_some());
        let highlights = highlights.unwrap_or_default();
        Self { app, shown, rules, subject, sheet, study, rows, news, highlights }
    }

    pub(super) fn plan(&self) -> Plan<'a> {
        match (self.study, self.shown.game) {
            (Some((_, Exercise { study, .. })), _) => {
                Plan::Study(study.has_scores.then_some(&*study.game))
            }
            (None, Some(game)) if !self.shown.has_board() => Plan::NoBoard(game),
            (None, Some(game)) => Plan::Game { game, has_rack: self.has_rack() },
            (None, None) => {
                Plan::Scorer { tiles: &self.rules.tiles, is_editing: self.app.editor().is_some() }
            }
        }
    }

    /// Whether the news is about the subject. A play can land while the next word is being typed.
    pub(super) fn is_news(&self) -> bool {
        match (self.news, self.subject) {
            (Some(News::Scored { .. }), subject) => matches!(subject, Subject::Latest(_)),
            (Some(News::Kept { .. } | News::Rescored { .. }), subject) => {
                matches!(subject, Subject::Typed(_))
            }
            (None, _) => false,
        }
    }

    /// The look of the nth tile of the word that the news is about.
    pub(super) fn tile_style(&self, nth: usize, usual: Style, theme: &Theme) -> Style {
        match self.celebration() {
            Some(progress) => theme.confetti(nth, progress),
            None => self.highlights.style(nth, usual, theme),
        }
    }

    pub(super) fn is_focused(&self, pane: Pane) -> bool {
        self.app.focus.pane == pane && self.app.keys().is_none()
    }

    /// The player's total at the moment shown.
    pub(super) fn total(&self, seat: Seat) -> Points {
        let at_first = self.study.map_or(0, |(_, it)| it.study.game.total(seat));
        self.rows.iter().rfind(|row| row.turn.seat == seat).map_or(at_first, |row| row.total)
    }

    pub(super) fn is_reviewing(&self) -> bool {
        matches!(self.app.screen, Screen::Review(_)) && self.app.screen.is_listing()
    }

    /// A game in which each rack is set against the top play, so that nobody wins.
    pub(super) fn game_against_par(&self) -> Option<&'a Game> {
        self.shown.game.map(|game| &**game).filter(|game| game.is_duplicate())
    }

    pub(super) fn rack_title(&self) -> String {
        match self
            .shown
            .game
            .filter(|_| self.shown.past_turn().is_none() || self.shown.tried_rack.is_none())
        {
            Some(game) if let Some((turn, turns)) = game.puzzle_turn() => {
                format!("Rack {turn} of {turns}")
            }
            Some(game)
                if game.people().count() > 1
                    && let Some(seat) = game.person_up() =>
            {
                let name = game.name(if self.shown.is_covered { game.to_move() } else { seat });
                format!("{name} · {} in the bag", game.bag_size().unwrap_or(0))
            }
            Some(game) => format!("Rack · {} in the bag", game.bag_size().unwrap_or(0)),
            None => "Rack".to_owned(),
        }
    }

    /// Whether the main word is not in the list. The status line says so, and the panes need not.
    pub(super) fn is_misspelt(&self) -> bool {
        matches!(self.app.preview.intent, Intent::Refuse(Obstacle::Misspelt(..)))
    }

    pub(super) fn has_rack(&self) -> bool {
        !self.app.preview.held.is_empty() || self.shown.is_covered
    }

    /// Whose turn it is, or was in the turn being looked at.
    pub(super) fn player_up(&self) -> Option<Seat> {
        match self.shown.past_turn() {
            Some(index) => Some(self.sheet?.rows().get(index)?.turn.seat),
            None => self.sheet.filter(|game| !game.is_over()).map(Game::to_move),
        }
    }

    /// What there is to celebrate, once the word has been added up.
    pub(super) fn cheer(&self) -> Option<&'static str> {
        let own =
            self.rows.last().filter(|row| !self.sheet.is_some_and(|game| game.is_hinted(row)));

        match self.news.filter(|_| self.highlights.running.is_none())? {
            News::Kept { is_best } => is_best.then_some("★ New best word ★"),
            News::Scored { .. } => own?.is_bingo().then_some("★ BINGO! ★"),
            News::Rescored { .. } => None,
        }
    }

    /// How far the celebration has got, while there is one.
    pub(super) fn celebration(&self) -> Option<f32> {
        self.cheer().and(self.highlights.finale)
    }
}

impl<'a> Subject<'a> {
    /// The sum that gives its points, if it has one.
    pub(super) fn arithmetic(self) -> Option<&'a Breakdown> {
        match self {
            Self::Nothing | Self::Points(_) => None,
            Self::Written(written, breakdown) => {
                Some(breakdown).filter(|it| written.paper.is_none_or(|paper| paper == it.points()))
            }
            Self::Typed(typed) => typed.scored().map(|play| &play.breakdown),
            Self::Suggested(play) => Some(&play.breakdown),
            Self::Browsed(row) | Self::Latest(row) => row.arithmetic(),
        }
    }
}
