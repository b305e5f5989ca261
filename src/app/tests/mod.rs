mod free_scoring;
mod games;
mod ownership;
mod properties;

use super::input::{BINDINGS, Binding, Place};

#[test]
fn the_manual_has_exactly_the_keys_of_the_table() {
    let row = |binding: &Binding| {
        let place = match binding.place {
            Place::Anywhere => "anywhere".to_owned(),
            Place::In(pane) => format!("{pane:?}"),
            Place::WordOrAlgorithm => "Word, Algorithm".to_owned(),
            Place::Dialog(_) => return String::new(),
        };
        format!("| {place} | {} | {} |\n", binding.label, binding.title)
    };
    let table: String =
        BINDINGS.iter().filter(|binding| !binding.keys.is_empty()).map(row).collect();
    assert!(
        include_str!("../../../docs/keys.md").contains(&format!("|---|\n{table}\n")),
        "docs/keys.md should have:\n{table}"
    );
}
