//! Inventing an algorithm on the screen.

use proptest::prelude::*;

use super::algorithms::{assert_shows, own_score, with_file};
use crate::app::dialogs::editor::Inner;
use crate::app::{Message, Target};
use crate::core::{Algorithm, Rules, TileSet};
use crate::testing::{Driver, any_formula, seeded};

/// From the row that the editor opens on, under an algorithm with one sentence.
const GRID: &str = "<Up><Up>\n";

/// The search for the top word is left waiting, since it goes through the whole list at each change.
fn after(keys: &str) -> Driver {
    let mut driver = Driver { holds_tasks: true, ..Driver::new() };
    driver.keys(keys);
    driver
}

fn saved(driver: &Driver) -> &str {
    driver.algorithm_files.values().next().unwrap()
}

#[test]
fn each_idea_takes_a_few_keys_scores_at_once_and_is_saved() {
    for (word, keys, points) in [
        // BALLOON is 3 + 6 × 1.
        ("balloon", "\ndouble letters\n", 9 + 10),
        ("balloon", "\ndouble letters\nx2", 9 * 2),
        ("cat", "\ndouble letters\nx2", 5),
        ("level", "\npalindrome\n-2", 8 - 2),
        ("level", "\npalindrome\nx-2", 8 * -2),
        ("reader", "\nopposite\n", 7 + 4),
        ("banana", "\nsyllables\n", 8 + 15),
        ("boat", "\nsyllables\n", 6 + 5),
        ("balloon", "\nends in\n<^u>on", 9 * 2),
        ("balloon", "\nonly once\n", 9 - 2),
        ("balloon", "\ntimes vowels\n", 9 * 3),
        ("balloon", "\nletters each is 1\n<Down><Down>\nsquared\n", 49),
        ("balloon", "\nends in\noon\nx4", 9 * 4),
        ("balloon", "\nstarts with\nb&<Left>n\n7", 9 + 7),
        ("balloon", "\nstarts with\nb&<Left><Tab>x\n7", 9),
        ("balloon", "\nexactly 5\n7", 9 + 10),
        ("balloon", "\nhiding\npoo, loo\n1000000", 1_000_009),
        ("level", "\npalindrome\n", 8 * 3),
        ("qat", "\na q without a u gets double\n", 12 * 2),
        ("quit", "\nq no u\n", 13),
        ("sequoia", "\nall of\n", 16 + 50),
        ("cab", "\nplace times\n", 3 + 2 + 9),
        ("cab", "\nevery 2nd\n", 3 + 2 + 3),
        ("cab", "\nfirst counts\n<BackTab><Left>", 3 + 1 + 9),
        ("cab", "<Up><Up><Right>", 3 + 1 + 2),
        ("quiz", "\nreversed\n", 1 + 10 + 10 + 1),
        ("quiz", "<Up><Up>\nqz20u-1\n", 20 - 1 + 1 + 20),
        ("quiz", "<Up><Up>\nq20<Backspace>\n", 2 + 12),
        ("quiz", "<Up><Up>\nq20<Delete><Up><Up><Up><Up>5\n", 30),
    ] {
        let mut driver = after(&format!("{word}<F2>{keys}"));
        assert_eq!(own_score(&driver), points, "{keys}\n{}", driver.screen(80, 24));
        driver.keys("<^s>");
        assert_eq!((own_score(&driver), driver.rules().algorithm().name()), (points, "My rule"));
    }
}

