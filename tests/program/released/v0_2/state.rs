//! A state folder that version 0.2.0 wrote. The fixture must never be made again by a later one.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::with_files;
use crate::released::resumed::{GAMES, SETTINGS};
use crate::sandbox::Sandbox;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/state-2");

pub fn with_settings() -> Sandbox {
    let sandbox = with_files();
    let list = json!(sandbox.folder().join("pocket-words.txt")).to_string();
    let settings = fs::read_to_string(Path::new(FIXTURE).join("settings.json")).unwrap();
    sandbox.write(SETTINGS, settings.replace("\"WORD_LIST_PATH\"", &list));
    // The byte 8E is é only in the remembered encoding, Macintosh. A guess would make it Ž.
    sandbox.write("pocket-words.txt", b"chat\nsat\nn\x8ee\nsent\n");
    sandbox
}

pub fn with_whole_folder() -> Sandbox {
    let sandbox = with_settings();
    for file in fs::read_dir(Path::new(FIXTURE).join("games")).unwrap().map(Result::unwrap) {
        let name = format!("{GAMES}/{}", file.file_name().display());
        sandbox.write(&name, fs::read(file.path()).unwrap());
    }
    sandbox
}
