//! Resumes a game that a release saved, and checks what is saved again.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::json::includes;
use super::sheet::exported_turns;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
pub const GAMES: &str = "state/scrabble-tui/games";
pub const SETTINGS: &str = "state/scrabble-tui/settings.json";
pub const UNDO: &str = "\x1a";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// A folder with no other game. No two of the fixtures' games have the same id.
pub fn with_game_in_play(id: &str, edit: impl FnOnce(&mut Value)) -> Sandbox {
    let files = ["state-2", "state-3"].map(|state| format!("{FIXTURES}/{state}/games/{id}.json"));
    let mut game = read_json(files.iter().map(Path::new).find(|file| file.exists()).unwrap());
    edit(&mut game);
    let sandbox = Sandbox::new();
    sandbox.write(&format!("{GAMES}/{id}.json"), game.to_string());
    sandbox.write(&format!("{GAMES}/{id}.open"), "");
    sandbox
}

/// One of the fixtures' games, on the screen.
pub struct Resumed {
    pub terminal: Terminal,
    /// The save as its release wrote it.
    pub released: Value,
    file: PathBuf,
    pub sandbox: Sandbox,
}

impl Resumed {
    pub fn alone(id: &str) -> Self {
        Self::edited(id, |_| {})
    }

    pub fn edited(id: &str, edit: impl FnOnce(&mut Value)) -> Self {
        let sandbox = with_game_in_play(id, edit);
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
