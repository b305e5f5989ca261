//! Reads any text file or stream as numbered lines of UTF-8.

mod encoding;
mod lines;
mod progress;
mod reader;
mod refusal;

use std::io;

use crate::platform::Platform;

pub(crate) use encoding::Hint;
pub(crate) use lines::{Line, LineProcessor};
pub(crate) use progress::Progress;
pub(crate) use reader::{ReadOptions, TextReader, open_file, read_bytes};

pub(crate) const KIB: u64 = 1 << 10;
pub(crate) const MIB: u64 = 1 << 20;
const MAX_LINE_BYTES: usize = 16 << 20;
pub(crate) const MAX_RANKED_BYTES: usize = 512 << 20;
const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

#[derive(Debug, thiserror::Error)]
pub(crate) enum TextError {
    #[error("{}", io_cause(.0))]
    Io(io::Error),
    #[error("this is a folder, not a file")]
    Folder,
    #[error("this is {0}; save it as plain text first")]
    Document(&'static str),
    #[error(
        "this is a binary file, or else UTF-16 with no byte-order mark, \
         which needs --encoding utf-16le or utf-16be"
    )]
    Binary,
    #[error("line {0} is over 16 MiB long")]
    LongLine(u64),
    #[error("this is over {}, the limit for this kind of file", size(*.0))]
    TooLarge(u64),
    #[error("the best lines take over {} together; ask for fewer", size(MAX_RANKED_BYTES as u64))]
    TooMuchRanked,
    #[error("line {0} is so long that its score is out of range")]
    ScoreOutOfRange(u64),
    #[error("cancelled")]
    Cancelled,
}

impl From<io::Error> for TextError {
    /// Our own errors travel through `Read` inside an `io::Error`.
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}

/// The system's reason, without the error number that means nothing to a player.
pub(crate) fn io_cause(error: &io::Error) -> String {
    // Windows answers so for a wildcard that matched nothing, in words about volume labels.
    if Platform::CURRENT.is_windows() && error.kind() == io::ErrorKind::InvalidFilename {
        return "no file has that name, and none can".to_owned();
    }
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or_default();
    let mut letters = cause.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn size(bytes: u64) -> String {
    if bytes >= MIB { format!("{} MiB", bytes / MIB) } else { format!("{} KiB", bytes / KIB) }
}

#[cfg(test)]
mod tests;
