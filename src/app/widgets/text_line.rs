use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::{Edit, Gesture, Outcome};
use crate::app::{Command, Notice, Tone};
use crate::formats::printable::is_unprintable;

pub(crate) const MAX_GRAPHEMES: usize = 500;
/// A grapheme can pile up accents without end.
const MAX_BYTES_EACH: usize = 32;
/// Stands for a line break in a note that is being edited.
const LINE_BREAK: &str = "↵";

/// One line of text being edited, by grapheme.
#[derive(Clone, Debug)]
pub(crate) struct TextLine {
    input: Input,
    /// The most graphemes that it takes.
    limit: usize,
}

impl Default for TextLine {
    fn default() -> Self {
        Self::new("")
    }
}

impl TextLine {
    pub(crate) fn new(text: &str) -> Self {
        Self::with_limit(text, MAX_GRAPHEMES)
    }

    /// The text that it opens on is never cut, and has room to grow.
    pub(crate) fn with_limit(text: &str, limit: usize) -> Self {
        let text = String::from_iter(printable_chars(&text.replace('\n', LINE_BREAK)));
        Self { limit: limit.max(2 * text.graphemes(true).count()), input: Input::new(text) }
    }

    /// Edited text with the line breaks that it opened with.
    pub(crate) fn with_line_breaks(text: &str) -> String {
        text.replace(LINE_BREAK, "\n")
    }

    pub(crate) fn text(&self) -> &str {
        self.input.value()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    /// The text before the caret, and after it.
    pub(crate) fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Puts text in at the caret, as one line. This gives a warning if some of it did not fit.
    pub(crate) fn insert(&mut self, text: &str) -> Option<Notice> {
        let (limit, max_bytes) = (self.limit, MAX_BYTES_EACH * self.limit);
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        let joined = lines.enumerate().flat_map(|(nth, line)| {
            (nth > 0).then_some(' ').into_iter().chain(printable_chars(line))
        });
        let added: String = joined.take(max_bytes).collect();

        let (before, after) = self.halves();
        let wanted = format!("{before}{added}");
        let room = limit.saturating_sub(after.graphemes(true).count());
        let ends =
            wanted.grapheme_indices(true).take(room).map(|(at, grapheme)| at + grapheme.len());
        let end = ends
            .take_while(|end| end + after.len() <= max_bytes)
            .last()
            .unwrap_or(0)
            .max(before.len());
        self.input = Input::new(format!("{}{after}", &wanted[..end]))
            .with_cursor(wanted[..end].chars().count());
        let dropped = || format!("The box holds {limit} characters; the rest was dropped.");
        (end < wanted.len()).then(|| Notice::new(Tone::Warning, dropped()))
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        self.input.handle(edit);
    }

    /// `None` if the gesture is not one for a line of text.
    pub(crate) fn handle(&mut self, gesture: &Gesture) -> Option<Outcome> {
        let mut warning = None;
        match gesture {
            Gesture::Type(text) | Gesture::Paste(text) => warning = self.insert(text),
            Gesture::Edit(edit) => self.edit(*edit),
            _ => return None,
        }
        Some(Outcome::Stay(warning.map_or(Command::NOTHING, Command::Say)))
    }
}

fn printable_chars(text: &str) -> impl Iterator<Item = char> {
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    spaced.filter(|&c| !is_unprintable(c) && c != '\u{feff}')
}

impl PartialEq for TextLine {
    fn eq(&self, other: &Self) -> bool {
        self.halves() == other.halves()
    }
}
