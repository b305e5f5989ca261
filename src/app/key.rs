//! Key presses, and the keys that messages name. The table of bindings binds these same keys.

use std::fmt;

/// A key press, with the terminals' quirks already taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    /// An arrow with Ctrl or Alt.
    WordLeft,
    WordRight,
    Home,
    End,
    PageUp,
    PageDown,
}

pub(crate) const MENU: Key = Key::Char('/');
pub(crate) const HELP: Key = Key::F(1);
pub(crate) const SHEET: Key = Key::F(2);
pub(crate) const EDIT: Key = Key::F(2);
pub(crate) const COMPARE: Key = Key::F(3);
pub(crate) const UNSEEN: Key = Key::F(3);
pub(crate) const CHALLENGE: Key = Key::F(4);
pub(crate) const HINT: Key = Key::F(5);
pub(crate) const BEST_SPOT: Key = Key::F(5);
pub(crate) const BEST_PLAYS: Key = Key::F(6);
pub(crate) const BREAKDOWN: Key = Key::F(7);
pub(crate) const END: Key = Key::F(8);
pub(crate) const REVIEW: Key = Key::F(9);
pub(crate) const QUIT: Key = Key::Ctrl('c');
pub(crate) const LOOK_UP: Key = Key::Ctrl('f');
pub(crate) const NEW_GAME: Key = Key::Ctrl('n');
pub(crate) const REMATCH: Key = Key::Ctrl('r');
pub(crate) const USUAL_RULES: Key = Key::Ctrl('r');
pub(crate) const OPEN: Key = Key::Ctrl('o');
pub(crate) const EXPORT: Key = Key::Ctrl('s');
pub(crate) const CLOCK: Key = Key::Ctrl('t');
pub(crate) const UNDO: Key = Key::Ctrl('z');
pub(crate) const REDO: Key = Key::Ctrl('y');
pub(crate) const SAVE: Key = Key::Ctrl('s');
pub(crate) const AND: Key = Key::Char('&');
pub(crate) const ALLOW: Key = Key::Char('+');
pub(crate) const FORBID: Key = Key::Ctrl('x');
pub(crate) const SORT: Key = Key::Char('=');
pub(crate) const LAY: Key = Key::Char('=');
pub(crate) const ANNOTATE: Key = Key::Char('#');

/// `{}` gives `Ctrl+Z`, and `{:#}` the hint line's shorter `^Z`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) if f.alternate() => write!(f, "^{}", c.to_ascii_uppercase()),
            Self::Ctrl(c) => write!(f, "Ctrl+{}", c.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            other => write!(f, "{other:?}"),
        }
    }
}
