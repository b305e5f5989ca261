use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_scrabble-tui");

/// A working folder with state and configuration folders of its own.
pub struct Sandbox(TempDir, &'static str);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self::in_locale("C")
    }

    pub fn in_locale(locale: &'static str) -> Self {
        Self(TempDir::new().unwrap(), locale)
    }

    /// Keeps the machine's own language, word lists and aspell from the program. A test may put
    /// lists in `dict` and programs in `bin`.
    pub fn surroundings(&self) -> [(&'static str, OsString); 6] {
        [
            ("LANGUAGE", "".into()),
            ("LC_ALL", "".into()),
            ("LC_MESSAGES", "".into()),
            ("LANG", self.1.into()),
            ("SCRABBLE_TUI_DICT", self.folder().join("dict").into()),
            ("PATH", self.folder().join("bin").into()),
        ]
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn state(&self) -> PathBuf {
        self.folder().join("state")
    }

    pub fn config(&self) -> PathBuf {
        self.folder().join("config")
    }

    /// Nothing is there unless a test puts it there, whatever the machine has installed.
    pub fn wordnet(&self) -> PathBuf {
        self.folder().join("wordnet")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder()).env("XDG_STATE_HOME", self.state());
        command.env("XDG_CONFIG_HOME", self.config());
        command.env("WNSEARCHDIR", self.wordnet());
        // A shell needs the real PATH to find its tools.
        let is_wanted = |(name, _): &(&str, _)| program == PROGRAM || *name != "PATH";
        command.envs(self.surroundings().into_iter().filter(is_wanted));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the program with these arguments, which are split at spaces, and this input.
    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(PROGRAM).args(args.split_whitespace()).spawn().unwrap();
        // A command that reads nothing may have gone already.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

/// What advice names on this system, where on Debian it names this package.
#[cfg(unix)]
pub fn package(on_debian: &str) -> &str {
    if Path::new("/etc/debian_version").exists() { on_debian } else { "aspell" }
}
