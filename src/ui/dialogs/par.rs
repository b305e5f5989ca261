//! The end of a game against par: the share of par, and each rack's two plays.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::window;
use crate::app::key::SHEET;
use crate::core::game::{Game, Round, Row};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{centred, row, rows, split_bottom, split_left, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{spread, wrap};
use crate::ui::widgets::digits;

const WIDTH: u16 = 58;
/// The lines that are not turns: the share, the sentence, the heading and the line to share.
const OTHER_LINES: usize = 14;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, game: &Game, area: Rect) {
    let (theme, rounds) = (canvas.theme, game.rounds());
    let title = scene.shown.mode().kind.title();
    let inside = window(canvas, area, title, WIDTH, rounds.len() + OTHER_LINES);
    let (width, share) = (inside.width, game.share_of_top().unwrap_or(0));

    let mut shared = Vec::new();
    if let Some(line) = game.line_to_share() {
        shared.extend(wrap(&line, width, theme.accent));
        shared.extend(wrap(
            "This line is printed when you quit, so you can copy it.",
            width,
            theme.quiet,
        ));
    }
    let (rest, bottom) = split_bottom(inside, rows(shared.len()));
    canvas.lines(bottom, shared.into_iter().map(Line::centered));

    let scale = if rest.height >= rows(rounds.len()) + 11 { 2 } else { 1 };
    let size = digits::size(share, scale);
    let (top, rest) = split_top(rest, if rest.height >= 9 { size.height + scale } else { 0 });
    let (figure, sign) = split_left(centred(top, size.width + 2, size.height), size.width + 1);
    digits::draw(canvas, figure, share, scale, theme.accent);
    canvas.text(row(sign, usize::from(size.height / 2)), "%", theme.accent);
    let (own, best) = rounds.last().map_or((0, 0), |last| (last.own.total, last.top.total));
    let said = match share {
        101.. => format!("You beat par: {own} points to its {best}"),
        _ => format!("{share}% of par: {own} points out of {best}"),
    };
    let said = wrap(&said, width, theme.strong);
    let (sentence, table) = split_top(rest, rows(said.len() + 1));
    canvas.lines(sentence, said.into_iter().map(Line::centered));

    let half = usize::from(width.saturating_sub(9) / 2);
    let line = |own: (&str, &str), top: (&str, &str), share: &str| {
        format!("{}   {} {share:>5}", spread(own.0, own.1, half), spread(top.0, top.1, half))
    };
    let turn = |round: &Round| {
        let hint = |row: &Row| if game.is_hinted(row) { " (hint)" } else { "" };
        let cell = |row: &Row| (game.describe(row) + hint(row), row.points().to_string());
        let (own, top, share) = (cell(round.own), cell(round.top), round.share());
        let style =
            if share >= 100 && !game.is_hinted(round.own) { theme.good } else { theme.text };
        Line::styled(line((&own.0, &own.1), (&top.0, &top.1), &format!("{share}%")), style)
    };
    let mut lines = vec![Line::styled(line(("Yours", ""), ("Par", ""), ""), theme.quiet)];
    lines.extend(rounds.iter().map(turn));
    let room = usize::from(table.height);
    if lines.len() > room && room > 1 {
        let more = format!("{} more in the score sheet ({SHEET})", lines.len() - room + 1);
        lines.truncate(room - 1);
        lines.push(Line::styled(more, theme.quiet));
    }
    canvas.lines(table, lines);
}
