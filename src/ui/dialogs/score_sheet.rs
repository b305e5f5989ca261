//! The score sheet in full.

use ratatui::layout::Rect;

use super::table::Column::{Figure, Rest, Text};
use super::table::{draw_row, scrolling};
use super::{inner_width, window};
use crate::core::game::{Game, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_top};
use crate::ui::scene::Scene;
use crate::ui::text::spread;

/// Below this width the averages and the bingos are left out.
const WIDE: u16 = 50;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, selected: usize, area: Rect) {
    let (theme, Some(game)) = (canvas.theme, scene.app.autosave.safe_game()) else { return };
    let (width, turns) = (inner_width(area, 76), game.rows().len());
    let title = if game.heading.title.is_empty() {
        "Score sheet".to_owned()
    } else {
        format!("Score sheet · {}", game.heading.title)
    };
    let above = game.players().len() + 2;
    let inside = window(canvas, area, &title, width, above + turns.max(1));
    let (top, rest) =
        split_top(inside, rows(above).min(inside.height.saturating_sub(rows(turns.min(3)))));

    let name_width = (width / 5).max(4);
    let name = Text(name_width);
    let heading = ["Player", "Best play", "Average", "Bingos", "Total"].map(String::from);
    let players = game.seats_in_order().map(|seat| (standing(game, seat), theme.strong));
    for (nth, (cells, style)) in [(heading, theme.quiet)].into_iter().chain(players).enumerate() {
        let mut cells = Vec::from(cells);
        let mut columns = vec![name, Rest, Figure(7), Figure(7), Figure(7), Text(0)];
        if width < WIDE {
            cells.drain(2..4);
            columns.drain(2..4);
        }
        draw_row(canvas, row(top, nth), &columns, &cells, style);
    }
    canvas.fill(row(top, above - 1), "─", theme.quiet);

    if turns == 0 {
        canvas.text(rest, "  No turns yet.", theme.quiet);
    }
    let columns = [Figure(3), name, Text(3), Rest, Figure(7), Text(0)];
    let for_the_turn = width.saturating_sub(name_width + 20);
    scrolling(canvas, rest, &columns, turns, Some(selected), |index| {
        let style = match &game.rows()[index] {
            row if row.is_misrecorded() => theme.warning,
            row if row.withdrawn => theme.quiet,
            _ => theme.text,
        };
        (turn(game, index, for_the_turn), style, Some(index))
    });
}

fn standing(game: &Game, seat: Seat) -> [String; 5] {
    let statistics = game.statistics(seat);
    let best = statistics.best.map(|row| format!("{} {}", game.describe(row), row.points()));
    [
        game.name(seat).to_owned(),
        best.unwrap_or_default(),
        statistics.average.map_or("–".to_owned(), |average| format!("{average:.1}")),
        statistics.bingos.to_string(),
        game.total(seat).to_string(),
    ]
}

/// `width` is what the turn's description and its points share.
fn turn(game: &Game, index: usize, width: u16) -> Vec<String> {
    let row = &game.rows()[index];
    let remarks = [
        row.is_bingo().then_some(" · bingo"),
        game.is_hinted(row).then_some(" · hint"),
        row.withdrawn.then_some(" · withdrawn"),
        (!row.turn.note.is_empty()).then_some(" · note"),
    ];
    let what = game.describe(row) + &String::from_iter(remarks.into_iter().flatten());
    let ours =
        if row.is_misrecorded() { format!("ours {} ≠ ", row.computed) } else { String::new() };
    let number = row.turn.act.is_numbered().then(|| game.turn_number(index).to_string());
    vec![
        number.unwrap_or_default(),
        game.name(row.turn.seat).to_owned(),
        row.play.as_ref().map(|play| play.at.to_string()).unwrap_or_default(),
        spread(&what, &format!("{ours}{:+}", row.points()), width.into()),
        row.total.to_string(),
    ]
}
