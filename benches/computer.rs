//! The longest that a person waits for the expert's move, or for a review.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use scrabble_tui::internals::Engine;

const GAMES: usize = 200;

fn main() {
    let engine = Engine::default();
    let games = Vec::from_iter((0..GAMES as u64).map(|bag| engine.time_expert_game(bag).unwrap()));
    let names = ["a game's slowest move", "opening a review", "a review with its ending solved"];
    for (nth, name) in names.into_iter().enumerate() {
        let mut times = Vec::from_iter(games.iter().map(|times| times[nth]));
        times.sort();
        println!("{name}: median {:.1?}, worst {:.1?}", times[GAMES / 2], times[GAMES - 1]);
    }
}
