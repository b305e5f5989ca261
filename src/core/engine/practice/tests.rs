use super::*;
use crate::core::base::run_to_end;
use crate::core::engine::strategy::Level;
use crate::core::game::{Contest, HouseRules, Move, Origin, Player, Players};
use crate::core::scoring::Rules;
use crate::formats::gcg;
use crate::testing::{WORDNIK, game_of};

fn record(names: &str, turns: &str) -> Arc<Game> {
    let (one, other) = names.split_once(',').unwrap();
    let text = format!("#player1 a {one}\n#player2 b {other}\n{turns}");
    gcg::read(&text, &Default::default()).unwrap().game.into()
}

fn named(origin: Origin, names: &str) -> Arc<Game> {
    let mut game = game_of(names, &[]);
    game.origin = origin;
    game.into()
}

fn against_the_computer(person: &str) -> Game {
    let players =
        Players::new(vec![Player::computer("Expert", Level::Expert), Player::named(person)])
            .unwrap();
    Game::dealt(players, Rules::default(), HouseRules::default(), Contest::OPEN, 1).unwrap()
}

/// For each game, the names that are taken for the user's.
fn users(games: &[Arc<Game>]) -> Vec<String> {
    let names = |(game, seats): (&Arc<Game>, Vec<Seat>)| game.typed_names(seats.into_iter());
    games.iter().zip(own_seats(games)).map(names).collect()
}

fn misses(games: &[Arc<Game>]) -> Misses {
    run_to_end(|cancel| Misses::find(games, &WORDNIK, Vocabulary::Whole, cancel, |_| {}))
}

#[test]
fn the_user_is_the_name_that_recurs_and_the_games_of_others_are_left_out() {
    let games = ["Ann,Bo", "Cy,ANN", "Di,Ed"].map(|names| named(Origin::Record, names));
    assert_eq!(users(&games), ["Ann", "ANN", ""]);
}

#[test]
fn the_name_used_against_the_computer_outweighs_a_champion_whose_games_were_studied() {
    let records = ["Nigel,Bo", "Cy,Nigel", "Nigel,Ann"].map(|names| named(Origin::Record, names));
    let games = [&records[..], &[against_the_computer("Ann").into()]].concat();
    assert_eq!(users(&games), ["", "", "Ann", "Ann"]);
}

#[test]
fn the_user_may_have_one_name_at_home_and_another_online() {
    let at_home = ["Mum,Bo", "Cy,Mum", "Mum,Di"].map(|names| named(Origin::Table, names));
    let online = ["ann77,x", "y,ann77"].map(|names| named(Origin::Record, names));
    assert_eq!(users(&[&at_home[..], &online].concat()), ["Mum", "Mum", "Mum", "ann77", "ann77"]);
}

#[test]
fn names_that_cannot_be_told_apart_all_count_but_a_programs_never_does() {
    assert_eq!(users(&[named(Origin::Record, "Ann,Talbot")]), ["Ann, Talbot"]);
    for program in ["HastyBot", "Expert", "Par"] {
        assert_eq!(users(&[named(Origin::Record, &format!("{program},Ann"))]), ["Ann"]);
    }
}

#[test]
fn missed_bingos_come_first_and_then_the_largest_losses() {
    let games = [
        // QUIZ would make 44.
        record("Ann,Bo", ">a: QUIZVVT 8G IT +4 4"),
        // A bingo would make 66, and ZAX 38.
        record("Ann,Cy", ">a: AEINRST 8D TRAIN +12 12"),
        record("Ann,Di", ">a: QUIZ?ED 8G ZED +26 26\n>b: AEINRST G8 .A +11 11"),
    ];
    let found = misses(&games).found;
    let opponents =
        Vec::from_iter(found.iter().map(|it| (it.game.name(Seat(1)), it.missed_a_bingo)));
    assert_eq!(opponents, [("Di", true), ("Cy", true), ("Bo", false)]);
    // QUIZZED makes 120, and the blank that ZED keeps makes up for only part of that.
    assert!((50..=120).contains(&found[0].lost), "{}", found[0].lost);
}

#[test]
fn a_best_move_an_unknown_rack_and_a_second_copy_of_a_game_add_no_miss() {
    let best = record("Ann,Bo", ">a: AEINRST 8D RETAINS +66 66");
    let unknown = record("Ann,Cy", ">a: AT 8H AT +4 4");
    let missed = record("Ann,Di", ">a: AEINRST 8D TRAIN +12 12");
    let found = misses(&[best, unknown, missed.clone(), missed]);
    assert_eq!((found.games, found.found.len()), (3, 1));
}

#[test]
fn a_dealt_game_is_judged_only_once_it_is_over_and_only_for_the_person() {
    let mut game = against_the_computer("Ann");
    for _ in 0..2 {
        game.play_anyway(Move::Pass).unwrap();
    }
    assert_eq!(misses(&[game.clone().into()]).games, 0);
    game.resign().unwrap();
    assert_eq!(Vec::from_iter(misses(&[game.into()]).found.iter().map(|miss| miss.row)), [1]);
}

#[test]
fn only_the_first_fifty_games_are_judged() {
    let places = (1..=15).flat_map(|row| ('A'..='D').map(move |column| format!("{row}{column}")));
    let games = Vec::from_iter(places.map(|at| Arc::new(game_of("Ann", &[&format!("{at} at")]))));
    assert_eq!((games.len(), misses(&games).games_judged), (60, 50));
}
