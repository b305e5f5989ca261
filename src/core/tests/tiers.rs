//! Each tier of the core imports only from those before it, which the compiler cannot hold.

use std::fs;
use std::path::Path;

const TIERS: [&str; 7] = ["base", "tiles", "board", "scoring", "lexicon", "game", "engine"];

/// The paths in this file of `src/core` that lead anywhere but to its own tier or an earlier one.
/// A flat name or a group straight under `core` hides its tier, so it is one of them.
fn forbidden_paths(file: &str, text: &str) -> Vec<String> {
    let module = Vec::from_iter(file.trim_end_matches(".rs").split('/').filter(|&it| it != "mod"));
    let rank = TIERS.iter().position(|&tier| tier == module[0]).expect("the file is in a tier");
    let is_forbidden = |path: &&str| {
        let steps = Vec::from_iter(path.split("::"));
        let climbed = steps.iter().take_while(|&&step| step == "super").count();
        match steps[..] {
            // This is a visibility, as in `pub(in crate::core)`.
            ["crate", "core)"] => false,
            ["crate", "core", tier, _, ..] => !TIERS[..=rank].contains(&tier),
            ["crate", _, ..] => true,
            _ => climbed >= module.len(),
        }
    };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths =
        lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"_:)".contains(c)));
    paths.filter(is_forbidden).map(str::to_owned).collect()
}

#[test]
fn each_tier_imports_only_from_those_before_it() {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/core");
    let mut paths = vec![core.clone()];
    while let Some(path) = paths.pop() {
        let file = path.strip_prefix(&core).unwrap().to_string_lossy().replace('\\', "/");
        if file == "mod.rs" || path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let forbidden = forbidden_paths(&file, &fs::read_to_string(path).unwrap());
            assert_eq!(forbidden, [""; 0], "{file}");
        }
    }
}

#[test]
fn a_later_tier_is_found_however_its_path_is_written() {
    for (file, code, is_allowed) in [
        ("board/play.rs", "use crate::core::tiles::{Rack, Tile};", true),
        ("board/play.rs", "use super::Board;\npub(in crate::core) fn lay() {}", true),
        ("board/play.rs", "use crate::core::scoring::Rules;", false),
        ("board/play.rs", "use crate::core::Rules;", false),
        ("board/play.rs", "use crate::core::{\n    Rules,\n};", false),
        ("board/play.rs", "use crate::core as flat;", false),
        ("board/play.rs", "use super::super::Rules;", false),
        ("board/mod.rs", "use super::Rules;", false),
        ("game/deal.rs", "let best = crate::core::finder::spots(game);", false),
        ("engine/mod.rs", "use crate::formats::gcg;", false),
    ] {
        assert_eq!(forbidden_paths(file, code).is_empty(), is_allowed, "{file}: {code}");
    }
}
