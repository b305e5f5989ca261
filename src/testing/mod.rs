//! What the tests of several modules share.

mod driver;
mod fuzz;
mod random_formula;
mod random_game;

use std::io::Cursor;
use std::path::Path;

pub(crate) use driver::{BUILT_IN, Driver, Input, WORDNIK, any_input, any_single_input};
pub(crate) use fuzz::{mutated, mutated_json};
use proptest::test_runner::{Config, RngSeed};
pub(crate) use random_formula::any_formula;
pub(crate) use random_game::{any_close_game, any_game};

use crate::core::analysis::{Duel, Position};
use crate::core::game::{ChallengeResult, Countdown, Game, HouseRules, Move, Players};
use crate::core::{Board, Play, Rack, Rules, TileSet, Word};
use crate::formats::saved_game;
use crate::formats::text::{ReadOptions, TextReader};
use crate::formats::word_list::{self, LoadedList, TilesChoice};

/// The same cases on every run, unless FUZZ_SEED or FUZZ_CASES asks for others.
pub(crate) fn seeded(cases: u32) -> Config {
    let variable = |name| std::env::var(name).ok().and_then(|value| value.parse().ok());
    Config {
        cases: variable("FUZZ_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(variable("FUZZ_SEED").unwrap_or(1938).into()),
        failure_persistence: None,
        ..Config::default()
    }
}

pub(crate) fn reader(bytes: impl AsRef<[u8]>) -> TextReader {
    TextReader::new(Cursor::new(bytes.as_ref().to_vec()), ReadOptions::default()).unwrap()
}

pub(crate) fn list_of(path: impl AsRef<Path>, text: &str, tiles: &TileSet) -> LoadedList {
    word_list::read(reader(text), path.as_ref(), tiles, TilesChoice::Assumed).unwrap()
}

/// A play as it is typed: `8F horn`.
pub(crate) fn play(typed: &str, tiles: &TileSet) -> Play {
    let (at, word) = typed.split_once(' ').unwrap();
    Word::played(word, tiles).play_at(at.parse().unwrap()).unwrap()
}

pub(crate) fn rack(typed: &str) -> Rack {
    Rack::typed(typed, &TileSet::english()).unwrap()
}

/// A level game with an empty bag, whatever tiles the board lacks.
pub(crate) fn ending(rules: &Rules, board: &Board, own: &str, other: &str) -> Position {
    let duel = Ok(Duel::new(rack(other), 0, Countdown::TOURNAMENT));
    let (rules, board) = (rules.clone(), board.clone());
    Position { rules, board, rack: rack(own), bag: Some(0), exchangeable: 0, duel }
}

/// A standard game after these turns, where `-` is a pass.
pub(crate) fn game_of(names: &str, turns: &[&str]) -> Game {
    let mut game =
        Game::new(Players::typed(names).unwrap(), Rules::default(), HouseRules::default());
    for &typed in turns {
        let chosen =
            if typed == "-" { Move::Pass } else { Move::Play(play(typed, &TileSet::english())) };
        game.play_anyway(chosen).unwrap();
    }
    game
}

pub(crate) fn totals(game: &Game) -> Vec<i64> {
    game.seats().map(|seat| game.total(seat)).collect()
}

/// The game after a challenge to its last move.
pub(crate) fn challenged(game: &Game, result: ChallengeResult) -> Game {
    game.challenged(game.last_move().unwrap(), result).unwrap()
}

/// The game as it is after being saved and read again.
pub(crate) fn saved_and_read(game: &Game) -> Game {
    let bytes = saved_game::write(&game.clone().into()).unwrap();
    Game::clone(&saved_game::read(str::from_utf8(&bytes).unwrap()).unwrap().game)
}
