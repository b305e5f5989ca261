//! The keys for the hint line.

use super::keymap::dialog_bindings;
use super::{BINDINGS, Binding, Place};
use crate::app::key::{HELP, Key, MENU, NEW_GAME, QUIT, UNDO};
use crate::app::widgets::Keys;
use crate::app::{Ability, Context, Moment, Pane};

/// A key and what it does.
pub(crate) type Hint = (String, &'static str);

/// The hints that can go if the line is short, most useful first, then those that always stay.
pub(crate) fn hints(context: Context, keys: Option<Keys>) -> (Vec<Hint>, Vec<Hint>) {
    let hint = |key: Key, word| (format!("{key:#}"), word);
    if let Some(Keys { layers, enter, escape }) = keys {
        let rows = dialog_bindings(layers).filter(|row| row.applies(context));
        let enter = enter.map(|verb| hint(Key::Enter, verb));
        let own = enter.into_iter().chain(rows.filter_map(|row| row.hint.clone()));
        return (own.collect(), vec![hint(Key::Esc, escape)]);
    }
    let Context { shown, focus, preview, .. } = context;
    let hinted = |anywhere: bool| {
        let rows = rows_here(context).filter(move |row| (row.place == Place::Anywhere) == anywhere);
        rows.filter_map(|row| row.hint.clone())
    };
    let next_pane = match focus.pane.next(shown.has_board()) {
        Pane::Word => "word",
        Pane::Board => "board",
        Pane::Algorithm => "algorithm",
    };
    let escape = match (shown.past_turn(), shown.draft) {
        _ if shown.moment == Moment::Studying && shown.text().is_empty() => Some("close"),
        (None, _) => (!shown.text().is_empty() && focus.pane == Pane::Word).then_some("clear"),
        (_, None) => Some("back"),
        _ => Some("cancel"),
    };
    let last = match shown.game {
        Some(_) if shown.permits(Ability::Undo) => Some(hint(UNDO, "undo")),
        _ => shown.permits(Ability::Switch).then(|| hint(NEW_GAME, "new game")),
    };
    let optional = hinted(false)
        .chain(shown.has_board().then(|| hint(Key::Tab, next_pane)))
        .chain(preview.intent.verb(shown.game.is_some()).map(|verb| hint(Key::Enter, verb)))
        .chain(escape.map(|verb| hint(Key::Esc, verb)))
        .chain(hinted(true))
        .chain(last);
    (optional.collect(), vec![hint(MENU, "menu"), hint(HELP, "help"), hint(QUIT, "quit")])
}

/// The five keys that matter most here, each with what it does.
pub(crate) fn essentials(context: Context) -> impl Iterator<Item = Hint> {
    rows_here(context).filter_map(|row| row.essential.clone()).take(5)
}

fn rows_here(context: Context) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(move |row| row.is_in_focus(context) && row.applies(context))
}
