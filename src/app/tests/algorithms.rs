//! Inventing an algorithm on the screen, and comparing them all.

use crate::app::{Message, Target};
use crate::core::{Algorithm, Rules, TileSet};
use crate::testing::{Driver, saved_and_read, totals};

/// From Scrabble, ↑ goes round to the picker's last entry.
const NEW: &str = "<Up>\n";

fn own_score(driver: &Driver) -> i64 {
    driver.app.preview.own_score(driver.rules().formula()).unwrap()
}

fn with_file(text: &str) -> Driver {
    let mut driver = Driver::new();
    driver.algorithm_files.insert("own.toml".into(), text.to_owned());
    driver.scan();
    driver
}

#[track_caller]
fn assert_shows(driver: &Driver, texts: &[&str]) {
    let screen = driver.screen(80, 24);
    let squeezed = Vec::from_iter(screen.split_whitespace()).join(" ");
    texts.iter().for_each(|text| assert!(squeezed.contains(text), "{text}\n{screen}"));
}

#[test]
fn each_of_the_owners_wishes_takes_a_few_keys_and_scores_at_once() {
    // QUIXOTRY is 10 + 1 + 1 + 8 + 1 + 1 + 1 + 4, and has three vowels.
    for (keys, points) in [
        ("", 27),
        ("<Down><Down>q20", 37),
        ("<Down><Down>y1", 24),
        ("-1", 21),
        ("<Right>", 30),
        ("<Right><Left>", 27),
        ("500000", 1524),
        ("0-2", 18),
        ("<Down><Down><Down>3", 47),
        ("<Down><Down><Down><Down><Right>", 31),
        ("<Up><Up><Up><Up>20", 47),
        ("<Up><Up><Up><Up>20<Up>9", 27),
        ("<Down><Down>q20<Backspace>", 19),
        ("<Down><Down>q20<Delete>", 27),
        ("<Up><Right>", 8),
    ] {
        let mut driver = Driver::after(&format!("quixotry{NEW}{keys}"));
        assert_eq!(own_score(&driver), points, "{keys}");
        driver.keys("\n\n");
        assert_eq!((own_score(&driver), driver.rules().algorithm().name()), (points, "My rule"));
    }
}

#[test]
fn the_word_the_board_and_the_top_word_stay_in_view_and_letters_go_to_the_word() {
    let list_file = "ab\nquiz\njazzy\n".to_owned();
    let mut driver = Driver { list_file, ..Driver::new() };
    driver.keys("/load a word\nown.txt\n").keys(NEW).keys("cabb<Backspace>");
    assert_shows(
        &driver,
        &["Top word JAZZY 33", "cab", "word score", "15 TW", "CAB (3 + 1 + 3) × 2"],
    );
    assert_shows(driver.keys("<Down><Down>b50"), &["Top word AB 51", "(3 + 1 + 50) × 2"]);
}

#[test]
fn a_tile_of_two_letters_can_be_given_a_value() {
    let spanish = Rules { tiles: TileSet::named("es").unwrap(), ..Rules::default() };
    for (keys, points) in [("ch9", 1 + 9 + 1 + 3), ("c9", 1 + 5 + 1 + 9)] {
        assert_eq!(
            own_score(
                Driver::with(spanish.clone())
                    .keys("ochoc")
                    .keys(NEW)
                    .keys("<Down><Down>")
                    .keys(keys)
            ),
            points
        );
    }
}

#[test]
fn changes_are_thrown_away_only_by_a_second_escape_and_a_name_is_not_taken_twice() {
    let mut driver = Driver::after(&format!("at{NEW}5<Esc>"));
    driver.send(Message::Click(Target::Sheet));
    assert_eq!(own_score(driver.keys("<^n><Esc>")), 6);
    assert_eq!(own_score(driver.keys("<Esc>")), 2);
    assert!(driver.keys("<F2>\npositional\n").said().contains("'positional' is taken"));
    assert!(driver.algorithm_files.is_empty());
    assert!(driver.keys("<Esc><Esc><F2>1001").said().contains("from -1000 to 1000"));
}

#[test]
fn ones_own_algorithm_is_edited_in_its_file_and_deleted_after_asking() {
    let mut driver = with_file("# for Sundays\nname = 'Rich'\nvowel = 5\n");
    assert_shows(driver.keys("at<Up><Up>"), &["▶ 4 Rich", "F2 edits"]);
    assert_eq!(own_score(driver.keys("<F2>7\n")), 8);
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
    assert_shows(&driver, &["Enter starts a game for one: QUANT at 8D for 48. Ctrl+Z comes back."]);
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
    assert_shows(&Driver::after("<Down><Down><Down><Down>\n"), &["Copy of Scrabble"]);
    let mut driver = Driver::after("<Down><Down>");
    driver.send(Message::Time(Default::default(), jiff::Timestamp::from_second(5).unwrap()));
    assert_shows(driver.keys("<Down><Down>\n"), &["Copy of Bonus Vowels"]);
}

#[test]
fn nothing_in_the_editor_is_lost_to_one_key() {
    for key in ["<Esc>", "<Up><Right>"] {
        let driver = Driver::after(&format!("at{NEW}5{key}"));
        assert!(driver.said().contains("That key again") && own_score(&driver) == 6, "{key}");
    }
    let mut driver = with_file("vowel = 5");
    assert_shows(&driver, &["4 own"]);
    assert_eq!(own_score(driver.keys("<Up><Up><F2>7\nat")), 8);
    assert_eq!(driver.keys("<F2>tea").text(), "tea");
}

#[test]
fn the_breakdown_names_the_rules_that_applied_and_an_edit_keeps_them() {
    let file = "repeats = 0\npositions = [{ every = 2, from = 1, times = 'place' }]\n\
                [[rules]]\nname = 'Twins'\neach = 'doubles'\nplus = 5";
    let mut driver = with_file(file);
    assert_eq!(own_score(driver.keys("<Up><Up><F2>7\nzoo")), 10 + 7 * 2 + 5);
    assert_shows(&driver, &["Twins +5"]);
}
