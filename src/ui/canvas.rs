//! The frame being drawn, and what the mouse would find on it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::geometry::{row, rows, split_bottom};
use super::text::{first_facts, fit};
use super::theme::Theme;
use crate::app::Target;
use crate::app::widgets::TextLine;

/// What a frame showed, for the runtime to read the mouse by.
#[derive(Debug, Default)]
pub(crate) struct Drawn {
    /// Later ones lie on top.
    targets: Vec<(Rect, Target)>,
    pub scroll_limit: Option<usize>,
    pub(super) caret: Option<Position>,
}

impl Drawn {
    pub(crate) fn target_at(&self, at: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, target)| target)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Above,
    Below,
}

/// Everything drawn through here is clipped, so no size of terminal can put it out of range.
pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        Self { buffer, theme, drawn: Drawn::default() }
    }

    pub(super) fn widget(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Darkens the coloured grounds of the area, so that a dialog stands out from the board behind it.
    pub(super) fn dim(&mut self, area: Rect) {
        let darker = |colour| match colour {
            Color::Rgb(red, green, blue) => Color::Rgb(red / 2, green / 2, blue / 2),
            other => other,
        };
        for at in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[at];
            if cell.bg != Color::Reset || matches!(cell.symbol(), "▀" | "▄" | "█") {
                (cell.fg, cell.bg) = (darker(cell.fg), darker(cell.bg));
            }
        }
    }

    pub(super) fn clear(&mut self, area: Rect) {
        self.widget(area, Clear);
    }

    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
        }
    }

    /// Fills the area with one character: far quicker than text, for the board's large squares.
    pub(super) fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for at in area.intersection(self.buffer.area).positions() {
            let cell = &mut self.buffer[at];
            cell.reset();
            if symbol != " " {
                cell.set_symbol(symbol);
            }
            cell.set_style(style);
        }
    }

    /// Extends the ground of a row by half a row above and half a row below.
    pub(super) fn half_rows(&mut self, line: Rect, ground: Style) {
        [Side::Above, Side::Below].into_iter().for_each(|side| self.half_row(line, ground, side));
    }

    /// The other half of that row keeps its colour, since it may belong to a neighbour.
    pub(super) fn half_row(&mut self, line: Rect, ground: Style, side: Side) {
        let is_reversed = ground.add_modifier.contains(Modifier::REVERSED);
        let Some(colour) = ground.bg.or(is_reversed.then_some(Color::Reset)) else { return };
        let y = if side == Side::Above { line.y.wrapping_sub(1) } else { line.y.saturating_add(1) };
        for x in line.left()..line.right() {
            let Some(cell) = self.buffer.cell_mut((x, y)) else { continue };
            let (top, bottom) = match cell.symbol() {
                "▀" => (cell.fg, cell.bg),
                "▄" => (cell.bg, cell.fg),
                _ => (cell.bg, cell.bg),
            };
            let (symbol, other) = if side == Side::Above { ("▄", top) } else { ("▀", bottom) };
            cell.set_symbol(symbol).set_fg(colour).set_bg(other);
        }
    }

    pub(super) fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (nth, line) in lines.into_iter().take(area.height.into()).enumerate() {
            self.widget(row(area, nth), line);
        }
    }

    /// Draws a border and its title, and gives the inside. The focus shows by weight as well as colour.
    pub(super) fn pane(&mut self, area: Rect, title: &str, focused: bool, target: Target) -> Rect {
        let theme = self.theme;
        let (border, style, title_style) = if focused {
            (BorderType::Thick, theme.accent, theme.accent)
        } else {
            (BorderType::Rounded, theme.border, theme.strong)
        };
        self.widget(area, Block::bordered().border_type(border).border_style(style));
        self.caption(row(area, 0), title, title_style);
        self.target(area, target);
        area.inner(Margin::new(1, 1))
    }

    /// Writes on a row of a border, leaving out the last facts if they do not all fit.
    pub(super) fn caption(&mut self, border: Rect, text: &str, style: Style) {
        let room = usize::from(border.width).saturating_sub(4);
        let text = format!(" {} ", fit(first_facts(text, room), room));
        // A stroke of the border stays between the corner and the text, where there is room for one.
        let margin = if text.width() + 4 <= border.width.into() { 2 } else { 1 };
        let place = Rect { width: rows(text.width()), ..border.inner(Margin::new(margin, 0)) }
            .intersection(border);
        self.clear(place);
        self.text(place, &text, style);
    }

    /// Writes on the bottom border of a pane.
    pub(super) fn footnote(&mut self, pane: Rect, text: &str, style: Style) {
        self.caption(split_bottom(pane, 1).1, text, style);
    }

    /// A line editor, scrolled so that its caret shows.
    pub(super) fn input(&mut self, area: Rect, line: &TextLine, placeholder: &str, focused: bool) {
        let (before, after) = line.halves();
        let mut width = 0;
        let fits = |grapheme: &&str| {
            width += grapheme.width();
            width < area.width.into()
        };
        let shown = &before[before.len()
            - before.graphemes(true).rev().take_while(fits).map(str::len).sum::<usize>()..];
        if line.is_empty() {
            self.text(area, &fit(placeholder, area.width.into()), self.theme.quiet);
        } else {
            self.text(area, &format!("{shown}{after}"), self.theme.strong);
        }
        if focused && !area.is_empty() {
            self.drawn.caret =
                Some(Position::new(area.x + rows(shown.width()).min(area.width - 1), area.y));
        }
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }
}

/// The area without a column at each side.
pub(super) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}
