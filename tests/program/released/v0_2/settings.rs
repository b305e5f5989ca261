//! The settings that 0.2.0 wrote: each takes effect, and outlives a change to another.

use serde_json::json;

use super::state::with_settings;
use crate::released::json::{assert_objects, includes};
use crate::released::resumed::{SETTINGS, read_json};
use crate::released::sheet::exported_turns;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

#[track_caller]
fn assert_judged(args: &str, verdicts: &[bool]) {
    let ran = with_settings().run(&format!("judge {args} --json"), "");
    let objects = Vec::from_iter(verdicts.iter().map(|valid| json!({"valid": valid})));
    assert_objects(&ran, verdicts.contains(&false).into(), &objects);
}

#[test]
fn a_tile_sets_word_list_is_read_in_its_remembered_encoding() {
    assert_judged("née chat tent --tiles tiles.toml", &[true, true, false]);
}

#[test]
fn each_tile_set_has_its_house_words_unless_a_list_is_named() {
    assert_judged("zen qi sat", &[true, false, true]);
    assert_judged("tan sat --tiles tiles.toml", &[true, false]);
    assert_judged("zen qi --words wordnik", &[false, true]);
}

#[test]
fn offensive_words_are_offered() {
    assert_eq!(with_settings().run("words bollock?", "").stdout, "BOLLOCKS\t16\n");
    assert_eq!(Sandbox::new().run("words bollock?", "").status, 1);
}

#[test]
fn free_scoring_has_the_remembered_tiles_and_layout() {
    let sandbox = with_settings();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("Crossed").send("8H chat\r");
    // CH is one tile of 7, on a triple word, and the T is on a triple letter.
    let turns = exported_turns(&mut terminal, &sandbox);
    assert!(turns.len() == 1 && turns[0].ends_with(",8H,CHAT,33,33"), "{turns:?}");
}

#[test]
fn built_in_tiles_are_remembered_by_name_alone() {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, r#"{"format": 1, "tiles": {"name": "Welsh"}}"#);
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("Welsh").send("8H rhyd\r");
    let turns = exported_turns(&mut terminal, &sandbox);
    assert!(turns.len() == 1 && turns[0].ends_with(",8H,RHYD,24,24"), "{turns:?}");
}

#[test]
fn the_commands_ignore_the_remembered_tiles_and_layout() {
    assert_eq!(with_settings().run("score chat --at 8H", "").stdout, "18\tchat\n");
}

/// Each is stored as the opposite of its default, so a switch that was not read would not flip.
#[test]
fn a_switch_starts_as_it_was_left_and_flipping_it_keeps_every_other_key() {
    for (typed, key, flipped) in [
        ("marks", "marks", true),
        ("motion", "motion", true),
        ("offensive", "offensive_words", false),
    ] {
        let sandbox = with_settings();
        let file = sandbox.folder().join(SETTINGS);
        let mut expected = read_json(&file);
        expected[key] = flipped.into();
        expected.as_object_mut().unwrap().remove("format");
        Terminal::start(&sandbox, "").expect("Crossed").send(&format!("/{typed}\r")).quit();
        let settings = read_json(&file);
        assert!(includes(&settings, &expected), "{key}: {settings:#}");
    }
}
