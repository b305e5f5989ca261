//! How often a word typed without a coordinate is put in its true place.
//!
//! The games come from seeded self-play, or from the GCG records in the folder that the GAMES
//! variable names.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use scrabble_tui::internals::Engine;

fn main() {
    let engine = Engine::default();
    let records: Vec<Vec<u8>> = match std::env::var_os("GAMES") {
        Some(folder) => {
            let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
            paths
                .filter(|path| path.extension().is_some_and(|it| it == "gcg"))
                .map(|path| std::fs::read(path).unwrap())
                .collect()
        }
        None => {
            let mut random = fastrand::Rng::with_seed(1938);
            (0..200)
                .map(|_| engine.self_play(|bag| random.usize(..bag)).unwrap().1.into_bytes())
                .collect()
        }
    };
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
            "{} plays, {} a word list: {:.1}% right at once, {:.1}% in the first three, {:.2} extra keys a play",
            ranks.len(),
            if with_list { "with" } else { "without" },
            share(1),
            share(3),
            keys as f64 / ranks.len() as f64
        );
    }
}
