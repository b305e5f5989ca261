//! What version 0.2.0 added to the promises. Its library has the same items as 0.1.0's.

mod autoplay;
mod commands;
mod review;
mod rule_files;
mod tile_sets;

#[cfg(unix)]
mod danish_game;
#[cfg(unix)]
mod dealt_games;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod state;
#[cfg(unix)]
mod table_games;

use serde_json::Value;

use super::json::assert_objects;
use crate::sandbox::Sandbox;

fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("own.txt", "fa\nfarm\nfarms\nhorn\nhorns\nthorn\nzen\n")
        .write("algorithm.toml", include_str!("../../../fixtures/files-2/algorithm.toml"))
        .write("tiles.toml", include_str!("../../../fixtures/files-2/tiles.toml"))
        .write("cross.board", include_str!("../../../fixtures/files-2/cross.board"));
    sandbox
}

#[track_caller]
fn assert_prints(args: &str, input: &str, status: i32, stdout: &str) {
    let ran = with_files().run(args, input);
    assert_eq!((ran.status, ran.stdout.as_str()), (status, stdout), "{args}: {}", ran.stderr);
}

#[track_caller]
fn assert_json(args: &str, input: &str, status: i32, expected: &[Value]) -> Vec<Value> {
    assert_objects(&with_files().run(args, input), status, expected)
}
