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
        .expect("waiting for its own word list");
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
