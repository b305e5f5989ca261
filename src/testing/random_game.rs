use std::time::Duration;

use fastrand::Rng;
use proptest::prelude::*;

use crate::core::game::{
    Act, Award, ChallengeResult, ChallengeRule, ClockRule, EndingRule, Exchange, Game, HouseRules,
    Players, Seat, Turn,
};
use crate::core::{Algorithm, Coordinate, Play, Rack, Rules, Slot, Tile, TileSet};

const NAMES: [&str; 6] = ["Ann Marie", "Ann:Marie", "José", "=Bo", "#1 >fan", "Ωmega"];
const NOTES: [&str; 5] = ["", "", "a note", "two\n#lines\n>p1: not a turn", "¿qué?\n\nsí"];

/// A game in any built-in tiles with every kind of turn. Its words are nonsense.
pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    any::<u64>().prop_map(|seed| random_game(&mut Rng::with_seed(seed)))
}

/// The same, but most of these games are over, and their endings decide them: totals are level or
/// nearly so, clocks have run out, penalties are waived, and players resign.
pub(crate) fn any_close_game() -> impl Strategy<Value = Game> {
    any::<u64>().prop_map(|seed| close_game(&mut Rng::with_seed(seed)))
}

fn close_game(random: &mut Rng) -> Game {
    let mut game = unfinished_game(random);
    let anyone = |random: &mut Rng, game: &Game| *random.choice(game.playing()).unwrap();
    if random.bool() {
        game.restore(Turn::new(game.to_move(), Act::Pass)).unwrap();
        game.set_time_taken(Duration::from_secs(random.u64(24..29) * 60));
    }
    match random.u8(..8) {
        0 => {}
        1 if game.playing().len() > 1 => {
            game.restore(Turn::new(anyone(random, &game), Act::Resigned)).unwrap();
        }
        _ => game = ended(random, &game),
    }
    let is_waived = game.rows().last().is_some_and(|row| matches!(row.turn.act, Act::Overtime(_)));
    if is_waived && random.bool() {
        game = game.without(game.rows().len() - 1).unwrap();
    }
    let top = game.seats().map(|seat| game.total(seat)).max().unwrap();
    for seat in game.playing().to_vec() {
        let points = top - game.total(seat) + random.choice([0, 0, 0, 1, -1]).unwrap();
        game.award(seat, Award::Adjustment { points, reason: String::new() }).unwrap();
    }
    game
}

fn random_game(random: &mut Rng) -> Game {
    let game = unfinished_game(random);
    if random.bool() { ended(random, &game) } else { game }
}

fn unfinished_game(random: &mut Rng) -> Game {
    let tiles = random.choice(TileSet::built_in()).unwrap().clone();
    let count = random.usize(1..=4);
    let players = Players::typed(&random.choose_multiple(NAMES, count).join(",")).unwrap();
    let house = HouseRules {
        ending: random.choice(EndingRule::ALL).unwrap(),
        challenge: random.choice(ChallengeRule::ALL).unwrap(),
        clock: random
            .choice([ClockRule::None, ClockRule::EachTurn(2), ClockRule::EachPlayer(25)])
            .unwrap(),
    };
    let mut game =
        Game::new(players, Rules::new(tiles.clone(), tiles.board(), Algorithm::scrabble()), house);
    for _ in 0..random.usize(..30) {
        let anyone = Seat(random.usize(..game.players().len()));
        let (seat, act) = match random.u8(..18) {
            0 => (game.to_move(), Act::Pass),
            1 => (game.to_move(), Act::Exchange(Exchange::Count(random.usize(1..=7)))),
            2 => (game.to_move(), Act::Exchange(Exchange::Tiles(random_rack(random, &tiles)))),
            3 => (anyone, Act::Overtime(-10)),
            4 => (
                anyone,
                Act::Adjustment { points: random.i64(-20..20), reason: "a slip: sorry".into() },
            ),
            14 => (anyone, Act::Handicap(random.i64(1..100))),
            15 => (anyone, Act::Left),
            16 | 17 => {
                let after = random.bool().then_some(anyone);
                game = game.joined_by(random.choice(NAMES).unwrap(), after).unwrap_or(game);
                continue;
            }
            7 => (game.to_move(), Act::Points(random.i64(0..90))),
            5 | 6 => {
                let result = random.choice([
                    ChallengeResult::Withdrawn,
                    ChallengeResult::Bonus(5),
                    ChallengeResult::Bonus(0),
                    ChallengeResult::TurnLostBy(anyone),
                ]);
                game =
                    game.challenged(game.last_move().unwrap_or(0), result.unwrap()).unwrap_or(game);
                continue;
            }
            _ => (game.to_move(), Act::Play(random_play(random, &game))),
        };
        // A play that does not fit is simply not made.
        game.restore(Turn { note: random.choice(NOTES).unwrap().into(), ..Turn::new(seat, act) })
            .ok();
    }
    game
}

/// One player goes out, or nobody does, or no tiles are counted.
fn ended(random: &mut Rng, game: &Game) -> Game {
    let (count, is_counted) = (game.playing().len(), random.u8(..10) > 0);
    let out = random.usize(..=count);
    let rack = |seat| match is_counted && seat != out {
        true => random_rack(random, &game.rules().tiles),
        false => Rack::default(),
    };
    game.ended(&Vec::from_iter((0..count).map(rack)), game.house().ending).unwrap()
}

fn random_tile(random: &mut Rng, tiles: &TileSet) -> Tile {
    Tile::new(random.choice(tiles.letters().collect::<Vec<_>>()).unwrap(), random.u8(..8) == 0)
}

fn random_rack(random: &mut Rng, tiles: &TileSet) -> Rack {
    (0..random.usize(1..=3)).map(|_| random_tile(random, tiles)).collect()
}

fn random_play(random: &mut Rng, game: &Game) -> Play {
    let at = random.choice(Coordinate::all().collect::<Vec<_>>()).unwrap();
    let length = random.usize(1..=8);
    let slot = |square| match game.board().tile(square) {
        Some(laid) if random.bool() => Slot::Tile(laid),
        Some(_) => Slot::Through,
        None => Slot::Tile(random_tile(random, &game.rules().tiles)),
    };
    Play { at, slots: at.squares().take(length).map(slot).collect() }
}
