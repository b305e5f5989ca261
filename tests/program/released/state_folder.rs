//! A state folder that version 0.1.0 wrote. The fixture must never be made again by a later one.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::sheet::exported_turns;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/state-1");
const SETTINGS: &str = "state/scrabble-tui/settings.json";
const RESUMED: &str = "Resumed after 5 turns: Ann 38, Bo 9.";

fn with_released_state() -> Sandbox {
    let sandbox = Sandbox::new();
    for file in fs::read_dir(Path::new(FIXTURE).join("games")).unwrap().map(Result::unwrap) {
        let name = format!("state/scrabble-tui/games/{}", file.file_name().display());
        sandbox.write(&name, fs::read(file.path()).unwrap());
    }
    let list = json!(sandbox.folder().join("club-words.txt")).to_string();
    let settings = fs::read_to_string(Path::new(FIXTURE).join("settings.json")).unwrap();
    sandbox.write(SETTINGS, settings.replace("\"WORD_LIST_PATH\"", &list));
    // The byte 8E is é only in the remembered encoding, Macintosh. A guess would make it Ž.
    sandbox.write("club-words.txt", b"horn\nfarm\npaste\nzen\ncaf\x8e\n");
    sandbox
}

#[test]
fn the_game_in_progress_resumes_whole_and_goes_on() {
    let sandbox = with_released_state();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect(RESUMED).send("9H .ob").expect("Enter lays MOB").send("\r");
    assert_eq!(
        exported_turns(&mut terminal, &sandbox),
        [
            "Ann,8F,HORN,14,14",
            "Bo,H6,FARM,9,9",
            // PASTE is 3×3 + 1 + 1 + 0 + 1×3 with its blank, and FARMS is 10.
            "Ann,10F,PAStE,24,38",
            "Bo,,exchange 3,0,9",
            "Ann,,pass,0,38",
            // MOB is 3 + 1×2 + 3, NOT is 1 + 1×2 + 0 with that blank, and BE is 4.
            "Bo,9H,MOB,15,24",
        ]
    );
    terminal.quit();
    Terminal::start(&sandbox, "").expect("Resumed after 6 turns: Ann 38, Bo 24.").quit();
}

#[test]
fn the_finished_game_reopens_whole() {
    let sandbox = with_released_state();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal
        .expect(RESUMED)
        .send("/recent\r")
        .expect("Cy 64, Di 4")
        .send("Cy\r")
        .expect("game is over");
    assert_eq!(
        exported_turns(&mut terminal, &sandbox),
        // The tournament ending gives twice the 8 points of V and W.
        ["Cy,8D,QUANT,48,48", "Di,E8,UP,4,4", "Cy,,went out (VW),16,64"]
    );
    terminal.quit();
}

#[test]
fn the_remembered_word_list_is_read_in_its_remembered_encoding() {
    let ran = with_released_state().run("judge zen cafe qi", "");
    assert_eq!(
        ran.stdout,
        "zen\tin club-words.txt\ncafe\tin club-words.txt\nqi\tnot in club-words.txt\n"
    );
}

#[test]
fn the_marks_start_off_and_switching_them_on_keeps_the_word_list() {
    let sandbox = with_released_state();
    Terminal::start(&sandbox, "").expect(RESUMED).send("/marks\r").quit();
    let settings: Value =
        serde_json::from_slice(&fs::read(sandbox.folder().join(SETTINGS)).unwrap()).unwrap();
    assert_eq!(settings["marks"], true);
    assert_eq!(sandbox.run("judge cafe", "").stdout, "cafe\tin club-words.txt\n");
}
