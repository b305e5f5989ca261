//! Learns the values of leaves from self-play, and writes them to assets/leaves.txt.

fn main() -> std::io::Result<()> {
    let text = scrabble_tui::internals::train_leaves(3, 4000);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/leaves.txt"), text)
}
