//! One square of the board, at each of its sizes.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::tiles::Chip;
use crate::core::{Coordinate, Premium, Square};
use crate::ui::canvas::{Canvas, Side};
use crate::ui::geometry::{row, split_bottom, split_left, split_right};
use crate::ui::panes::word::arrow;
use crate::ui::text::centre;
use crate::ui::theme::Theme;

pub(in crate::ui) enum Face {
    Empty,
    /// Where the next word will start, with its arrow.
    Start(&'static str),
    /// Another place where the typed word fits.
    Spot(Coordinate),
    Laid(Chip),
    /// A tile of the latest play.
    Last(Chip),
    Typed(Chip),
    /// The typed word cannot lie here.
    Misfit(String),
}

/// 0 or 1, as on a chessboard, so that neighbours stay apart without lines between them.
pub(in crate::ui) fn shade(square: Square) -> usize {
    (square.row() + square.column()) % 2
}

pub(in crate::ui) fn draw(
    canvas: &mut Canvas,
    cell: Rect,
    square: Square,
    face: Face,
    premium: Option<Premium>,
    has_cursor: bool,
) {
    let theme = canvas.theme;
    let marks = match face {
        _ if theme.has_colour => None,
        _ if has_cursor => Some(["▶", "◀"]),
        Face::Typed(_) => Some(["[", "]"]),
        Face::Misfit(_) => Some(["×", "×"]),
        Face::Empty | Face::Start(_) | Face::Spot(_) | Face::Laid(_) | Face::Last(_) => None,
    };
    // The premium under an older tile is spent, and would only make the board harder to read.
    let (frame, covered) = match face {
        Face::Typed(_) | Face::Last(_) => (theme.tile[0].fg, premium),
        Face::Laid(_) => (theme.tile[0].fg, None),
        Face::Empty | Face::Start(_) | Face::Spot(_) | Face::Misfit(_) => (theme.cursor, None),
    };
    let mut chip = match face {
        Face::Laid(chip) | Face::Last(chip) | Face::Typed(chip) => chip,
        Face::Spot(at) => Chip::plain(arrow(at.direction), theme.faded_tile),
        Face::Misfit(text) => {
            Chip::plain(&if theme.has_colour { format!("{text}×") } else { text }, theme.misfit)
        }
        Face::Start(arrow) => {
            empty(square, premium, Some(arrow), cell.width - 2 * u16::from(has_cursor), theme)
        }
        Face::Empty => empty(square, premium, None, cell.width - 2 * u16::from(has_cursor), theme),
    };
    // The smallest squares are clearer with the letter alone, and marks need the room.
    let is_full = chip.face().width() >= cell.width.into() && cell.height < 3;
    if is_full || cell.width == 3 || cell.width == 4 && (has_cursor || marks.is_some()) {
        chip.value = None;
    }
    // Without colour, half rows would run the tiles of a word together.
    let is_flat = cell.height == 2 && !theme.has_colour;
    let tile = if is_flat { row(cell, 0) } else { cell };
    let text = chip.draw(canvas, tile);
    let ground = covered.map_or(chip.style, |premium| theme.premium(premium)).bg;
    match marks {
        Some(marks) => draw_sides(canvas, tile, text, marks, chip.style),
        None if has_cursor => {
            draw_frame(canvas, tile, text, Style { fg: frame, bg: ground, ..Style::new() })
        }
        None => {}
    }
    let Some(premium) = covered else { return };
    let (style, label) = (theme.premium(premium), centre(premium.label(), cell.width.into()));
    match cell.height {
        3.. => {
            canvas.clear(row(cell, 0));
            canvas.text(row(cell, 0), &label, style);
        }
        2 if is_flat => canvas.text(row(cell, 1), &label, style),
        2 => canvas.half_row(row(cell, 0), style, Side::Below),
        // The board's caption names the premium under the cursor.
        _ if has_cursor => {}
        // The tile is drawn narrower, so that the square shows at both sides of it.
        _ if theme.has_colour => {
            let edge = Style { fg: chip.style.bg, bg: style.bg, ..Style::new() };
            draw_sides(canvas, cell, text, ["▐", "▌"], edge);
        }
        _ => {
            let raised = premium
                .label()
                .replace('D', "ᴰ")
                .replace('T', "ᵀ")
                .replace('L', "ᴸ")
                .replace('W', "ᵂ");
            let text = format!("{}{raised}", chip.text);
            if text.width() <= cell.width.into() {
                canvas.text(cell, &format!("{text:>0$}", usize::from(cell.width)), chip.style);
            }
        }
    }
}

fn empty(
    square: Square,
    premium: Option<Premium>,
    arrow: Option<&str>,
    width: u16,
    theme: &Theme,
) -> Chip {
    let style = premium.map_or(theme.plain_square[shade(square)], |premium| theme.premium(premium));
    let label = premium.map_or("", Premium::label);
    let mark = arrow.or((square == Square::CENTRE).then_some("★"));
    let text = match mark {
        Some(mark) if label.is_empty() => mark.to_owned(),
        Some(mark) if width >= 4 => format!("{mark}{label}{mark}"),
        Some(mark) if width == 3 => format!("{mark}{label}"),
        _ if label.is_empty() => theme.plain_mark.to_owned(),
        _ => label.to_owned(),
    };
    Chip::plain(
        &text,
        if arrow.is_some() { Style { fg: theme.cursor, ..style }.bold().not_dim() } else { style },
    )
}

/// Marks the two ends of the text's row, where the text leaves room.
fn draw_sides(canvas: &mut Canvas, cell: Rect, text: Rect, [left, right]: [&str; 2], style: Style) {
    let line = Rect { y: text.y, height: 1, ..cell };
    if text.x > line.x {
        canvas.fill(split_left(line, 1).0, left, style);
    }
    if text.right() < line.right() {
        canvas.fill(split_right(line, 1).1, right, style);
    }
}

/// The cursor is a frame, so that the square's own colour shows as it is changed.
fn draw_frame(canvas: &mut Canvas, cell: Rect, text: Rect, style: Style) {
    if cell.height == 2 {
        canvas.half_rows(row(cell, 0), Style { bg: style.fg, ..style });
    } else if cell.height > 2 {
        for (line, [left, middle, right]) in
            [(row(cell, 0), ["▛", "▀", "▜"]), (split_bottom(cell, 1).1, ["▙", "▄", "▟"])]
        {
            canvas.fill(line, middle, style);
            draw_sides(
                canvas,
                cell,
                Rect { x: line.x + 1, width: 1, ..line },
                [left, right],
                style,
            );
        }
    }
    draw_sides(canvas, cell, text, ["▌", "▐"], style);
}
