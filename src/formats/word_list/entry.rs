//! What one line holds, and how it is cut into a word and the rest.

use crate::core::Letter;

const QUOTES: [char; 3] = ['"', '“', '”'];
/// Tournament lists put these after a word to say which lexicon or edition has it.
const LEXICON_MARKS: [char; 4] = ['#', '+', '*', '$'];
const MAX_DEFINITION_CHARS: usize = 1000;

/// What a shape makes of a line. Every shape gives its words to the collector in this form.
pub(super) enum Content<'a> {
    Entry(Entry<'a>),
    /// An entry of a list that says which tiles its words have, with them if the set has them all.
    Tiled(Entry<'a>, Option<Vec<Letter>>),
    /// A title, a header or a comment.
    Remark,
    /// A line that should have held a word, but is not in the file's shape.
    Misfit,
    /// A line that only says how to read the others.
    Structure,
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// As the file spells it, with its capitals and accents.
    pub word: &'a str,
    /// What follows the word, from the gap on.
    pub rest: &'a str,
}

/// What ends the word in a file whose lines go on after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    /// A tab or punctuation. A phrase stays whole, so its first half never becomes a word.
    Mark,
    /// Those, or a single space.
    Space,
}

impl Gap {
    fn find(self, line: &str) -> Option<usize> {
        let starts_gap = |&(at, c): &(usize, char)| match c {
            '\t' | ',' | ';' | ':' | '|' | '=' | '(' => true,
            _ if !is_space(c) => false,
            _ if self == Self::Space => true,
            _ => line[at + c.len_utf8()..].starts_with(|next| " -–—#/[<".contains(next)),
        };
        line.char_indices().find(starts_gap).map(|(at, _)| at)
    }
}

pub(super) fn split(line: &str, gap: Option<Gap>) -> Entry<'_> {
    let (word, rest) = line.split_at(gap.and_then(|gap| gap.find(line)).unwrap_or(line.len()));
    let word = word.trim_end_matches(is_space);
    // A closing quote with no opening one is the tail of some other cell, not a word.
    let word = word.strip_prefix(QUOTES).map_or(word, |it| it.trim_matches(QUOTES).trim());
    Entry { word: word.trim_end_matches(LEXICON_MARKS), rest }
}

/// What a line says of its word, without the mark before it or columns of mere numbers.
pub(super) fn definition(rest: &str) -> Option<String> {
    let is_mark = |c| is_space(c) || ",;:|=-–—#".contains(c);
    let cells = rest.split('\t').map(|cell| cell.trim_start_matches(is_mark).trim_end());
    let text = Vec::from_iter(cells.filter(|cell| cell.contains(char::is_alphabetic))).join(" · ");
    let kept = text.chars().take(MAX_DEFINITION_CHARS);
    let cut = text.chars().nth(MAX_DEFINITION_CHARS).map(|_| '…');
    (!text.is_empty()).then(|| kept.chain(cut).collect())
}

/// What follows a count such as `900`, `1,250` or `3.` and a space.
pub(super) fn after_count(line: &str) -> Option<&str> {
    let (count, rest) = line.split_once(is_space)?;
    is_number(count.trim_end_matches([')', ':'])).then(|| trim(rest))
}

pub(super) fn is_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','))
}

/// A spreadsheet pads its short and empty rows with delimiters, so those go too.
pub(super) fn trim(line: &str) -> &str {
    line.trim_start_matches(is_space).trim_end_matches(|c| is_space(c) || matches!(c, ',' | ';'))
}

/// In a table, `#` may instead head a column of numbers, or start each of them.
pub(super) fn is_comment(line: &str) -> bool {
    let is_numbering = |c: char| c.is_ascii_digit() || matches!(c, ',' | ';' | '\t');
    line.starts_with('/') || line.strip_prefix('#').is_some_and(|it| !it.starts_with(is_numbering))
}

pub(super) fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}
