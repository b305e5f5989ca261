//! The parts of what is typed for a turn at a table: `aeinrst 8d retains 66 # a note`.

use super::sum::is_sum;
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

    /// A sum after a word is its points, which only real tiles make worth typing. On a board, a first
    /// word is a rack if more follows it, and it is neither a coordinate nor an exchange.
    pub(super) fn split(text: &'a str, has_real_tiles: bool, has_board: bool) -> Self {
        let (text, note) = text.split_once('#').unwrap_or((text, ""));
        let whole = Self { body: text, note: note.trim(), ..Self::default() };
        if !has_real_tiles || is_sum(text) {
            return whole;
        }
        let is_word = |word: &str| is_letters(word) || !has_board && !word.starts_with('-');
        // After a rack, a plus sign is what tells points alone from a word and its points.
        let ends_a_play = |(before, after): &(&str, &str)| {
            before.split_whitespace().next_back().is_some_and(is_word)
                && is_sum(after)
                && !(has_board && after.trim_start().starts_with('+'))
        };
        let mut splits = text.match_indices(' ').map(|(at, _)| (&text[..at], text[at..].trim()));
        let (body, points) = splits.find(ends_a_play).unwrap_or((text, ""));
        match body
            .trim()
            .split_once(char::is_whitespace)
            .filter(|(head, _)| has_board && is_letters(head))
        {
            Some((rack, body)) => Self { rack, body: body.trim_start(), points, ..whole },
            None => Self { body, points, ..whole },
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
