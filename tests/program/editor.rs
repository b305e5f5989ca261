//! The algorithm editor and its folder, in the real program.

use std::time::Instant;
use std::{fs, thread};

use crate::sandbox::Sandbox;
use crate::terminal::{PATIENCE, Terminal};

const FOLDER: &str = "config/scrabble-tui/algorithms";
const UP: &str = "\x1b[A";
const F2: &str = "\x1bOQ";
const SAVE: &str = "\x13";
const FOCUS: &str = "\x1b[I";

/// Opens the editor, and gives each vowel this value.
fn vowels(value: u8) -> String {
    format!("{F2}\rvowels or\r{value}\r")
}

#[test]
fn an_algorithm_made_on_the_screen_is_there_for_the_next_launch_and_for_the_commands() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("quit")
        .send(&format!("quiz{UP}\r\r{UP}{UP}\rq20\r{UP}Big Q\r"))
        .expect("Saved as")
        .quit();
    assert_eq!(sandbox.run("score -a big-q quiz", "").stdout, "32\tquiz\n");
    Terminal::start(&sandbox, "").expect("▶ 4 Big Q").expect("Q is 20").quit();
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
    terminal.send(FOCUS).expect("poor.toml").expect("line 2").send("e").expect("101 points");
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
        .send(&format!("at{}{SAVE}", vowels(7)))
        .expect("was not saved")
        .expect("My rule");
    fs::remove_file(sandbox.folder().join("config")).unwrap();
    terminal.send(SAVE).expect("Saved as").expect("8 points").quit();
}

/// Kills the program once the editor's changes are on the disk.
fn kill_with_unsaved(sandbox: &Sandbox, terminal: &mut Terminal, change: &str) {
    wait_until_kept(sandbox, change);
    terminal.signal("KILL").ended();
}

fn wait_until_kept(sandbox: &Sandbox, change: &str) {
    let files = || fs::read_dir(sandbox.state().join("scrabble-tui/unsaved")).into_iter().flatten();
    let has_change = |file: fs::DirEntry| {
        file.path().extension().is_some_and(|it| it == "json")
            && fs::read_to_string(file.path()).is_ok_and(|text| text.contains(change))
    };
    let deadline = Instant::now() + PATIENCE;
    while !files().flatten().any(has_change) {
        assert!(Instant::now() < deadline, "{change} was not remembered");
        thread::yield_now();
    }
}

#[test]
fn a_new_algorithm_that_was_not_saved_comes_back_until_it_is_thrown_away() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&vowels(7));
    kill_with_unsaved(&sandbox, &mut terminal, "vowel = 7");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("unsaved changes are back").send(UP).send("at").expect("(7 + 1) × 2");
    terminal.send("\x1b").expect("throw your changes away").send("\x1b").expect("2 points").quit();
    Terminal::start(&sandbox, "").expect("quit").send("at").expect("2 points").quit();
}

#[test]
fn changes_to_a_saved_algorithm_come_back_and_are_saved_in_its_file() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/rich.toml"), "# Mine\nvowel = 5");
    let mut terminal = Terminal::start(&sandbox, "-a rich");
    terminal.expect("quit").send("at").expect("6 points").send(&vowels(9));
    kill_with_unsaved(&sandbox, &mut terminal, "vowel = 9");
    Terminal::start(&sandbox, "").expect("are back").send("\r").expect("Saved as").quit();
    let saved = fs::read_to_string(sandbox.folder().join(FOLDER).join("rich.toml")).unwrap();
    assert!(saved.contains("# Mine") && saved.contains("vowel = 9"), "{saved}");
}

#[test]
fn a_file_that_changed_while_it_was_being_edited_is_saved_over_only_when_the_user_says_so() {
    let rich = format!("{FOLDER}/rich.toml");
    for outside in ["vowel = 50", "# Only a comment is new.\nvowel = 5", "vowel = half written"] {
        let sandbox = Sandbox::new();
        let read = |name| fs::read_to_string(sandbox.folder().join(FOLDER).join(name)).unwrap();
        sandbox.write(&rich, "vowel = 5");
        let mut terminal = Terminal::start(&sandbox, "-a rich");
        terminal.expect("quit").send("at").expect("6 points").send(&vowels(9)).expect("(9 + 1)");
        sandbox.write(&rich, outside);
        terminal.send(SAVE).expect("changed elsewhere").send("\r").expect("Saved as").quit();
        assert_eq!(read("rich.toml"), outside);
        assert!(read("rich-2.toml").contains("vowel = 9"));
    }
}

#[test]
fn a_file_that_changed_between_two_launches_is_asked_about_too() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{FOLDER}/rich.toml"), "vowel = 5");
    let mut terminal = Terminal::start(&sandbox, "-a rich");
    terminal.expect("quit").send("at").expect("6 points").send(&vowels(9));
    kill_with_unsaved(&sandbox, &mut terminal, "vowel = 9");
    sandbox.write(&format!("{FOLDER}/rich.toml"), "vowel = 50");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect("are back")
        .send("\r")
        .expect("changed elsewhere")
        .send("y")
        .expect("Saved as")
        .quit();
    assert_eq!(sandbox.run("score -a rich at", "").stdout, "10\tat\n");
}

#[test]
fn each_window_keeps_its_own_unsaved_algorithm() {
    let sandbox = Sandbox::new();
    let mut first = Terminal::start(&sandbox, "");
    first.expect("quit").send(&vowels(7));
    wait_until_kept(&sandbox, "vowel = 7");
    let mut second = Terminal::start(&sandbox, "");
    second.expect("quit").send("at").expect("2 points").send(&vowels(8));
    kill_with_unsaved(&sandbox, &mut second, "vowel = 8");
    first.quit();
    let mut later = [(), ()].map(|()| {
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.expect("are back").send(UP).send("at").expect(" + 1) × 2");
        terminal
    });
    let shows = |sum| later.iter().any(|terminal| terminal.text().contains(sum));
    assert!(shows("(7 + 1)") && shows("(8 + 1)"));
    later.iter_mut().for_each(Terminal::quit);
}

#[test]
fn an_unsaved_algorithm_waits_behind_a_resumed_game() {
    let sandbox = Sandbox::new();
    let mut game = Terminal::start(&sandbox, "");
    game.expect("quit").send("\x0eAnn,Bo\r8F horn\r").expect("HORN");
    let mut editor = Terminal::start(&sandbox, "");
    editor.expect("another window").send(&vowels(7));
    kill_with_unsaved(&sandbox, &mut editor, "vowel = 7");
    game.quit();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("unsaved algorithm opens when").send("/free\r").expect("are back");
    terminal.send(UP).send("at").expect("(7 + 1) × 2").quit();
}
