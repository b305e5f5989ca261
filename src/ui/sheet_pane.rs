//! The strip under Word: recent words, or in a game the last turns and the totals.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, padded};
use super::layout::{split_bottom, split_top};
use super::scene::Scene;
use super::text::{column, fit, gap, spread, spread_styled, wrap};
use super::theme::Theme;
use crate::app::activity::{Activity, KeptWord};
use crate::app::{Pane, Target};
use crate::core::game::{Game, Row, Seat};
use crate::core::{Algorithm, Points};

const NARROWEST_COLUMN: usize = 11;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let app = scene.app;
    if area.height < 3 {
        return;
    }
    if let Activity::Free(free) = &app.activity {
        let inside = padded(canvas.pane(area, "Recent words", false, Target::Pane(Pane::Word)));
        return draw_recent(
            canvas,
            &Vec::from_iter(free.recent().take(inside.height.into())),
            inside,
        );
    }
    let title = if app.autosave.is_pending() { "Score sheet · saving…" } else { "Score sheet" };
    let inside = padded(canvas.pane(area, title, false, Target::Sheet));
    let Some(game) = app.autosave.safe_game() else { return };
    let shown =
        app.activity.past_turn().map_or(usize::MAX, |index| index + 1).min(game.rows().len());
    let sheet = Sheet {
        game,
        rows: game.rows().iter().take(shown).collect(),
        is_past: app.activity.past_turn().is_some(),
        theme: canvas.theme,
    };
    if (usize::from(inside.width) + 2) / game.players().len() >= NARROWEST_COLUMN + 2
        && inside.height >= 3
    {
        sheet.draw_columns(canvas, inside);
    } else {
        sheet.draw_standings(canvas, inside);
    }
}

fn draw_recent(canvas: &mut Canvas, recent: &[&KeptWord], area: Rect) {
    let theme = canvas.theme;
    let line = |kept: &KeptWord| {
        let algorithm =
            if kept.algorithm == Algorithm::scrabble() { "" } else { kept.algorithm.flag_name() };
        let points = format!(" {:>3}", kept.points);
        let mut line = spread_styled(
            (&kept.text, theme.text),
            (algorithm, theme.quiet),
            area.width.saturating_sub(points.len() as u16),
        );
        line.push_span(Span::styled(points, theme.strong));
        line
    };
    if recent.is_empty() {
        canvas.lines(
            area,
            wrap(
                "Enter keeps a word here.\n\nTo keep the score of a real game, press Ctrl+N.",
                area.width,
                theme.quiet,
            ),
        );
    }
    canvas.lines(area, recent.iter().copied().map(line));
}

struct Sheet<'a> {
    game: &'a Game,
    /// Up to the moment shown.
    rows: Vec<&'a Row>,
    is_past: bool,
    theme: &'a Theme,
}

impl Sheet<'_> {
    /// A column for each player, as on paper.
    fn draw_columns(&self, canvas: &mut Canvas, area: Rect) {
        let width = (usize::from(area.width) + 2) / self.game.players().len() - 2;
        let across = |cell: &dyn Fn(Seat) -> Span<'static>| {
            Line::from_iter(self.game.seats().flat_map(|seat| [cell(seat), Span::raw("  ")]))
        };
        let (names, rest) = split_top(area, 1);
        let (turns, totals) = split_bottom(rest, 1);
        canvas.widget(names, across(&|seat| self.name(seat, width)));
        canvas.widget(
            totals,
            across(&|seat| {
                Span::styled(
                    spread(
                        if seat.0 == 0 { "Total" } else { "" },
                        &self.total(seat).to_string(),
                        width,
                    ),
                    self.theme.strong,
                )
            }),
        );

        let rounds = self.rows.chunk_by(|earlier, later| earlier.turn.seat.0 < later.turn.seat.0);
        let latest: Vec<&[&Row]> = rounds.rev().take(turns.height.into()).collect();
        let cell = |round: &[&Row], seat| {
            round
                .iter()
                .find(|row| row.turn.seat == seat)
                .map_or(Span::raw(gap(width)), |row| self.turn(row, width))
        };
        canvas
            .lines(turns, latest.into_iter().rev().map(|round| across(&|seat| cell(round, seat))));
    }

    /// Where columns would be too narrow: a line for each player, then the turns before.
    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let width = usize::from(area.width);
        let total_width = self
            .game
            .seats()
            .map(|seat| self.total(seat).to_string().len())
            .max()
            .unwrap_or(0)
            .max(3)
            + 2;
        let name_width = (width / 3).max(8);
        let turn_width = width.saturating_sub(name_width + 1 + total_width);
        let standing = |seat| {
            let last = self.rows.iter().rfind(|row| row.turn.seat == seat);
            Line::from(vec![
                self.name(seat, name_width),
                Span::raw(" "),
                last.map_or(Span::raw(gap(turn_width)), |row| self.turn(row, turn_width)),
                Span::styled(format!("{:>total_width$}", self.total(seat)), self.theme.strong),
            ])
        };
        let mut lines: Vec<Line> = self.game.seats().map(standing).collect();
        let room = usize::from(area.height).saturating_sub(lines.len() + 1);
        let earlier = |row: &Row| {
            let name = Span::styled(
                column(&format!("  {}", self.game.name(row.turn.seat)), name_width),
                self.theme.quiet,
            );
            Line::from(vec![name, Span::raw(" "), self.turn(row, turn_width)])
        };
        if room > 1 {
            lines.push(Line::styled("─".repeat(width), self.theme.quiet));
            lines.extend(
                self.rows[self.rows.len().saturating_sub(room)..].iter().copied().map(earlier),
            );
        }
        canvas.lines(area, lines);
    }

    fn name(&self, seat: Seat, width: usize) -> Span<'static> {
        let is_up = if self.is_past {
            self.rows.last().is_some_and(|row| row.turn.seat == seat)
        } else {
            !self.game.is_over() && self.game.to_move() == seat
        };
        let (marker, style) =
            if is_up { ('▶', self.theme.accent) } else { (' ', self.theme.strong) };
        Span::styled(
            column(&format!("{marker} {}", fit(self.game.name(seat), width)), width),
            style,
        )
    }

    fn turn(&self, row: &Row, width: usize) -> Span<'static> {
        let is_viewed =
            self.is_past && self.rows.last().is_some_and(|last| std::ptr::eq(*last, row));
        let style = match row.play {
            _ if is_viewed => self.theme.selected,
            _ if row.is_misrecorded() => self.theme.warning,
            Some(_) if row.withdrawn => self.theme.quiet.crossed_out(),
            Some(_) => self.theme.text,
            None => self.theme.text.italic(),
        };
        let mark = if row.is_misrecorded() { "≠" } else { "" };
        Span::styled(
            spread(&self.game.describe(row), &format!("{mark}{}", row.points()), width),
            style,
        )
    }

    fn total(&self, seat: Seat) -> Points {
        self.rows.iter().rfind(|row| row.turn.seat == seat).map_or(0, |row| row.total)
    }
}
