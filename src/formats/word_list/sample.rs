//! The start of a file, from which its shape is decided.

use super::entry::{is_comment, trim};

/// The sample ends with the line that reaches this size.
pub(super) const MAX_SAMPLE_BYTES: usize = 64 << 10;

pub(super) struct Sample<'a> {
    pub text: &'a str,
    /// Whether the file ends here.
    pub is_whole: bool,
    /// The lines that have letters and are not comments.
    pub lines: Vec<SampleLine<'a>>,
}

pub(super) struct SampleLine<'a> {
    pub number: u64,
    pub text: &'a str,
    /// An empty line or an underline follows.
    pub is_set_apart: bool,
}

impl<'a> Sample<'a> {
    pub(super) fn new(text: &'a str, is_whole: bool) -> Self {
        let mut lines: Vec<SampleLine> = Vec::new();
        for (number, text) in (1..).zip(text.lines().map(trim)) {
            if text.contains(char::is_alphabetic) && !is_comment(text) {
                lines.push(SampleLine { number, text, is_set_apart: false });
            } else if let Some(last) = lines.last_mut() {
                last.is_set_apart |= text.chars().all(|c| " -=_*".contains(c));
            }
        }
        Self { text, is_whole, lines }
    }
}

pub(super) fn count<T>(items: &[T], is: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| is(item)).count()
}

/// Whether this is true of over half of the items.
pub(super) fn mostly<T>(items: &[T], is: impl Fn(&T) -> bool) -> bool {
    2 * count(items, is) > items.len()
}
