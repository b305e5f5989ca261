//! The scorer keeps what was made in it, from one launch to the next.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const SETTINGS: &str = "state/scrabble-tui/settings.json";
const OWN_FILE: &str = "config/scrabble-tui/algorithms/tens.toml";

#[test]
fn the_algorithm_and_the_recent_words_are_there_at_the_next_launch() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "").expect("quit").send("2\rquiz\raxe\r").expect("axe 7").quit();
    // Two vowels make 6 under Bonus Vowels, and each consonant 1.
    Terminal::start(&sandbox, "").expect("▶ 2 Bonus Vowels").expect("axe 7 · quiz 8").quit();
    assert_eq!(sandbox.run("score quiz", "").stdout, "22\tquiz\n");
    Terminal::start(&sandbox, "--players Ann,Bo").expect("Algorithm: Scrabble").quit();
}

#[test]
fn a_flag_lasts_for_one_launch() {
    let sandbox = Sandbox::new();
    Terminal::start(&sandbox, "").expect("quit").send("1\r").expect("▶ 1 Simple").quit();
    Terminal::start(&sandbox, "-a positional").expect("▶ 3").send("at\r").expect("Kept").quit();
    Terminal::start(&sandbox, "").expect("▶ 1 Simple").quit();
}

#[test]
fn a_remembered_algorithm_follows_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write(OWN_FILE, "name = 'Tens'\nvowel = 10\nconsonant = 10");
    Terminal::start(&sandbox, "").expect("4 Tens").send("4\r").expect("▶ 4 Tens").quit();
    sandbox.write(OWN_FILE, "name = 'Tens'\nvowel = 20\nconsonant = 20");
    Terminal::start(&sandbox, "").expect("▶ 4 Tens").send("at").expect("40 points").quit();
    fs::remove_file(sandbox.folder().join(OWN_FILE)).unwrap();
    Terminal::start(&sandbox, "").expect("▶ 0 Scrabble").quit();
}

#[test]
fn two_windows_keep_each_others_words() {
    let sandbox = Sandbox::new();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::start(&sandbox, ""));
    second.expect("quit");
    first.expect("quit").send("axe\r").expect("Kept").quit();
    second.send("quiz\r").expect("Kept").quit();
    Terminal::start(&sandbox, "").expect("quiz 22 · axe 10").quit();
}

#[test]
fn settings_from_a_newer_version_draw_one_warning_and_are_not_changed() {
    let (sandbox, newer) =
        (Sandbox::new(), r#"{"format": 2, "recent_words": ["axe", "\u001b[2J"]}"#);
    sandbox.write(SETTINGS, newer);
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("newer version").send("quiz\r").expect("quiz 22 · axe 10");
    assert!(!terminal.text().contains("not remembered"));
    terminal.quit();
    assert_eq!(fs::read_to_string(sandbox.folder().join(SETTINGS)).unwrap(), newer);
}
