//! The settings and the practice that 0.3.0 wrote.

use std::fs;

use serde_json::{Value, json};

use super::{ALGORITHMS, with_state};
use crate::released::resumed::SETTINGS;
use crate::terminal::Terminal;

const WITH_NEW_ALGORITHM: &str = include_str!("../../../fixtures/state-3/settings.json");
const WHILE_EDITING: &str = include_str!("../../../fixtures/state-3/settings-while-editing.json");
const PRACTICE: &str = include_str!("../../../fixtures/state-3/practice.json");

#[test]
fn a_new_algorithm_that_was_not_saved_comes_back_at_each_launch_until_it_is() {
    let sandbox = with_state(SETTINGS, WITH_NEW_ALGORITHM);
    Terminal::start(&sandbox, "").expect("are back").quit();
    Terminal::start(&sandbox, "").expect("are back").send("\r").expect("Saved as").quit();
    assert_eq!(sandbox.run("score at -a my-rule", "").stdout, "8\tat\n");
    assert_eq!(sandbox.run("judge grain", "").stdout, "grain\tin own.txt\n");
    Terminal::start(&sandbox, "").expect("quit").send("at\r").expect("Kept").quit();
}

#[test]
fn unsaved_changes_to_an_algorithm_come_back_and_go_to_its_file() {
    let sandbox = with_state(SETTINGS, WHILE_EDITING);
    Terminal::start(&sandbox, "").expect("are back").send("\r").expect("Saved as").quit();
    let saved = fs::read_to_string(sandbox.folder().join(ALGORITHMS).join("rich.toml")).unwrap();
    assert!(saved.contains("# Mine") && saved.contains("vowel = 9"), "{saved}");
}

#[test]
fn a_language_stays_without_a_word_list() {
    let mut settings: Value = serde_json::from_str(WITH_NEW_ALGORITHM).unwrap();
    settings.as_object_mut().unwrap().remove("unsaved_algorithm");
    let sandbox = with_state(SETTINGS, &settings.to_string());
    sandbox.write("dict/ngerman", "Haus\n");
    Terminal::start(&sandbox, "--tiles de").expect("quit").send("\x06haus").expect("as you chose");
}

#[test]
fn practice_deals_from_the_records_that_were_opened_and_rests_what_was_solved() {
    // A solved position rests for 30 days, so its date is brought up to now.
    let mut practice: Value = serde_json::from_str(PRACTICE).unwrap();
    for date in practice["solved"].as_object_mut().unwrap().values_mut() {
        *date = json!(jiff::Timestamp::now());
    }
    let sandbox = with_state("state/scrabble-tui/practice.json", &practice.to_string());
    let mut terminal = Terminal::start(&sandbox, "--words own.txt");
    terminal.expect("4 words").send("/practise\r").expect("Miss 1 of 1");
    terminal.send("searing\r").expect("★ SEARING").quit();
}
