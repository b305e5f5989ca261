//! `scrabble-tui check`

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use clap::ValueHint;
use serde::Serialize;

use super::output::{Output, complain, remark};
use super::{CommandResult, Settings, Status};
use crate::core::Points;
use crate::formats::gcg::{self, Figure, Mismatch, Record, TilesFrom};
use crate::formats::printable::counted;
use crate::runtime::files::{self, FileError};
use crate::runtime::game_folder;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// GCG game records, saved games or folders of them, or - for standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    /// Print a JSON object for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    tiles: String,
    tiles_from: &'static str,
    plays: usize,
    mismatches: Vec<JsonMismatch>,
    warnings: Vec<JsonWarning>,
    totals: BTreeMap<&'a str, Points>,
}

#[derive(Serialize)]
struct JsonMismatch {
    line: usize,
    figure: &'static str,
    recorded: Points,
    computed: Points,
}

#[derive(Serialize)]
struct JsonWarning {
    line: usize,
    message: String,
}

#[derive(Serialize)]
struct JsonUnreadable<'a> {
    file: &'a str,
    errors: &'a [String],
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    game_folder::expand_folders(&args.files).into_iter().try_fold(Status::Fine, |worst, path| {
        Ok(worst.max(match path {
            Ok(path) => check(&path, args.json, settings, out)?,
            Err(error) => refuse(error.path(), &error, args.json, out)?,
        }))
    })
}

/// The record in a file or on standard input, and its text.
pub(super) fn read_record(path: &Path, settings: &Settings) -> Result<(Record, String), FileError> {
    let source = Some(path).filter(|&path| path != Path::new(super::max::STDIN));
    let text = files::record_text(source, &settings.overrides, settings.read_options())?;
    let name = source.unwrap_or(Path::new(files::STDIN_NAME));
    Ok((files::parse_record(name, &text, &settings.overrides)?, text))
}

/// For the commands that answer from a record without listing all of its warnings.
pub(super) fn warn_of_assumptions(record: &Record) {
    for warning in record.warnings.iter().filter(|warning| warning.cause.is_assumption()) {
        remark(format_args!("line {}: warning: {}", warning.line, warning.cause));
    }
}

fn check(path: &Path, json: bool, settings: &Settings, out: &mut Output) -> CommandResult {
    let file = path.to_string_lossy();
    let (record, text) = match read_record(path, settings) {
        Ok(read) => read,
        Err(error) => return refuse(path, &error, json, out),
    };
    if json {
        out.json(&to_json(&file, &record))?
    } else {
        report(&file, &record, out)?
    }
    if record.is_mostly_wrong() {
        let advice = format!("{file}: most scores differ; {}", tiles_advice(&text, settings));
        if json { remark(advice) } else { out.line(advice)? }
    }
    Ok(if record.mismatches.is_empty() { Status::Fine } else { Status::Negative })
}

fn refuse(path: &Path, error: &FileError, json: bool, out: &mut Output) -> CommandResult {
    if json {
        out.json(&JsonUnreadable { file: &path.to_string_lossy(), errors: &error.causes() })?;
    }
    out.flush()?;
    Ok(complain(error))
}

fn report(file: &str, record: &Record, out: &mut Output) -> io::Result<()> {
    let game = &record.game;
    for warning in &record.warnings {
        out.line(format_args!("{file}:{}: warning: {}", warning.line, warning.cause))?;
    }
    for &Mismatch { line, row, figure, recorded, computed } in &record.mismatches {
        let row = &game.rows()[row];
        let what = match (figure, &row.play) {
            (Figure::Total, _) => format!("the total of {}", game.name(row.turn.seat)),
            (Figure::Score, Some(play)) => format!("{} {}", play.at, game.describe(row)),
            (Figure::Score, None) => game.describe(row),
        };
        out.line(format_args!("{file}:{line}: {what}: recorded {recorded}, computed {computed}"))?;
    }
    let finding = match (record.mismatches.len(), record.warnings.len()) {
        (0, 0) => "all agree".to_owned(),
        (0, warnings) => format!("scores agree, but {}", counted(warnings, "warning")),
        (differences, 0) => counted(differences, "difference"),
        (differences, warnings) => {
            format!("{}, {}", counted(differences, "difference"), counted(warnings, "warning"))
        }
    };
    let scores: Vec<_> = game
        .seats()
        .zip(&record.totals)
        .map(|(seat, total)| format!("{} {total}", game.name(seat)))
        .collect();
    let (plays, tiles) = (counted(record.plays(), "play"), game.rules().tiles.name());
    out.line(format_args!(
        "{file}: {plays}, {finding}; {tiles} tiles, {}; {}",
        record.tiles_from.reason(),
        scores.join(", ")
    ))
}

fn to_json<'a>(file: &'a str, record: &'a Record) -> Json<'a> {
    let mismatch = |&Mismatch { line, figure, recorded, computed, .. }| JsonMismatch {
        line,
        figure: if figure == Figure::Score { "score" } else { "total" },
        recorded,
        computed,
    };
    let nicks =
        record.game.players().iter().map(|player| player.nick.as_deref().unwrap_or(&player.name));
    Json {
        file,
        tiles: record.game.rules().tiles.name().to_lowercase(),
        tiles_from: match record.tiles_from {
            TilesFrom::Flag => "flag",
            TilesFrom::Pragma => "pragma",
            TilesFrom::Letters => "letters",
        },
        plays: record.plays(),
        mismatches: record.mismatches.iter().map(mismatch).collect(),
        warnings: record
            .warnings
            .iter()
            .map(|it| JsonWarning { line: it.line, message: it.cause.to_string() })
            .collect(),
        totals: nicks.zip(record.totals.iter().copied()).collect(),
    }
}

/// Asks only for the flags that were not given.
fn tiles_advice(text: &str, settings: &Settings) -> String {
    let chosen = &settings.overrides;
    let advice = match (gcg::better_tiles(text, chosen), &chosen.tiles, &chosen.layout) {
        (Some(tiles), None, _) => return format!("try --tiles {}", tiles.name().to_lowercase()),
        (Some(tiles), Some(_), _) => return format!("they fit the {} tiles", tiles.name()),
        (None, None, None) => {
            "if it was played with other tiles or another board, name them with --tiles or --board"
        }
        (None, None, Some(_)) => "if it was played with other tiles, name them with --tiles",
        (None, Some(_), None) => "if it was played on another board, name it with --board",
        (None, Some(_), Some(_)) => "it may have been played with other tiles or another board",
    };
    advice.to_owned()
}
