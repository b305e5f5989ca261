mod advice;
mod algorithms;
mod architecture;
mod child;
mod clocks;
mod each_other;
mod editor;
mod evening;
mod family;
mod free_scoring;
mod games;
mod jobs;
mod languages;
mod look_up;
mod no_board;
mod ownership;
mod paper;
mod placement;
mod playing;
mod properties;
mod quiet;
mod racks;
mod review;
mod scoreless;
mod standings;
mod study;
mod table;

use super::dialogs::Dialog;
use super::input::{BINDINGS, Binding, Place, When, essentials};
use super::{Ability, Mode, Moment};
use crate::testing::Driver;

#[test]
fn the_manual_has_exactly_the_keys_of_the_table() {
    let row = |binding: &Binding| {
        let place = match binding.place {
            Place::Anywhere => "anywhere".to_owned(),
            Place::In(pane) => format!("{pane:?}"),
            Place::Dialog(_) => return String::new(),
        };
        let is_free =
            binding.needs.is_none_or(|ability| Mode::of(None, Moment::Live).permits(ability));
        let when = match (binding.when, binding.needs) {
            (When::Always, _) if is_free => "always",
            (When::FreeScoring | When::Recalling, _) => "free scoring",
            (_, Some(Ability::EditTurns)) => "keeping score",
            (When::Playing | When::PlayingIdle | When::Covered, _) | (_, Some(Ability::Resign)) => {
                "playing"
            }
            (When::NotPlaying, _) => "all but playing",
            _ => "a game",
        };
        format!("| {place} | {when} | {} | {} |\n", binding.label, binding.title)
    };
    let table: String =
        BINDINGS.iter().filter(|binding| !binding.keys.is_empty()).map(row).collect();
    let (path, manual) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md"),
        include_str!("../../../docs/keys.md"),
    );
    let written = manual.split("|---|\n").nth(1).unwrap().split_inclusive("|\n\n").next().unwrap();
    if std::env::var_os("UPDATE_KEYS").is_some() {
        std::fs::write(path, manual.replace(written, &format!("{table}\n"))).unwrap();
    }
    assert_eq!(written.trim(), table.trim(), "run UPDATE_KEYS=1 cargo test the_manual");
}

/// A screen of each kind, by the keys that lead to it.
const SITUATIONS: [&str; 17] = [
    "<^n><Left>\n",
    "<^n><Left><Left>\n",
    "<^n><Left><Left>\n ",
    "",
    "quiz",
    "/german\n",
    "<Tab>",
    "<BackTab>",
    "<^n><Right>\n-\n",
    "<^n><Right>\n<F8>y<Esc>",
    "<^n><Right><Right>\n<F5>",
    "/today\n",
    "<^n>\nhornets 8F horn\n<F9>\n",
    "<^n>\n",
    "<^n>\n8F horn\nh6 farm",
    "<^n>\n8F horn\n<Left>",
    "<^n>\n8F horn\n<F8>\nq\n<Esc>",
];

#[test]
fn the_menu_lists_at_most_fifteen_entries_and_help_opens_on_five_keys() {
    for keys in SITUATIONS {
        let mut driver = Driver::after(keys);
        assert_eq!(essentials(driver.app.context()).count(), 5, "{keys}");
        let Some(Dialog::Picker(menu)) = driver.keys("/").app.dialogs.top() else {
            panic!("no menu")
        };
        assert!(
            menu.shown().len() <= 15 && menu.shown().iter().all(|item| item.is_available),
            "{keys}"
        );
    }
}
