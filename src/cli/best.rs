//! `scrabble-tui best`

use std::fmt::Display;
use std::path::PathBuf;

use clap::ValueHint;
use serde::Serialize;

use super::check::warn_of_assumptions;
use super::judging::{self, Bar, Basis, JudgingArgs, Worth};
use super::lexicons::Lists;
use super::output::{Output, complain, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::analysis::{Action, Analysis, Effort, Inquiry, Measure, Position, Ranking};
use crate::core::finder::Finder;
use crate::core::notation::{write_rack, write_slots};
use crate::core::{Board, PlayedTo, Points, StandIn, TileSet, Vocabulary, WordList, run_to_end};
use crate::formats::position::{self, Ignored, PositionError};
use crate::formats::printable::counted;
use crate::runtime::files;

const ESTIMATED: &str = "The ending was too large to prove, so the values are estimates.";

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Up to seven tiles, with ? for a blank. With no rack, positions are read from standard input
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
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_lexicon: Option<String>,
}

#[derive(Serialize)]
struct Listed {
    at: Option<String>,
    word: String,
    score: Points,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    doubtful: bool,
}

impl Args {
    fn ranking(&self) -> Ranking {
        self.judging.by.unwrap_or(Ranking::Score)
    }

    fn is_changed_by(&self, option: &Ignored) -> bool {
        self.ranking() != Ranking::Score || option.changes_scores()
    }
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
    let mut played_to = game.as_ref().and_then(|game| game.played_to());
    let mut answerer = Answerer { args, lists: Lists::new(settings) };
    let mut read = |text: &str, rack| {
        let position = position::read(text, rack, &settings.overrides)?;
        for option in position.ignored.iter().filter(|it| args.is_changed_by(it)) {
            remark(format_args!("warning: {option}"));
        }
        played_to.clone_from(&position.played_to);
        Ok(position.to_judge())
    };
    let position = match (&game, &args.position, &args.rack) {
        (None, None, None) => return answerer.answer_each_line(settings, out),
        (None, None, Some(whole)) if whole.contains('/') => read(whole, None),
        (None, None, Some(rack)) => position::rack(rack, &rules.tiles).map(|rack| {
            Position::outside_a_game(rules.clone(), Board::EMPTY, rack, Default::default())
        }),
        (None, Some(text), rack) => read(text, rack.as_deref()),
        (Some(game), _, rack) => {
            let known = || game.rack(game.to_move()).cloned().ok_or(PositionError::NoRack);
            let rack = rack.as_ref().map_or_else(known, |rack| position::rack(rack, &rules.tiles));
            rack.map(|rack| game.position_as_given(rack))
        }
    };
    let position = position.map_err(|error| Failure::Usage(error.to_string()))?;
    let found = answerer.answer(&position, played_to.as_ref(), out)?;
    Ok(if found { Status::Fine } else { Status::Negative })
}

struct Answerer<'a> {
    args: &'a Args,
    lists: Lists<'a>,
}

