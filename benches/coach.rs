//! The judge's figures. Name `endings`, `trials`, `chances` or `match` to run only that part.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::time::{Duration, Instant};

use rayon::prelude::*;
use scrabble_tui::internals::{Coach, Played, Sample};

/// No constant of the judge was tuned on the bags from here on.
const FIRST_BAG: u64 = 500_000;
const GAMES_FOR_ENDINGS: u64 = 200;
const TRIALS_OF_A_POSITION: usize = 100;
const BAGS_IN_THE_MATCH: u64 = 1000;

fn main() {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|arg| !arg.starts_with('-')));
    let parts = [
        ("endings", endings as fn(&Coach)),
        ("trials", trials),
        ("chances", |coach| against_the_expert(coach, false)),
        ("match", |coach| against_the_expert(coach, true)),
    ];
    for (name, part) in parts {
        if named.is_empty() || named.iter().any(|it| it == name) {
            part(&Coach::default());
        }
    }
}

fn samples(coach: &Coach) -> impl Iterator<Item = Sample> {
    (FIRST_BAG..).flat_map(|bag| coach.samples(bag).unwrap())
}

fn endings(coach: &Coach) {
    let times_in_a_game = |bag| {
        let endings = coach.samples(bag).unwrap().into_iter().filter(Sample::is_ending);
        Vec::from_iter(endings.map(|ending| coach.time_proof(&ending).unwrap_or(Duration::MAX)))
    };
    let games = Vec::from_iter((FIRST_BAG..FIRST_BAG + GAMES_FOR_ENDINGS).map(times_in_a_game));
    let firsts = Vec::from_iter(games.iter().filter_map(|times| times.first().copied()));
    for (name, times) in [("endings", games.concat()), ("first of their games", firsts)] {
        let within = |limit| times.iter().filter(|&&time| time < limit).count();
        let [second, ten] = [1, 10].map(Duration::from_secs).map(within);
        let (count, ever) = (times.len(), within(Duration::MAX));
        println!("of {count} {name}, {second} were proved in 1 s, {ten} in 10 s and {ever} in all");
    }
}

fn trials(coach: &Coach) {
    let samples = Vec::from_iter(samples(coach).filter(|it| !it.is_ending()).take(400));
    let start = Instant::now();
    samples.iter().for_each(|sample| coach.make_trials(sample, TRIALS_OF_A_POSITION));
    let count = (samples.len() * TRIALS_OF_A_POSITION) as f64;
    println!("{:.0} trials a second on one thread", count / start.elapsed().as_secs_f64());
}

/// In a match each bag is played from both seats, so that much of the luck cancels out. The expert
/// against itself would only play the same game twice.
fn against_the_expert(coach: &Coach, simulates: bool) {
    let bags = (FIRST_BAG..FIRST_BAG + BAGS_IN_THE_MATCH).into_par_iter();
    let other_bag = |seat| if simulates { 0 } else { seat as u64 * BAGS_IN_THE_MATCH };
    let pairs: Vec<[Played; 2]> = bags
        .map(|bag| [0, 1].map(|seat| coach.play(bag + other_bag(seat), seat, simulates).unwrap()))
        .collect();
    let results =
        Vec::from_iter(pairs.iter().map(|[one, other]| 50.0 * (one.result + other.result)));
    let won = mean(results.iter().copied());
    let error = (mean(results.iter().map(|it| (it - won).powi(2))) / results.len() as f64).sqrt();
    let games = pairs.as_flattened();
    let spread = mean(games.iter().map(|game| game.spread as f64));
    println!("won {won:.1}% ± {error:.1} of {} games, by {spread:+.1} a game", games.len());
    for tenth in 0..10 {
        let turns = games.iter().flat_map(|game| game.chances.iter().map(|&it| (it, game.result)));
        let turns = turns.filter(|&(chance, _)| ((chance * 10.0) as usize).min(9) == tenth);
        let (given, results): (Vec<_>, Vec<_>) = turns.unzip();
        let count = given.len();
        let [given, won] = [given, results].map(|all| 100.0 * mean(all.into_iter()));
        println!("{count} turns were given {given:.1}%, and {won:.1}% were won");
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}
