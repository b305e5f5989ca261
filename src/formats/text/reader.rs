use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr2, memrchr2};

use super::encoding::{self, Hint, MAX_SAMPLE};
use super::lines::Block;
use super::progress::{Metered, Progress};
use super::{MAX_LINE_BYTES, TextError, refusal};
use crate::core::TileSet;
use crate::formats::language::Language;

/// Small enough to stay in a core's cache between being read and being scored.
const MAX_BLOCK_SIZE: usize = 128 << 10;
const FIRST_BLOCK_SIZE: usize = 4 << 10;

#[derive(Clone, Debug, Default)]
pub(crate) struct ReadOptions {
    /// Without one, the encoding is guessed. A byte-order mark wins over both.
    pub encoding: Option<&'static Encoding>,
    pub limit: Option<u64>,
    pub progress: Progress,
    pub hint: Hint,
}

impl ReadOptions {
    pub(crate) fn with(encoding: Option<&'static Encoding>) -> Self {
        Self { encoding, ..Self::default() }
    }

    /// Makes the guess expect text in the language of these tiles.
    pub(crate) fn for_tiles(self, tiles: &TileSet) -> Self {
        Self { hint: Language::of(tiles).map(|it| it.encoding).unwrap_or_default(), ..self }
    }
}

pub(crate) struct TextReader {
    source: Box<dyn Read + Send>,
    /// False while the text has been all ASCII, which reads the same whatever is guessed later.
    knows_encoding: bool,
    hint: Hint,
    reads_ahead: bool,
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
        Self::new(open_file(path, &options)?, options).map(Self::reading_ahead)
    }

    /// Waits for the first bytes of the stream, but never for more than one short line.
    pub(crate) fn new(
        source: impl Read + Send + 'static,
        options: ReadOptions,
    ) -> Result<Self, TextError> {
        let ReadOptions { encoding, limit, progress, hint } = options;
        let mut source = Metered { source, progress, limit, ended: false };
        let (mut start, mut filled) = (vec![0; FIRST_BLOCK_SIZE], 0);
        while !source.ended && !is_enough(&start[..filled]) {
            filled += source.read(&mut start[filled..])?;
        }
        start.truncate(filled);
        refusal::refuse_documents(&start)?;
        let known = Encoding::for_bom(&start).map(|(marked, _)| marked).or(encoding);
        if known.is_none() && refusal::is_binary(&start) {
            return Err(TextError::Binary);
        }
        Ok(Self {
            source: encoding::decoded(Cursor::new(start).chain(source), known.unwrap_or(UTF_8)),
            knows_encoding: known.is_some(),
            hint,
            reads_ahead: false,
            carried: Vec::new(),
            after_cr: false,
            lines: 0,
            block_size: FIRST_BLOCK_SIZE,
            ended: false,
        })
    }

    /// Lets the guess wait for a full sample, where nobody is waiting for each line's answer.
    pub(super) fn reading_ahead(self) -> Self {
        Self { reads_ahead: true, ..self }
    }

    /// Takes the rest of the source into memory, so that any limit is met before a line is used.
    pub(crate) fn read_whole(mut self) -> Result<Self, TextError> {
        let mut bytes = Vec::new();
        self.source.read_to_end(&mut bytes)?;
        Ok(Self { source: Box::new(Cursor::new(bytes)), ..self })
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
                self.block_size = MAX_BLOCK_SIZE.min(4 * count);
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                buffer.copy_within(1..count, 0);
                count -= 1;
            }
            let fresh = &buffer[filled..filled + count];
            if filled + memchr2(b'\n', b'\r', fresh).unwrap_or(count) > MAX_LINE_BYTES {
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
        if !self.knows_encoding && !buffer[..block.length].is_ascii() {
            self.guess_encoding(buffer[..filled].to_vec())?;
            return self.read_lines(block);
        }
        self.carried.extend_from_slice(&buffer[block.length..filled]);
        block.first_line = self.lines + 1;
        let line_ends;
        (line_ends, block.has_returns) = count_line_ends(&buffer[..block.length])?;
        self.lines += line_ends;
        Ok(())
    }

    /// Guesses from the bytes just read, and puts them back to be read again through a decoder.
    fn guess_encoding(&mut self, mut bytes: Vec<u8>) -> io::Result<()> {
        let sample_end = Encoding::ascii_valid_up_to(&bytes) + MAX_SAMPLE;
        let mut rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        if self.reads_ahead {
            let missing = sample_end.saturating_sub(bytes.len());
            rest.by_ref().take(missing as u64).read_to_end(&mut bytes)?;
        }
        let sample = &bytes[..sample_end.min(bytes.len())];
        let guessed = encoding::guess(sample, sample.len() < sample_end, self.hint);
        self.source = encoding::decoded(Cursor::new(bytes).chain(rest), guessed);
        (self.knows_encoding, self.after_cr, self.ended) = (true, false, false);
        Ok(())
    }
}

/// Refuses a folder, or a file over the limit, before anything is read.
pub(crate) fn open_file(path: &Path, options: &ReadOptions) -> Result<File, TextError> {
    if path.is_dir() {
        return Err(TextError::Folder);
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if let Some(limit) = options.limit.filter(|&limit| size > limit) {
        return Err(TextError::TooLarge(limit));
    }
    options.progress.set_size(size);
    Ok(file)
}

/// The whole source undecoded, for a format that names its own encoding.
pub(crate) fn read_bytes(source: impl Read, options: ReadOptions) -> Result<Vec<u8>, TextError> {
    let (ReadOptions { limit, progress, .. }, mut bytes) = (options, Vec::new());
    Metered { source, progress, limit, ended: false }.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether these bytes show what kind of file this is. A short line typed at a prompt has to do.
fn is_enough(start: &[u8]) -> bool {
    start.len() >= 8 || (matches!(start.last(), Some(b'\n' | b'\r')) && !start.contains(&0))
}

fn grow(buffer: &mut Vec<u8>, size: usize) {
    buffer.resize(size.max(buffer.len()), 0);
}

/// Also says whether there is any CR, and refuses a zero byte, since one search finds both.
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
