//! No command: the full-screen program.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::ScreenArgs;
use super::{CommandResult, Failure, Settings, Status};
use crate::app::features::WordSource;
use crate::core::game::HouseRules;
use crate::formats::text::{ReadOptions, TextReader};
use crate::formats::word_list;
use crate::runtime::files::{self, FileError};
use crate::runtime::{self, Launch, Start, game_folder};

pub(super) fn run(args: ScreenArgs, settings: Settings) -> CommandResult {
    // A mistake in a file is easier to read in the shell than behind a screen that has opened.
    if let WordSource::File(path) = &settings.words {
        check_readable(
            path,
            ReadOptions { limit: Some(word_list::MAX_FILE_BYTES), ..settings.read_options() },
        )?;
    }
    let house = HouseRules {
        ending: args.ending.map(Into::into).unwrap_or_default(),
        challenge: args.challenge.map(Into::into).unwrap_or_default(),
        ..HouseRules::default()
    };
    let start = match (args.file, args.players) {
        (Some(path), _) => start_with_file(path, &settings)?,
        (None, Some(players)) => Start::Game(players, house),
        (None, None) => Start::AsLeft,
    };
    if !io::stdout().is_terminal() {
        let advice = "the full-screen program needs a terminal; use `scrabble-tui score WORD` or `scrabble-tui prompt` instead";
        return Err(Failure::Usage(advice.to_owned()));
    }
    let Settings { overrides, words, encoding, .. } = settings;
    runtime::run(Launch { start, overrides, words, encoding })?;
    Ok(Status::Fine)
}

fn start_with_file(path: PathBuf, settings: &Settings) -> Result<Start, Failure> {
    if path.is_dir() {
        game_folder::records_in(&path)?;
        return Ok(Start::File(path));
    }
    if files::is_positions(&path) {
        let (overrides, options) = (&settings.overrides, settings.read_options());
        let tiles = runtime::starting_tiles(overrides);
        return Ok(Start::Positions(files::positions(&path, &tiles, overrides, options)?, path));
    }
    if files::is_record(&path) {
        let record = files::record(&path, &settings.overrides, settings.read_options())?;
        return Ok(Start::Record(Box::new(record), path));
    }
    if !path.exists() && path.extension().is_none() && path.components().count() == 1 {
        let name = path.display();
        return Err(Failure::Usage(format!(
            "there is no file or command called '{name}'; to score it, use `scrabble-tui score {name}`"
        )));
    }
    check_readable(&path, settings.read_options())?;
    Ok(Start::File(path))
}

/// A pipe is left alone, since it can be read only once.
fn check_readable(path: &Path, options: ReadOptions) -> Result<(), FileError> {
    let is_pipe = path.exists() && !path.is_file() && !path.is_dir();
    if is_pipe {
        Ok(())
    } else {
        TextReader::open(path, options).map(drop).map_err(|error| FileError::new(path, error))
    }
}
