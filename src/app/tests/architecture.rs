//! Rules about the source itself, which the compiler cannot hold.

use std::fs;
use std::path::Path;

/// The name and the code of each file under these folders of `src`, without tests and comments.
fn sources(folders: &[&str]) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = Vec::from_iter(folders.iter().map(|folder| root.join(folder)));
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("tests") || name.contains("snapshots") {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        files.push((name, Vec::from_iter(code).join("\n")));
    }
    assert!(!files.is_empty());
    files
}

fn files_with(folders: &[&str], texts: &[impl AsRef<str>]) -> Vec<String> {
    let has_any = |code: &str| texts.iter().any(|text| code.contains(text.as_ref()));
    sources(folders).into_iter().filter(|(_, code)| has_any(code)).map(|(name, _)| name).collect()
}

#[test]
fn each_layer_of_the_model_imports_only_from_those_below_it() {
    let layers = ["input", "dialogs", "features", "screens", "widgets"];
    for (depth, layer) in layers.iter().enumerate() {
        let above = Vec::from_iter(
            layers[..depth]
                .iter()
                .flat_map(|above| [format!("app::{above}"), format!("super::{above}")]),
        );
        assert_eq!(files_with(&[&format!("app/{layer}")], &above), [""; 0], "{above:?}");
    }
}
