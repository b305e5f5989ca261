//! Tiles as game records and board positions write them: lower case is a blank, and a tile of
//! several letters goes in brackets.

use super::{Board, SIDE, Slot, Square};
use crate::core::tiles::{Matching, Rack, Tile, TileSet};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotationError {
    #[error("the {set} set has no tile '{text}'")]
    NoTile { text: String, set: String },
    #[error("a position has {SIDE} rows joined by '/', and this has {0}")]
    Rows(usize),
    #[error("row {0} of the position does not have {SIDE} squares")]
    RowLength(usize),
}

fn no_tile(text: &str, tiles: &TileSet) -> NotationError {
    NotationError::NoTile { text: text.to_owned(), set: tiles.name().to_owned() }
}

pub(crate) fn read_slots(text: &str, tiles: &TileSet) -> Result<Vec<Slot>, NotationError> {
    let slot = |letter, text: &str| {
        let blank = text.contains(char::is_lowercase) && text != tiles.face(Tile::Letter(letter));
        Slot::Tile(Tile::new(letter, blank))
    };
    let mut slots = Vec::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_empty() {
        let (bare, bracketed) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
        let mut stray = None;
        tiles.alphabet().scan(bare, Matching::Recorded, |found| {
            match (found.letter, &bare[found.span]) {
                (Some(letter), text) => slots.push(slot(letter, text)),
                (None, ".") => slots.push(Slot::Through),
                (None, "?") => slots.push(Slot::Tile(Tile::BLANK)),
                (None, text) => stray = stray.or(Some(text)),
            }
        });
        if let Some(text) = stray {
            return Err(no_tile(text, tiles));
        }
        let Some(bracketed) = bracketed.strip_prefix('[') else { break };
        let (inside, after) = bracketed.split_once(']').ok_or_else(|| no_tile("[", tiles))?;
        match tiles.spell(inside).as_deref() {
            Some(&[letter]) => slots.push(slot(letter, inside)),
            _ => return Err(no_tile(inside, tiles)),
        }
        rest = after;
    }
    Ok(slots)
}

pub(crate) fn read_rack(text: &str, tiles: &TileSet) -> Result<Rack, NotationError> {
    let held = |slot| match slot {
        Slot::Tile(tile) => Ok(tile.letter().map_or(Tile::BLANK, Tile::Letter)),
        Slot::Through => Err(no_tile(".", tiles)),
    };
    read_slots(text, tiles)?.into_iter().map(held).collect()
}

/// Reads 15 rows joined by `/`, in which a number is a run of empty squares.
pub(crate) fn read_position(text: &str, tiles: &TileSet) -> Result<Board, NotationError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != SIDE {
        return Err(NotationError::Rows(rows.len()));
    }
    let mut board = Board::EMPTY;
    for (row, mut rest) in rows.into_iter().enumerate() {
        let wrong_length = || NotationError::RowLength(row + 1);
        let mut column: usize = 0;
        while !rest.is_empty() {
            let empty = rest.starts_with(|c: char| c.is_ascii_digit());
            let run;
            (run, rest) = rest
                .split_at(rest.find(|c: char| c.is_ascii_digit() != empty).unwrap_or(rest.len()));
            if empty {
                column += usize::from(run.parse::<u8>().map_err(|_| wrong_length())?);
                continue;
            }
            for slot in read_slots(run, tiles)? {
                let square = Square::new(row, column).ok_or_else(wrong_length)?;
                match slot {
                    Slot::Tile(Tile::BLANK) => return Err(no_tile("?", tiles)),
                    Slot::Tile(tile) => board.put(square, tile),
                    Slot::Through => {}
                }
                column += 1;
            }
        }
        if column != SIDE {
            return Err(wrong_length());
        }
    }
    Ok(board)
}

pub(crate) fn write_slots(slots: &[Slot], tiles: &TileSet) -> String {
    let write = |slot: &Slot| match *slot {
        Slot::Through => ".".to_owned(),
        Slot::Tile(tile) if tiles.graphemes(tile) > 1 => format!("[{}]", tiles.shown(tile)),
        Slot::Tile(tile) => tiles.shown(tile),
    };
    slots.iter().map(write).collect()
}

pub(crate) fn write_rack(rack: &Rack, tiles: &TileSet) -> String {
    let slots: Vec<Slot> = rack.tiles().iter().copied().map(Slot::Tile).collect();
    write_slots(&slots, tiles)
}
