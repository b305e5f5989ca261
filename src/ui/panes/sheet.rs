//! The latest turns of a game, and the totals.

use ratatui::layout::Rect;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::app::Target;
use crate::core::game::{Game, Row};
use crate::ui::canvas::{Canvas, padded};
use crate::ui::geometry::{columns, row, rows, split_bottom, split_left, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::{fit, spread};
use crate::ui::theme::Theme;

const GAP: u16 = 2;
/// It stands in front of the word, where no cut can take it.
const HINT_MARK: &str = "†";
const MIN_ROUNDS: u16 = 3;
const MIN_COLUMN_WIDTH: usize = 11;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let title =
        if scene.app.autosave.is_pending() { "Score sheet · saving…" } else { "Score sheet" };
    let inside = padded(canvas.pane(area, title, false, Target::Sheet));
    let Some(game) = scene.sheet else { return };
    let place = |row: &Row| game.seats_in_order().position(|seat| seat == row.turn.seat);
    let rounds = scene.rows.chunk_by(|earlier, later| place(earlier) < place(later));
    // The names and the totals are in the Scores pane too, so a low sheet does without them.
    let frame = inside.height.saturating_sub(MIN_ROUNDS).min(2);
    let mut latest = Vec::from_iter(rounds.rev().take((inside.height - frame).into()));
    latest.reverse();
    let needed = latest
        .iter()
        .copied()
        .flatten()
        .map(|row| game.describe_briefly(row).width() + 1 + points(row).width());
    let width = columns(inside, game.players().len(), GAP).next().map_or(0, |column| column.width);
    // A long word is cut only where a list would have too few rounds of two players.
    let must_fit = game.players().len() > 2 || inside.height >= 2 * MIN_ROUNDS;
    let needed = needed.max().filter(|_| must_fit).unwrap_or(0);
    if needed.max(MIN_COLUMN_WIDTH) <= width.into() {
        draw_columns(canvas, scene, game, &latest, inside, frame);
        let has_mark = |row: &&Row| {
            turn(scene, game, row, width.into(), canvas.theme).content.starts_with(HINT_MARK)
        };
        if latest.iter().copied().flatten().any(has_mark) {
            canvas.footnote(area, &format!("{HINT_MARK} from a hint"), canvas.theme.quiet);
        }
    } else {
        draw_list(canvas, scene, game, inside);
        let totals =
            Vec::from_iter(game.seats_in_order().map(|seat| scene.total(seat).to_string()))
                .join(" ");
        canvas.footnote(area, &format!("Total {totals}"), canvas.theme.quiet);
    }
}

/// A column for each player, as on paper. `frame` is the rows that the names and the totals have.
fn draw_columns(
    canvas: &mut Canvas,
    scene: &Scene,
    game: &Game,
    rounds: &[&[&Row]],
    area: Rect,
    frame: u16,
) {
    let theme = canvas.theme;
    for (seat, column) in game.seats_in_order().zip(columns(area, game.players().len(), GAP)) {
        let (width, (name, rest)) = (usize::from(column.width), split_top(column, frame.min(1)));
        let (turns, total) = split_bottom(rest, frame / 2);
        canvas.text(name, &fit(game.name(seat), width), theme.player(seat));
        // The lines still to be filled are ruled, so that a new sheet looks like one.
        canvas.fill(split_top(turns, rows(rounds.len())).1, "┈", theme.border);
        for (nth, round) in rounds.iter().enumerate() {
            if let Some(own) = round.iter().find(|row| row.turn.seat == seat) {
                let turn = turn(scene, game, own, width, theme);
                let tint = if frame == 0 && turn.style.fg.is_none() {
                    theme.player(seat).not_bold()
                } else {
                    theme.text
                };
                canvas.widget(row(turns, nth), turn.patch_style(tint));
            }
        }
        canvas.text(
            total,
            &spread(
                if column.x == area.x { "Total" } else { "" },
                &scene.total(seat).to_string(),
                width,
            ),
            theme.strong,
        );
    }
}

/// Where a column would cut a word: a line for each turn, with its player.
fn draw_list(canvas: &mut Canvas, scene: &Scene, game: &Game, area: Rect) {
    let theme = canvas.theme;
    let shown = &scene.rows[scene.rows.len().saturating_sub(area.height.into())..];
    let longest =
        shown.iter().map(|row| game.describe_briefly(row).width() + points(row).width() + 2).max();
    let widest_name = game.players().iter().map(|player| player.name.width()).max().unwrap_or(0);
    let name_width =
        widest_name.min(usize::from(area.width).saturating_sub(longest.unwrap_or(0))).min(12);
    canvas.fill(split_top(area, rows(shown.len())).1, "┈", theme.border);
    for (nth, own) in shown.iter().enumerate() {
        let (name, rest) = split_left(row(area, nth), rows(name_width + 1));
        canvas.text(
            name,
            &fit(game.name(own.turn.seat), name_width),
            theme.player(own.turn.seat).not_bold(),
        );
        canvas.widget(rest, turn(scene, game, own, rest.width.into(), theme));
    }
}

fn turn(scene: &Scene, game: &Game, row: &Row, width: usize, theme: &Theme) -> Span<'static> {
    let is_shown = scene.shown.past_turn().is_some()
        && scene.rows.last().is_some_and(|last| std::ptr::eq(*last, row));
    let style = match row.breakdown() {
        _ if is_shown => theme.selected,
        _ if row.is_misrecorded() => theme.warning,
        Some(_) if row.withdrawn => theme.quiet.crossed_out(),
        Some(_) if game.is_hinted(row) => theme.text.italic(),
        Some(_) if row.is_bingo() => theme.strong,
        Some(_) => theme.text,
        None => theme.quiet.italic(),
    };
    let (points, (long, short)) =
        (points(row), if game.is_hinted(row) { (" (hint)", HINT_MARK) } else { ("", "") });
    let full = game.describe(row) + long;
    let what = if full.width() + points.width() < width {
        full
    } else {
        format!("{short}{}", game.describe_briefly(row))
    };
    Span::styled(spread(&what, &points, width), style)
}

fn points(row: &Row) -> String {
    if row.turn.act.changes_seats() {
        return String::new();
    }
    format!("{}{}", if row.is_misrecorded() { "≠" } else { "" }, row.points())
}
