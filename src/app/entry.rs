//! The word box, and where its word lies on the board.

use super::reading::split_coordinate;
use super::{App, KeptWord, Key, MOST_GRAPHEMES, Pane, Reading, TextLine, Viewing};
use crate::core::{Coordinate, Direction, Play, Square, TileSet, Word};

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub line: TextLine,
    /// Where the word starts, unless its text begins with a coordinate.
    pub start: Coordinate,
    /// The user chose the start, so a long word must not slide.
    pub placed: bool,
}

impl Default for Entry {
    fn default() -> Self {
        Self {
            line: TextLine::default(),
            start: Coordinate::new(Square::CENTRE, Direction::Across),
            placed: false,
        }
    }
}

impl Entry {
    pub(super) fn clear(&mut self, cursor: Square) {
        *self = Self { start: Coordinate::new(cursor, self.start.direction), ..Self::default() };
    }
}

impl App {
    pub(super) fn type_text(&mut self, text: &str) {
        self.focus = Pane::Word;
        self.stop_browsing();
        if !self.entry.line.insert(text) {
            self.warn(format!("The box holds {MOST_GRAPHEMES} characters; the rest was dropped."));
        }
    }

    pub(super) fn edit_word(&mut self, key: Key) {
        let before = self.entry.clone();
        self.entry.line.edit(key);
        if self.entry.line.text() == before.line.text() {
            return;
        }
        if matches!(key, Key::Ctrl(_)) {
            self.history.record_clearing(before);
        }
        if self.entry.line.is_empty() {
            self.entry.clear(self.cursor);
        }
    }

    /// Empties the box in a way that can be undone.
    pub(super) fn clear_word(&mut self) {
        if !self.entry.line.is_empty() {
            self.history.record_clearing(self.entry.clone());
            self.entry.clear(self.cursor);
        }
    }

    pub(super) fn escape(&mut self) {
        if self.viewing == Viewing::Latest {
            self.clear_word();
        } else {
            self.viewing = Viewing::Latest;
            self.entry.clear(self.cursor);
        }
    }

    pub(super) fn replace_word(&mut self, text: &str) {
        self.clear_word();
        self.type_text(text);
    }

    /// Puts a play in the box as it would be typed.
    pub(super) fn load_play(&mut self, play: &Play) {
        let tiles = self.rules().tiles;
        if self.takes_text_literally(self.algorithm) {
            let slots: Vec<_> = play.slots.iter().map(|slot| slot.unnamed()).collect();
            self.replace_word(&Word::typed_form(&slots, &tiles));
            self.move_word(play.at);
        } else {
            self.replace_word(&typed_play(play, &tiles));
        }
    }

    pub(super) fn keep_word(&mut self, kept: KeptWord) {
        self.history.record_keeping(self.entry.clone(), kept.clone());
        self.recent.push(kept);
        self.entry.clear(self.cursor);
    }

    pub(super) fn move_cursor(&mut self, to: Square) {
        self.cursor = to;
        if self.entry.line.is_empty() {
            self.entry.clear(to);
        }
    }

    /// Where Enter on the board would put the word: at the cursor, or turned if it is there.
    pub(super) fn next_start(&self) -> Coordinate {
        let now = self.start();
        let direction =
            if now.start == self.cursor { now.direction.turned() } else { now.direction };
        Coordinate::new(self.cursor, direction)
    }

    pub(crate) fn start(&self) -> Coordinate {
        match self.reading() {
            Reading::Word(preview) => preview.at,
            Reading::Start(Some(at)) => at,
            _ => self.entry.start,
        }
    }

    /// Moves the word, and with it any coordinate typed in front of it.
    pub(super) fn move_word(&mut self, to: Coordinate) {
        (self.entry.start, self.entry.placed) = (to, true);
        let typed = split_coordinate(self.entry.line.text())
            .filter(|_| !self.takes_text_literally(self.algorithm));
        if let Some((Ok(_), word)) = typed {
            self.entry.line = TextLine::new(&format!("{to} {word}"));
        }
    }
}

/// A play as it would be typed, coordinate first.
pub(super) fn typed_play(play: &Play, tiles: &TileSet) -> String {
    format!("{} {}", play.at, Word::typed_form(&play.slots, tiles))
}
