//! The stored files that version 0.4.0 added. The fixtures in `format-4` and `state-4` must never
//! be changed by a later one.

use std::fs;

use serde_json::json;

use super::json::assert_objects;
use super::resumed::{GAMES, SETTINGS};
use super::v0_3::{ALGORITHMS, with_files, with_state};
use crate::terminal::Terminal;

const WITH_OWN_FOLDER: &str = include_str!("../../fixtures/state-4/settings.json");
const WITH_A_FILE: &str = include_str!("../../fixtures/state-4/settings-with-a-file.json");
const PRACTICE: &str = include_str!("../../fixtures/state-4/practice.json");
const UNSAVED: &str = include_str!("../../fixtures/state-4/unsaved/1798612200000-1.json");

#[test]
fn games_in_format_4_resume() {
    for (save, scoreline) in [
        (include_str!("../../fixtures/format-4/no-board.json"), "Ann 124, Bo 50"),
        (include_str!("../../fixtures/format-4/each-other.json"), "Mum 150, Dad 25, Cy 67"),
    ] {
        let sandbox = with_files();
        sandbox.write(&format!("{GAMES}/1.json"), save);
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.expect("quit").send("/recent games\r").expect(scoreline).send("\r");
        terminal.expect("Resumed").quit();
    }
}

#[test]
fn the_scorer_has_its_algorithm_and_its_recent_words() {
    // The algorithm in the folder makes each vowel 5.
    Terminal::start(&with_state(SETTINGS, WITH_OWN_FOLDER), "").expect("axe 18 · quiz 30").quit();
    Terminal::start(&with_state(SETTINGS, WITH_A_FILE), "")
        .expect("Tens")
        .send("at")
        .expect("20 points");
}

#[test]
fn a_lexicon_is_the_file_that_was_remembered_for_it() {
    let position = format!("{} AEGINRS/ 0/0 0 lex NWL20;", ["15"; 15].join("/"));
    let ran = with_state(SETTINGS, WITH_OWN_FOLDER).run("best --top 1 --json", position);
    // The built-in list has other anagrams that come first in the alphabet.
    let answers = assert_objects(&ran, 0, &[json!({"plays": [{"word": "SEARING"}]})]);
    assert!(answers[0]["missing_lexicon"].is_null(), "{ran:?}");
}

#[test]
fn unsaved_changes_to_an_algorithm_come_back_and_go_to_its_file() {
    let sandbox = with_state("state/scrabble-tui/unsaved/1798612200000-1.json", UNSAVED);
    Terminal::start(&sandbox, "").expect("are back").send("\r").expect("Saved as").quit();
    let saved = fs::read_to_string(sandbox.folder().join(ALGORITHMS).join("rich.toml")).unwrap();
    assert!(saved.contains("# Mine") && saved.contains("vowel = 9"), "{saved}");
}

#[test]
fn practice_is_for_the_player_who_was_chosen() {
    let sandbox = with_state("state/scrabble-tui/practice.json", PRACTICE);
    let turns = ">a: AEINRST 8D TRAIN +12 12\n>b: AEGINRS H4 GRAI. +8 8\n";
    sandbox.write("own.txt", "grain\nretains\ntrain\ngrannies\n");
    sandbox.write("both.gcg", format!("#player1 a Ann\n#player2 b Bo\n{turns}"));
    // Each of them missed a bingo, and only Bo's is dealt.
    let mut terminal = Terminal::start(&sandbox, "--words own.txt");
    terminal.expect("4 words").send("/practise\r").expect("Miss 1 of 1").expect("Bo");
}
