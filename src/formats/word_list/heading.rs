//! Tells the titles and the header at the top of a list from its first words.

use super::{is_quote, is_separator, split};

const MAX_TITLE_LINES: usize = 5;

/// A line near the top of the list that may be a word, a title or a header.
pub(super) struct Entry {
    pub number: u64,
    pub text: String,
    /// An empty line or an underline follows.
    pub set_apart: bool,
}

/// How many entries are titles or a header, and the words' column if it is not the first.
pub(super) fn find(entries: &[Entry]) -> (usize, Option<Column>) {
    let candidates = &entries[..entries.len().min(MAX_TITLE_LINES)];
    let header = |(nth, line): (usize, &Entry)| Some((nth, Column::headed_in(&line.text)?));
    match candidates.iter().enumerate().find_map(header) {
        Some((nth, column)) => (nth + 1, (column.index > 0).then_some(column)),
        None => {
            let is_a_title = |&nth: &usize| is_title(&entries[nth], &entries[nth + 1..]);
            ((0..candidates.len()).take_while(is_a_title).count(), None)
        }
    }
}

/// The column of a spreadsheet that is headed "word".
#[derive(Clone, Copy)]
pub(super) struct Column {
    delimiter: u8,
    index: usize,
}

impl Column {
    /// Short cells tell a header from the word WORD with its definition.
    fn headed_in(line: &str) -> Option<Self> {
        b"\t;,".iter().find_map(|&delimiter| {
            let cells: Vec<&str> = line
                .split(char::from(delimiter))
                .map(|cell| cell.trim().trim_matches(is_quote))
                .collect();
            let is_header =
                cells.len() > 1 && cells.iter().all(|cell| cell.split(' ').count() <= 2);
            Some(Self {
                delimiter,
                index: cells.iter().position(|cell| names_the_words(cell)).filter(|_| is_header)?,
            })
        })
    }

    pub(super) fn cell(self, line: &str) -> &str {
        let mut is_quoted = false;
        let ends_cell = |c: char| {
            is_quoted ^= c == '"';
            !is_quoted && c == char::from(self.delimiter)
        };
        line.split(ends_cell).nth(self.index).unwrap_or_default()
    }
}

fn names_the_words(heading: &str) -> bool {
    ["word", "words"].iter().any(|it| heading.eq_ignore_ascii_case(it))
}

/// A title reads like a word with a definition, so it is told by how it differs from what follows.
fn is_title(line: &Entry, later: &[Entry]) -> bool {
    let most =
        |is: &dyn Fn(&Entry) -> bool| 2 * later.iter().filter(|it| is(it)).count() > later.len();
    let (word, rest) = line.parts();
    let stands_out = is_capitalised(word) && most(&|it| !is_capitalised(it.parts().0));
    let set_apart = line.set_apart && most(&|it| !it.set_apart);
    if rest.is_empty() {
        return stands_out && (set_apart || names_the_words(word));
    }
    let gap = |it: &Entry| it.parts().1.chars().next();
    let is_a_phrase = word.starts_with(char::is_uppercase) && rest.starts_with([' ', ':']);
    stands_out || is_a_phrase && (set_apart || most(&|it| gap(it) != gap(line)))
}

impl Entry {
    fn parts(&self) -> (&str, &str) {
        split(self.text.trim_matches(is_separator))
    }
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}
