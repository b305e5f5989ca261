use super::*;
use crate::core::base::run_to_end;
use crate::core::game::{Contest, HouseRules, Level, Move, Player, Players};
use crate::core::scoring::Rules;
use crate::formats::gcg;
use crate::testing::{WORDNIK, game_of};

fn record(names: &str, turns: &str) -> Arc<Game> {
    let (one, other) = names.split_once(',').unwrap();
    let text = format!("#player1 a {one}\n#player2 b {other}\n{turns}");
    gcg::read(&text, &Default::default()).unwrap().game.into()
}

fn against_the_computer(person: &str) -> Game {
    let players =
        Players::new(vec![Player::computer("Expert", Level::Expert), Player::named(person)])
            .unwrap();
    Game::dealt(players, Rules::default(), HouseRules::default(), Contest::OPEN, 1).unwrap()
}

fn past(games: &[Arc<Game>]) -> Vec<PastGame> {
    games.iter().map(|game| PastGame { game: game.clone(), source: String::new() }).collect()
}

fn pupil(names: &[&str]) -> Pupil {
    Pupil(names.iter().map(|&name| name.to_owned()).collect())
}

fn misses_of(names: &[&str], games: &[Arc<Game>]) -> Misses {
    let library = Library { usual: Some(WORDNIK.clone().into()), ..Library::default() };
    let (games, pupil) = (past(games), pupil(names));
    run_to_end(|cancel| Misses::find(&games, &pupil, &library, Vocabulary::Whole, cancel, |_| {}))
}

fn misses(games: &[Arc<Game>]) -> Misses {
    misses_of(&["Ann"], games)
}

const TWO_PASSES: &str = ">a: AEINRST - +0 0\n>b: QUIZ?ED - +0 0";

#[test]
fn practice_asks_whose_unless_it_remembers_or_there_is_only_one_person() {
    let unasked =
        |remembered, names| Pupil::unasked(&pupil(remembered), &past(&[record(names, TWO_PASSES)]));
    assert_eq!(unasked(&[], "Ann,Talbot"), None);
    assert_eq!(unasked(&["Cy"], "Ann,Bo"), None);
    assert_eq!(unasked(&["Cy"], "Ann,HastyBot"), None);
    assert_eq!(unasked(&["Mum", "ann"], "Ann,Bo"), Some(pupil(&["Mum", "ann"])));
    for programs in ["HastyBot,Ann", "Expert,Ann", "Par,Ann"] {
        assert_eq!(unasked(&[], programs), Some(pupil(&["Ann"])));
    }
}

#[test]
fn the_name_in_most_games_is_offered_first() {
    let games = ["Bo,Ann", "Cy,ANN"].map(|names| record(names, TWO_PASSES));
    let people = [("Ann", 2), ("Bo", 1), ("Cy", 1)].map(|(name, games)| (name.to_owned(), games));
    assert_eq!(people_in(&past(&games)), people);
}

#[test]
fn only_the_turns_of_the_chosen_names_are_dealt() {
    let games = [record("Ann,Bo", TWO_PASSES)];
    let rows = |names| Vec::from_iter(misses_of(names, &games).found.iter().map(|miss| miss.row));
    assert_eq!([rows(&["ann"]), rows(&["Bo", "Mum"]), rows(&["Cy"])], [vec![0], vec![1], vec![]]);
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
