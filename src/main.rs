//! The `scrabble-tui` program.

fn main() -> std::process::ExitCode {
    scrabble_tui::main()
}
