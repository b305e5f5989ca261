//! How often a word typed without a coordinate is put in its true place.
//!
//! The games come from seeded, simulated players, or from the GCG records in the folder that the
//! GAMES variable names. The styles' weights were not fitted to these seeds.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::path::Path;

use fastrand::Rng;
use scrabble_tui::internals::{Choice, Engine};

const GAMES: u64 = 200;

fn main() {
    let engine = Engine::default();
    if let Some(folder) = std::env::var_os("GAMES") {
        return report(&engine, "records", &records_in(folder.as_ref()));
    }
    let mut random = Rng::with_seed(1938);
    let top_score = simulate(|_| engine.self_play(|bag| random.usize(..bag)).unwrap().1);
    report(&engine, "always the top score", &top_score);

    let pairs = [["beginner", "beginner"], ["casual", "casual"], ["beginner", "casual"]];
    let everyday = simulate(|bag| engine.game_between(pairs[bag as usize % 3], bag).unwrap());
    report(&engine, "beginner and casual", &everyday);

    let longer = simulate(|bag| {
        engine.game_of_everyday_words(bag, |plays| favour_length(plays, &mut random)).unwrap()
    });
    report(&engine, "longer words at random", &longer);
}

fn records_in(folder: &Path) -> Vec<Vec<u8>> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "gcg"))
        .map(|path| std::fs::read(path).unwrap())
        .collect()
}

fn simulate(game: impl FnMut(u64) -> String) -> Vec<Vec<u8>> {
    (0..GAMES).map(game).map(String::into_bytes).collect()
}

/// Each further letter makes a play four times as likely, and its score counts for nothing.
fn favour_length(plays: &[Choice], random: &mut Rng) -> usize {
    let weight = |play: &Choice| 4_u64.pow(play.letters as u32);
    let mut left = random.u64(..plays.iter().map(weight).sum::<u64>());
    for (index, play) in plays.iter().enumerate() {
        if left < weight(play) {
            return index;
        }
        left -= weight(play);
    }
    unreachable!("the number drawn is less than the sum of the weights")
}

fn report(engine: &Engine, name: &str, records: &[Vec<u8>]) {
    for with_list in [true, false] {
        let ranks: Vec<Option<usize>> = records
            .iter()
            .flat_map(|record| engine.placement_ranks(record, with_list).unwrap())
            .collect();
        let share = |within: usize| {
            100.0 * ranks.iter().flatten().filter(|&&rank| rank < within).count() as f64
                / ranks.len() as f64
        };
        // A play with no legal spot needs its coordinate and a space.
        let keys: usize = ranks.iter().map(|rank| rank.unwrap_or(4)).sum();
        println!(
            "{name}, {} plays, {} a word list: {:.1}% right at once, {:.1}% in the first three, {:.2} extra keys a play",
            ranks.len(),
            if with_list { "with" } else { "without" },
            share(1),
            share(3),
            keys as f64 / ranks.len() as f64
        );
    }
}
