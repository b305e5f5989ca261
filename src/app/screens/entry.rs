//! The parts of what is typed for a turn at a table: `aeinrst 8d retains 66 # a note`.

use crate::core::{Rack, TileSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entry<'a> {
    pub rack: &'a str,
    /// The play, the points, the pass or the exchange.
    pub body: &'a str,
    /// What the paper sheet gives for the play.
    pub points: &'a str,
    pub note: &'a str,
}

impl<'a> Entry<'a> {
    pub(super) fn whole(body: &'a str) -> Self {
        Self { body, ..Self::default() }
    }

    /// A first word is a rack if more follows it, and it is neither a coordinate nor an exchange.
    /// Digits after a word are its points. Real tiles are what make either worth typing.
    pub(super) fn split(text: &'a str, has_real_tiles: bool) -> Self {
        let (text, note) = text.split_once('#').unwrap_or((text, ""));
        let ends_a_play = |(before, last): &(&str, &str)| {
            let word = before.split_whitespace().next_back().unwrap_or("-");
            has_real_tiles && last.bytes().all(|byte| byte.is_ascii_digit()) && is_letters(word)
        };
        let (text, points) = text
            .trim_end()
            .rsplit_once(char::is_whitespace)
            .filter(ends_a_play)
            .unwrap_or((text, ""));
        let may_be_rack = |head: &str| has_real_tiles && is_letters(head);
        match text.trim().split_once(char::is_whitespace).filter(|(head, _)| may_be_rack(head)) {
            Some((rack, body)) => Self { rack, body: body.trim_start(), points, note: note.trim() },
            None => Self { rack: "", body: text, points, note: note.trim() },
        }
    }

    pub(super) fn to_text(self) -> String {
        let points =
            if self.points.is_empty() { String::new() } else { format!(" {}", self.points) };
        let after = if self.note.is_empty() { points } else { format!("{points} # {}", self.note) };
        let body = if after.is_empty() { self.body } else { self.body.trim_end() };
        format!("{} {body}{after}", self.rack).trim_start().to_owned()
    }
}

/// Whether the text can be a rack or a word, and so is no coordinate, exchange or number.
fn is_letters(text: &str) -> bool {
    !text.starts_with(['-', '+']) && !text.contains(|c: char| c.is_ascii_digit())
}

/// A rack as one word, so that it can stand in front of a play.
pub(super) fn rack_as_word(rack: &Rack, tiles: &TileSet) -> String {
    tiles.lower(&rack.to_typed(tiles).replace(' ', ","))
}
