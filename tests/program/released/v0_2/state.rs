//! A state folder that version 0.2.0 wrote. The fixture must never be made again by a later one.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::with_files;
use crate::released::json::includes;
use crate::released::sheet::exported_turns;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/state-2");
const GAMES: &str = "state/scrabble-tui/games";
pub const SETTINGS: &str = "state/scrabble-tui/settings.json";
pub const UNDO: &str = "\x1a";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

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

/// One of the fixture's games, on the screen.
pub struct Resumed {
    pub terminal: Terminal,
    /// The save as 0.2.0 wrote it.
    pub released: Value,
    file: PathBuf,
    sandbox: Sandbox,
}

impl Resumed {
    /// Marks the game as the one in play, in a folder that has no other.
    pub fn alone(id: &str) -> Self {
        Self::edited(id, |_| {})
    }

    pub fn edited(id: &str, edit: impl FnOnce(&mut Value)) -> Self {
        let mut game = read_json(&Path::new(FIXTURE).join(format!("games/{id}.json")));
        edit(&mut game);
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{GAMES}/{id}.json"), game.to_string());
        sandbox.write(&format!("{GAMES}/{id}.open"), "");
        // A short list keeps the computer quick.
        sandbox.write("short.txt", "an\nat\naxis\nin\nit\nloft\nof\non\nso\nteal\nto\n");
        Self::launched(sandbox, id, "--words short.txt")
    }

    pub fn launched(sandbox: Sandbox, id: &str, args: &str) -> Self {
        let file = sandbox.folder().join(format!("{GAMES}/{id}.json"));
        let released = read_json(&file);
        let mut terminal = Terminal::sized(&sandbox, args, (120, 40));
        terminal.expect(released["players"][0]["name"].as_str().unwrap());
        Self { terminal, released, file, sandbox }
    }

    /// A dealt game takes no play until its word list has loaded, which the mark shows.
    pub fn play_listed_word(&mut self, typed: &str) {
        self.terminal.send(typed).expect("✓").send("\r");
    }

    /// Each turn as in `exported_turns`, less the wording of those that lay no word.
    pub fn sheet(&mut self) -> Vec<String> {
        let without_wording = |turn: String| match turn.split(',').collect::<Vec<_>>()[..] {
            [player, "", _, score, total] => format!("{player},{score},{total}"),
            _ => turn,
        };
        let turns = exported_turns(&mut self.terminal, &self.sandbox);
        turns.into_iter().map(without_wording).collect()
    }

    /// Waits for the save to have this many turns. Nothing on the screen says so in fixed words.
    pub fn saved_with(&self, turns: usize) -> Value {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let game = read_json(&self.file);
            if game["turns"].as_array().unwrap().len() == turns {
                return game;
            }
            assert!(Instant::now() < deadline, "not {turns} turns: {game:#}");
            thread::yield_now();
        }
    }

    /// Checks that a new save holds all that the released one did, but for what a turn changes.
    #[track_caller]
    pub fn assert_kept_in(&self, saved: &Value) {
        let (mut released, mut saved) = (self.released.clone(), saved.clone());
        let shared = [&released, &saved].map(|it| it["turns"].as_array().unwrap().len());
        for game in [&mut released, &mut saved] {
            game["turns"].as_array_mut().unwrap().truncate(shared[0].min(shared[1]));
        }
        for (parent, key) in [
            ("", "format"),
            ("", "this_turn_ms"),
            ("/origin/dealt", "bag"),
            ("/players/0", "rack"),
            ("/players/1", "rack"),
        ] {
            if let Some(Value::Object(object)) = released.pointer_mut(parent) {
                object.remove(key);
            }
        }
        assert!(includes(&saved, &released), "{saved:#}\nlacks some of\n{released:#}");
    }
}
