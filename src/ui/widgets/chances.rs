//! Who was likelier to win, move by move. The line is near the name of whoever was.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas as Plot, Line as Stroke};
use unicode_width::UnicodeWidthStr;

use super::chart::MAX_NAME_WIDTH;
use crate::core::game::{Game, Seat};
use crate::core::review::Prospect;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_bottom, split_left};
use crate::ui::names::short_names;
use crate::ui::text::spread;

/// `outlook` has the first player's chance after each move, and `shown` is the row to mark.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    game: &Game,
    outlook: &[Prospect],
    shown: usize,
) {
    let (theme, seats) = (canvas.theme, [Seat(0), Seat(1)]);
    let place = outlook.partition_point(|it| it.index <= shown);
    let prospects = [&[Prospect::AT_THE_START], outlook].concat();
    let chances = Vec::from_iter(prospects.iter().map(|it| it.chance));
    let (percent, about) =
        (prospects[place].percent(), if prospects[place].is_proved { "" } else { "~" });
    let names = short_names(game, MAX_NAME_WIDTH.min(usize::from(area.width) / 4));
    let longest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let (labels, plot) = split_left(area, rows(longest + " 100% ".len()));
    if plot.width < 4 || plot.height < 2 {
        return;
    }
    let ends = [(row(labels, 0), percent), (split_bottom(labels, 1).1, 100.0 - percent)];
    for ((seat, name), (line, percent)) in seats.into_iter().zip(&names).zip(ends) {
        let label = spread(name, &format!("{about}{percent}% "), line.width.into());
        canvas.text(line, &label, theme.player(seat));
    }
    let (last, quiet) = (outlook.len() as f64, theme.border.fg.unwrap_or(Color::Reset));
    let lines = Plot::default().marker(Marker::Braille).x_bounds([0.0, last]).y_bounds([0.0, 1.0]);
    canvas.widget(
        plot,
        lines.paint(|context| {
            context.draw(&Stroke::new(place as f64, 0.0, place as f64, 1.0, quiet));
            for (nth, pair) in chances.windows(2).enumerate() {
                let likelier = seats[usize::from(pair[1] < 0.5)];
                let colour = theme.player(likelier).fg.unwrap_or(Color::Reset);
                context.draw(&Stroke::new(nth as f64, pair[0], nth as f64 + 1.0, pair[1], colour));
            }
        }),
    );
}
