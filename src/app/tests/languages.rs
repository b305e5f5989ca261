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
