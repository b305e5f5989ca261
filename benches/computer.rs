//! The longest that a person waits for the expert's move, or for a review.
#![allow(clippy::unwrap_used, clippy::print_stdout)]

use std::time::Instant;

use scrabble_tui::internals::Engine;

const GAMES: usize = 200;
const GAMES_WITH_BLANKS: u64 = 10;

fn main() {
    let engine = Engine::default();
    let games = Vec::from_iter((0..GAMES as u64).map(|bag| engine.time_expert_game(bag).unwrap()));
    let names = ["a game's slowest move", "opening a review", "a review with its ending solved"];
    for (nth, name) in names.into_iter().enumerate() {
        let mut times = Vec::from_iter(games.iter().map(|times| times[nth]));
        times.sort();
        println!("{name}: median {:.1?}, worst {:.1?}", times[GAMES / 2], times[GAMES - 1]);
    }
    let mut times = Vec::new();
    for bag in 0..GAMES_WITH_BLANKS {
        let time = |work: &dyn Fn()| {
            let start = Instant::now();
            work();
            times.push(start.elapsed());
        };
        engine.each_move_with_blanks((&heaviest_algorithm(), bag), time).unwrap();
    }
    times.sort();
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "a move with two blanks under the heaviest rules: median {median:.1?}, worst {worst:.1?}"
    );
}

/// Every list is as long as it may be, and nearly every word has to be tried against all of each.
fn heaviest_algorithm() -> String {
    let positions = "{ every = 999, from = 1, times = 2 },".repeat(20);
    let lengths = "{ from = 2, plus = 1 },".repeat(15);
    let counts = ["letters", "vowels", "consonants", "doubles", "different", "repeated", "run"];
    let limits = |limit| counts.map(|count| format!("{count} = {limit}")).join(", ");
    // The short pattern has each word tried against the long ones that share its bits.
    let unlike = format!("'*QX*', {}", "'*Q*X*Q*X*J*Q*X*Q*X*J*Q*X*Q*X*J*',".repeat(8));
    let (least, most) = (limits(0), limits(100));
    let rule = format!(
        "[[rules]]\nlike = '*'\nunlike = [{unlike}]\nat_least = {{ {least} }}\n\
         at_most = {{ {most} }}\neach = 'letters'\nplus = 1\n"
    );
    let letters = String::from_iter(('一'..).take(64).map(|letter| format!("'{letter}' = 1\n")));
    let rules = rule.repeat(20);
    format!(
        "repeats = 2\npositions = [{positions}]\nlengths = [{lengths}]\n{rules}[letters]\n{letters}"
    )
}
