//! One square of the board, at each of its sizes.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::layout::{row, rows};
use super::text::{fit, subscript};
use super::theme::Theme;
use crate::core::{Points, Premium};

pub(super) enum Face {
    Empty,
    /// Where the next word will start, with its arrow.
    Start(&'static str),
    Laid {
        text: String,
        value: Points,
        blank: bool,
        is_last: bool,
    },
    Typed {
        text: String,
        value: Points,
        blank: bool,
    },
    /// The typed word cannot lie here.
    Misfit(String),
}

pub(super) struct Look<'a> {
    pub face: &'a Face,
    pub premium: Option<Premium>,
    pub is_centre: bool,
    /// 0 or 1, as on a chessboard.
    pub shade: usize,
    pub has_cursor: bool,
}

pub(super) fn draw(canvas: &mut Canvas, cell: Rect, look: &Look) {
    let style = look.style(canvas.theme);
    let ground = Style { add_modifier: style.add_modifier - Modifier::UNDERLINED, ..style };
    let middle = row(cell, usize::from(cell.height - 1) / 2);
    canvas.fill(if cell.height == 2 { middle } else { cell }, " ", ground);
    if cell.height == 2 && canvas.theme.has_colour {
        // Half a row above and below centres the text on a square two rows high.
        canvas.half_rows(Rect { y: cell.y - 1, ..middle }, row(cell, 1), style.bg);
    }

    let text = look.text(cell);
    let width = rows(text.width()).min(cell.width);
    // An odd spare column goes to the left on small squares, for the cursor, and before a letter
    // with its value, to keep the letter in the middle.
    let leans_right = cell.width == 3 || (cell.width > 4 && look.value().is_some());
    let before = (cell.width - width + u16::from(leans_right)) / 2;
    let place = Rect { x: cell.x + before, width, ..middle };
    canvas.text(place, &text, style);
    if cell.height > 2 {
        draw_corners(canvas, cell, look, style);
    }
    draw_edges(canvas, middle, place, look, style);
}

/// On the largest squares: the value at the bottom right, and a premium being covered at the top left.
fn draw_corners(canvas: &mut Canvas, cell: Rect, look: &Look, style: Style) {
    if let Some(value) = look.value().map(|value| value.to_string()) {
        let width = rows(value.len() + 1).min(cell.width);
        canvas.text(
            Rect { x: cell.right() - width, width, ..row(cell, 2) },
            &value,
            style.not_bold().not_underlined(),
        );
    }
    if let (Face::Typed { .. }, Some(premium)) = (look.face, look.premium) {
        canvas.text(row(cell, 0), premium.label(), canvas.theme.premium(premium));
    }
}

/// The cursor's pointers, or a typed tile's brackets in the colour of the premium under it.
fn draw_edges(canvas: &mut Canvas, line: Rect, text: Rect, look: &Look, style: Style) {
    let theme = canvas.theme;
    let under = look
        .premium
        .filter(|_| matches!(look.face, Face::Typed { .. }))
        .map(|premium| theme.premium(premium));
    let (left, right, style) = match look.face {
        _ if look.has_cursor => {
            ("▶", "◀", under.filter(|_| theme.has_colour).unwrap_or(theme.cursor))
        }
        Face::Typed { .. } => ("[", "]", under.unwrap_or(style.not_italic().not_bold())),
        Face::Misfit(_) => ("×", "×", style),
        _ => return,
    };
    if text.x > line.x {
        canvas.fill(Rect { width: 1, ..line }, left, style);
    }
    if text.right() < line.right() {
        canvas.fill(Rect { x: line.right() - 1, width: 1, ..line }, right, style);
    }
}

impl Look<'_> {
    fn style(&self, theme: &Theme) -> Style {
        let tile = |shades: [Style; 2], blank: bool| {
            if blank { shades[self.shade].patch(theme.blank) } else { shades[self.shade] }
        };
        let square =
            self.premium.map_or(theme.plain_square[self.shade], |premium| theme.premium(premium));
        match *self.face {
            Face::Laid { blank, is_last, .. } => {
                tile(if is_last { theme.last_tile } else { theme.tile }, blank)
            }
            Face::Typed { blank, .. } => tile(theme.typed_tile, blank),
            Face::Misfit(_) => theme.misfit,
            Face::Start(_) if self.premium.is_none() => {
                Style { fg: theme.cursor.fg, bg: square.bg, ..theme.strong }
            }
            Face::Start(_) | Face::Empty => square,
        }
    }

    fn text(&self, cell: Rect) -> String {
        let label = self.premium.map_or("", Premium::label);
        let text = match self.face {
            Face::Laid { text, value, .. } | Face::Typed { text, value, .. }
                if cell.height == 2 =>
            {
                let with_value = format!("{text}{}", subscript(*value));
                if with_value.width() < cell.width.into() { with_value } else { text.clone() }
            }
            Face::Laid { text, .. } | Face::Typed { text, .. } | Face::Misfit(text) => text.clone(),
            Face::Start(_) if self.has_cursor && cell.width < 5 && !label.is_empty() => {
                label.to_owned()
            }
            Face::Start(arrow) => format!("{arrow}{label}"),
            Face::Empty
                if self.is_centre && (cell.width > 3 || !self.has_cursor || label.is_empty()) =>
            {
                format!("★{label}")
            }
            Face::Empty if label.is_empty() => "·".to_owned(),
            Face::Empty => label.to_owned(),
        };
        if text.len() <= cell.width.into() { text } else { fit(&text, cell.width.into()) }
    }

    fn value(&self) -> Option<Points> {
        match *self.face {
            Face::Laid { value, .. } | Face::Typed { value, .. } => Some(value),
            _ => None,
        }
    }
}
