//! Large numbers. A digit is three dots wide and five high, and a dot is a square of half rows.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::core::Points;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::rows;

/// An octal digit for each row of dots, from the top.
const DIGITS: [u16; 10] =
    [0o75557, 0o62227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const MINUS: u16 = 0o00700;

pub(in crate::ui) fn size(number: Points, scale: u16) -> Size {
    Size::new((4 * rows(number.to_string().len()) - 1) * scale, (5 * scale).div_ceil(2))
}

/// Draws from the top left of the area.
pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    number: Points,
    scale: u16,
    style: Style,
) {
    let glyphs: Vec<u16> = number
        .to_string()
        .chars()
        .map(|c| c.to_digit(10).map_or(MINUS, |it| DIGITS[it as usize]))
        .collect();
    let is_lit = |x: u16, half_row: u16| {
        let (glyph, column, row) =
            (glyphs[usize::from(x / scale / 4)], x / scale % 4, half_row / scale);
        column < 3 && row < 5 && glyph >> (14 - 3 * row - column) & 1 == 1
    };
    for at in Rect::from((area.as_position(), size(number, scale))).intersection(area).positions() {
        let (x, y) = (at.x - area.x, at.y - area.y);
        let symbol = match (is_lit(x, 2 * y), is_lit(x, 2 * y + 1)) {
            (true, true) => "█",
            (true, false) => "▀",
            (false, true) => "▄",
            (false, false) => continue,
        };
        canvas.fill(Rect::new(at.x, at.y, 1, 1), symbol, style.not_bold());
    }
}
