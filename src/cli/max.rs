//! `scrabble-tui max`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::ValueHint;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::output::{Output, complain, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::{Algorithm, Points};
use crate::formats::best_lines::{RankedLine, Wanted, best_lines};
use crate::formats::text::{Line, LineProcessor, Progress, TextError, TextReader};
use crate::runtime::files::{FileError, STDIN_NAME};

pub(super) const STDIN: &str = "-";
const DEFAULT_ALGORITHM: &str = "positional";

#[derive(Debug, clap::Args)]
#[command(after_help = "The algorithm here is Positional unless --algorithm names another.")]
pub(super) struct Args {
    /// Text files, or - for standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Rank the best N lines
    #[arg(long, value_name = "N", value_parser = super::args::from_one)]
    top: Option<NonZeroUsize>,
    /// Print a JSON object for each line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    score: Points,
    line: &'a str,
    line_number: u64,
    file: &'a str,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let files = match &args.files[..] {
        [] if io::stdin().is_terminal() => vec![ask_file_name(settings, out)?],
        [] => vec![STDIN.into()],
        named => named.to_vec(),
    };
    let wanted = Wanted::whole(args.top.map_or(1, NonZeroUsize::get));
    let (mut best, mut status) = (Vec::<(_, RankedLine)>::new(), Status::Fine);
    for path in &files {
        let name = if path == Path::new(STDIN) { Path::new(STDIN_NAME) } else { path };
        let held: usize = best.iter().map(|(_, line)| line.bytes()).sum();
        match rank(path, Wanted { bytes: wanted.bytes - held, ..wanted }, settings) {
            Ok(lines) if lines.is_empty() => {
                remark(FileError::new(name, crate::formats::FileProblem::NoLines))
            }
            Ok(lines) => best.extend(lines.into_iter().map(|line| (path, line))),
            Err(error) => status = complain(FileError::new(name, error)),
        }
        best.sort_by_key(|(_, line)| -line.score());
        best.truncate(wanted.count);
    }

    for ((path, line), place) in best.iter().zip(1..) {
        let (score, file) = (line.score(), path.to_string_lossy());
        if args.json {
            out.json(&Json { score, line: &line.text, line_number: line.number, file: &file })?;
        } else if args.top.is_some() {
            let of_file = if files.len() > 1 { format!(" of {file}") } else { String::new() };
            out.line(format_args!(
                "{place}. {score} for line {}{of_file}: {}",
                line.number, line.text
            ))?;
        } else {
            out.line(format_args!("Max scrabble score: {score} for this line: {}", line.text))?;
        }
    }
    Ok(status.max(if best.is_empty() { Status::Negative } else { Status::Fine }))
}

fn rank(path: &Path, wanted: Wanted, settings: &Settings) -> Result<Vec<RankedLine>, TextError> {
    let tiles = settings.rules().tiles;
    let options = settings.read_options().for_tiles(&tiles);
    let (progress, is_stdin) = (options.progress.clone(), path == Path::new(STDIN));
    let reader = if is_stdin {
        TextReader::new(io::stdin(), options)
    } else {
        TextReader::open(path, options)
    }?;
    let algorithm = settings
        .overrides
        .algorithm
        .or(Algorithm::named(DEFAULT_ALGORITHM))
        .unwrap_or(Algorithm::scrabble());
    let work = || best_lines(reader, &tiles, algorithm.formula(), wanted);
    let is_being_typed = is_stdin && io::stdin().is_terminal();
    if io::stderr().is_terminal() && !is_being_typed {
        with_progress_bar(&progress, work)
    } else {
        work()
    }
}

/// The bar appears only if the work takes over half a second.
fn with_progress_bar<T>(progress: &Progress, work: impl FnOnce() -> T) -> T {
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let goes_on_for = |millis| {
                finished.recv_timeout(Duration::from_millis(millis))
                    == Err(RecvTimeoutError::Timeout)
            };
            if !goes_on_for(500) {
                return;
            }
            let (bar, template) = match progress.size() {
                Some(size) => (ProgressBar::new(size), "{wide_bar} {percent}% of {total_bytes}"),
                None => (ProgressBar::no_length(), "{spinner} {bytes} read"),
            };
            bar.set_style(
                ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            bar.set_position(progress.bytes_read());
            while goes_on_for(100) {
                bar.set_position(progress.bytes_read());
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work()
    })
}

fn ask_file_name(settings: &Settings, out: &mut Output) -> Result<PathBuf, Failure> {
    struct FirstLine(String);

    impl LineProcessor for FirstLine {
        type Report = String;

        fn process_line(&mut self, line: Line) -> ControlFlow<()> {
            self.0 = line.text().into_owned();
            ControlFlow::Break(())
        }

        fn report(self) -> String {
            self.0
        }
    }

    out.question("Enter the file name:")?;
    let answer = settings.stdin()?.process(FirstLine(String::new()))?;
    match answer.trim().trim_matches(['"', '\'']) {
        "" => Err(Failure::Usage("no file name was given".to_owned())),
        name => Ok(crate::runtime::expand_home(Path::new(name))),
    }
}
