//! The longest that a person waits for the expert's move, or for a review.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use scrabble_tui::internals::Engine;

const GAMES: usize = 1000;

fn main() {
    let engine = Engine::default();
    let (moves, reviews): (Vec<_>, Vec<_>) =
        (0..GAMES as u64).map(|bag| engine.time_expert_game(bag).unwrap()).unzip();
    for (name, mut times) in [("a game's slowest move", moves), ("a review", reviews)] {
        times.sort();
        println!("{name}: median {:.1?}, worst {:.1?}", times[GAMES / 2], times[GAMES - 1]);
    }
}