impl Answerer<'_> {
    /// Further columns, comments and a heading are passed over, so a table can be piped in whole.
    fn answer_each_line(&mut self, settings: &Settings, out: &mut Output) -> CommandResult {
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
            for option in position.ignored.iter().filter(|it| self.args.is_changed_by(it)) {
                remark(format_args!("{place}: warning: {option}"));
            }
            if answered > 0 && !self.args.json {
                out.line("")?;
            }
            answered += 1;
            found |= self.answer(&position.to_judge(), position.played_to.as_ref(), out)?;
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
    fn answer(
        &mut self,
        position: &Position,
        played_to: Option<&PlayedTo>,
        out: &mut Output,
    ) -> Result<bool, Failure> {
        let (args, Position { rules, board, rack, .. }) = (self.args, position);
        let (ranking, tiles) = (args.ranking(), &rules.tiles);
        let list = self.lists.get(played_to, tiles)?;
        let stand_in = list.stand_in.as_deref();
        let finder = Finder::new(rules, &list.graph, board, rack);
        let (best, legal_plays) = if args.count {
            let (best, legal) = finder.best_and_count(args.top.max(1));
            (best, Some(legal))
        } else {
            (finder.best(args.top.max(1)), None)
        };
        let analysis = (ranking != Ranking::Score).then(|| self.analyse(position, &list));
        let plays: Vec<_> = match &analysis {
            Some(analysis) => {
                // What follows the moves that are proved would pass for exact too.
                let is_proved = analysis.measure == Measure::Ending && analysis.is_exact();
                let sure = analysis.candidates.iter().take_while(|it| it.is_exact || !is_proved);
                let listed =
                    sure.map(|it| Listed::new(&it.action, Worth::of(it, ranking), stand_in, tiles));
                listed.take(args.top).collect()
            }
            None => {
                let scored =
                    best.iter().take(args.top).flat_map(|it| rules.score(board, &it.play()));
                scored
                    .map(|play| Listed::new(&Action::Play(play), Worth::default(), stand_in, tiles))
                    .collect()
            }
        };
        if analysis.as_ref().is_some_and(|it| plays.len() < args.top.min(it.candidates.len())) {
            remark("only the moves whose places were proved are listed");
        }
        let basis = analysis.as_ref().map(|it| Basis::of(it, ranking, stand_in.is_some()));
        let missing_lexicon = stand_in.map(|it| it.lexicon.to_string());
        let answer =
            Answer { rack: write_rack(rack, tiles), plays, legal_plays, basis, missing_lexicon };
        analysis.iter().filter_map(Analysis::caveat).for_each(remark);
        if args.json {
            out.json(&answer)?;
        } else if best.is_empty() && analysis.is_none() {
            out.line(format_args!("There is no legal play for {}.", answer.rack))?;
        } else {
            for Listed { at, word, score, worth, doubtful } in answer.plays {
                let doubt = stand_in
                    .filter(|_| doubtful)
                    .map(|it| format!("may be a phony in {}", it.lexicon));
                let columns = [score.to_string(), at.unwrap_or_default(), word];
                let columns =
                    Vec::from_iter(columns.into_iter().chain(worth.columns()).chain(doubt));
                out.columns(&Vec::from_iter(columns.iter().map(|it| it as &dyn Display)))?;
            }
            analysis
                .and_then(|it| ending(&it, &list, tiles))
                .map(|text| out.line(text))
                .transpose()?;
            legal_plays.map(|count| out.line(counted(count, "legal play"))).transpose()?;
        }
        Ok(!best.is_empty())
    }

    fn analyse(&self, position: &Position, list: &WordList) -> Analysis {
        let (Args { top, judging, .. }, bar) = (self.args, Bar::new());
        let usual = Inquiry::new(self.args.ranking(), Vocabulary::Whole, Effort::Full);
        let inquiry = Inquiry { count: (*top).max(1), seed: judging.seed, ..usual };
        run_to_end(|cancel| {
            position.analyse(list, &inquiry, cancel, &mut |so_far| bar.show(so_far.progress))
        })
    }
}

impl Listed {
    fn new(action: &Action, worth: Worth, stand_in: Option<&StandIn>, tiles: &TileSet) -> Self {
        let word = match action.play() {
            Some(play) => write_slots(&play.spelled().slots, tiles),
            None => judging::without_a_play(action, tiles),
        };
        Self {
            at: action.play().map(|play| play.at.to_string()),
            word,
            score: action.points(),
            worth,
            doubtful: stand_in.zip(action.play()).is_some_and(|(it, play)| it.doubts(play)),
        }
    }
}

/// What is proved of how the game ends, and the line of play if there is one.
fn ending(analysis: &Analysis, list: &WordList, tiles: &TileSet) -> Option<String> {
    let best = analysis.candidates.first()?;
    let line = [&best.action].into_iter().chain(&best.sequel).map(|it| it.placed_name(tiles));
    let line = Vec::from_iter(line).join(", ");
    let only =
        list.stand_in.as_ref().map(|it| format!(" with {} in place of {}", list.name, it.lexicon));
    let only = only.unwrap_or_default();
    Some(match (analysis.measure, analysis.result()) {
        (Measure::Ending, Some(result)) => {
            format!("The ending is exact{only}, and {result}: {line}.")
        }
        (Measure::Ending, None) if best.sequel.is_empty() => ESTIMATED.to_owned(),
        (Measure::Ending, None) => {
            let least = best.value;
            format!(
                "{ESTIMATED} The other player is stuck, and this gains at least {least}: {line}."
            )
        }
        (Measure::Wins, Some(result)) if best.draws.is_some() => match best.is_exact {
            true => format!("{line} {result}, and no move does better{only}."),
            false => format!("{line} {result}. That no move does better is an estimate."),
        },
        (Measure::Score | Measure::Value | Measure::Wins, result) => format!("Here {}.", result?),
    })
}
