//! What the commands print. Nothing reaches the terminal except through here, made printable.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::ops::ControlFlow;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{CommandResult, Failure, Status};
use crate::formats::printable::{is_unprintable, printable};
use crate::formats::text::{Line, LineProcessor, TextReader};

pub(super) struct Output(BufWriter<Pipe>);

/// Standard output. Once its reader has gone, as `head` does, the rest is dropped without an
/// error, so that the command still ends with its own status.
struct Pipe {
    stdout: Stdout,
    is_closed: bool,
}

impl Pipe {
    fn unless_closed<T>(&mut self, result: io::Result<T>, dropped: T) -> io::Result<T> {
        self.is_closed |=
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.is_closed { Ok(dropped) } else { result }
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.stdout.write(bytes);
        self.unless_closed(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.stdout.flush();
        self.unless_closed(flushed, ())
    }
}

impl Output {
    pub(super) fn new() -> Self {
        Self(BufWriter::new(Pipe { stdout: io::stdout(), is_closed: false }))
    }

    pub(super) fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.columns(&[&text])
    }

    /// One line, with a tab between its columns and none inside them.
    pub(super) fn columns(&mut self, columns: &[&dyn Display]) -> io::Result<()> {
        for (nth, column) in columns.iter().enumerate() {
            write!(
                self.0,
                "{}{}",
                if nth == 0 { "" } else { "\t" },
                printable(&column.to_string())
            )?;
        }
        writeln!(self.0)
    }

    /// Lines whose cells are lined up. The columns of `numbers` go to the right.
    pub(super) fn table(
        &mut self,
        lines: &[impl AsRef<[String]>],
        numbers: &[usize],
    ) -> io::Result<()> {
        // Text is made printable before it is measured, since that can change its width.
        let width = |cell: &String| printable(cell).width();
        let columns = lines.iter().map(|cells| cells.as_ref().len()).max().unwrap_or(0);
        let widest =
            |nth| lines.iter().filter_map(|cells| cells.as_ref().get(nth)).map(width).max();
        let widths = Vec::from_iter((0..columns).filter_map(widest));
        lines.iter().try_for_each(|cells| {
            let padded = |(nth, cell): (usize, &String)| {
                let gap = " ".repeat(widths[nth] - width(cell));
                if numbers.contains(&nth) {
                    format!("{gap}{cell}  ")
                } else {
                    format!("{cell}{gap}  ")
                }
            };
            self.line(String::from_iter(cells.as_ref().iter().enumerate().map(padded)).trim_end())
        })
    }

    pub(super) fn question(&mut self, text: &str) -> io::Result<()> {
        write!(self.0, "{text} ")?;
        self.flush()
    }

    /// One object on one line. JSON allows some controls raw, so those are escaped as well.
    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        let json = serde_json::to_string(value)?;
        for part in json.split_inclusive(is_unprintable) {
            match part.chars().next_back().filter(|&last| is_unprintable(last)) {
                Some(last) => write!(
                    self.0,
                    "{}\\u{:04x}",
                    &part[..part.len() - last.len_utf8()],
                    last as u32
                )?,
                None => self.0.write_all(part.as_bytes())?,
            }
        }
        writeln!(self.0)
    }

    /// For text of our own making.
    pub(super) fn verbatim(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }

    /// Answers each line of the input as it arrives, and gives the worst status of the answers.
    pub(super) fn answer_each(
        &mut self,
        input: TextReader,
        answer: impl FnMut(&mut Self, Line) -> CommandResult,
    ) -> CommandResult {
        input.process(Answering { out: self, answer, outcome: Ok(Status::Fine) })?
    }
}

/// Says something on stderr, which may be closed too.
pub(super) fn remark(text: impl Display) {
    for line in text.to_string().lines() {
        writeln!(io::stderr(), "scrabble-tui: {}", printable(line)).ok();
    }
}

pub(super) fn complain(error: impl Display) -> Status {
    remark(error);
    Status::Error
}

struct Answering<'a, F> {
    out: &'a mut Output,
    answer: F,
    outcome: CommandResult,
}

impl<F> Answering<'_, F> {
    fn note(&mut self, outcome: CommandResult) -> ControlFlow<()> {
        let so_far = std::mem::replace(&mut self.outcome, Ok(Status::Fine));
        self.outcome = so_far.and_then(|worst| Ok(worst.max(outcome?)));
        if self.outcome.is_ok() && !self.out.0.get_ref().is_closed {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

impl<F: FnMut(&mut Output, Line) -> CommandResult> LineProcessor for Answering<'_, F> {
    type Report = CommandResult;

    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        let outcome = (self.answer)(self.out, line);
        self.note(outcome)
    }

    fn caught_up(&mut self) -> ControlFlow<()> {
        let flushed = self.out.flush();
        self.note(flushed.map(|()| Status::Fine).map_err(Failure::from))
    }

    fn report(self) -> CommandResult {
        self.outcome
    }
}
