//! What version 0.3.0 added to the promises. It wrote the fixtures in `state-3`, which must never be
//! made again by a later one.

mod commands;

#[cfg(unix)]
mod games;
#[cfg(unix)]
mod state;

use crate::sandbox::Sandbox;

pub const ALGORITHMS: &str = "config/scrabble-tui/algorithms";

pub fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    let record = |turn| format!("#player1 a Ann\n#player2 b Bo\n>a: {turn}\n");
    sandbox
        .write("own.txt", "grain\nretains\nsearing\ntrain\n")
        .write("solved.gcg", record("AEINRST 8D TRAIN +12 12"))
        .write("unsolved.gcg", record("AEGINRS 8D GRAIN +16 16"))
        .write(&format!("{ALGORITHMS}/rich.toml"), "# Mine\nvowel = 5\n");
    sandbox
}

#[cfg(unix)]
pub fn with_state(name: &str, text: &str) -> Sandbox {
    let sandbox = with_files();
    let folder = sandbox.folder().canonicalize().unwrap();
    sandbox.write(name, text.replace("FOLDER", folder.to_str().unwrap()));
    sandbox
}
