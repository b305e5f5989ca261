//! `scrabble-tui review`

mod json;
mod tables;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueHint;

use super::check::{read_record, warn_of_assumptions};
use super::judging::{Bar, JudgingArgs, help_of_by};
use super::lexicons::Lists;
use super::output::{Output, complain, remark};
use super::{CommandResult, Failure, Settings, Status, write_sealed};
use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::review::{Review, Season};
use crate::core::{WordList, run_to_end};
use crate::formats::dictionary::Dictionary;
use crate::formats::gcg::Record;
use crate::formats::{Seal, html};
use crate::runtime::{game_folder, words};

const USUAL_RANKING: &str = "value, but score with --json or against par, beginner or casual";

#[derive(Debug, clap::Args)]
#[command(mut_arg("by", |by| by.help(help_of_by(USUAL_RANKING))))]
pub(super) struct Args {
    /// GCG game records, saved games or folders of them, or - for standard input. A folder or
    /// several files also give each player's totals
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::AnyPath)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    judging: JudgingArgs,
    /// Print a JSON object for each turn
    #[arg(long)]
    json: bool,
    /// Write one game as a web page, and print nothing
    #[arg(long, value_name = "OUT", conflicts_with = "json", value_hint = ValueHint::FilePath)]
    html: Option<PathBuf>,
}

impl Args {
    /// People get the screen's measure. Scripts have always had the score, and keep it.
    fn ranking(&self, game: &Game) -> Ranking {
        self.judging.by.unwrap_or(if self.json { Ranking::Score } else { game.usual_ranking() })
    }
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    match (&args.files[..], &args.html) {
        ([file], Some(page)) if !file.is_dir() => write_page(file, page, args, settings),
        (_, Some(_)) => Err(Failure::Usage("a page holds one game; give one record".to_owned())),
        ([file], None) if !file.is_dir() => {
            let record = read(file, settings)?;
            let list = list_for(&record.game, &mut Lists::new(settings))?;
            print(&record, &judge(&record.game, &list, args), None, args, out)?;
            Ok(Status::Fine)
        }
        _ => season(args, settings, out),
    }
}

/// A game that cannot be reviewed is reported, and the others still are.
fn season(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let (mut season, mut status) = (Season::default(), Status::Fine);
    let mut lists = Lists::new(settings);
    for path in game_folder::expand_folders(&args.files) {
        out.flush()?;
        let file = path.as_deref().unwrap_or_else(|error| error.path());
        let file = file.to_string_lossy().into_owned();
        let opened = path.map_err(Failure::from).and_then(|path| {
            let named = |failure| {
                let Failure::Usage(why) = failure else { return failure };
                Failure::Usage(format!("{}: {why}", path.display()))
            };
            let record = read(&path, settings).map_err(named)?;
            Ok((list_for(&record.game, &mut lists).map_err(named)?, record))
        });
        match opened {
            Ok((list, record)) => {
                let review = judge(&record.game, &list, args);
                print(&record, &review, Some(&file), args, out)?;
                season.add(&file, &record.game, &review, args.ranking(&record.game));
            }
            Err(failure) => {
                status = complain(failure);
                season.skipped.push(file);
            }
        }
    }
    if !args.json && !season.tables.is_empty() {
        tables::season(&season, out)?;
    }
    Ok(status)
}

fn read(file: &Path, settings: &Settings) -> Result<Record, Failure> {
    let (record, _) = read_record(file, settings)?;
    record.game.check_reviewable().map_err(|error| Failure::Usage(error.to_string()))?;
    warn_of_assumptions(&record);
    if record.is_mostly_wrong() {
        remark("most scores differ from ours; `scrabble-tui check` says why");
    }
    Ok(record)
}

fn list_for(game: &Game, lists: &mut Lists) -> Result<Arc<WordList>, Failure> {
    lists.get(game.played_to().as_ref(), &game.rules().tiles)
}

fn judge(game: &Game, list: &WordList, args: &Args) -> Review {
    let (by, seed, bar) = (args.ranking(game), args.judging.seed, Bar::new());
    let allowed = game.usual_vocabulary(words::allowed());
    run_to_end(|cancel| {
        let mut review = Review::at_a_glance(game, list, allowed, cancel, |_| {})?;
        review.look_ahead(list, (by, seed), cancel, |_, done| bar.show(done))?;
        Ok(review)
    })
}

/// `file` is given when the game is one of several.
fn print(
    record: &Record,
    review: &Review,
    file: Option<&str>,
    args: &Args,
    out: &mut Output,
) -> Result<(), Failure> {
    let ranking = args.ranking(&record.game);
    if let Some(caveat) = review.caveat(ranking) {
        remark(caveat);
    }
    if args.json {
        for turn in &review.turns {
            out.json(&json::Turn::new(record, review, turn, ranking, file))?;
        }
    } else {
        file.map(|file| out.line(file)).transpose()?;
        tables::game(&record.game, review, ranking, out)?;
        file.map(|_| out.line("")).transpose()?;
    }
    Ok(())
}

fn write_page(file: &Path, path: &Path, args: &Args, settings: &Settings) -> CommandResult {
    let game = &read(file, settings)?.game;
    // A page is still worth having without best plays, unless a list was named and is unreadable.
    let list = match list_for(game, &mut Lists::new(settings)) {
        Err(Failure::Usage(why)) => {
            remark(format_args!("the page has no best plays, since {why}"));
            None
        }
        list => Some(list?),
    };
    let ranking = args.ranking(game);
    let review = list.as_ref().map(|list| judge(game, list, args));
    let judged = review.as_ref().map(|review| (review, ranking));
    let meanings = list.map(|list| {
        run_to_end(|cancel| html::Meanings::of(game, judged, &list, &Dictionary::system(), cancel))
    });
    let page = html::page(game, judged, &meanings.unwrap_or_default());
    write_sealed(path.into(), &page, Seal::Page)?;
    Ok(Status::Fine)
}
