//! A tile at each of its sizes, and a word as a row of them.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;

use crate::app::Target;
use crate::core::{Points, Premium, Tile, TileSet};
use crate::ui::canvas::Canvas;
use crate::ui::geometry::{row, rows, split_right, split_top};
use crate::ui::text::{centre, fit, subscript};
use crate::ui::theme::Theme;

const LARGE: Size = Size::new(6, 3);
const MEDIUM: Size = Size::new(4, 2);

#[derive(Clone)]
pub(in crate::ui) struct Chip {
    pub text: String,
    pub value: Option<Points>,
    pub style: Style,
    /// The premium under it on the board.
    pub premium: Option<Premium>,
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
        Self { text: tiles.shown(tile), value: Some(value), style, premium: None, target: None }
    }

    pub(in crate::ui) fn plain(text: &str, style: Style) -> Self {
        Self { text: text.to_owned(), value: None, style, premium: None, target: None }
    }

    /// Text that is no tile. It has a cross where a tile has its value.
    pub(in crate::ui) fn unmatched(text: &str, theme: &Theme) -> Self {
        Self::plain(
            &format!("{}×", fit(if text.width() == 0 { "◌" } else { text }, 2)),
            theme.misfit,
        )
    }

    /// The letter with its value beside it.
    pub(in crate::ui) fn label(&self) -> String {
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
        let label =
            Some(self.label()).filter(|it| cell.height < 3 && it.width() <= cell.width.into());
        let text = label.unwrap_or_else(|| fit(&self.text, cell.width.into()));
        let spare = cell.width.saturating_sub(rows(text.width()));
        let before =
            (cell.width.saturating_sub(rows(self.text.width())) + u16::from(cell.width == 3)) / 2;
        let place = Rect { x: cell.x + before.min(spare), width: cell.width - spare, ..middle };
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

/// The largest tiles that fit in one row, with the premiums under them if there is a row for those.
/// A word too long for that wraps.
pub(in crate::ui) fn draw_word(canvas: &mut Canvas, area: Rect, chips: &[Chip]) {
    if area.is_empty() {
        return;
    }
    // Tiles that touch are told apart by their two shades, which takes colour.
    let least_gap = u16::from(!canvas.theme.has_colour);
    let sizes = [
        (LARGE, 1, 5),
        (MEDIUM, 1, 3),
        (MEDIUM, least_gap, 3),
        (Size::new(3, 2), least_gap, 3),
        (Size::new(3, 1), 1, 1),
        (Size::new(2, 1), least_gap, 1),
    ];
    let fits = |&(size, gap, height): &(Size, u16, u16)| {
        let width: usize = chips.iter().map(|chip| usize::from(width_at(chip, size) + gap)).sum();
        area.height >= height && width <= usize::from(area.width + gap)
    };
    let (size, gap, _) = sizes.into_iter().find(fits).unwrap_or((Size::new(2, 1), least_gap, 1));
    let spare_row = size == LARGE
        || size.height == 1 && area.height > 3 && chips.len() < usize::from(area.width) / 2;
    let (_, area) = split_top(area, spare_row.into());
    let mut places = Vec::new();
    let (mut x, mut line) = (0, 0);
    for chip in chips {
        let width = width_at(chip, size);
        if x > 0 && x + width > area.width {
            (x, line) = (0, line + 1);
        }
        places.push((x, line, width));
        x += width + gap;
    }

    let wraps = line > 0;
    let tall = if size.height == 1 { 1 } else { 3 };
    let pitch = tall + usize::from((tall + 1) * (line + 1) <= area.height.into());
    let (overflows, more_width) =
        (line >= area.height.into(), rows(format!("+{}", chips.len()).len()));
    for (nth, (chip, &(x, line, width))) in chips.iter().zip(&places).enumerate() {
        let place = |line| Rect { x: area.x + x, width, ..row(area, line) }.intersection(area);
        if overflows
            && line + 1 >= usize::from(area.height)
            && x + width + 1 + more_width > area.width
        {
            let rest = Rect { width: more_width, ..place(line) }.intersection(area);
            return canvas.text(rest, &format!("+{}", chips.len() - nth), canvas.theme.quiet);
        }
        // A word that wraps has no row for its premiums, so its tiles take their colours.
        let tint = chip
            .premium
            .filter(|_| pitch == 1 && wraps)
            .map(|premium| canvas.theme.premium(premium));
        Chip { style: tint.unwrap_or(chip.style), ..chip.clone() }.draw(
            canvas,
            Rect { height: size.height, ..place(line * pitch + usize::from(size.height == 2)) },
        );
        if let Some(target) = chip.target {
            canvas.target(Rect { height: rows(tall), ..place(line * pitch) }, target);
        }
        // Without a row of its own, a label takes the place of the half row under its tile.
        if let Some(premium) = chip.premium.filter(|_| pitch > tall || size.height == 2) {
            let style = canvas.theme.premium(premium);
            canvas.clear(place((line + 1) * pitch - 1));
            canvas.text(
                place((line + 1) * pitch - 1),
                &centre(premium.label(), width.into()),
                style,
            );
        }
    }
}

fn width_at(chip: &Chip, size: Size) -> u16 {
    size.width.max(rows(chip.label().width()))
}
