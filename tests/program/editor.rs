//! The algorithm editor and its folder, in the real program.

use std::time::Instant;
use std::{fs, thread};

use crate::sandbox::Sandbox;
use crate::terminal::{PATIENCE, Terminal};

const FOLDER: &str = "config/scrabble-tui/algorithms";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const FOCUS: &str = "\x1b[I";

#[test]
fn an_algorithm_made_on_the_screen_is_there_for_the_next_launch_and_for_the_commands() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("quit")
        .send(&format!("quiz{UP}\r{DOWN}{DOWN}q20\rBig Q\r"))
        .expect("Saved as")
        .quit();
    assert_eq!(sandbox.run("score -a big-q quiz", "").stdout, "32\tquiz\n");
    Terminal::start(&sandbox, "")
        .expect("quit")
        .send(&format!("{UP}{UP}"))
        .expect("▶ 4 Big Q")
        .expect("Q is 20")
        .quit();
}

#[test]
fn a_file_changed_elsewhere_is_picked_up_and_a_broken_one_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/rich.toml"), "vowel = 5");
    let mut terminal = Terminal::start(&sandbox, "-a rich");
    terminal.expect("quit").send("at").expect("6 points");
    sandbox.write(&format!("{FOLDER}/rich.toml"), "vowel = 50");
    terminal.send(FOCUS).expect("51 points");
    sandbox.write(&format!("{FOLDER}/poor.toml"), "name = 'Poor'\nvowel = lots");
    terminal.send("e").expect("poor.toml").expect("line 2").expect("101 points");
    terminal.send("s").expect("102 points");
    assert!(!terminal.text().contains("poor.toml"));
    terminal.quit();
}

#[test]
fn an_algorithm_that_cannot_be_saved_stays_in_the_editor() {
    let sandbox = Sandbox::new();
    sandbox.write("config", "");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("quit")
        .send(&format!("at{UP}\r7\r\r"))
        .expect("was not saved")
        .expect("My rule");
    fs::remove_file(sandbox.folder().join("config")).unwrap();
    terminal.send("\r").expect("Saved as").expect("8 points").quit();
}

/// Kills the program once the editor's changes are on the disk.
fn kill_with_unsaved(sandbox: &Sandbox, terminal: &mut Terminal, change: &str) {
    let settings = sandbox.state().join("scrabble-tui/settings.json");
    let deadline = Instant::now() + PATIENCE;
    while !fs::read_to_string(&settings).is_ok_and(|text| text.contains(change)) {
        assert!(Instant::now() < deadline, "{change} was not remembered");
        thread::yield_now();
    }
    terminal.signal("KILL").ended();
}

#[test]
fn a_new_algorithm_that_was_not_saved_comes_back_until_it_is_thrown_away() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&format!("{UP}\r7"));
    kill_with_unsaved(&sandbox, &mut terminal, "vowel = 7");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("unsaved changes are back").send("at").expect("(7 + 1) × 2");
    terminal.send("\x1b").expect("throws your changes away").send("\x1b").expect("2 points").quit();
    Terminal::start(&sandbox, "").expect("quit").send("at").expect("2 points").quit();
}

#[test]
fn changes_to_a_saved_algorithm_come_back_and_are_saved_in_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/rich.toml"), "# Mine\nvowel = 5");
    let mut terminal = Terminal::start(&sandbox, "-a rich");
    terminal.expect("quit").send("at").expect("6 points").send("\x1bOQ9");
    kill_with_unsaved(&sandbox, &mut terminal, "vowel = 9");
    Terminal::start(&sandbox, "").expect("are back").send("\r").expect("Saved as").quit();
    let saved = fs::read_to_string(sandbox.folder().join(FOLDER).join("rich.toml")).unwrap();
    assert!(saved.contains("# Mine") && saved.contains("vowel = 9"), "{saved}");
}
