//! `scrabble-tui review`

use std::io;
use std::path::PathBuf;

use clap::ValueHint;
use serde::Serialize;

use super::check::{read_record, warn_of_assumptions};
use super::output::{Output, remark};
use super::{CommandResult, Failure, Settings, Status};
use crate::core::game::{Act, Game};
use crate::core::notation::write_rack;
use crate::core::review::{Judgement, Ranking, Review, TurnReview};
use crate::core::{Points, run_to_end};
use crate::formats::dictionary::Dictionary;
use crate::formats::html;
use crate::formats::printable::{counted, printable};
use crate::runtime::words;
use crate::runtime::write::write_atomically;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A GCG game record, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Print a JSON object for each turn
    #[arg(long)]
    json: bool,
    /// Write the game as one web page, and print nothing
    #[arg(long, value_name = "OUT", conflicts_with = "json", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
struct Json<'a> {
    line: usize,
    player: &'a str,
    rack: Option<String>,
    kind: &'static str,
    at: Option<String>,
    word: Option<String>,
    withdrawn: bool,
    score: Points,
    top_score: Option<Points>,
    best: Option<JsonBest>,
    missed: Option<Points>,
    #[serde(rename = "verdict")]
    judgement: &'static str,
}

#[derive(Serialize)]
struct JsonBest {
    at: String,
    word: String,
    score: Points,
    leave: String,
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let (record, _) = read_record(&args.file, settings)?;
    record.game.check_reviewable().map_err(|error| Failure::Usage(error.to_string()))?;
    let (game, list) = (&record.game, settings.word_list(&record.game.rules().tiles));
    warn_of_assumptions(&record);
    if record.is_mostly_wrong() {
        remark("most scores differ from ours; `scrabble-tui check` says why");
    }
    if let Some(path) = &args.html {
        if path.canonicalize().is_ok_and(|it| args.file.canonicalize().is_ok_and(|file| file == it))
        {
            return Err(Failure::Usage(
                "the page would replace the record; give it another name".to_owned(),
            ));
        }
        // A page is still worth having without best plays, unless a list was named and is unreadable.
        let list = match list {
            Err(Failure::Usage(why)) => {
                remark(format_args!("the page has no best plays, since {why}"));
                None
            }
            list => Some(list?),
        };
        let review = list.as_ref().map(|list| Review::of(game, list, words::allowed()));
        let meanings = list.map(|list| {
            let dictionary = Dictionary::system();
            run_to_end(|cancel| {
                html::Meanings::of(game, review.as_ref(), &list, &dictionary, cancel)
            })
        });
        let page = html::page(game, review.as_ref(), &meanings.unwrap_or_default());
        write_atomically(path, page.as_bytes(), true)
            .map_err(|it| Failure::Write(path.clone(), it))?;
        return Ok(Status::Fine);
    }
    let review = Review::of(game, &*list?, words::allowed());
    if args.json {
        review
            .turns
            .iter()
            .try_for_each(|turn| out.json(&to_json(game, turn, record.lines[turn.index])))?;
    } else {
        table(game, &review, out)?;
    }
    Ok(Status::Fine)
}

fn to_json<'a>(game: &'a Game, turn: &TurnReview, line: usize) -> Json<'a> {
    let (row, tiles) = (&game.rows()[turn.index], &game.rules().tiles);
    let player = &game.players()[row.turn.seat.0];
    let (judgement, missed) = match turn.judgement(Ranking::Score) {
        Judgement::UnknownRack => ("unknown_rack", None),
        Judgement::PartialRack => ("partial_rack", None),
        Judgement::Best => ("best", Some(0)),
        Judgement::Sacrifice => ("sacrifice", Some(0)),
        Judgement::Missed(points) => ("missed", Some(points)),
    };
    Json {
        line,
        player: player.nick.as_deref().unwrap_or(&player.name),
        rack: row.turn.rack.as_ref().map(|rack| write_rack(rack, tiles)),
        kind: match row.turn.act {
            Act::Pass => "pass",
            Act::Exchange(_) => "exchange",
            Act::Points(_) => "points",
            _ => "play",
        },
        at: row.play.as_ref().map(|play| play.at.to_string()),
        word: row.play.as_ref().map(|play| play.breakdown.main_word(tiles)),
        withdrawn: row.withdrawn,
        score: row.points(),
        top_score: turn.options().map(|options| options.top_score),
        best: turn.best(Ranking::Score).map(|best| JsonBest {
            at: best.play.at.to_string(),
            word: best.play.breakdown.main_word(tiles),
            score: best.play.points(),
            leave: write_rack(&best.leave, tiles),
        }),
        missed,
        judgement,
    }
}

fn table(game: &Game, review: &Review, out: &mut Output) -> io::Result<()> {
    let heading = ["Turn", "Player", "Rack", "Play", "Score", "Best play", "Score", "Keeps", ""];
    let mut lines = vec![heading.map(String::from)];
    for turn in &review.turns {
        let (row, Json { rack, at, best, .. }) = (&game.rows()[turn.index], to_json(game, turn, 0));
        let play = at.map_or(game.describe(row), |at| format!("{at} {}", game.describe(row)));
        let best =
            best.map(|it| (format!("{} {}", it.at, it.word), it.score.to_string(), it.leave));
        let (best, top, leave) = best.unwrap_or_default();
        lines.push([
            game.turn_number(turn.index).to_string(),
            printable(game.name(row.turn.seat)).into_owned(),
            rack.unwrap_or_default(),
            if row.withdrawn { format!("{play} (off)") } else { play },
            turn.points.to_string(),
            best,
            top,
            leave,
            turn.judgement(Ranking::Score).to_string(),
        ]);
    }
    out.table(&lines, &[0, 4, 6])?;
    out.line("")?;
    for (seat, it) in review.summaries(game) {
        let (name, average, bingos) =
            (game.name(seat), it.average.unwrap_or(0.0), counted(it.bingos, "bingo"));
        let judged = match it.share {
            Some(share) => format!(
                ", {} missed, {share}% of the top over {} of {}",
                it.bingos_missed,
                it.judged,
                counted(it.turns, "turn")
            ),
            None => "; no turn could be judged".to_owned(),
        };
        out.line(format_args!(
            "{name}: {}, average {average:.1}, {bingos}{judged}",
            game.total(seat)
        ))?;
    }
    out.line(format_args!(
        "Best plays are from the {} list; the game may have used another.",
        review.list
    ))
}
