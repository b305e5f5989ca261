//! The arguments of the full-screen program.

use std::fs;

use serde_json::Value;

use super::sheet::exported_turns;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

fn after_one_play(sandbox: &Sandbox, flags: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, &format!("--players Ann,Bo {flags}"));
    terminal.expect("Ann").send("8F horn").expect("Enter lays HORN").send("\r");
    terminal
}

fn only_saved_game(sandbox: &Sandbox) -> Value {
    let files = fs::read_dir(sandbox.state().join("scrabble-tui/games")).unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    let save = paths.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    serde_json::from_slice(&fs::read(save).unwrap()).unwrap()
}

#[test]
fn a_game_is_scored_by_the_algorithm_tiles_and_board_that_are_named() {
    for (flags, score) in [
        ("", (4 + 1 + 1 + 1) * 2),
        ("-a simple", 4 * 2),
        ("--algorithm vowels", (1 + 3 + 1 + 1) * 2),
        ("--tiles german", (2 + 2 + 1 + 1) * 2),
        ("--board plain", 4 + 1 + 1 + 1),
    ] {
        let sandbox = Sandbox::new();
        let turns = exported_turns(&mut after_one_play(&sandbox, flags), &sandbox);
        assert_eq!(turns, [format!("Ann,8F,HORN,{score},{score}")], "{flags}");
    }
}

#[test]
fn a_game_has_the_ending_and_challenge_rules_that_are_named() {
    for (flags, ending, challenge) in [
        ("", "home", "lose_turn"),
        ("--ending home --challenge none", "home", "no_penalty"),
        ("--ending tournament --challenge turn", "tournament", "lose_turn"),
        ("--challenge 5", "home", "five_points"),
        ("--challenge 10", "home", "ten_points"),
    ] {
        let sandbox = Sandbox::new();
        after_one_play(&sandbox, flags).quit();
        let game = only_saved_game(&sandbox);
        assert_eq!([&game["ending"], &game["challenge"]], [ending, challenge], "{flags}");
    }
}

#[test]
fn a_record_opens_at_its_end() {
    let sandbox = Sandbox::new();
    sandbox.write("g.gcg", "#player1 a Ann\n#player2 b Bo\n>a: 8F HORN +14 14\n>b: H6 FA.M +9 9\n");
    let mut terminal = Terminal::start(&sandbox, "g.gcg");
    assert_eq!(
        exported_turns(terminal.expect("FARM"), &sandbox),
        ["Ann,8F,HORN,14,14", "Bo,H6,FARM,9,9"]
    );
}

#[test]
fn a_text_file_opens_in_the_encoding_that_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("lines.txt", b"caf\x8e au lait\n");
    Terminal::start(&sandbox, "lines.txt --encoding macintosh").expect("café au lait").quit();
}

#[test]
fn a_word_list_that_is_named_is_remembered_until_the_built_in_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("own.txt", "zem\n");
    Terminal::start(&sandbox, "--words own.txt").expect("own.txt: 1 word").quit();
    assert_eq!(sandbox.run("judge zem", "").stdout, "zem\tin own.txt\n");
    Terminal::start(&sandbox, "--words wordnik").expect("Using the Wordnik list.").quit();
    assert_eq!(sandbox.run("judge zem", "").stdout, "zem\tnot in extended Wordnik\n");
}
