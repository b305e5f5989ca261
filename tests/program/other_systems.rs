//! What a Mac's terminals send, given to the real binary.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const OPTION_LEFT: &str = "\x1bb";
const OPTION_RIGHT: &str = "\x1bf";
const RECORD: &str = "#player1 Ann Ann\n#player2 Bo Bo\n>Ann: HORNABC 8F HORN +14 14\n";

#[test]
fn option_with_an_arrow_moves_by_a_word_in_a_form() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    terminal.expect("quit").send(&format!("\x0eAnn, Bo{OPTION_LEFT}Cy, ")).expect("Ann, Cy, Bo");
    terminal.send(&format!("{OPTION_RIGHT}b")).expect("Ann, Cy, Bob");
    terminal.send("\x1b\x1b[DMr ").expect("Ann, Cy, Mr Bob").quit();
}

#[test]
fn other_alt_chords_leave_the_word_alone() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "");
    // Home shows that the chords before it have been read. QUIZ is 22, and S adds 1.
    terminal.expect("quit").send("quiz\x1bd\x1b\r\x1b\x15\x1b[Hs").expect("23 points").quit();
}

#[test]
fn a_dragged_file_opens_however_the_terminal_writes_it() {
    for dragged in [r"My\ Games/x.gcg ", "'My Games/x.gcg' ", "file://FOLDER/My%20Games/x.gcg"] {
        let sandbox = Sandbox::new();
        sandbox.write("My Games/x.gcg", RECORD);
        let dragged = dragged.replace("FOLDER", sandbox.folder().to_str().unwrap());
        let mut terminal = Terminal::start(&sandbox, "");
        terminal.expect("quit").send(&format!("\x0f\x1b[200~{dragged}\x1b[201~\r"));
        terminal.expect("Bo to play").quit();
    }
}

#[test]
fn a_player_named_con_exports_to_a_name_that_windows_can_use() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "--players Con");
    terminal.expect("quit").send("8F horn\r\x13csv\r").expect("Wrote con-1.csv").quit();
    assert!(sandbox.folder().join("con-1.csv").is_file());
}
