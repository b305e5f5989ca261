use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{PROGRAM, Sandbox};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// The program running in a pty, and the screen that it has drawn.
pub struct Terminal {
    pub emulator: vt100::Parser,
    pub bytes_received: usize,
    pty: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    modes_at_start: String,
}

pub fn spawn(
    sandbox: &Sandbox,
    args: &str,
    (cols, rows): (u16, u16),
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>, String) {
    let pty = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    let modes = modes(&*pty.master);
    let mut command = CommandBuilder::new(PROGRAM);
    command.args(args.split_whitespace());
    command.cwd(sandbox.folder());
    command.env("XDG_STATE_HOME", sandbox.state());
    command.env("XDG_CONFIG_HOME", sandbox.config());
    command.env("WNSEARCHDIR", sandbox.wordnet());
    sandbox.surroundings().into_iter().for_each(|(name, value)| command.env(name, value));
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    ["NO_COLOR", "TMUX", "STY"].into_iter().for_each(|name| command.env_remove(name));
    (pty.master, pty.slave.spawn_command(command).unwrap(), modes)
}

fn modes(pty: &dyn MasterPty) -> String {
    let modes = pty.get_termios().unwrap();
    format!("{:?}", (modes.input_flags, modes.output_flags, modes.local_flags))
}

/// Only Linux has this file. Elsewhere the restored terminal has to do as the sign.
fn is_stopped(process: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/stat")).map_or(true, |it| it.contains(") T "))
}

impl Terminal {
    pub fn start(sandbox: &Sandbox, args: &str) -> Self {
        Self::sized(sandbox, args, (80, 24))
    }

    pub fn sized(sandbox: &Sandbox, args: &str, size: (u16, u16)) -> Self {
        let (pty, child, modes_at_start) = spawn(sandbox, args, size);
        let (sender, output) = mpsc::channel();
        let mut reader = pty.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..count].to_vec()).ok();
            }
        });
        let keyboard = pty.take_writer().unwrap();
        Self {
            emulator: vt100::Parser::new(size.1, size.0, 0),
            bytes_received: 0,
            pty,
            keyboard,
            output,
            child,
            modes_at_start,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        // If the program has ended, whatever waits for it next says so.
        self.keyboard.write_all(keys.as_bytes()).ok();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.pty.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The screen, with each run of spaces as one.
    pub fn text(&self) -> String {
        let rows = self.emulator.screen().rows(0, u16::MAX);
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no '{text}' in:\n{}", self.text());
        self
    }

    /// Waits for the text; false if the program ends without showing it.
    pub fn shows(&mut self, text: &str) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            if self.receive(deadline).is_err() {
                return false;
            }
        }
        true
    }

    /// Waits for the end of a frame, where the caret is put in its place.
    pub fn expect_caret(&mut self, row: u16, column: u16) -> &mut Self {
        while self.emulator.screen().cursor_position() != (row, column) {
            assert!(
                self.receive(Instant::now() + PATIENCE).is_ok(),
                "no caret in:\n{}",
                self.text()
            );
        }
        self
    }

    /// Waits until the program has left the screen and the system has stopped it.
    pub fn expect_stopped(&mut self) -> &mut Self {
        let (deadline, id) =
            (Instant::now() + PATIENCE, self.child.process_id().unwrap().to_string());
        while self.emulator.screen().alternate_screen() || self.emulator.screen().hide_cursor() {
            assert!(self.receive(deadline).is_ok(), "still on the screen");
        }
        while modes(&*self.pty) != self.modes_at_start || !is_stopped(&id) {
            assert!(Instant::now() < deadline, "not stopped");
        }
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
        self
    }

    /// Waits for the program to end, and gives its exit code.
    pub fn ended(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.receive(deadline) {
                Ok(()) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return self.child.wait().unwrap().exit_code();
                }
                Err(RecvTimeoutError::Timeout) => panic!("still running:\n{}", self.text()),
            }
        }
    }

    pub fn quit(&mut self) {
        assert_eq!(self.send("\x03").ended(), 0, "{}", self.text());
        self.assert_restored();
    }

    pub fn assert_restored(&self) {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(modes(&*self.pty), self.modes_at_start);
    }

    fn receive(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.bytes_received += bytes.len();
        self.emulator.process(&bytes);
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
