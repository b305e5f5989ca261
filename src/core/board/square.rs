use std::fmt;

/// Squares along each side of the board.
pub(crate) const SIDE: usize = 15;

/// The way a word reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn name(self) -> &'static str {
        if self == Self::Across { "across" } else { "down" }
    }

    pub(crate) fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// One of the 225 squares. It displays column first, as `H8`.
///
/// ```
/// use scrabble_tui::core::Square;
///
/// assert_eq!(Square::new(7, 7), Some(Square::CENTRE));
/// assert_eq!(Square::CENTRE.to_string(), "H8");
/// assert_eq!(Square::new(15, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// H8, where play starts.
    pub const CENTRE: Self = Self { row: 7, column: 7 };

    /// The square in this row and column, both counted from 0 at the top left.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < SIDE && column < SIDE).then_some(Self { row: row as u8, column: column as u8 })
    }

    /// The row, from 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0.
    pub fn column(self) -> usize {
        self.column.into()
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).filter_map(|index| Self::new(index / SIDE, index % SIDE))
    }

    pub(crate) fn index(self) -> usize {
        self.row() * SIDE + self.column()
    }

    pub(crate) fn column_letter(self) -> char {
        char::from(b'A' + self.column)
    }

    /// How far this square is from the start of its row (across) or its column (down).
    pub(crate) fn along(self, direction: Direction) -> usize {
        match direction {
            Direction::Across => self.column(),
            Direction::Down => self.row(),
        }
    }

    pub(crate) fn step(self, direction: Direction, by: isize) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().checked_add_signed(by)?),
            Direction::Down => Self::new(self.row().checked_add_signed(by)?, self.column()),
        }
    }

    /// Like [`Self::step`], but stops at the edge.
    pub(crate) fn slide(self, direction: Direction, by: isize) -> Self {
        let along = self.along(direction) as isize;
        self.step(direction, by.clamp(-along, SIDE as isize - 1 - along)).unwrap_or(self)
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        let both_sides = move |way| [self.step(way, -1), self.step(way, 1)];
        Direction::BOTH.into_iter().flat_map(both_sides).flatten()
    }

    pub(crate) fn transposed(self) -> Self {
        Self { row: self.column, column: self.row }
    }

    /// This square under the board's eight symmetries; on an axis, some coincide.
    pub(crate) fn mirrors(self) -> impl Iterator<Item = Self> {
        let flips = |at: u8| [at, SIDE as u8 - 1 - at];
        let in_row = move |row| flips(self.column).map(|column| Self { row, column });
        flips(self.row).into_iter().flat_map(in_row).flat_map(|it| [it, it.transposed()])
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}
