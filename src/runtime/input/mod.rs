//! From the terminal's input to our events. Unix sends bytes, and Windows sends records of keys. What
//! each of them means is worked out in a module that builds, and is tested, on every system.

#[cfg(any(windows, test))]
mod console_keys;
#[cfg(any(unix, test))]
mod terminal_keys;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::listen;
#[cfg(windows)]
pub(super) use windows::listen;

use crate::app::key::Key;

/// Some terminals send Backspace as Ctrl+H, and Enter as Ctrl+J.
fn with_ctrl(letter: char) -> Key {
    match letter.to_ascii_lowercase() {
        'h' => Key::Backspace,
        'j' | 'm' => Key::Enter,
        letter => Key::Ctrl(letter),
    }
}

/// Ctrl with an arrow moves by a word, as in most programs.
fn by_word(key: Key) -> Key {
    match key {
        Key::Left => Key::WordLeft,
        Key::Right => Key::WordRight,
        other => other,
    }
}

/// What a key does with Alt. The chords that would type, accept or close something do nothing.
fn with_alt(key: Key) -> Option<Key> {
    match key {
        // A Mac sends Option+← and Option+→ as these two.
        Key::Char('b') => Some(Key::WordLeft),
        Key::Char('f') => Some(Key::WordRight),
        Key::Char(_) | Key::Ctrl(_) | Key::F(_) | Key::Enter | Key::Esc | Key::Tab => None,
        other => Some(by_word(other)),
    }
}
