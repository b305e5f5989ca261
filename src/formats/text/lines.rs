use std::borrow::Cow;
use std::io;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::thread;

use encoding_rs::UTF_8;
use rayon::ThreadPoolBuilder;

use super::{TextError, TextReader, UTF8_BOM};

/// More threads than this only wait for their turn to read.
const MAX_THREADS: usize = 4;

/// Something to do with each line of a text.
pub(crate) trait LineProcessor {
    type Report;

    fn process_line(&mut self, line: Line) -> ControlFlow<()>;

    /// Every line that has arrived is processed, and the reader may now have to wait.
    fn caught_up(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn report(self) -> Self::Report;
}

/// One line, without its line end.
#[derive(Clone, Copy)]
pub(crate) struct Line<'block> {
    /// Counted from 1.
    pub number: u64,
    pub bytes: &'block [u8],
}

impl<'block> Line<'block> {
    pub(crate) fn text(self) -> Cow<'block, str> {
        // Joining files leaves byte-order marks, and the Ctrl+Z that ends a DOS file, on any line.
        let bytes = self.bytes.strip_prefix(UTF8_BOM).unwrap_or(self.bytes);
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
        UTF_8.decode_without_bom_handling(bytes).0
    }
}

/// Whole lines, as many as had arrived.
#[derive(Default)]
pub(super) struct Block {
    pub buffer: Vec<u8>,
    pub length: usize,
    pub first_line: u64,
    pub has_returns: bool,
}

impl Block {
    fn feed(&self, processor: &mut impl LineProcessor) -> ControlFlow<()> {
        let text = &self.buffer[..self.length];
        if self.has_returns {
            self.feed_to(memchr::memchr2_iter(b'\n', b'\r', text), processor)
        } else {
            self.feed_to(memchr::memchr_iter(b'\n', text), processor)
        }
    }

    fn feed_to(
        &self,
        breaks: impl Iterator<Item = usize>,
        processor: &mut impl LineProcessor,
    ) -> ControlFlow<()> {
        let text = &self.buffer[..self.length];
        let (mut start, mut number) = (0, self.first_line);
        for end in breaks {
            if end < start {
                continue;
            }
            processor.process_line(Line { number, bytes: &text[start..end] })?;
            start = end + if self.has_returns && text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            number += 1;
        }
        if start < text.len() {
            processor.process_line(Line { number, bytes: &text[start..] })?;
        }
        processor.caught_up()
    }
}

impl TextReader {
    /// Gives the processor each line in order, as it arrives.
    pub(crate) fn process<P: LineProcessor>(
        mut self,
        processor: P,
    ) -> Result<P::Report, TextError> {
        drain(processor, |block| self.fill(block))
    }

    /// Shares the lines among copies of the processor, one for each core. Each copy gets its lines
    /// in order.
    pub(crate) fn process_in_parallel<P>(self, processor: P) -> Result<Vec<P::Report>, TextError>
    where
        P: LineProcessor<Report: Send> + Clone + Sync,
    {
        let reader = Mutex::new(self.reading_ahead());
        let fill =
            |block: &mut Block| reader.lock().unwrap_or_else(PoisonError::into_inner).fill(block);
        // A read can wait for ever, so it must not hold the threads of the pool that others share.
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
        let pool =
            ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)?;
        pool.broadcast(|_| drain(processor.clone(), fill)).into_iter().collect()
    }

    /// The whole text, each line ending in LF.
    pub(crate) fn into_string(self) -> Result<String, TextError> {
        self.process(WholeText(String::new()))
    }
}

fn drain<P: LineProcessor>(
    mut processor: P,
    mut fill: impl FnMut(&mut Block) -> Result<bool, TextError>,
) -> Result<P::Report, TextError> {
    let mut block = Block::default();
    while fill(&mut block)? && block.feed(&mut processor).is_continue() {}
    Ok(processor.report())
}

struct WholeText(String);

impl LineProcessor for WholeText {
    type Report = String;

    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        self.0.push_str(&line.text());
        self.0.push('\n');
        ControlFlow::Continue(())
    }

    fn report(self) -> String {
        self.0
    }
}
