//! A checksum inside a file that we wrote, which shows later that nobody has changed it.

use std::hash::Hasher;

use fnv::FnvHasher;

/// Each kind of output has its own, so that a page never passes for a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seal {
    Page,
    Record,
}

impl Seal {
    /// The seal is the second line, since a record's first line must name its encoding.
    pub(crate) fn put_on(self, text: &str) -> String {
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let mut hasher = FnvHasher::default();
        [first, "\n", rest].iter().for_each(|part| hasher.write(part.as_bytes()));
        let checksum = hasher.finish();
        match self {
            Self::Page => format!("{first}\n<!-- scrabble-tui {checksum:016x} -->\n{rest}"),
            Self::Record => format!("{first}\n#id scrabble-tui {checksum:016x}\n{rest}"),
        }
    }

    pub(crate) fn is_unbroken_on(self, text: &str) -> bool {
        let mut lines = text.splitn(3, '\n');
        let (first, rest) = (lines.next().unwrap_or_default(), lines.nth(1).unwrap_or_default());
        self.put_on(&format!("{first}\n{rest}")) == text
    }
}
