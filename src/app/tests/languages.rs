//! Choosing a language, and what is said of it.

use crate::core::TileSet;
use crate::testing::Driver;

/// What each language's speakers call it, and the same on a keyboard without accents.
const OWN_NAMES: [(&str, &[&str]); 8] = [
    ("Spanish", &["español", "espanol", "ESPAÑOL", "espan\u{303}ol"]),
    ("French", &["français", "francais"]),
    ("German", &["Deutsch"]),
    ("Turkish", &["Türkçe", "turkce"]),
    ("Greek", &["Ελληνικά", "ελληνικα"]),
    ("Russian", &["русский"]),
    ("Slovak", &["slovenčina", "slovencina"]),
    ("Slovene", &["slovenščina", "slovenscina"]),
];

#[test]
fn a_language_answers_to_its_own_name_in_the_form_the_menu_and_the_flag() {
    for (english, own) in OWN_NAMES {
        for name in own {
            let form = Driver::after(&format!("<^n><Down><Down>{name}\n"));
            let menu = Driver::after(&format!("/{name}\n"));
            let flag = TileSet::named(name).unwrap();
            let found = [&form.game().rules().tiles, &menu.rules().tiles, &flag];
            assert_eq!(found.map(TileSet::name), [english; 3], "{name}");
        }
    }
}

#[test]
fn every_name_and_code_of_every_language_finds_it_in_the_menu() {
    for tiles in TileSet::built_in() {
        for alias in tiles.aliases() {
            assert_eq!(Driver::after(&format!("/{alias}\n")).rules().tiles.name(), tiles.name());
        }
    }
}

#[test]
fn the_form_starts_on_the_last_games_language_which_a_puzzle_does_not_change() {
    let mut driver = Driver::after("<^n><Down><Down>welsh\n/free\n");
    assert_eq!(driver.rules().tiles.name(), "English");
    assert!(driver.keys("/puzzle\n").game().as_puzzle().is_some());
    assert!(driver.keys("<^n><Left><Left>").screen(80, 24).contains("‹ Welsh ›"));
}

#[test]
fn only_in_english_do_the_lower_levels_promise_everyday_words() {
    for level in ["", "<Down><Left>"] {
        let form = |first| Driver::after(&format!("{first}<^n><Right>{level}")).screen(80, 24);
        let (english, german) = (form(""), form("/german\n"));
        assert!(english.contains("everyday") && !english.contains("rude"), "{english}");
        assert!(!german.contains("everyday") && german.contains("rude"), "{german}");
    }
}

#[test]
fn a_refusal_to_play_says_how_to_load_a_list_for_the_games_tiles() {
    let said = |keys| Driver::after(keys).screen(200, 40);
    let (other, same) =
        (said("<^n><Right><Down><Down><Down>suomi\n"), said("/suomi\n<^n><Right>\n"));
    assert!(other.contains("No Finnish word list") && other.contains("choosing"), "{other}");
    assert!(same.contains("No Finnish word list") && !same.contains("choosing"), "{same}");
}

#[test]
fn the_notice_that_a_list_is_loading_goes_when_it_has_loaded() {
    let mut driver = Driver::after("<^n><Right>\n/none\n");
    driver.holds_tasks = true;
    let screen = driver.keys("/built-in word\n<F5>").screen(80, 24);
    assert!(screen.contains("still loading"), "{screen}");
    driver.finish(0);
    assert!(!driver.screen(80, 24).contains("still loading"));
}

#[test]
fn the_menu_puts_first_the_entry_that_has_the_typed_words_in_a_row() {
    assert!(Driver::after("/no word").screen(80, 24).contains("▶ Use no word list"));
}
