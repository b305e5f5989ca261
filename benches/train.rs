//! Learns the values of leaves from self-play, or the winning chances, and writes them to assets/.

use scrabble_tui::internals::{train_chances, train_leaves};

fn main() -> std::io::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let text = match name.as_str() {
        "leaves" => train_leaves(3, 4000),
        "chances" => train_chances(20_000),
        _ => return Err(std::io::Error::other("name `leaves` or `chances`")),
    };
    std::fs::write(format!("{}/assets/{name}.txt", env!("CARGO_MANIFEST_DIR")), text)
}
