//! A word as a row of tiles with their values.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::layout::{row, rows};
use super::text::{centre, fit, subscript};
use super::theme::Theme;
use crate::core::{Points, Premium, Tile, TileSet};

pub(super) struct Chip {
    pub text: String,
    pub style: Style,
    /// The premium under it on the board.
    pub premium: Option<Premium>,
}

impl Chip {
    pub(super) fn tile(tile: Tile, value: Points, tiles: &TileSet, theme: &Theme) -> Self {
        let style = if tile.is_blank() { theme.tile[0].patch(theme.blank) } else { theme.tile[0] };
        Self { text: format!("{}{}", tiles.shown(tile), subscript(value)), style, premium: None }
    }

    /// Text that is no tile. It has a cross where a tile has its value.
    pub(super) fn unmatched(text: &str, theme: &Theme) -> Self {
        let text = if text.width() == 0 { "◌" } else { text };
        Self { text: format!("{}×", fit(text, 2)), style: theme.misfit, premium: None }
    }
}

/// Large tiles if the area has room for them in one row; else small ones, wrapping.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, chips: &[Chip]) {
    let large_width: usize = chips.iter().map(|chip| chip.text.width() + 3).sum();
    if area.height >= 4 && large_width <= usize::from(area.width) + 1 {
        return draw_large(canvas, area, chips);
    }
    let mut places = Vec::new();
    let (mut x, mut line) = (0, 0);
    for chip in chips {
        let width = rows(chip.text.width());
        if x > 0 && x + width > area.width {
            (x, line) = (0, line + 1);
        }
        places.push((x, line, width));
        x += width + 1;
    }

    // Rows for the premiums come between the rows of tiles where there is room for both.
    let pitch = if 2 * (line + 1) <= area.height.into() { 2 } else { 1 };
    let overflows = line >= area.height.into();
    let more_width = rows(format!("+{}", chips.len()).len());
    for (nth, (chip, &(x, line, width))) in chips.iter().zip(&places).enumerate() {
        let place = |line| Rect { x: area.x + x, width, ..row(area, line) }.intersection(area);
        if overflows
            && line + 1 == usize::from(area.height)
            && x + width + 1 + more_width > area.width
        {
            return canvas.text(
                Rect { width: more_width, ..place(line) }.intersection(area),
                &format!("+{}", chips.len() - nth),
                canvas.theme.quiet,
            );
        }
        canvas.text(place(line * pitch), &chip.text, chip.style);
        if pitch == 2 {
            label(canvas, place(line * pitch + 1), chip.premium);
        }
    }
}

fn draw_large(canvas: &mut Canvas, area: Rect, chips: &[Chip]) {
    let mut x = area.x;
    for chip in chips {
        let tile = Rect { x, width: rows(chip.text.width() + 2), ..area };
        let edge = Style { fg: chip.style.bg, ..Style::new() };
        canvas.fill(row(tile, 0), "▄", edge);
        canvas.text(row(tile, 1), &format!(" {} ", chip.text), chip.style);
        canvas.fill(row(tile, 2), "▀", edge);
        label(canvas, row(tile, 3), chip.premium);
        x = tile.right() + 1;
    }
}

fn label(canvas: &mut Canvas, area: Rect, premium: Option<Premium>) {
    if let Some(premium) = premium {
        canvas.text(
            area,
            &centre(premium.label(), area.width.into()),
            canvas.theme.premium(premium),
        );
    }
}
