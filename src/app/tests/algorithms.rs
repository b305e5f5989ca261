//! Picking algorithms, following their files, and comparing them all.

use crate::app::Message;
use crate::core::Algorithm;
use crate::testing::{Driver, saved_and_read, totals};

pub(super) fn own_score(driver: &Driver) -> i64 {
    driver.app.preview.own_score(driver.rules().formula()).unwrap()
}

pub(super) fn with_file(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.algorithm_files.insert("own.toml".into(), text.to_owned());
    driver.scan();
    driver
}

#[track_caller]
pub(super) fn assert_shows(driver: &Driver, texts: &[&str]) {
    let screen = driver.screen(80, 24);
    let squeezed = Vec::from_iter(screen.split_whitespace()).join(" ");
    texts.iter().for_each(|text| assert!(squeezed.contains(text), "{text}\n{screen}"));
}

#[test]
fn ones_own_algorithm_is_edited_in_its_file_and_deleted_after_asking() {
    let mut driver = with_file("# for Sundays\nname = 'Rich'\nvowel = 5\n");
    assert_shows(driver.keys("at<Up><Up>"), &["▶ 4 Rich", "F2 edits"]);
    assert_eq!(own_score(driver.keys("<F2><Up>\n<Up><Up>7<^s>")), 8);
    let [(_, text)] = Vec::from_iter(&driver.algorithm_files)[..] else { panic!("not one file") };
    assert!(text.contains("# for Sundays") && text.contains("vowel = 7"), "{text}");
    assert_eq!(driver.keys("/delete this alg\n\n").algorithm_files.len(), 1);
    assert!(driver.keys("/delete this alg\ny").algorithm_files.is_empty());
    assert_eq!(
        (driver.rules().algorithm(), driver.app.algorithms.listed().len()),
        (Algorithm::scrabble(), 4)
    );
}

#[test]
fn free_scoring_follows_a_changed_file_and_a_game_does_not() {
    let mut driver = with_file("vowel = 5");
    driver.keys("<Up><Up>8H at\n");
    driver.algorithm_files.insert("own.toml".into(), "vowel = 9".to_owned());
    // AT is (5 + 1) × 2, and EAT then 5 + 5 + 1.
    assert_eq!(totals(driver.scan().keys("8G eat\n").game()), [23]);
    assert_eq!(&saved_and_read(driver.game()), driver.game());
    assert_eq!(own_score(driver.keys("/free\nat")), 10);
    assert_eq!(driver.app.algorithms.listed().len(), 5);
}

#[test]
fn the_picker_scrolls_through_fifty_and_shows_what_fits_of_a_description() {
    let mut driver = Driver::new();
    for number in 10..60 {
        let text = format!("name = 'Own {number}'\ndescription = '{}'", "very long ".repeat(20));
        driver.algorithm_files.insert(format!("{number}.toml").into(), text);
    }
    assert_shows(
        driver.scan().keys("<Up><Up>"),
        &["▶53 Own 59", "New algorithm…", "very long very long"],
    );
    assert_shows(driver.keys("<Down><Down>"), &["48 more"]);
}

#[test]
fn arrowing_rescores_the_recent_words_and_one_key_compares_them_all() {
    let mut driver = Driver::after("quiz\naudio\n");
    assert_shows(&driver, &["audio 6 · quiz 22"]);
    assert_shows(driver.keys("<Down><Down>"), &["audio 13 · quiz 8"]);
    // Positional doubles the first letter and the fifth.
    assert_shows(driver.keys("<F3>"), &["audio 6 5 ★ 13 ★ 8", "quiz 22 ★ 4 8 32 ★"]);
    assert_eq!(driver.keys("<Right><F3>").rules().algorithm().name(), "Positional");
}

#[test]
fn a_coordinate_places_the_word_under_every_algorithm() {
    let mut driver = Driver::after("8d quant");
    // The Q lies on a double letter, and Positional doubles it and the T.
    for points in [48, 12, 20, 90] {
        assert_eq!(driver.app.preview.word().unwrap().scored().unwrap().points(), points);
        driver.keys("<Down>");
    }
    assert_eq!(own_score(&Driver::after("<Up><Up>now is the time")), 29);
}

#[test]
fn a_game_for_one_is_announced_and_shows_the_way_back() {
    let mut driver = Driver::after("8d quant");
    assert_shows(&driver, &["Enter starts a game for one: QUANT at 8D for 48. Ctrl+Z undoes it."]);
    assert_shows(driver.keys("\n"), &["Ctrl+Z goes back to free scoring"]);
    assert_shows(driver.keys("quiz\n"), &["/free goes back to free scoring"]);
    assert!(driver.keys("/free\n").app.shown().game.is_none());
}

#[test]
fn the_smallest_screen_names_the_premiums_under_a_long_word_and_how_to_reset_them() {
    for word in ["quixotic", "8h quixotic", "<^n>\n8h quixotic"] {
        assert_shows(&Driver::after(word), &["┃ DW DL TW ┃"]);
    }
    let mut driver = Driver::after("<Tab><Right>4<BackTab>");
    assert_shows(&driver, &["/reset puts the premiums back"]);
    assert!(!driver.keys("/reset\n").rules().layout.is_edited());
}

#[test]
fn a_new_algorithm_copies_the_one_that_was_chosen_and_not_one_passed_on_the_way() {
    assert_shows(&Driver::after("<Down><Down><Down><Down>\n"), &["A copy of Scrabble"]);
    let mut driver = Driver::after("<Down><Down>");
    driver.send(Message::Time(Default::default(), jiff::Timestamp::from_second(5).unwrap()));
    assert_shows(driver.keys("<Down><Down>\n"), &["A copy of Bonus Vowels"]);
}

#[test]
fn a_new_algorithm_can_always_start_from_scrabble() {
    let from_scrabble = Driver::after("/new algorithm\n").screen(80, 24);
    assert_eq!(from_scrabble.matches("A copy of Scrabble").count(), 1);
    let from_another = Driver::after("<Down>/new algorithm\n");
    assert_shows(&from_another, &["A copy of Simple", "A copy of Scrabble"]);
}
