//! A tile at each of its sizes.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::app::Target;
use crate::core::{Points, Tile, TileSet};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_right};
use crate::ui::text::{fit, subscript};
use crate::ui::theme::Theme;

#[derive(Clone)]
pub(in crate::ui) struct Chip {
    pub text: String,
    pub value: Option<Points>,
    pub style: Style,
    /// In a word, what stands above the tile and below it.
    pub note: Option<Span<'static>>,
    pub label: Option<Span<'static>>,
    /// It stands below a tile that is wide enough, and has no label.
    pub position: Option<usize>,
    /// What a click on it means, when it is drawn in a word.
    pub target: Option<Target>,
}

impl Chip {
    pub(in crate::ui) fn tile(
        tile: Tile,
        value: Points,
        tiles: &TileSet,
        style: Style,
        theme: &Theme,
    ) -> Self {
        let style = if tile.is_blank() { style.patch(theme.blank) } else { style };
        Self { value: Some(value), ..Self::plain(&tiles.shown(tile), style) }
    }

    pub(in crate::ui) fn plain(text: &str, style: Style) -> Self {
        Self {
            text: text.to_owned(),
            value: None,
            style,
            note: None,
            label: None,
            position: None,
            target: None,
        }
    }

    /// A letter that is no tile. It has a cross where a tile has its value.
    pub(in crate::ui) fn unmatched(text: &str, theme: &Theme) -> Self {
        Self::plain(
            &format!("{}×", fit(if text.width() == 0 { "◌" } else { text }, 2)),
            theme.misfit,
        )
    }

    /// The letter with its value beside it.
    pub(in crate::ui) fn face(&self) -> String {
        format!("{}{}", self.text, self.value.map(subscript).unwrap_or_default())
    }

    /// Paints the cell. One that is two rows high has its text on the first, and reaches half a
    /// row above that, so that the text is in its middle. Gives the place of the text.
    pub(in crate::ui) fn draw(&self, canvas: &mut Canvas, cell: Rect) -> Rect {
        let ground =
            Style { add_modifier: self.style.add_modifier - Modifier::UNDERLINED, ..self.style };
        let middle = row(cell, usize::from(cell.height.saturating_sub(1)) / 2);
        canvas.fill(if cell.height == 2 { middle } else { cell }, " ", ground);
        if cell.height == 2 {
            canvas.half_rows(middle, ground);
        }
        // A value after the letter leaves the letter where it would be alone, if there is room.
        let face =
            Some(self.face()).filter(|it| cell.height < 3 && it.width() <= cell.width.into());
        let text = face.unwrap_or_else(|| fit(&self.text, cell.width.into()));
        let spare = cell.width.saturating_sub(rows(text.width()));
        let before =
            (cell.width.saturating_sub(rows(self.text.width())) + u16::from(cell.width == 3)) / 2;
        // A value in the last column would run into the next tile's letter.
        let before = before.min(spare.saturating_sub(self.value.is_some().into()));
        let place = Rect { x: cell.x + before, width: cell.width - spare, ..middle };
        canvas.text(place, &text, self.style);
        if let Some(value) = self.value.filter(|_| cell.height > 2).map(|it| it.to_string()) {
            canvas.text(
                split_right(row(cell, 2), rows(value.len() + 1)).1,
                &value,
                ground.not_bold(),
            );
        }
        place
    }
}
