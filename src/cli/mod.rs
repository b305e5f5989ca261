//! The command line: its arguments, and a file for each command.

mod algorithm_choice;
mod args;
mod autoplay;
mod best;
mod check;
mod judge;
mod judging;
mod lexicons;
mod manual;
mod max;
mod output;
mod prompt;
mod review;
mod score;
mod score_table;
mod screen;
mod settings;
mod words;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::app::MayReplace;
use crate::formats::Seal;
use crate::platform::Platform;
use crate::runtime::{expand_wildcards, user_file};
use args::{Cli, Command};
use clap::Parser;
use output::{Output, complain};
use settings::Settings;

use crate::formats::printable::printable;
use crate::formats::text::{TextError, io_cause};
use crate::runtime::files::FileError;

/// How a command ended. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    /// Nothing was found, or a check failed.
    Negative = 1,
    Error = 2,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{}", io_cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("standard input: {0}")]
    Input(#[from] TextError),
    #[error("could not write {}: {}", .0.display(), io_cause(.1))]
    Write(PathBuf, io::Error),
    #[error(
        "{} was left alone: it is not this command's own output, or it has been edited since. Move it, or write somewhere else",
        .0.display()
    )]
    UsersFile(PathBuf),
    #[error("{0}")]
    Usage(String),
}

type CommandResult = Result<Status, Failure>;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    let status = match Cli::try_parse() {
        Ok(cli) => run(cli).unwrap_or_else(complain),
        // The message quotes the arguments, which may hold anything.
        Err(error) if error.use_stderr() => {
            error
                .to_string()
                .lines()
                .for_each(|line| _ = writeln!(io::stderr(), "{}", printable(line)));
            Status::Error
        }
        Err(help) => help.exit(),
    };
    ExitCode::from(status as u8)
}

fn run(cli: Cli) -> CommandResult {
    if cli.credits {
        return manual::credits(&mut Output::new());
    }
    let named_lists = cli.shared.lexicon.clone();
    let settings = Settings::resolve(cli.shared)?;
    for (lexicon, path) in named_lists {
        lexicons::remember(lexicon, path, &settings)?;
    }
    if settings.compares_all && !matches!(cli.command, Some(Command::Score(_))) {
        let advice =
            "only `scrabble-tui score -a all WORD` compares every algorithm; name one here";
        return Err(Failure::Usage(advice.to_owned()));
    }
    let Some(mut command) = cli.command else { return screen::run(cli.screen, settings) };
    if cli.screen.players.is_some() || cli.screen.file.is_some() {
        return Err(Failure::Usage(
            "a file or --players before a command is for the full-screen program only".to_owned(),
        ));
    }
    if let Some(files) = command.files() {
        *files = expand_wildcards(files, Platform::CURRENT);
    }
    let mut out = Output::new();
    let status = match command {
        Command::Score(args) => score::run(&args, &settings, &mut out),
        Command::Prompt => prompt::run_program(&settings, &mut out),
        Command::Max(args) => max::run(&args, &settings, &mut out),
        Command::Check(args) => check::run(&args, &settings, &mut out),
        Command::Review(args) => review::run(&args, &settings, &mut out),
        Command::Judge(args) => judge::run(&args, &settings, &mut out),
        Command::Words(args) => words::run(&args, &settings, &mut out),
        Command::Best(args) => best::run(&args, &settings, &mut out),
        Command::Autoplay(args) => autoplay::run(&args, &settings, &mut out),
        Command::Completions { shell } => manual::completions(shell, &mut out),
        Command::Man => manual::man_page(&mut out),
    };
    out.flush()?;
    status
}

/// A command cannot ask, so it replaces only what it wrote itself.
fn write_sealed(path: PathBuf, text: &str, seal: Seal) -> Result<(), Failure> {
    let written = user_file::write(&path, seal.put_on(text).as_bytes(), MayReplace::Sealed(seal));
    written.map_err(|error| {
        if error.kind() == io::ErrorKind::AlreadyExists {
            Failure::UsersFile(path)
        } else {
            Failure::Write(path, error)
        }
    })
}
