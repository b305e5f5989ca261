//! The play finder, by the number of blanks on the rack. An item is one position.
//!
//! The positions come from seeded self-play, or from the file of `ROWS RACK` lines that the
//! POSITIONS variable names.
#![allow(clippy::unwrap_used)]

use std::sync::LazyLock;

use divan::Bencher;
use divan::counter::ItemsCount;
use scrabble_tui::internals::{Engine, Position};

const OF_EACH_KIND: usize = 100;

static ENGINE: LazyLock<Engine> = LazyLock::new(Engine::default);

static BY_BLANKS: LazyLock<[Vec<Position>; 3]> = LazyLock::new(|| {
    let mut by_blanks: [Vec<Position>; 3] = Default::default();
    if let Some(path) = std::env::var_os("POSITIONS") {
        for line in std::fs::read_to_string(path).unwrap().lines().filter(|line| line.contains('/'))
        {
            let fields: Vec<&str> = line.split_whitespace().collect();
            let position = ENGINE.position(fields[0], fields[1]).unwrap();
            by_blanks[position.blanks()].push(position);
        }
        return by_blanks;
    }
    let mut random = fastrand::Rng::with_seed(1938);
    while by_blanks.iter().any(|positions| positions.len() < OF_EACH_KIND) {
        for position in ENGINE.self_play(|bag| random.usize(..bag)).unwrap().0 {
            by_blanks[position.blanks()].push(position);
        }
    }
    by_blanks.iter_mut().for_each(|positions| positions.truncate(OF_EACH_KIND));
    by_blanks
});

fn main() {
    divan::main();
}

fn over_positions(bencher: Bencher, blanks: usize, find: impl Fn(&Position) -> usize) {
    let positions = &BY_BLANKS[blanks];
    bencher
        .counter(ItemsCount::new(positions.len()))
        .bench_local(|| positions.iter().map(&find).sum::<usize>());
}

#[divan::bench(args = [0, 1, 2], sample_count = 15)]
fn every_play(bencher: Bencher, blanks: usize) {
    over_positions(bencher, blanks, |position| ENGINE.every_play(position));
}

#[divan::bench(args = [0, 1, 2], sample_count = 15)]
fn top_15(bencher: Bencher, blanks: usize) {
    over_positions(bencher, blanks, |position| ENGINE.best(position, 15));
}
