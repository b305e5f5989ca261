//! How quickly the full-screen program starts, and answers a key.
#![allow(clippy::unwrap_used)]

use std::io::Read;

use divan::Bencher;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use scrabble_tui::internals::Headless;

const GAME: &str = "h4 jousted\r9a ladylike\ra8 flatfish\rd8 eyeing\rb9 awa\r10g ado\r7h scam[s]ter\r5b underdog\r";

fn main() {
    divan::main();
}

/// One key's update and draw at 200×60, down to the bytes for the terminal.
#[divan::bench(args = ["free scoring", "game"], sample_count = 2000)]
fn key_to_frame(bencher: Bencher, mode: &str) {
    let mut screen = Headless::new(200, 60).unwrap();
    let typed = if mode == "game" { format!("{GAME}o1 quixotr") } else { "quixotr".to_owned() };
    typed.chars().for_each(|key| screen.press(key).unwrap());
    let mut keys = ['y', '\x08'].into_iter().cycle();
    bencher.bench_local(|| screen.press(keys.next().unwrap()).unwrap());
}

/// Killed on drop, which is outside the timing.
struct Running(
    Box<dyn Child + Send + Sync>,
    #[expect(dead_code, reason = "it keeps the pty open")] Box<dyn MasterPty + Send>,
);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// From starting the binary in a 200×60 pty to the last word of its first frame.
#[divan::bench(sample_count = 40, sample_size = 1)]
fn launch_to_first_frame(bencher: Bencher) {
    let state = tempfile::tempdir().unwrap();
    bencher.bench_local(|| {
        let pty = native_pty_system()
            .openpty(PtySize { rows: 60, cols: 200, ..PtySize::default() })
            .unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_scrabble-tui"));
        command.env("XDG_STATE_HOME", state.path());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, mut output, mut chunk) =
            (pty.master.try_clone_reader().unwrap(), Vec::new(), vec![0; 1 << 16]);
        while memchr::memmem::find(&output, b"quit").is_none() {
            let count = reader.read(&mut chunk).unwrap();
            output.extend_from_slice(&chunk[..count]);
        }
        Running(child, pty.master)
    });
}
