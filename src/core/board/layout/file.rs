//! The board file; docs/file-formats.md describes it.

use std::str::FromStr;

use super::Layout;
use crate::core::base::{MAX_VALUE, Points, plain_lines};
use crate::core::board::{Premium, SIDE, Square};

/// A mistake in a board file. It displays as the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LayoutError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("unknown key '{0}': a board has 'name' and 'bingo'")]
    Key(String),
    #[error("the bingo bonus '{0}' is not a whole number from 0 to {MAX_VALUE}")]
    Bingo(String),
    #[error("'{0}' is not a square: write DL, TL, DW, TW or a dot (a comment starts with #)")]
    Square(String),
    #[error("this row has {0} squares, and a row needs {SIDE}")]
    RowLength(usize),
    #[error("this makes {0} rows, and a board needs {SIDE}")]
    Rows(usize),
}

impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, "Custom")
    }
}

impl Layout {
    pub(crate) fn parse(text: &str, default_name: &str) -> Result<Self, LayoutError> {
        let mut layout =
            Self { name: default_name.to_owned(), premiums: [None; SIDE * SIDE], bingo_bonus: 50 };
        let (mut rows, mut last_line) = (0, 1);
        for (text, line) in plain_lines(text).lines().zip(1..) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if text.is_empty() {
                continue;
            }
            last_line = line;
            let read = match text.split_once(['=', ':']) {
                Some((key, value)) => {
                    layout.read_setting(key.trim(), value.trim().trim_matches(['"', '\'']))
                }
                None => layout.read_row(rows, text).map(|()| rows += 1),
            };
            read.map_err(|cause| LayoutError { line, cause })?;
        }
        if rows == SIDE {
            Ok(layout)
        } else {
            Err(LayoutError { line: last_line, cause: Cause::Rows(rows) })
        }
    }

    /// The text of a board file.
    pub(crate) fn to_file(&self) -> String {
        let name = self.name.replace(|c: char| c == '#' || c.is_control(), " ");
        format!("name = {name}\nbingo = {}\n\n{}\n", self.bingo_bonus, self.rows().join("\n"))
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        let label = |premium: &Option<Premium>| premium.map_or(" .", Premium::label);
        self.premiums
            .chunks(SIDE)
            .map(|row| row.iter().map(label).collect::<Vec<_>>().join(" "))
            .collect()
    }

    fn read_setting(&mut self, key: &str, value: &str) -> Result<(), Cause> {
        match key.to_lowercase().as_str() {
            "name" => value.clone_into(&mut self.name),
            "bingo" => self.bingo_bonus = bingo_bonus(value)?,
            _ => return Err(Cause::Key(key.to_owned())),
        }
        Ok(())
    }

    fn read_row(&mut self, row: usize, text: &str) -> Result<(), Cause> {
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let labels: Vec<&str> = if text.contains(is_gap) {
            text.split(is_gap).filter(|label| !label.is_empty()).collect()
        } else {
            text.split_inclusive(|_| true).collect()
        };
        let premiums = labels.into_iter().map(square).collect::<Result<Vec<_>, _>>()?;
        if premiums.len() != SIDE {
            return Err(Cause::RowLength(premiums.len()));
        }
        for (column, premium) in premiums.into_iter().enumerate() {
            self.set_premium(Square::new(row, column).ok_or(Cause::Rows(row + 1))?, premium);
        }
        Ok(())
    }
}

fn bingo_bonus(text: &str) -> Result<Points, Cause> {
    let bonus = text.parse().ok().filter(|bonus| (0..=MAX_VALUE).contains(bonus));
    bonus.ok_or_else(|| Cause::Bingo(text.to_owned()))
}

fn square(label: &str) -> Result<Option<Premium>, Cause> {
    const ONE_LETTER: [&str; 4] = ["l", "L", "w", "W"];
    if matches!(label, "." | ".." | "·" | "-") {
        return Ok(None);
    }
    let mut known = Premium::ALL.into_iter().zip(ONE_LETTER);
    let found = known
        .find(|(premium, short)| label == *short || label.eq_ignore_ascii_case(premium.label()));
    found.map(|(premium, _)| Some(premium)).ok_or_else(|| Cause::Square(label.to_owned()))
}
