//! `scrabble-tui best`

use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueHint;
use serde::Serialize;

use super::check::warn_of_assumptions;
use super::output::{Output, complain, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::finder::Finder;
use crate::core::notation::{write_rack, write_slots};
use crate::core::{Board, Points, TileSet, WordList};
use crate::formats::position::{self, Position, PositionError};
use crate::formats::printable::counted;
use crate::runtime::files;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Up to seven tiles, ? or a space for a blank; with none, positions are read from standard input
    rack: Option<String>,
    /// Play on the final board of this GCG record
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "position")]
    game: Option<PathBuf>,
    /// Play on this board: a CGP position, or only its 15 rows joined by /
    #[arg(long, value_name = "ROWS")]
    position: Option<String>,
    /// How many plays to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Also count every legal play
    #[arg(long)]
    count: bool,
    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    rack: String,
    plays: Vec<Listed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    legal_plays: Option<usize>,
}

#[derive(Serialize)]
struct Listed {
    at: String,
    word: String,
    score: Points,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let record = args
        .game
        .as_ref()
        .map(|path| files::record(path, &settings.overrides, settings.read_options()))
        .transpose()?;
    record.iter().for_each(warn_of_assumptions);
    let game = record.map(|record| record.game);
    let rules = game.as_ref().map_or_else(|| settings.rules(), |game| game.rules().clone());
    let on = |board, rack| Position { rules: rules.clone(), board, rack, ignored: Vec::new() };
    let position = match (&game, &args.position, &args.rack) {
        (None, None, None) => {
            return Solver::new(args, &rules.tiles, settings)?.answer_each_line(settings, out);
        }
        (None, None, Some(whole)) if whole.contains('/') => {
            position::read(whole, None, &settings.overrides)
        }
        (None, None, Some(rack)) => {
            position::rack(rack, &rules.tiles).map(|rack| on(Board::EMPTY, rack))
        }
        (None, Some(text), rack) => position::read(text, rack.as_deref(), &settings.overrides),
        (Some(game), _, rack) => {
            let known = || game.rack(game.to_move()).cloned().ok_or(PositionError::NoRack);
            let rack = rack.as_ref().map_or_else(known, |rack| position::rack(rack, &rules.tiles));
            rack.map(|rack| on(game.board().clone(), rack))
        }
    };
    let position = position.map_err(|error| Failure::Usage(error.to_string()))?;
    position.ignored.iter().for_each(|option| remark(format_args!("warning: {option}")));
    let found = Solver::new(args, &rules.tiles, settings)?.answer(&position, out)?;
    Ok(if found { Status::Fine } else { Status::Negative })
}

struct Solver<'a> {
    args: &'a Args,
    list: Arc<WordList>,
}

impl<'a> Solver<'a> {
    fn new(args: &'a Args, tiles: &TileSet, settings: &Settings) -> Result<Self, Failure> {
        Ok(Self { args, list: settings.word_list(tiles)? })
    }

    /// Further columns, comments and a heading are passed over, so a table can be piped in whole.
    fn answer_each_line(&self, settings: &Settings, out: &mut Output) -> CommandResult {
        let (mut answered, mut found) = (0, false);
        let status = out.answer_each(settings.stdin()?, |out, line| {
            let text = line.text();
            let mut fields = position::fields(&text).into_iter();
            let (Some(rows), rack) = (fields.next(), fields.next().unwrap_or_default()) else {
                return Ok(Status::Fine);
            };
            if rows.starts_with('#')
                || (answered == 0 && !rows.contains('/') && rack.eq_ignore_ascii_case("rack"))
            {
                return Ok(Status::Fine);
            }
            let place = format_args!("standard input: line {}", line.number);
            let position = match position::read(&text, None, &settings.overrides) {
                Ok(position) => position,
                Err(error) => return Ok(complain(format_args!("{place}: {error}"))),
            };
            for option in &position.ignored {
                remark(format_args!("{place}: warning: {option}"));
            }
            if answered > 0 && !self.args.json {
                out.line("")?;
            }
            answered += 1;
            found |= self.answer(&position, out)?;
            Ok(Status::Fine)
        })?;
        if answered == 0 && status == Status::Fine {
            remark(
                "standard input has no positions; give a rack, as in `scrabble-tui best RETAINS`",
            );
        }
        Ok(status.max(if found { Status::Fine } else { Status::Negative }))
    }

    /// Prints the plays; true if there are any.
    fn answer(&self, position: &Position, out: &mut Output) -> Result<bool, Failure> {
        let (Self { args, list }, Position { rules, board, rack, .. }) = (self, position);
        let finder = Finder::new(rules, &list.graph, board, rack);
        let (best, legal_plays) = if args.count {
            let (best, legal) = finder.best_and_count(args.top.max(1));
            (best, Some(legal))
        } else {
            (finder.best(args.top.max(1)), None)
        };
        let scored =
            best.iter().take(args.top).filter_map(|found| rules.score(board, &found.play()).ok());
        let plays = scored.map(|play| Listed {
            at: play.at.to_string(),
            word: write_slots(&play.spelled().slots, &rules.tiles),
            score: play.points(),
        });
        let answer =
            Answer { rack: write_rack(rack, &rules.tiles), plays: plays.collect(), legal_plays };
        if args.json {
            out.json(&answer)?;
        } else if best.is_empty() {
            out.line(format_args!("There is no legal play for {}.", answer.rack))?;
        } else {
            answer
                .plays
                .iter()
                .try_for_each(|play| out.columns(&[&play.score, &play.at, &play.word]))?;
            legal_plays.map(|count| out.line(counted(count, "legal play"))).transpose()?;
        }
        Ok(!best.is_empty())
    }
}
