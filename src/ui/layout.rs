//! Where the panes go at each size of terminal.

use ratatui::layout::{Rect, Size};

use crate::core::SIDE;

pub(super) const SMALLEST: (u16, u16) = (24, 10);
pub(super) const SMALL_SQUARE: Size = Size::new(3, 1);
pub(super) const WORD_HEIGHT: u16 = 7;
/// With room for large tiles and big digits.
pub(super) const LARGE_WORD_HEIGHT: u16 = 14;

/// From the largest square down, each with the narrowest left column that suits it.
const SQUARES: [(Size, u16); 4] =
    [(Size::new(7, 3), 38), (Size::new(5, 2), 34), (Size::new(4, 2), 30), (SMALL_SQUARE, 30)];
const WIDEST_SIDE: u16 = 56;
const BREAKDOWN_HEIGHTS: (u16, u16) = (4, 9);
const FOOTER_HEIGHT: u16 = 2;

pub(super) struct Panes {
    pub whole: Rect,
    /// All but the footer.
    pub body: Rect,
    /// The left column.
    pub side: Rect,
    pub algorithm: Rect,
    pub word: Rect,
    pub sheet: Rect,
    pub board: Rect,
    pub breakdown: Rect,
    pub square: Size,
}

impl Panes {
    /// `None` if the three panes do not fit.
    pub(super) fn fit(area: Rect) -> Option<Self> {
        let fits = |&(square, side): &(Size, u16)| {
            let board = board_size(square);
            area.width >= board.width + side
                && area.height >= board.height + BREAKDOWN_HEIGHTS.0 + FOOTER_HEIGHT
        };
        let (square, _) = SQUARES.into_iter().find(fits)?;
        let board = board_size(square);
        let whole = centred(
            area,
            board.width + WIDEST_SIDE,
            board.height + BREAKDOWN_HEIGHTS.1 + FOOTER_HEIGHT,
        );
        let (body, _) = split_top(whole, whole.height - FOOTER_HEIGHT);
        let side = Rect { width: body.width - board.width, ..body };
        let (board, breakdown) =
            split_top(Rect { x: side.right(), width: board.width, ..body }, board.height);

        let is_large = square != SMALL_SQUARE;
        let extra_rows = if is_large { 3 } else { 0 };
        let (algorithm, rest) =
            split_top(side, crate::core::ALGORITHMS.len() as u16 + 4 + extra_rows);
        let (word, sheet) = split_top(rest, if is_large { LARGE_WORD_HEIGHT } else { WORD_HEIGHT });
        Some(Self { whole, body, side, algorithm, word, sheet, board, breakdown, square })
    }
}

pub(super) fn fits_one_pane(area: Rect) -> bool {
    area.width >= SMALLEST.0 && area.height >= SMALLEST.1
}

/// Under a lone Word pane, the arithmetic leaves room for the sheet if that can have two lines.
pub(super) fn sums_height(available: u16) -> u16 {
    if available >= 6 { (available - 4).min(BREAKDOWN_HEIGHTS.0) } else { available }
}

/// The squares, their coordinates and the border. Squares two rows high start half a row down.
fn board_size(square: Size) -> Size {
    Size::new(
        square.width * SIDE as u16 + 5,
        square.height * SIDE as u16 + 3 + u16::from(square.height == 2),
    )
}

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
