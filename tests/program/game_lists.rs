//! A dealt game keeps to the word list that it was played with.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const WORDS: &str = "at\nto\nit\nin\non\nno\n";
const QUESTION: &str = "Play on with another list?";

fn left_in_play() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", WORDS);
    let mut terminal = Terminal::start(&sandbox, "--words own.txt");
    terminal.expect("6 words").send("\x0e\x1b[C\r").expect("86 in the bag");
    terminal.send("-\r").expect("Your turn").quit();
    sandbox
}

#[test]
fn a_list_that_was_moved_is_asked_about_and_known_again_by_its_words() {
    let sandbox = left_in_play();
    fs::rename(sandbox.folder().join("own.txt"), sandbox.folder().join("moved.txt")).unwrap();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect(QUESTION)
        .expect("own.txt (6 words)")
        .send("n")
        .expect("The word list has changed");
    terminal.send("-\r").expect(QUESTION).send("\rmoved.txt\r").expect("Enter passes").quit();
    Terminal::start(&sandbox, "")
        .expect("Resumed after 2 turns")
        .expect("Judging by")
        .expect("Your turn")
        .quit();
}

#[test]
fn a_list_that_has_changed_is_asked_about_until_a_turn_is_played_with_it() {
    let sandbox = left_in_play();
    sandbox.write("own.txt", WORDS.replace("no", "so"));
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect(QUESTION).expect("changed").send("y").expect("Your turn");
    terminal.send("-\r\x1bOQ").expect("4 Casual").quit();
    Terminal::start(&sandbox, "")
        .expect("Resumed after")
        .expect("Judging by")
        .send("\x06so")
        .expect("SO is in")
        .quit();
}

#[test]
fn a_save_that_names_no_list_is_asked_about_only_if_the_remembered_one_is_gone() {
    let sandbox = left_in_play();
    for entry in fs::read_dir(sandbox.state().join("scrabble-tui/games")).unwrap() {
        let path = entry.unwrap().path();
        if let Ok(serde_json::Value::Object(mut save)) =
            serde_json::from_slice(&fs::read(&path).unwrap())
        {
            assert!(save.remove("word_list").is_some());
            fs::write(path, serde_json::to_string(&save).unwrap()).unwrap();
        }
    }
    Terminal::start(&sandbox, "").expect("Judging by").send("\x1bOQ").expect("Best play").quit();
    fs::remove_file(sandbox.folder().join("own.txt")).unwrap();
    Terminal::start(&sandbox, "").expect(QUESTION).expect("could not be read").quit();
}

#[test]
fn a_game_that_was_saved_under_wordniks_own_list_goes_on_unasked_with_the_supplement() {
    let sandbox = Sandbox::new();
    let game = "state/scrabble-tui/games/1798599707920-11532-1";
    sandbox.write(&format!("{game}.json"), include_str!("../fixtures/format-3/computer.json"));
    sandbox.write(&format!("{game}.open"), "");
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("Resumed").send("\x06zen").expect("ZEN is in the word list");
    assert!(!terminal.text().contains(QUESTION));
    terminal.quit();
}

#[test]
fn the_supplement_is_named_where_it_decides_and_wordniks_own_list_lasts_for_one_run() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--words wordnik");
    terminal.expect("Using the Wordnik list").send("zen").expect("not in the list").quit();
    for args in ["", "--words built-in"] {
        assert_eq!(
            sandbox.run(&format!("judge qi zen zem {args}"), "").stdout,
            "qi\tin Wordnik\nzen\tin extended Wordnik\nzem\tnot in extended Wordnik\n"
        );
    }
}
