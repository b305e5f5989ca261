//! The score sheet in full.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{inner_width, list, preamble, window};
use crate::core::game::{Game, Row, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::scene::Scene;
use crate::ui::text::{column, spread};

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, selected: usize, area: Rect) {
    let (theme, Some(game)) = (canvas.theme, scene.app.autosave.safe_game()) else { return };
    let width = usize::from(inner_width(area, 76));
    let name_width = (width / 5).max(4);
    let figures = |total: &str, average: &str, bingos: &str| {
        if width < 50 {
            format!("{total:>6} ")
        } else {
            format!("{average:>8}{bingos:>8} {total:>7} ")
        }
    };
    let standing = |seat: Seat| {
        let statistics = game.statistics(seat);
        let best = statistics
            .best
            .map(|row| format!("{} {}", game.describe(row), row.points()))
            .unwrap_or_default();
        let average =
            statistics.average.map_or("–".to_owned(), |average| format!("{average:.1}"));
        let left = format!("  {} {best}", column(game.name(seat), name_width));
        Line::styled(
            spread(
                &left,
                &figures(&game.total(seat).to_string(), &average, &statistics.bingos.to_string()),
                width,
            ),
            theme.strong,
        )
    };
    let mut top = vec![Line::styled(
        spread(
            &format!("  {} Best play", column("Player", name_width)),
            &figures("Total", "Average", "Bingos"),
            width,
        ),
        theme.quiet,
    )];
    top.extend(game.seats_in_order().map(standing));
    top.push(Line::styled("─".repeat(width), theme.quiet));

    let title = if game.heading.title.is_empty() {
        "Score sheet".to_owned()
    } else {
        format!("Score sheet · {}", game.heading.title)
    };
    let inside = window(canvas, area, &title, width as u16, top.len() + game.rows().len().max(1));
    let rest = preamble(canvas, inside, top, 3.min(game.rows().len()));
    if game.rows().is_empty() {
        canvas.text(rest, "  No turns yet.", theme.quiet);
    }
    list(canvas, rest, game.rows().len(), Some(selected), |index, width| {
        let row = &game.rows()[index];
        let style = if row.is_misrecorded() {
            theme.warning
        } else if row.withdrawn {
            theme.quiet
        } else {
            theme.text
        };
        (turn(game, index, row, name_width, width), style)
    });
}

fn turn(game: &Game, index: usize, row: &Row, name_width: usize, width: usize) -> String {
    let at = row.play.as_ref().map(|play| play.at.to_string()).unwrap_or_default();
    let remarks = [
        row.play.as_ref().is_some_and(|play| play.laying.is_bingo()).then_some(" · bingo"),
        row.withdrawn.then_some(" · withdrawn"),
        (!row.turn.note.is_empty()).then_some(" · note"),
    ];
    let left = format!(
        "{:>3} {} {at:<3} {}{}",
        if row.turn.act.is_numbered() {
            game.turn_number(index).to_string()
        } else {
            String::new()
        },
        column(game.name(row.turn.seat), name_width),
        game.describe(row),
        remarks.into_iter().flatten().collect::<String>()
    );
    let ours =
        if row.is_misrecorded() { format!("ours {} ≠ ", row.computed) } else { String::new() };
    spread(&left, &format!("{ours}{:+} {:>7} ", row.points(), row.total), width)
}
