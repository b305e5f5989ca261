//! How large a list may be. Any list inside all of these limits works in 2 GB of memory.

use crate::formats::text::MIB;

/// The largest language's list, the Polish one, has 58 MiB, and twice that in UTF-16.
pub(crate) const MAX_FILE_BYTES: u64 = 128 * MIB;

/// A file's size alone does not bound the memory that its words take.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// Of the text as UTF-8, which can be three times the size of a file in an old encoding.
    pub bytes: u64,
    /// Of a table's row, which may run over many lines.
    pub row_bytes: u64,
    /// A word counts each time that it is given. Polish has 4.3 million.
    pub words: usize,
    /// Of the word graph, which the screen may hold three copies of.
    pub letters: usize,
}

pub(super) const LIMITS: Limits =
    Limits { bytes: MAX_FILE_BYTES, row_bytes: 16 * MIB, words: 8_000_000, letters: 12_000_000 };
