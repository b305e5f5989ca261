use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr2, memrchr2};

use super::lines::Block;
use super::progress::{Metered, Progress};
use super::{LONGEST_LINE, TextError, sniff};

/// Small enough to stay in a core's cache between being read and being scored.
const BLOCK_SIZE: usize = 128 << 10;
const SNIFFED_SIZE: usize = 4 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    /// Without one, UTF-16 is told at the start, and each line is UTF-8 or else Windows-1252.
    pub encoding: Option<&'static Encoding>,
    pub limit: Option<u64>,
    pub progress: Progress,
}

impl ReadOptions {
    pub(crate) fn with(encoding: Option<&'static Encoding>) -> Self {
        Self { encoding, ..Self::default() }
    }
}

pub(crate) struct TextReader {
    source: Box<dyn Read + Send>,
    /// The start of a line whose end has not been read.
    carried: Vec<u8>,
    /// The last block ended in CR, so an LF now is the rest of that line end.
    after_cr: bool,
    lines: u64,
    block_size: usize,
    ended: bool,
}

impl TextReader {
    pub(crate) fn open(path: &Path, options: ReadOptions) -> Result<Self, TextError> {
        if path.is_dir() {
            return Err(TextError::Folder);
        }
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if let Some(limit) = options.limit.filter(|&limit| size > limit) {
            return Err(TextError::TooLarge(limit));
        }
        options.progress.set_size(size);
        Self::new(file, options)
    }

    /// Waits for the first bytes of the stream, but never for more than one short line.
    pub(crate) fn new(
        source: impl Read + Send + 'static,
        options: ReadOptions,
    ) -> Result<Self, TextError> {
        let mut source = Metered { source, progress: options.progress, limit: options.limit };
        let (mut start, mut filled, mut ended) = (vec![0; SNIFFED_SIZE], 0, false);
        while !ended && !sniff::is_enough(&start[..filled]) {
            let count = source.read(&mut start[filled..])?;
            filled += count;
            ended = count == 0;
        }
        start.truncate(filled);
        let encoding = sniff::encoding(&start, options.encoding)?;
        // A terminal would wait again if it were asked again after its end.
        let whole = Cursor::new(start).chain(source.take(if ended { 0 } else { u64::MAX }));
        let source: Box<dyn Read + Send> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Box::new(whole),
        };
        Ok(Self {
            source,
            carried: Vec::new(),
            after_cr: false,
            lines: 0,
            block_size: SNIFFED_SIZE,
            ended: false,
        })
    }

    /// Fills the block with the whole lines that have arrived; false at the end of the text.
    pub(super) fn fill(&mut self, block: &mut Block) -> Result<bool, TextError> {
        if self.ended {
            return Ok(false);
        }
        let filled = self.read_lines(block);
        self.ended |= filled.is_err();
        filled.map(|()| block.length > 0)
    }

    fn read_lines(&mut self, block: &mut Block) -> Result<(), TextError> {
        let buffer = &mut block.buffer;
        let mut filled = self.carried.len();
        grow(buffer, filled);
        buffer[..filled].copy_from_slice(&self.carried);
        block.length = loop {
            grow(buffer, filled + self.block_size);
            let mut count = self.source.read(&mut buffer[filled..filled + self.block_size])?;
            if count == 0 {
                self.ended = true;
                break filled;
            }
            if count == self.block_size {
                self.block_size = BLOCK_SIZE.min(4 * count);
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                buffer.copy_within(1..count, 0);
                count -= 1;
            }
            let fresh = &buffer[filled..filled + count];
            if filled + memchr2(b'\n', b'\r', fresh).unwrap_or(count) > LONGEST_LINE {
                return Err(if buffer[..filled].contains(&0) {
                    TextError::Binary
                } else {
                    TextError::LongLine(self.lines + 1)
                });
            }
            let last_break = memrchr2(b'\n', b'\r', fresh).map(|at| filled + at);
            filled += count;
            if let Some(at) = last_break {
                self.after_cr = buffer[at] == b'\r' && at + 1 == filled;
                break at + 1;
            }
        };
        self.carried.clear();
        self.carried.extend_from_slice(&buffer[block.length..filled]);
        block.first_line = self.lines + 1;
        let line_ends;
        (line_ends, block.has_returns) = count_line_ends(&buffer[..block.length])?;
        self.lines += line_ends;
        Ok(())
    }
}

fn grow(buffer: &mut Vec<u8>, size: usize) {
    buffer.resize(size.max(buffer.len()), 0);
}

/// With whether there is any CR. The same search finds a zero byte, which no text has.
fn count_line_ends(bytes: &[u8]) -> Result<(u64, bool), TextError> {
    let feeds = memchr::memchr_iter(b'\n', bytes).count();
    let (mut lone_returns, mut has_returns) = (0, false);
    for at in memchr::memchr2_iter(b'\r', 0, bytes) {
        if bytes[at] == 0 {
            return Err(TextError::Binary);
        }
        has_returns = true;
        lone_returns += usize::from(bytes.get(at + 1) != Some(&b'\n'));
    }
    Ok(((feeds + lone_returns) as u64, has_returns))
}
