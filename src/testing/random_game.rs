use fastrand::Rng;
use proptest::prelude::*;

use crate::core::game::{
    Act, ChallengeResult, ChallengeRule, ClockRule, EndingRule, Exchange, Game, HouseRules,
    Players, Seat, Turn,
};
use crate::core::{Algorithm, Coordinate, Play, Rack, Rules, Slot, Tile, TileSet};

const NAMES: [&str; 6] = ["Ann Marie", "Ann:Marie", "José", "=Bo", "#1 >fan", "Ωmega"];
const NOTES: [&str; 5] = ["", "", "a note", "two\n#lines\n>p1: not a turn", "¿qué?\n\nsí"];

/// A game in any built-in tiles with every kind of turn. Its words are nonsense.
pub(crate) fn any_game() -> impl Strategy<Value = Game> {
    any::<u64>().prop_map(|seed| random_game(&mut Rng::with_seed(seed)))
}

fn random_game(random: &mut Rng) -> Game {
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
    let count = game.playing().len();
    let out = random.usize(..=count);
    let racks: Vec<Rack> = (0..count)
        .map(|seat| if seat == out { Rack::default() } else { random_rack(random, &tiles) })
        .collect();
    if random.bool() { game.ended(&racks, house.ending).unwrap() } else { game }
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
