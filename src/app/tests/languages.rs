//! Choosing a language, and what is said of it.

use crate::app::Destination;
use crate::core::game::{Advice, Bag, Contest, Deal, Game, Level, Origin, Player, Players};
use crate::core::{Algorithm, Rack, Rules, TileSet};
use crate::formats::saved_game;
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
fn only_with_word_labels_do_the_lower_levels_promise_everyday_words() {
    for level in ["", "<Down><Left>"] {
        let form = |first| Driver::after(&format!("{first}<^n><Right>{level}")).screen(80, 24);
        for known in ["", "/german\n", "/french\n", "/spanish\n"].map(form) {
            assert!(known.contains("everyday") && !known.contains("rude"), "{known}");
        }
        let dutch = form("/dutch\n");
        assert!(!dutch.contains("everyday") && !dutch.contains("child"), "{dutch}");
        assert!(dutch.contains("rude"), "{dutch}");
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

/// The driver's machine has no German list.
fn against_the_german_beginner() -> Driver {
    let tiles = TileSet::named("de").unwrap();
    let rack = |typed| Rack::typed(typed, &tiles).unwrap();
    let player = |name, held| Player { rack: Some(rack(held)), ..Player::named(name) };
    let rival =
        Player { rack: Some(rack("HAUSTEN")), ..Player::computer("Rival", Level::Beginner) };
    let players = Players::new(vec![player("Ann", "ZWIRNEA"), rival]).unwrap();
    let rules = Rules::new(tiles.clone(), tiles.board(), Algorithm::scrabble());
    let mut game = Game::new(players, rules, Default::default());
    let (contest, bag) = (Contest::OPEN, Bag::from(&rack("EEINRST")));
    game.origin = Origin::Dealt(Deal { seed: 1, contest, bag });
    let mut driver = Driver::new();
    driver.run(Destination::NewGame(game.into()));
    driver
}

#[test]
fn with_no_list_the_beginner_plays_and_a_rare_word_is_neither_refused_nor_marked() {
    let mut driver = against_the_german_beginner();
    let opening = driver.screen(80, 24);
    assert!(opening.contains("not checked") && opening.contains("wngerman"), "{opening}");
    let typed = driver.keys("zwirn").screen(80, 24);
    assert!(typed.contains("Enter lays ZWIRN") && typed.contains("not checked"), "{typed}");
    assert!(!typed.contains(['✓', '✗']), "{typed}");
    let rows = driver.keys("\n").game().rows();
    assert!(rows.len() == 2 && rows.iter().all(|row| row.play.is_some()));
    let looked_up = driver.keys("<^f>zwirn").screen(80, 24);
    assert!(looked_up.contains("not checked") && !looked_up.contains('✗'), "{looked_up}");
}

#[test]
fn with_no_list_there_are_hints_and_the_rack_must_still_pay() {
    let mut driver = against_the_german_beginner();
    assert!(driver.keys("<F5>").screen(120, 30).contains("You can make"));
    assert!(driver.keys("haus\n").game().rows().is_empty());
}

#[test]
fn only_the_two_lower_levels_start_without_a_list() {
    for language in ["german", "french", "spanish"] {
        let start = |choice| Driver::after(&format!("/{language}\n<^n><Right>{choice}\n"));
        for lower in ["", "<Down><Left>"] {
            assert!(start(lower).game().is_against_a_low_level());
        }
        for other in ["<Down><Right>", "<Right>"] {
            let refusal = start(other).screen(200, 40);
            assert!(refusal.contains("playing needs one"), "{refusal}");
        }
    }
}

#[test]
fn par_outside_english_goes_on_with_every_word_in_a_game_of_format_3() {
    let tiles = TileSet::named("de").unwrap();
    let rules = Rules::new(tiles.clone(), tiles.board(), Algorithm::scrabble());
    let game = Game::dealt(Players::against_par("Ann"), rules, Default::default(), Contest::Par, 1);
    let mut save: serde_json::Value =
        serde_json::from_slice(&saved_game::write(&game.unwrap().into()).unwrap()).unwrap();
    let mut advice = |format: u8| {
        save["format"] = format.into();
        saved_game::read(&save.to_string()).unwrap().advice
    };
    assert_eq!([3, 4].map(&mut advice), [Some(Advice::EveryWord), None]);
}
