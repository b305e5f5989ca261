use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;

use super::{Edit, Gesture};
use crate::formats::printable::is_unprintable;

pub(crate) const MAX_GRAPHEMES: usize = 500;
/// A grapheme can pile up accents without end.
const MAX_BYTES: usize = 32 * MAX_GRAPHEMES;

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
    pub(crate) fn insert(&mut self, text: &str) -> bool {
        let lines = text.split(['\r', '\n']).filter(|line| !line.is_empty());
        let joined = lines
            .enumerate()
            .flat_map(|(nth, line)| (nth > 0).then_some(' ').into_iter().chain(line.chars()));
        let spaced = joined.map(|c| if c == '\t' { ' ' } else { c });
        let added: String =
            spaced.filter(|&c| !is_unprintable(c) && c != '\u{feff}').take(MAX_BYTES).collect();

        let (before, after) = self.halves();
        let wanted = format!("{before}{added}");
        let room = MAX_GRAPHEMES.saturating_sub(after.graphemes(true).count());
        let ends =
            wanted.grapheme_indices(true).take(room).map(|(at, grapheme)| at + grapheme.len());
        let end = ends
            .take_while(|end| end + after.len() <= MAX_BYTES)
            .last()
            .unwrap_or(0)
            .max(before.len());
        self.0 = Input::new(format!("{}{after}", &wanted[..end]))
            .with_cursor(wanted[..end].chars().count());
        end == wanted.len()
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        self.0.handle(edit);
    }

    /// False if the gesture is not one for a line of text.
    pub(crate) fn handle(&mut self, gesture: &Gesture) -> bool {
        match gesture {
            Gesture::Type(text) | Gesture::Paste(text) => _ = self.insert(text),
            Gesture::Edit(edit) => self.edit(*edit),
            _ => return false,
        }
        true
    }
}

impl PartialEq for TextLine {
    fn eq(&self, other: &Self) -> bool {
        self.halves() == other.halves()
    }
}
