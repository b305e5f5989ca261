//! Two copies of the program on one state folder.

use std::fs;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

#[test]
fn house_words_added_in_two_windows_at_once_are_all_kept() {
    let sandbox = Sandbox::new();
    let mut windows = ["zq", "qz"].map(|start| (start, Terminal::start(&sandbox, "")));
    for (_, window) in &mut windows {
        window.expect("quit").send("qi").expect("✓").send("\x06");
    }
    for (start, window) in &mut windows {
        window.send(&String::from_iter(('a'..='z').map(|end| format!("\x15{start}{end}+"))));
    }
    for (start, window) in &mut windows {
        window.expect(&format!("{}Z is allowed", start.to_uppercase())).quit();
    }
    let text = fs::read_to_string(sandbox.state().join("scrabble-tui/settings.json")).unwrap();
    let settings: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(settings["house_words"]["English"].as_object().unwrap().len(), 52);
}
