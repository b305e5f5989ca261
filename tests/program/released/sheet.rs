//! Reads a game back through its CSV export, which does not depend on how the screen looks.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// Each turn as its `player`, `at`, `play`, `score` and `total`.
pub fn exported_turns(terminal: &mut Terminal, sandbox: &Sandbox) -> Vec<String> {
    terminal.send("\x13sheet.csv\r").expect("Wrote");
    let sheet = fs::read_to_string(sandbox.folder().join("sheet.csv")).unwrap();
    assert!(sheet.starts_with("\u{feff}turn,player,at,play,score,total,note"), "{sheet}");
    let columns = |row: &str| row.split(',').skip(1).take(5).collect::<Vec<_>>().join(",");
    sheet.lines().skip(1).map(columns).collect()
}
