//! The parts of what is typed for a turn at a table: `aeinrst 8d retains # a note`.

use super::preview::split_coordinate;
use crate::core::{Rack, TileSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry<'a> {
    pub rack: &'a str,
    /// The play, the points, the pass or the exchange.
    pub body: &'a str,
    pub note: &'a str,
}

impl<'a> Entry<'a> {
    pub(super) fn whole(body: &'a str) -> Self {
        Self { body, ..Self::default() }
    }

    /// A first word is a rack if more follows it, and it is neither a coordinate nor an exchange.
    pub(super) fn split(text: &'a str, takes_rack: bool) -> Self {
        let (text, note) = text.split_once('#').unwrap_or((text, ""));
        let may_be_rack = |head: &str| {
            takes_rack
                && split_coordinate(head).is_none()
                && !head.starts_with(['-', '+'])
                && !head.contains(|c: char| c.is_ascii_digit())
        };
        match text.trim().split_once(char::is_whitespace).filter(|(head, _)| may_be_rack(head)) {
            Some((rack, body)) => Self { rack, body: body.trim_start(), note: note.trim() },
            None => Self { rack: "", body: text, note: note.trim() },
        }
    }

    pub(super) fn to_text(self) -> String {
        let note = if self.note.is_empty() { String::new() } else { format!(" # {}", self.note) };
        let body = if note.is_empty() { self.body } else { self.body.trim_end() };
        format!("{} {body}{note}", self.rack).trim_start().to_owned()
    }
}

/// A rack as one word, so that it can stand in front of a play.
pub(super) fn rack_as_word(rack: &Rack, tiles: &TileSet) -> String {
    tiles.lower(&rack.to_typed(tiles).replace(' ', ","))
}
