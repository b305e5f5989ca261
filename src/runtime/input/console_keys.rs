//! What a Windows console's records of keys mean.
//!
//! crossterm reads these too, but drops the virtual key. Without that, an Alt code cannot be told from
//! the stray releases that Windows Terminal sends, and Ctrl+C on a Russian layout is a Russian letter.

use super::{by_word, with_alt, with_ctrl};
use crate::app::key::Key;

/// The bits of a record's control state. Alt and Ctrl each have one for the left key and one for the right.
pub(super) const ALT: u32 = 0x1 | 0x2;
pub(super) const CTRL: u32 = 0x4 | 0x8;
pub(super) const SHIFT: u32 = 0x10;

const ALT_KEY: u16 = 0x12;

#[derive(Clone, Copy, Debug)]
pub(super) struct KeyRecord {
    pub is_down: bool,
    /// Which key it is. The keys of letters are A to Z, even where the layout has another alphabet.
    pub virtual_key: u16,
    /// The UTF-16 unit that the key types, or 0.
    pub text: u16,
    pub modifiers: u32,
}

#[derive(Default)]
pub(super) struct ConsoleKeys {
    /// The first half of a character that takes two records.
    surrogate: Option<u16>,
}

impl ConsoleKeys {
    pub(super) fn read(&mut self, record: KeyRecord) -> Option<Key> {
        let KeyRecord { is_down, virtual_key, text, modifiers } = record;
        if !is_down {
            // An Alt code comes with the release of Alt. So does a pasted symbol that the layout lacks.
            return (virtual_key == ALT_KEY).then(|| self.character(text))?;
        }
        let named = named_key(virtual_key, modifiers & SHIFT != 0);
        match (modifiers & CTRL != 0, modifiers & ALT != 0) {
            (false, false) => named.or_else(|| self.character(text)),
            // Windows reports AltGr as Ctrl and Alt together.
            (true, true) => self.character(text),
            (true, false) => named.map(by_word).or_else(|| letter(virtual_key).map(with_ctrl)),
            (false, true) => with_alt(named.or_else(|| letter(virtual_key).map(Key::Char))?),
        }
    }

    fn character(&mut self, unit: u16) -> Option<Key> {
        let units = self.surrogate.take().into_iter().chain([unit]);
        let character = char::decode_utf16(units).last()?.ok();
        self.surrogate = character.is_none().then_some(unit);
        character.filter(|it| !it.is_control()).map(Key::Char)
    }
}

fn letter(virtual_key: u16) -> Option<char> {
    let byte = u8::try_from(virtual_key).ok().filter(u8::is_ascii_uppercase)?;
    Some(byte.to_ascii_lowercase().into())
}

fn named_key(virtual_key: u16, has_shift: bool) -> Option<Key> {
    Some(match u8::try_from(virtual_key).ok()? {
        0x08 => Key::Backspace,
        0x09 if has_shift => Key::BackTab,
        0x09 => Key::Tab,
        0x0d => Key::Enter,
        0x1b => Key::Esc,
        0x21 => Key::PageUp,
        0x22 => Key::PageDown,
        0x23 => Key::End,
        0x24 => Key::Home,
        0x25 => Key::Left,
        0x26 => Key::Up,
        0x27 => Key::Right,
        0x28 => Key::Down,
        0x2e => Key::Delete,
        function @ 0x70..=0x87 => Key::F(function - 0x6f),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A record is four hexadecimal numbers: down or up, the virtual key, the text and the control state.
    fn read(records: &str) -> Vec<Key> {
        let mut keys = ConsoleKeys::default();
        let read = |record: &str| {
            let mut numbers = record.split_whitespace().map(|it| u16::from_str_radix(it, 16));
            let [down, virtual_key, text, state] =
                [(); 4].map(|()| numbers.next().unwrap().unwrap());
            keys.read(KeyRecord { is_down: down == 1, virtual_key, text, modifiers: state.into() })
        };
        records.split(',').filter_map(read).collect()
    }

    fn typed(text: &str) -> Vec<Key> {
        text.chars().map(Key::Char).collect()
    }

    #[test]
    fn a_key_types_once_even_if_shift_comes_up_first() {
        assert_eq!(
            read("1 41 61 0, 0 41 61 0, 1 10 0 10, 1 31 21 10, 0 10 0 0, 0 31 31 0"),
            typed("a!")
        );
    }

    #[test]
    fn the_releases_of_the_terminals_own_shortcuts_type_nothing() {
        // These are Ctrl+V and Ctrl+=, each with Ctrl let go last and then first.
        assert_eq!(read("1 11 0 8, 0 56 16 8, 0 56 76 0, 0 bb 0 8, 0 bb 3d 0, 0 11 0 0"), []);
    }

    #[test]
    fn a_dead_key_types_only_the_letter_that_it_makes() {
        assert_eq!(read("1 dd 0 0, 0 dd b4 0, 1 45 e9 0, 0 45 65 0"), typed("é"));
    }

    #[test]
    fn alt_codes_pastes_and_altgr_are_text() {
        // This is Alt+97, and then Alt+0241 while another key is still down.
        assert_eq!(read("1 12 0 2, 1 69 0 2, 0 69 0 2, 1 67 0 2, 0 67 0 2, 0 12 61 0"), typed("a"));
        assert_eq!(read("1 4e 6e 0, 1 12 0 2, 1 60 0 2, 0 12 f1 0, 0 4e 6e 0"), typed("nñ"));
        assert_eq!(read("1 12 0 2, 0 12 0 0"), []);
        assert_eq!(read("1 0 436 0, 0 0 436 0"), typed("ж"));
        assert_eq!(read("1 0 d83d 0, 0 0 d83d 0, 1 0 de00 0, 0 0 de00 0"), typed("😀"));
        assert_eq!(read("1 41 105 9, 0 41 105 9, 1 51 40 9, 1 42 0 9"), typed("ą@"));
    }

    #[test]
    fn ctrl_shortcuts_go_by_the_key_and_not_by_the_layouts_letter() {
        assert_eq!(read("1 43 441 0, 1 43 3 8, 0 43 3 8"), [Key::Char('с'), Key::Ctrl('c')]);
        assert_eq!(read("1 4e 0 4, 1 48 8 8"), [Key::Ctrl('n'), Key::Backspace]);
    }

    #[test]
    fn alt_moves_by_a_word_or_does_nothing() {
        assert_eq!(
            read("1 25 0 2, 1 27 0 8, 1 42 62 2"),
            [Key::WordLeft, Key::WordRight, Key::WordLeft]
        );
        assert_eq!(read("1 44 64 2, 1 0d 0d 2, 1 1b 1b 2, 1 73 0 2, 1 20 20 2"), []);
    }

    #[test]
    fn keys_with_names_have_them() {
        let keys = [Key::BackTab, Key::Enter, Key::F(1), Key::F(9), Key::Up, Key::Delete];
        assert_eq!(read("1 9 9 10, 1 d d 0, 1 70 0 0, 1 78 0 0, 1 26 0 100, 1 2e 0 100"), keys);
    }
}
