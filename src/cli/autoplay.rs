//! `scrabble-tui autoplay`

use std::fs;
use std::path::PathBuf;

use clap::ValueHint;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::output::Output;
use super::{CommandResult, Failure, Settings, Status, write_sealed};
use crate::core::game::{Contest, EndingRule, Game, HouseRules, Level, Player, Players, Seat};
use crate::core::strategy::play_out;
use crate::core::{Points, Random, Rules, WordList};
use crate::formats::printable::counted;
use crate::formats::{Seal, gcg};

const MAX_GAMES: i64 = 1_000_000;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A level: beginner, casual, club, expert, or greedy, which always takes the top score
    #[arg(value_name = "A", value_parser = level)]
    first: Level,
    /// The level that it plays against
    #[arg(value_name = "B", value_parser = level)]
    second: Level,
    /// How many games to play, up to a million
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// The same seed gives the same games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write each game into this folder as a GCG record
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    records: Option<PathBuf>,
    /// Print the result as a JSON object
    #[arg(long)]
    json: bool,
}

/// Each pair is A's figure and then B's.
#[derive(Serialize)]
struct Tally {
    levels: [&'static str; 2],
    games: usize,
    wins: [usize; 2],
    draws: usize,
    averages: [f64; 2],
    /// A's share of the games, with a draw as half a win.
    win_rate: f64,
    win_rate_interval: [f64; 2],
}

fn level(name: &str) -> Result<Level, &'static str> {
    Level::named(name).ok_or("the levels are beginner, casual, club, expert and greedy")
}

pub(super) fn run(args: &Args, settings: &Settings, out: &mut Output) -> CommandResult {
    let rules = settings.rules();
    let list = settings.word_list(&rules.tiles)?;
    if let Some(folder) = &args.records {
        fs::create_dir_all(folder).map_err(|error| Failure::Write(folder.clone(), error))?;
    }
    let bar = ProgressBar::new(args.games.into());
    // The first game is played alone, so that a mistake which would fail every game is reported at once.
    let first = play(args, &rules, &list, 0)?;
    let others: Vec<_> = (1..args.games as usize)
        .into_par_iter()
        .inspect(|_| bar.inc(1))
        .map(|number| play(args, &rules, &list, number))
        .collect();
    bar.finish_and_clear();
    let totals = [Ok(first)].into_iter().chain(others).collect::<Result<Vec<_>, _>>()?;
    let tally = Tally::of([args.first, args.second], &totals);
    if args.json {
        out.json(&tally)?;
        return Ok(Status::Fine);
    }
    for nth in 0..2 {
        let (level, wins) = (tally.levels[nth], counted(tally.wins[nth], "win"));
        out.line(format_args!("{level}: {wins}, average {:.1}", tally.averages[nth]))?;
    }
    let [rate, low, high] =
        [tally.win_rate, tally.win_rate_interval[0], tally.win_rate_interval[1]]
            .map(|it| 100.0 * it);
    let (games, draws) = (counted(tally.games, "game"), counted(tally.draws, "draw"));
    out.line(format_args!(
        "{games}, {draws}: {} wins {rate:.1}% (95% confidence interval {low:.1}% to {high:.1}%)",
        tally.levels[0]
    ))?;
    Ok(Status::Fine)
}

/// Plays the game of this number, and gives the totals of A and B. A starts the even ones.
fn play(
    args: &Args,
    rules: &Rules,
    list: &WordList,
    number: usize,
) -> Result<[Points; 2], Failure> {
    let failure = |error: &dyn ToString| Failure::Usage(error.to_string());
    let (mut levels, mut seats) = ([args.first, args.second], [Seat(0), Seat(1)]);
    let suffixes = if args.first == args.second { ["1", "2"] } else { ["", ""] };
    let mut names = [0, 1].map(|nth| format!("{}{}", levels[nth].name(), suffixes[nth]));
    levels.rotate_left(number % 2);
    seats.rotate_left(number % 2);
    names.rotate_left(number % 2);

    let players = Players::new(
        names.iter().zip(levels).map(|(name, level)| Player::computer(name, level)).collect(),
    )
    .map_err(|it| failure(&it))?;
    let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
    let bag = Random::new(args.seed, number as u64 / 2).next();
    let mut game = Game::dealt(players, rules.clone(), house, Contest::OPEN, bag)
        .map_err(|it| failure(&it))?;
    play_out(&mut game, levels, list).map_err(|it| failure(&it))?;
    if let Some(folder) = &args.records {
        let digits = args.games.to_string().len();
        let path = folder.join(format!("{:0digits$}-{}.gcg", number + 1, names.join("-")));
        write_sealed(path, &gcg::write(&game), Seal::Record)?;
    }
    Ok(seats.map(|seat| game.total(seat)))
}

impl Tally {
    fn of(levels: [Level; 2], totals: &[[Points; 2]]) -> Self {
        const Z: f64 = 1.96;
        let wins = [0, 1].map(|nth| totals.iter().filter(|it| it[nth] > it[1 - nth]).count());
        let (games, draws) = (totals.len() as f64, totals.len() - wins[0] - wins[1]);
        let win_rate = (wins[0] as f64 + draws as f64 / 2.0) / games;
        // Wilson's interval, which stays between 0 and 1 even when one side wins every game.
        let middle = (games * win_rate + Z * Z / 2.0) / (games + Z * Z);
        let reach =
            Z * (games * win_rate * (1.0 - win_rate) + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self {
            levels: levels.map(Level::name),
            games: totals.len(),
            wins,
            draws,
            averages: [0, 1].map(|nth| totals.iter().map(|it| it[nth] as f64).sum::<f64>() / games),
            win_rate,
            win_rate_interval: [(middle - reach).max(0.0), (middle + reach).min(1.0)],
        }
    }
}
