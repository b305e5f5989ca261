//! Reads the table of bindings: for a key press, and for the hint line.

use super::bindings::{BINDINGS, Binding, When};
use super::{Action, App, Key, Pane, Viewing};

/// A key and what it does.
pub(crate) type Hint = (&'static str, &'static str);

impl App {
    pub(super) fn press(&mut self, key: Key, insisted: bool) {
        let bound = |binding: &'static Binding| {
            Some((binding, binding.keys.iter().find(|(own, _)| *own == key)?.1))
        };
        let here: Vec<_> =
            BINDINGS.iter().filter(|binding| binding.is_in_focus(self)).filter_map(bound).collect();
        match (here.iter().find(|(binding, _)| binding.is_available(self)), key) {
            (Some(&(_, action)), _) => self.perform(action, insisted),
            (None, Key::Char(' ')) if self.focus != Pane::Word => {}
            (None, Key::Char(c)) => self.type_text(c.encode_utf8(&mut [0; 4])),
            (None, _) if here.iter().any(|(binding, _)| binding.when == When::InGame) => {
                self.say_needs_game()
            }
            (None, _) => {}
        }
    }

    pub(super) fn say_needs_game(&mut self) {
        self.say("That needs a game. Ctrl+N starts one.");
    }
}

/// Whether the key quits, which it does even in a dialog.
pub(super) fn quits(key: Key) -> bool {
    BINDINGS.iter().any(|binding| binding.keys.contains(&(key, Action::Quit)))
}

/// The keys that apply now: those that can go if the line is short, most useful first, then those
/// that always stay.
pub(crate) fn hints(app: &App) -> (Vec<Hint>, Vec<Hint>) {
    if let Some(dialog) = &app.dialog {
        return (dialog.hints(), vec![("Esc", dialog.escape_verb())]);
    }
    let applies = |binding: &&Binding| binding.is_in_focus(app) && binding.is_available(app);
    let (anywhere, here): (Vec<&Binding>, _) =
        BINDINGS.iter().filter(applies).partition(|it| it.place == super::Place::Anywhere);
    let next_pane = match app.focus.next() {
        Pane::Word => "word",
        Pane::Board => "board",
        Pane::Algorithm => "algorithm",
    };
    let is_empty = app.entry.line.is_empty();
    let escape = match app.viewing {
        Viewing::Latest => (!is_empty && app.focus == Pane::Word).then_some("clear"),
        Viewing::Turn(_) => Some("back"),
        Viewing::Correcting(_) => Some("cancel"),
    };

    let mut optional: Vec<Hint> = here.iter().filter_map(|binding| binding.hint).collect();
    optional.push(("Tab", next_pane));
    optional.extend(app.intent().verb().map(|verb| ("Enter", verb)));
    optional.extend(escape.map(|verb| ("Esc", verb)));
    optional.extend(app.viewed().map(|_| ("F6", "best plays")));
    optional.extend(anywhere.iter().filter_map(|binding| binding.hint));
    optional.push(if app.game().is_some() { ("^Z", "undo") } else { ("^N", "new game") });
    (optional, vec![(if is_empty { "/" } else { "^P" }, "menu"), ("F1", "help"), ("^C", "quit")])
}
