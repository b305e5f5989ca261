use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::Key;
use crate::formats::printable::is_unprintable;

pub(crate) const MOST_GRAPHEMES: usize = 500;
/// A grapheme can pile up accents without end.
const MOST_BYTES: usize = 32 * MOST_GRAPHEMES;

/// One line of text being edited, by grapheme.
#[derive(Clone, Debug, Default)]
pub(crate) struct TextLine(Input);

impl TextLine {
    pub(crate) fn new(text: &str) -> Self {
        let mut line = Self::default();
        line.insert(text);
        line
    }

    pub(crate) fn text(&self) -> &str {
        self.0.value()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    /// The text before the caret, and after it.
    pub(crate) fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.0.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Puts text in at the caret, as one line; false if some of it did not fit.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        let joined = lines
            .enumerate()
            .flat_map(|(nth, line)| (nth > 0).then_some(' ').into_iter().chain(line.chars()));
        let spaced = joined.map(|c| if c == '\t' { ' ' } else { c });
        let added: String =
            spaced.filter(|&c| !is_unprintable(c) && c != '\u{feff}').take(MOST_BYTES).collect();

        let (before, after) = self.halves();
        let wanted = format!("{before}{added}");
        let room = MOST_GRAPHEMES.saturating_sub(after.graphemes(true).count());
        let ends =
            wanted.grapheme_indices(true).take(room).map(|(at, grapheme)| at + grapheme.len());
        let end = ends
            .take_while(|end| end + after.len() <= MOST_BYTES)
            .last()
            .unwrap_or(0)
            .max(before.len());
        self.0 = Input::new(format!("{}{after}", &wanted[..end]))
            .with_cursor(wanted[..end].chars().count());
        end == wanted.len()
    }

    /// Applies a key of the line editor; false if it is not one.
    pub(super) fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) => return self.insert(c.encode_utf8(&mut [0; 4])),
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Ctrl('u') => InputRequest::DeleteFromStart,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return false,
        };
        self.0.handle(request);
        true
    }
}
