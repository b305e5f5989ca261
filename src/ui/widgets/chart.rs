//! Each player's total through the game.

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas as Plot, Line as Stroke};
use unicode_width::UnicodeWidthStr;

use crate::core::game::{Game, Race, Row};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_bottom, split_left, split_right};
use crate::ui::names::short_names;

pub(super) const MAX_NAME_WIDTH: usize = 16;

pub(in crate::ui) fn draw(canvas: &mut Canvas, area: Rect, game: &Game, shown: &[&Row]) {
    let theme = canvas.theme;
    let race = Race(shown);
    let (low, high) = race.range();
    let names = short_names(game, MAX_NAME_WIDTH);
    let (scale, rest) =
        split_left(area, rows(high.to_string().len().max(low.to_string().len()) + 1));
    let (plot, labels) =
        split_right(rest, rows(names.iter().map(|it| it.width()).max().unwrap_or(0) + 1));
    if plot.width < 4 || plot.height < 2 {
        return;
    }
    canvas.text(row(scale, 0), &high.to_string(), theme.quiet);
    canvas.text(split_bottom(scale, 1).1, &low.to_string(), theme.quiet);

    let all: Vec<_> = game.seats().map(|seat| race.corners(seat)).collect();
    let mut by_total: Vec<_> =
        game.seats().zip(all.iter().map(|points| points.last().map_or(0, |it| it.1))).collect();
    by_total.sort_by_key(|&(_, total)| std::cmp::Reverse(total));
    let lines = Plot::default().marker(Marker::Braille).x_bounds([0.0, shown.len().max(1) as f64]);
    canvas.widget(
        plot,
        lines.y_bounds([low as f64, high as f64]).paint(|context| {
            // A cell has one colour, so the leader's line goes on top.
            for &(seat, _) in by_total.iter().rev() {
                let colour = theme.player(seat).fg.unwrap_or(Color::Reset);
                for pair in all[seat.0].windows(2) {
                    context.draw(&Stroke::new(
                        pair[0].0 as f64,
                        pair[0].1 as f64,
                        pair[1].0 as f64,
                        pair[1].1 as f64,
                        colour,
                    ));
                }
            }
        }),
    );

    // Each line ends at its player's name, so that they can be told apart without colour.
    let (mut next_free, height) = (0, usize::from(plot.height));
    for (nth, &(seat, total)) in by_total.iter().enumerate() {
        let level =
            ((high as f64 - total as f64) / (high as f64 - low as f64) * height as f64) as usize;
        let line = level.min(height.saturating_sub(by_total.len() - nth)).max(next_free);
        canvas.text(split_left(row(labels, line), 1).1, &names[seat.0], theme.player(seat));
        next_free = line + 1;
    }
}