#[test]
fn every_ready_rule_and_example_can_be_saved_and_changes_the_algorithm() {
    let mut driver = after("<F2>\n");
    let Some(Inner::Offers(offers)) = &driver.app.editor().unwrap().inner else {
        panic!("no list")
    };
    let labels = Vec::from_iter(offers.items.iter().map(|item| item.label.clone()));
    driver.keys("<Esc><Esc>1\n");
    let opens_more = |label: &&String| {
        ["Give", "A descr", "Letters: each is 1"].iter().any(|it| label.starts_with(it))
    };
    for label in labels.iter().filter(|label| !opens_more(label)) {
        let nth = labels.iter().position(|it| it == label).unwrap();
        driver.keys("<F2>\n").send(Message::Click(Target::Row(nth)));
        assert_eq!(driver.app.editor().unwrap().problem, None, "{label}");
        assert_ne!(driver.rules().formula(), driver.rules().algorithm().formula(), "{label}");
        driver.keys("<Esc><Esc>");
    }
    for nth in 1..=6 {
        driver.keys(&format!("/new alg\n{}\n<^s>", "<Down>".repeat(nth)));
        assert_eq!(driver.algorithm_files.len(), nth);
    }
    assert_eq!(Driver::new().app.algorithms.listed().len(), 4);
}

#[test]
fn a_rule_lights_up_for_a_word_that_meets_it_and_offers_one_otherwise() {
    let mut driver = Driver { list_file: "ab\nkayak\njazzy\n".to_owned(), ..Driver::new() };
    driver.keys("/load a word\nown.txt\n<F2>\npalindrome\ncab");
    assert_shows(
        &driver,
        &["palindrome ○", "KAYAK meets it", "Top word KAYAK 48", "CAB (3 + 1 + 3) × 2"],
    );
    assert_shows(driver.keys("<Tab><BackTab>"), &["Space tries KAYAK"]);
    assert_shows(driver.keys(" "), &["●", "kayak"]);
    assert_eq!((driver.text(), own_score(&driver)), ("kayak", 48));
}

#[test]
fn rules_are_reordered_removed_and_brought_back() {
    let mut driver = after("at<F2>\nany word\n\n\nany word\nx3");
    assert_eq!(own_score(&driver), (2 + 10) * 3);
    assert_eq!(own_score(driver.keys("<PageUp>")), 2 * 3 + 10);
    assert_eq!(own_score(driver.keys("<Delete>")), 12);
    let steps = ["<^z>", "<^z>", "<^z>", "<^y>"].map(|key| own_score(driver.keys(key)));
    assert_eq!(steps, [16, 36, 22, 36]);
}

#[test]
fn a_change_that_no_file_could_hold_says_why_and_is_neither_scored_nor_saved() {
    let mut driver = after("at<F2>\nany word\nx1000\n\nany word\nx1000");
    assert_shows(&driver, &["does not count yet"]);
    assert!(
        driver.keys("<^s>").algorithm_files.is_empty() && driver.said().contains("cannot be saved")
    );
    assert_eq!(own_score(driver.keys("<^z>x2<^s>")), 4000);
    assert_shows(&after("<F2>\nends in\n(ing"), &["cannot have '('"]);
    assert!(after(&format!("<F2>{GRID}1001")).said().contains("from -1000 to 1000"));
}

#[test]
fn a_tile_of_two_letters_can_be_given_a_value() {
    let spanish = Rules { tiles: TileSet::named("es").unwrap(), ..Rules::default() };
    for (keys, points) in [("ch9", 1 + 9 + 1 + 3), ("c9", 1 + 5 + 1 + 9)] {
        assert_eq!(
            own_score(Driver::with(spanish.clone()).keys("ochoc<F2>").keys(GRID).keys(keys)),
            points
        );
    }
}

#[test]
fn changes_are_thrown_away_only_by_a_second_escape_and_a_name_is_not_taken_twice() {
    let mut driver = after("at<F2>\nany word\n<Esc>");
    assert!(driver.said().contains("Press Esc again"));
    driver.send(Message::Click(Target::Sheet));
    assert_eq!(own_score(driver.keys("<^n><Esc>")), 12);
    assert_eq!(own_score(driver.keys("<Esc>")), 2);
    assert!(driver.keys("<F2><Down>positional\n").said().contains("'positional' is taken"));
    assert!(driver.algorithm_files.is_empty());
}

