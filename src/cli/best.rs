//! `scrabble-tui best`

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueHint;
use serde::Serialize;

use super::check::warn_of_assumptions;
use super::judging::{self, Bar, Basis, JudgingArgs, Worth};
use super::output::{Output, complain, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::analysis::{Action, Analysis, Effort, Inquiry, Measure, Position, Ranking};
use crate::core::finder::Finder;
use crate::core::notation::{write_rack, write_slots};
use crate::core::{Board, Points, TileSet, Vocabulary, WordList, run_to_end};
use crate::formats::position::{self, PositionError};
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
    #[command(flatten)]
    judging: JudgingArgs,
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
    #[serde(flatten)]
    basis: Option<Basis>,
}

#[derive(Serialize)]
struct Listed {
    at: Option<String>,
    word: String,
    score: Points,
    #[serde(flatten)]
    worth: Worth,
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
    let read = |text: &str, rack| {
        let position = position::read(text, rack, &settings.overrides)?;
        position.ignored.iter().for_each(|option| remark(format_args!("warning: {option}")));
        Ok(position.to_judge())
    };
    let position = match (&game, &args.position, &args.rack) {
        (None, None, None) => {
            return Answerer::new(args, &rules.tiles, settings)?.answer_each_line(settings, out);
        }
        (None, None, Some(whole)) if whole.contains('/') => read(whole, None),
        (None, None, Some(rack)) => position::rack(rack, &rules.tiles).map(|rack| {
            Position::outside_a_game(rules.clone(), Board::EMPTY, rack, Default::default())
        }),
        (None, Some(text), rack) => read(text, rack.as_deref()),
        (Some(game), _, rack) => {
            let known = || game.rack(game.to_move()).cloned().ok_or(PositionError::NoRack);
            let rack = rack.as_ref().map_or_else(known, |rack| position::rack(rack, &rules.tiles));
            rack.map(|rack| game.position(rack))
        }
    };
    let position = position.map_err(|error| Failure::Usage(error.to_string()))?;
    let found = Answerer::new(args, &rules.tiles, settings)?.answer(&position, out)?;
    Ok(if found { Status::Fine } else { Status::Negative })
}

struct Answerer<'a> {
    args: &'a Args,
    list: Arc<WordList>,
}

impl<'a> Answerer<'a> {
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
            found |= self.answer(&position.to_judge(), out)?;
            Ok(Status::Fine)
        })?;
        if answered == 0 && status == Status::Fine {
            remark(
                "standard input has no positions; give a rack, as in `scrabble-tui best RETAINS`",
            );
        }
        Ok(status.max(if found { Status::Fine } else { Status::Negative }))
    }

    /// Prints the moves; true if there is a play.
    fn answer(&self, position: &Position, out: &mut Output) -> Result<bool, Failure> {
        let (Self { args, list }, Position { rules, board, rack, .. }) = (self, position);
        let (ranking, tiles) = (args.judging.by, &rules.tiles);
        let finder = Finder::new(rules, &list.graph, board, rack);
        let (best, legal_plays) = if args.count {
            let (best, legal) = finder.best_and_count(args.top.max(1));
            (best, Some(legal))
        } else {
            (finder.best(args.top.max(1)), None)
        };
        let analysis = (ranking != Ranking::Score).then(|| self.analyse(position));
        let plays: Vec<_> = match &analysis {
            Some(analysis) => {
                // What follows the moves that are proved would pass for exact too.
                let sure =
                    analysis.candidates.iter().take_while(|it| it.is_exact == analysis.is_exact());
                let listed = sure.map(|it| Listed::new(&it.action, Worth::of(it, ranking), tiles));
                listed.take(args.top).collect()
            }
            None => {
                let scored =
                    best.iter().take(args.top).flat_map(|it| rules.score(board, &it.play()));
                scored
                    .map(|play| Listed::new(&Action::Play(play), Worth::default(), tiles))
                    .collect()
            }
        };
        if analysis.as_ref().is_some_and(|it| plays.len() < args.top.min(it.candidates.len())) {
            remark("only the moves whose places were proved are listed");
        }
        let basis = analysis.as_ref().and_then(|analysis| Basis::of(analysis, ranking));
        let answer = Answer { rack: write_rack(rack, tiles), plays, legal_plays, basis };
        analysis.iter().filter_map(Analysis::caveat).for_each(remark);
        if args.json {
            out.json(&answer)?;
        } else if best.is_empty() && analysis.is_none() {
            out.line(format_args!("There is no legal play for {}.", answer.rack))?;
        } else {
            for Listed { at, word, score, worth } in answer.plays {
                let columns = [score.to_string(), at.unwrap_or_default(), word];
                let columns = Vec::from_iter(columns.into_iter().chain(worth.columns()));
                out.columns(&Vec::from_iter(columns.iter().map(|it| it as &dyn Display)))?;
            }
            analysis.and_then(|it| ending(&it, tiles)).map(|text| out.line(text)).transpose()?;
            legal_plays.map(|count| out.line(counted(count, "legal play"))).transpose()?;
        }
        Ok(!best.is_empty())
    }

    fn analyse(&self, position: &Position) -> Analysis {
        let (Args { top, judging, .. }, bar) = (self.args, Bar::new());
        let usual = Inquiry::new(judging.by, Vocabulary::Whole, Effort::Full);
        let inquiry = Inquiry { count: (*top).max(1), seed: judging.seed, ..usual };
        run_to_end(|cancel| {
            position.analyse(&self.list, &inquiry, cancel, &mut |so_far| bar.show(so_far.progress))
        })
    }
}

impl Listed {
    fn new(action: &Action, worth: Worth, tiles: &TileSet) -> Self {
        let word = match action.play() {
            Some(play) => write_slots(&play.spelled().slots, tiles),
            None => judging::without_a_play(action, tiles),
        };
        Self {
            at: action.play().map(|play| play.at.to_string()),
            word,
            score: action.points(),
            worth,
        }
    }
}

/// Whether an ending is solved, and its line of play if so.
fn ending(analysis: &Analysis, tiles: &TileSet) -> Option<String> {
    let best = analysis.candidates.first().filter(|_| analysis.measure == Measure::Ending)?;
    let line = [&best.action].into_iter().chain(&best.sequel).map(|it| it.placed_name(tiles));
    Some(match analysis.result() {
        Some(result) => {
            format!("The ending is exact, and {result}: {}.", Vec::from_iter(line).join(", "))
        }
        None => "The ending was too large to prove, so the values are estimates.".to_owned(),
    })
}
