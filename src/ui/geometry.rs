//! Cutting rectangles. Nothing here can go out of range, however small the terminal is.

use ratatui::layout::Rect;

pub(super) fn split_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

pub(super) fn split_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(height))
}

/// The nth row of the area; empty if there is none.
pub(super) fn row(area: Rect, nth: usize) -> Rect {
    split_top(split_top(area, rows(nth)).1, 1).0
}

pub(super) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// A count as a number of rows or columns.
pub(super) fn rows(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// The first item to show so that the selected one is in view, near the middle where possible.
pub(super) fn first_visible(selected: usize, length: usize, room: usize) -> usize {
    selected.saturating_sub(room / 2).min(length.saturating_sub(room))
}

pub(super) fn split_left(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

pub(super) fn split_right(area: Rect, width: u16) -> (Rect, Rect) {
    split_left(area, area.width.saturating_sub(width))
}

/// The area as equal columns, with a gap between them.
pub(super) fn columns(area: Rect, count: usize, gap: u16) -> impl Iterator<Item = Rect> {
    let pitch = (area.width + gap) / rows(count).max(1);
    (0..rows(count))
        .map(move |nth| split_left(split_left(area, nth * pitch).1, pitch.saturating_sub(gap)).0)
}