#[test]
fn names_descriptions_and_foreign_letters_are_changed_and_comments_stay() {
    let file = "description = 'Old' # about\n[letters]\n'Ñ' = 9\n\n# Two alike\n[[rules]]\nname = 'Twins'\neach = 'doubles'\nplus = 5 # five\n";
    let mut driver = with_file(file);
    driver.keys("4\n<F2><Down><^u>New<Up><Up><BackTab>Pairs\n7<Up>\nz<Right>3<^s>");
    let text = saved(&driver);
    for kept in ["\"New\" # about", "'Ñ' = 3", "# Two alike", "\"Pairs\"", "plus = 7 # five"] {
        assert!(text.contains(kept), "{kept} in\n{text}");
    }
    assert_shows(driver.keys("zoo"), &["Pairs (+7 of it)"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_a_file_says_is_shown_and_survives_another_edit(formula in any_formula(), words in "([aezcht]{1,6} ){12}") {
        let mut driver = with_file(&formula.to_file("Own", None));
        driver.holds_tasks = true;
        driver.keys("4\n<F2>\nbingo\n<Delete>");
        prop_assert!(driver.screen(80, 24).contains("Own"));
        driver.keys("<^s>");
        let again = Algorithm::from_toml(saved(&driver)).unwrap();
        prop_assert!(driver.app.editor().is_none() && !again.formula().awards_bingo);
        for word in words.split_whitespace() {
            let tiles = &driver.rules().tiles;
            prop_assert_eq!(again.formula().score(tiles, word), formula.score(tiles, word), "{}", word);
        }
    }
}

#[test]
fn trying_ready_made_values_keeps_the_users_own() {
    // With Q at 20, QI is 21.
    let mut driver = after(&format!("qi<F2>{GRID}q20\n"));
    assert_eq!(own_score(driver.keys("<Right><Right><Left><Left>")), 21);
}

#[test]
fn typing_replaces_a_saved_name_and_backspace_edits_it() {
    for (typed, name) in [("Twins", "Twins"), ("<Backspace>ers", "My rulers")] {
        let mut driver = after("<F2><^s>");
        driver.keys(&format!("<F2><Down>{typed}\n"));
        assert_eq!(driver.app.shown().algorithm.name(), name);
    }
}

#[test]
fn changes_that_were_saved_just_before_a_kill_do_not_reopen_the_editor() {
    use crate::app::features::UnsavedAlgorithm;
    use crate::app::{App, Preferences};
    for (in_the_file, reopens) in [("vowel = 7", false), ("vowel = 5", true)] {
        let unsaved = UnsavedAlgorithm {
            name: "own".into(),
            text: "vowel = 7".into(),
            path: None,
            original: None,
        };
        let preferences = Preferences { unsaved_algorithm: Some(unsaved), ..Default::default() };
        let app = App::new(Default::default(), "test".into(), preferences);
        let mut driver = Driver { app, ..Driver::new() };
        driver.algorithm_files.insert("own.toml".into(), in_the_file.into());
        assert_eq!(driver.scan().app.editor().is_some(), reopens, "{in_the_file}");
    }
}

#[test]
fn a_fraction_is_refused_and_not_read_as_its_last_digit() {
    // SING is 5, and keeps the 1 that was typed before the point.
    let mut driver = after("sing<F2>\nends in\n\n1.5");
    assert!(driver.said().contains("Only whole numbers"));
    assert_eq!(own_score(&driver), 5);
    assert_eq!(own_score(driver.keys("<Up><Up>\ns2.5")), 6);
}

#[test]
fn a_rules_own_words_find_it_first_and_f7_opens_over_the_editor() {
    // BOAT is 6, with two vowels but one group of them.
    let mut driver = after("boat<F2>\nfor each vowel\n");
    assert_eq!(own_score(&driver), 6 + 2 * 2);
    assert_eq!(driver.keys("<F7>").app.dialogs.all().len(), 2);
    assert!(driver.keys("<Esc>").app.editor().is_some());
}

#[test]
fn a_new_algorithm_does_not_renumber_the_others() {
    let driver = after("<F2><Down>Zed\n0\n<F2><Down>Abe\n");
    let own = Vec::from_iter(driver.app.algorithms.listed()[4..].iter().map(|it| it.name()));
    assert_eq!(own, ["Zed", "Abe"]);
}
