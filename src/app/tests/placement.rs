//! A bare word goes where the people at this table would put it.

use super::games::two_players;
use crate::core::{Algorithm, Rules, TileSet};
use crate::testing::Driver;

/// Club players' words, which leave the same room under HOU as HOUSE does. CHAIR scores most
/// there, at 9F, where it makes HA, OI and UR.
const CLUB_GAME: &str = "8H houri\nL4 zombi\n4L zebu\nO2 eruv\n";

fn guess(driver: &Driver) -> String {
    driver.app.preview.start.to_string()
}

fn game_under(rules: Rules, keys: &str) -> Driver {
    let mut driver = Driver::with(rules);
    driver.keys(keys);
    driver
}

fn finish_all(driver: &mut Driver) {
    while !driver.tasks.is_empty() {
        driver.finish(0);
    }
}

#[test]
fn a_family_crosses_a_word_rather_than_tucking_alongside_it() {
    // Under HOUSE, CHAIR would score more by making HA, OI and UR.
    assert_eq!(guess(&two_players("8H house\nchair")), "H7");
}

#[test]
fn a_family_game_that_ignores_the_score_takes_under_one_extra_key_a_word() {
    let plays = [
        "H7 chair",
        "L8 eagle",
        "11D tiger",
        "12K jelly",
        "O8 funny",
        "K5 cats",
        "D11 table",
        "15D east",
        "5G music",
        "G2 warm",
        "2D snow",
    ];
    let mut driver = two_players("8H house\n");
    let mut keys = Vec::new();
    for play in plays {
        let (at, word) = play.split_once(' ').unwrap();
        let spots = &driver.keys(word).app.preview.word().unwrap().spots;
        let rank = spots.iter().position(|(spot, _)| spot.at.to_string() == at);
        keys.push(rank.unwrap());
        driver.keys(&format!("<^u>{play}\n"));
    }
    assert_eq!(driver.game().rows().len(), 1 + plays.len());
    assert!(
        keys.iter().sum::<usize>() < plays.len() && keys.iter().all(|&count| count <= 3),
        "{keys:?}"
    );
}

#[test]
fn a_table_of_club_players_is_expected_to_take_the_top_score() {
    assert_eq!(guess(&two_players(&format!("{CLUB_GAME}chair"))), "9F");
}

#[test]
fn a_late_answer_waits_until_the_box_is_empty() {
    let mut driver = two_players("");
    driver.holds_tasks = true;
    driver.keys(&format!("{CLUB_GAME}chair"));
    let before = guess(&driver);
    assert_ne!(before, "9F");
    finish_all(&mut driver);
    assert_eq!(guess(&driver), before);
    assert_eq!(guess(driver.keys("<Backspace>r")), before);
    assert_eq!(guess(driver.keys("<^u>chair")), "9F");
}

#[test]
fn what_was_learned_serves_until_the_next_answer_but_not_in_the_next_game() {
    let mut driver = two_players(CLUB_GAME);
    driver.holds_tasks = true;
    assert_eq!(guess(driver.keys("-\nchair")), "9F");
    assert_eq!(guess(driver.keys("<^u><^n>Cy,Di\n8H house\nchair")), "H7");
}

#[test]
fn typing_a_word_starts_no_job() {
    let mut driver = two_players("8H house\n");
    driver.holds_tasks = true;
    assert!(driver.keys("chair<Down>").tasks.is_empty());
}

#[test]
fn without_a_list_a_word_plays_through_a_tile() {
    let spanish = Rules { tiles: TileSet::named("spanish").unwrap(), ..Rules::default() };
    // The S is the one letter that SOL shares with MESA.
    assert_eq!(guess(&game_under(spanish, "8H mesa\nsol")), "J8");
}

#[test]
fn scores_of_nothing_or_less_still_find_the_plain_crossing() {
    for value in [0, -1, -1000] {
        let text = format!("name = 'Flat'\nvowel = {value}\nconsonant = {value}\n");
        let rules = Rules::default().with_algorithm(Algorithm::from_toml(&text).unwrap());
        let driver = game_under(rules, "8H house\nchair");
        assert_eq!(guess(&driver), "H7", "{value}");
    }
}
