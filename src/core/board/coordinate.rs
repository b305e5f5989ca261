use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use super::{Direction, SIDE, Square};

/// Where a word starts and which way it reads: `8D` is across, `D8` is down.
///
/// ```
/// use scrabble_tui::core::{Coordinate, Direction};
///
/// let at: Coordinate = "d8".parse()?;
/// assert_eq!(at.direction(), Direction::Down);
/// assert_eq!((at.start().row(), at.start().column()), (7, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate {
    pub(crate) direction: Direction,
    pub(crate) start: Square,
}

/// Why text is no [`Coordinate`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CoordinateError {
    /// It is not a number and a letter.
    #[error("'{0}' is not a coordinate: write 8D for across or D8 for down")]
    Malformed(String),
    /// It is a number and a letter, but the board has no such square.
    #[error("{0} is off the board: rows are 1 to 15 and columns A to O")]
    OffBoard(String),
}

impl Coordinate {
    /// A word that starts on `start` and reads in `direction`.
    pub const fn new(start: Square, direction: Direction) -> Self {
        Self { direction, start }
    }

    /// The square of the first letter.
    pub fn start(self) -> Square {
        self.start
    }

    /// The way the word reads.
    pub fn direction(self) -> Direction {
        self.direction
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let from_every_square = |way| Square::all().map(move |start| Self::new(start, way));
        Direction::BOTH.into_iter().flat_map(from_every_square)
    }

    /// The squares from the start to the board's edge.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> + Clone {
        successors(Some(self.start), move |square| square.step(self.direction, 1))
    }

    /// Moves the start back as far as a word of this length needs to stay on the board.
    pub(crate) fn making_room_for(self, length: usize) -> Self {
        let overhang = (self.start.along(self.direction) + length).saturating_sub(SIDE);
        Self::new(self.start.slide(self.direction, -(overhang as isize)), self.direction)
    }
}

impl FromStr for Coordinate {
    type Err = CoordinateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let malformed = || CoordinateError::Malformed(text.to_owned());
        let (letter, digits, direction) = match text.as_bytes() {
            [letter, digits @ ..] if letter.is_ascii_alphabetic() => {
                (letter, digits, Direction::Down)
            }
            [digits @ .., letter] if letter.is_ascii_alphabetic() => {
                (letter, digits, Direction::Across)
            }
            _ => return Err(malformed()),
        };
        if !(1..=2).contains(&digits.len()) || !digits.iter().all(u8::is_ascii_digit) {
            return Err(malformed());
        }
        let row = digits.iter().fold(0, |row, digit| row * 10 + usize::from(digit - b'0'));
        let column = usize::from(letter.to_ascii_uppercase() - b'A');
        let start = row.checked_sub(1).and_then(|row| Square::new(row, column));
        let start = start.ok_or_else(|| CoordinateError::OffBoard(text.to_ascii_uppercase()))?;
        Ok(Self::new(start, direction))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = (self.start.row() + 1, self.start.column_letter());
        match self.direction {
            Direction::Across => f.pad(&format!("{row}{column}")),
            Direction::Down => f.pad(&format!("{column}{row}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_coordinate_reads_back_in_either_case() {
        for at in Coordinate::all() {
            assert_eq!(at.to_string().to_lowercase().parse(), Ok(at));
        }
    }

    #[test]
    fn a_square_off_the_board_is_told_from_text_that_is_no_coordinate() {
        for text in ["16A", "0A", "8P", "Z1"] {
            assert_eq!(text.parse::<Coordinate>(), Err(CoordinateError::OffBoard(text.into())));
        }
        for text in ["", "8", "H", "HH", "8é", "123A", "+8H"] {
            assert_eq!(text.parse::<Coordinate>(), Err(CoordinateError::Malformed(text.into())));
        }
    }

    #[test]
    fn a_long_word_slides_back_only_as_far_as_it_must() {
        let centre = Coordinate::new(Square::CENTRE, Direction::Across);
        let starts = [8, 10, 40].map(|length| centre.making_room_for(length).to_string());
        assert_eq!(starts, ["8H", "8F", "8A"]);
    }
}
