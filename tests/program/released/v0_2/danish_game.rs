//! A game that 0.2.0 dealt from its Danish set, which had no Q or W.

use std::fs;

use serde_json::json;

use crate::released::resumed::{Resumed, SETTINGS, UNDO};
use crate::sandbox::Sandbox;

fn with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    let settings = json!({
        "format": 1,
        "word_lists": {"Danish": {"path": sandbox.folder().join("ord.txt"), "encoding": null}},
        "house_words": {"Danish": {"øh": true}},
    });
    let game = include_str!("../../../fixtures/format-2/danish.json");
    sandbox
        .write(SETTINGS, settings.to_string())
        .write("ord.txt", "ab\naf\nos\nug\nweekend\n")
        .write("state/scrabble-tui/games/1-1-1.json", game)
        .write("state/scrabble-tui/games/1-1-1.open", "");
    sandbox
}

#[test]
fn it_keeps_its_scores_its_list_and_its_house_words() {
    let mut game = Resumed::launched(with_game(), "1-1-1", "--tiles da");
    game.terminal.expect("Judging by ord.txt");
    assert_eq!(
        game.sheet(),
        // AF is 7 with its F doubled, and AB is 4. UG is 9 with its G doubled, and AG is 7.
        ["You,8G,AB,8,8", "Casual,7H,AF,11,11", "You,0,8", "Casual,9F,UG,16,27"]
    );
    game.terminal.send("\x06øh").expect("ØH is allowed as a house word");
}

#[test]
fn undo_deals_its_bag_again_from_the_seed() {
    let mut game = Resumed::launched(with_game(), "1-1-1", "");
    game.terminal.send(UNDO);
    let saved = game.saved_with(2);
    assert_eq!(saved["tiles"], game.released["tiles"]);
    assert_eq!(saved["players"][0]["rack"], game.released["turns"][2]["rack"]);
    // The computer drew two Es after the play that was undone.
    let bag = game.released["origin"]["dealt"]["bag"].as_str().unwrap();
    assert_eq!(saved["origin"]["dealt"]["bag"], format!("{bag} E E"));
}

#[test]
fn its_record_still_names_the_built_in_tiles() {
    let sandbox = with_game();
    let record = sandbox.folder().join("game.gcg");
    let mut game = Resumed::launched(sandbox, "1-1-1", "");
    game.terminal.send("\x13game.gcg\r").expect("Wrote");
    assert!(fs::read_to_string(record).unwrap().contains("#tile-distribution danish"));
}

#[test]
fn the_same_settings_serve_the_set_that_has_a_w() {
    let ran = with_game().run("judge --tiles da weekend øh", "");
    assert_eq!(ran.stdout, "weekend\tin ord.txt\nøh\tin ord.txt with house words\n");
}
