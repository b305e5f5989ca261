//! Lists the data files under assets/, so that adding a language or a board is adding a file.
#![allow(clippy::print_stdout)]

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    embed("tiles", "toml")?;
    let boards = embed("boards", "board")?.join(",").replace(".board", "");
    println!("cargo::rustc-env=BUILT_IN_BOARDS={boards}");
    let labelled = embed("everyday", "txt")?;
    if embed("offensive", "txt")? != labelled {
        return Err("assets/everyday and assets/offensive must have the same languages".into());
    }
    println!("cargo::rustc-env=LABELLED_LANGUAGES={}", labelled.join(",").replace(".txt", ""));
    Ok(())
}

/// Writes an array expression that holds the text of each file, in order of name, and gives the names.
fn embed(folder: &str, extension: &str) -> Result<Vec<String>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/{folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(Path::new("assets").join(folder))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|it| it == extension) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();

    let mut code = String::from("[");
    for name in &names {
        let path = format!("/assets/{folder}/{name}");
        write!(code, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})),")?;
    }
    code.push(']');
    fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs")), code)?;
    Ok(names)
}
