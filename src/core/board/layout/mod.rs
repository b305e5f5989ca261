mod file;

use std::sync::LazyLock;

pub use file::LayoutError;

use super::{Premium, SIDE, Square};
use crate::core::base::Points;
use crate::core::tiles::TileSet;

const SOURCES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/boards.rs"));

#[expect(clippy::expect_used, reason = "no input reaches this, and tests parse every asset")]
static BUILT_IN: LazyLock<Vec<Layout>> = LazyLock::new(|| {
    let parsed = SOURCES.iter().map(|source| source.parse().expect("a built-in board is valid"));
    let mut layouts: Vec<Layout> = parsed.collect();
    layouts.sort_by_key(|layout| layout.name != "Standard");
    layouts
});

/// A board's premium squares and its bingo bonus. The text of a board file can be parsed into one.
///
/// ```
/// use scrabble_tui::core::{Layout, Premium, Square};
///
/// let mut layout = Layout::standard();
/// assert_eq!(layout.premium(Square::CENTRE), Some(Premium::DoubleWord));
/// layout.set_premium(Square::CENTRE, None);
/// assert_eq!(layout.premium(Square::CENTRE), None);
/// assert_eq!(Layout::named("wwf").unwrap().bingo_bonus(), 35);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(crate) name: String,
    premiums: [Option<Premium>; SIDE * SIDE],
    pub(in crate::core) bingo_bonus: Points,
}

impl Layout {
    /// The familiar board, with a bingo bonus of 50.
    pub fn standard() -> Self {
        BUILT_IN[0].clone()
    }

    /// A built-in board by its name, in any case: `standard`, `wwf` or `plain`.
    pub fn named(name: &str) -> Option<Self> {
        BUILT_IN.iter().find(|layout| layout.name.eq_ignore_ascii_case(name)).cloned()
    }

    /// The square's premium, or `None` if it is plain.
    pub fn premium(&self, square: Square) -> Option<Premium> {
        self.premiums[square.index()]
    }

    /// Gives the square a premium, or with `None` makes it plain.
    pub fn set_premium(&mut self, square: Square, premium: Option<Premium>) {
        self.premiums[square.index()] = premium;
    }

    /// The points for laying seven tiles at once.
    pub fn bingo_bonus(&self) -> Points {
        self.bingo_bonus
    }

    pub(crate) fn set_bingo_bonus(&mut self, points: Points) {
        self.bingo_bonus = points;
    }

    /// Every built-in board, the standard one first.
    pub(crate) fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub(crate) fn scores_like(&self, other: &Self) -> bool {
        self.premiums == other.premiums && self.bingo_bonus == other.bingo_bonus
    }

    /// Whether this is no longer the built-in board of its name.
    pub(crate) fn is_edited(&self) -> bool {
        Self::named(&self.name).is_some_and(|original| !original.scores_like(self))
    }

    /// The built-in board of this name, if there is one.
    pub(crate) fn unedited(&self) -> Self {
        Self::named(&self.name).unwrap_or_else(|| self.clone())
    }

    pub(crate) fn title(&self) -> String {
        format!("{}{}", self.name, if self.is_edited() { ", edited" } else { "" })
    }

    /// Whether a word down scores what the same word does across.
    pub(in crate::core) fn is_diagonally_symmetric(&self) -> bool {
        Square::all().all(|square| self.premium(square) == self.premium(square.transposed()))
    }
}

impl TileSet {
    /// The board that these tiles are played on unless another is named.
    pub(crate) fn board(&self) -> Layout {
        self.board_name().and_then(Layout::named).unwrap_or_else(Layout::standard)
    }
}
