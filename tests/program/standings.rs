//! The standings of the games in the state folder.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const F8: &str = "\x1b[19~";

#[test]
fn a_saved_game_that_is_opened_by_name_and_corrected_counts_once_as_corrected() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--players Ann,Bo");
    terminal.expect("to play").send(&format!("5\r9\r{F8}\r\r\r")).expect("Result").quit();

    let games = fs::read_dir(sandbox.state().join("scrabble-tui/games")).unwrap();
    let mut paths = games.map(|entry| entry.unwrap().path());
    let saved = paths.find(|path| path.extension().is_some_and(|it| it == "json")).unwrap();
    sandbox.write("own.json", fs::read(saved).unwrap());

    // The two undos take back the ending and Bo's 9, and Ctrl+U clears the box.
    let mut terminal = Terminal::start(&sandbox, "own.json");
    terminal
        .expect("The game is over")
        .send(&format!("\x1a\x1a\x152\r{F8}\r\r\r"))
        .expect("Result");
    terminal.send("\x1b").expect("Total 5 2").send("/standings\r");
    terminal.expect("Ann against Bo: won 1, lost 0").quit();
}
