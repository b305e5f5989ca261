//! Lists and tables in a dialog, which scroll to keep the chosen row in view.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Cell, Row, Table};

use super::more_below;
use crate::app::Target;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{first_visible, row};
use crate::ui::text::fit;

/// The pointer to the chosen row, and the space after it.
const MARGIN: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Column {
    Text(u16),
    /// It is aligned to the right.
    Figure(u16),
    /// Text that takes the width which the other columns leave.
    Rest,
}

/// A scrolling list. `item` gives the text and style of an item at a width.
pub(in crate::ui) fn list(
    canvas: &mut Canvas,
    area: Rect,
    length: usize,
    selected: Option<usize>,
    item: impl Fn(usize, usize) -> (String, Style),
) {
    let width = area.width.saturating_sub(MARGIN).into();
    scrolling(canvas, area, &[Column::Rest], length, selected, |index| {
        let (text, style) = item(index, width);
        (vec![text], style, Some(index))
    });
}

/// `entry` gives a row's cells, its style, and the item that a click on it chooses.
pub(super) fn scrolling(
    canvas: &mut Canvas,
    area: Rect,
    columns: &[Column],
    length: usize,
    selected: Option<usize>,
    entry: impl Fn(usize) -> (Vec<String>, Style, Option<usize>),
) {
    let room = usize::from(area.height);
    let first = first_visible(selected.unwrap_or(0), length, room);
    let last = length.min(first + room);
    for index in first..last {
        let ((cells, style, item), place) = (entry(index), row(area, index - first));
        let is_chosen = selected == Some(index);
        let style = if is_chosen { canvas.theme.selected } else { style };
        draw_row(canvas, place, columns, &cells, style);
        if is_chosen {
            canvas.text(place, "▶", style);
        }
        item.into_iter().for_each(|item| canvas.target(place, Target::Row(item)));
    }
    more_below(canvas, area, length - last);
}

/// A row with one cell spans the table. Columns that do not fit are dropped from the right.
pub(super) fn draw_row(
    canvas: &mut Canvas,
    area: Rect,
    columns: &[Column],
    cells: &[impl AsRef<str>],
    style: Style,
) {
    let columns = if cells.len() == 1 { &[Column::Rest] } else { columns };
    let fixed = |column: &Column| match *column {
        Column::Text(width) | Column::Figure(width) => width + 1,
        Column::Rest => 1,
    };
    let needed = |count: usize| MARGIN + columns[..count].iter().map(fixed).sum::<u16>() - 1;
    let count = (1..=columns.len()).rfind(|&count| needed(count) <= area.width).unwrap_or(0);
    let rest = area.width.saturating_sub(needed(count));
    let (mut widths, mut shown) = (vec![Constraint::Length(1)], vec![Cell::new("")]);
    for (column, text) in columns[..count].iter().zip(cells) {
        let width = if *column == Column::Rest { rest } else { fixed(column) - 1 };
        let line = Line::from(fit(text.as_ref(), width.into()));
        widths.push(Constraint::Length(width));
        shown.push(if let Column::Figure(_) = column { line.right_aligned() } else { line }.into());
    }
    canvas.widget(area, Table::new([Row::new(shown)], widths).style(style));
}
