//! How quickly the full-screen program starts, and answers a key.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use divan::Bencher;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use scrabble_tui::internals::{Engine, Headless, sample_algorithm};

const GAME: &str = "h4 jousted\r9a ladylike\ra8 flatfish\rd8 eyeing\rb9 awa\r10g ado\r7h scam[s]ter\r5b underdog\r";

fn main() {
    divan::main();
}

/// One key's update and draw at 200×60, down to the bytes for the terminal.
#[divan::bench(args = ["free scoring", "changing algorithms", "50 algorithms", "game", "finding spots"], sample_count = 2000)]
fn key_to_frame(bencher: Bencher, mode: &str) {
    let mut screen = Headless::new(200, 60).unwrap();
    if mode == "50 algorithms" {
        screen.add_algorithms(50).unwrap();
    }
    let typed = match mode {
        "game" => format!("{GAME}o1 quixotr"),
        "finding spots" => format!("{GAME}sta"),
        _ => "quixotr".to_owned(),
    };
    typed.chars().for_each(|key| screen.press(key).unwrap());
    let keys = if mode == "changing algorithms" { ['↓', '↑'] } else { ['y', '\x08'] };
    let mut keys = keys.into_iter().cycle();
    bencher.bench_local(|| screen.press(keys.next().unwrap()).unwrap());
}

/// The binary in a 200×60 pty. It is killed on drop, which is outside the timing.
struct Running {
    child: Box<dyn Child + Send + Sync>,
    pty: Box<dyn MasterPty + Send>,
}

impl Running {
    fn start(state: &Path) -> Self {
        let size = PtySize { rows: 60, cols: 200, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_scrabble-tui"));
        command.env("XDG_STATE_HOME", state);
        command.env("XDG_CONFIG_HOME", state.join("config"));
        Self { child: pty.slave.spawn_command(command).unwrap(), pty: pty.master }
    }

    fn wait_for(self, word: &str) -> Self {
        let mut reader = self.pty.try_clone_reader().unwrap();
        let (mut output, mut chunk) = (Vec::new(), vec![0; 1 << 16]);
        while memchr::memmem::find(&output, word.as_bytes()).is_none() {
            let count = reader.read(&mut chunk).unwrap();
            output.extend_from_slice(&chunk[..count]);
        }
        self
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// From starting the binary to the last word of its first frame.
#[divan::bench(args = [0, 50], sample_count = 40, sample_size = 1)]
fn launch_to_first_frame(bencher: Bencher, own_algorithms: usize) {
    let state = tempfile::tempdir().unwrap();
    let folder = state.path().join("config/scrabble-tui/algorithms");
    fs::create_dir_all(&folder).unwrap();
    for number in 0..own_algorithms {
        fs::write(folder.join(format!("{number}.toml")), sample_algorithm(number)).unwrap();
    }
    bencher.bench_local(|| Running::start(state.path()).wait_for("quit"));
}

/// From typing the menu entry to the table's heading.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn standings_of_2000_games(bencher: Bencher) {
    let (state, engine) = (tempfile::tempdir().unwrap(), Engine::default());
    let (games, mut random) =
        (state.path().join("scrabble-tui/games"), fastrand::Rng::with_seed(1));
    fs::create_dir_all(&games).unwrap();
    for number in 0..2000 {
        let (_, record) = engine.self_play(|bag| random.usize(..bag)).unwrap();
        fs::write(games.join(format!("{number}.json")), Engine::as_save(&record).unwrap()).unwrap();
    }
    let launched = || Running::start(state.path()).wait_for("quit");
    bencher.with_inputs(launched).bench_local_values(|running| {
        let mut keyboard = running.pty.take_writer().unwrap();
        keyboard.write_all(b"/standings\r").unwrap();
        (running.wait_for("Average"), keyboard)
    });
}
