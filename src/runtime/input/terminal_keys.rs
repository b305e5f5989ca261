//! What a Unix terminal's keys mean.
//!
//! A terminal sends Alt with a key as Esc and that key. So a real Esc that is followed at once by typing
//! looks like an Alt chord, and only the rest of the typing tells the two apart.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::{by_word, with_alt, with_ctrl};
use crate::app::key::{Key, QUIT};

/// Keys that were held up on the way, as by a slow network, arrive closer together than this.
const SAME_BURST: Duration = Duration::from_millis(30);
/// tmux and screen hold an Esc back for up to half a second, so there it joins keys at typing speed.
const TYPING_SPEED: Duration = Duration::from_millis(300);

pub(super) struct TerminalKeys {
    /// How soon typing must follow an unused Alt chord to show that it was Esc and a key.
    window: Duration,
    unused_chord: Option<(Key, Instant)>,
}

impl TerminalKeys {
    pub(super) fn new(is_multiplexed: bool) -> Self {
        Self { window: if is_multiplexed { TYPING_SPEED } else { SAME_BURST }, unused_chord: None }
    }

    pub(super) fn read(&mut self, event: KeyEvent, now: Instant) -> Vec<Key> {
        let chord = self.unused_chord.take().filter(|&(_, at)| now - at <= self.window);
        let Some(key) = without_alt(event) else { return Vec::new() };
        if event.modifiers.contains(KeyModifiers::ALT) && key != QUIT {
            let meant = with_alt(key);
            self.unused_chord = meant.is_none().then_some((key, now));
            return Vec::from_iter(meant);
        }
        match (chord, key) {
            (Some((first, _)), Key::Char(_)) => vec![Key::Esc, first, key],
            _ => vec![key],
        }
    }
}

/// PuTTY, rxvt and some of iTerm's settings send Alt with an arrow as Esc and the arrow's own code,
/// which crossterm reads as Esc and two characters.
pub(super) fn alt_arrow(events: &[Event]) -> Option<Event> {
    let codes = Vec::from_iter(events.iter().map(|it| it.as_key_event().map(|key| key.code)));
    let [Some(KeyCode::Esc), Some(KeyCode::Char('[')), Some(KeyCode::Char(letter))] = codes[..]
    else {
        return None;
    };
    let arrows = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];
    let (_, arrow) = ('A'..).zip(arrows).find(|&(own, _)| own == letter)?;
    Some(Event::Key(KeyEvent::new(arrow, KeyModifiers::ALT)))
}

fn without_alt(event: KeyEvent) -> Option<Key> {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let key = match event.code {
        KeyCode::Char(c) if ctrl => with_ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(if ctrl { by_word(key) } else { key })
}

#[cfg(test)]
mod tests {
    use KeyCode::{Char, Enter, Left, Right};

    use super::*;

    const PLAIN: KeyModifiers = KeyModifiers::NONE;
    const ALT: KeyModifiers = KeyModifiers::ALT;
    const CTRL: KeyModifiers = KeyModifiers::CONTROL;

    /// Each event has its time in milliseconds.
    fn read(is_multiplexed: bool, events: &[(u64, KeyModifiers, KeyCode)]) -> Vec<Key> {
        let (mut keys, start) = (TerminalKeys::new(is_multiplexed), Instant::now());
        let read = |&(at, modifiers, code)| {
            keys.read(KeyEvent::new(code, modifiers), start + Duration::from_millis(at))
        };
        events.iter().flat_map(read).collect()
    }

    #[test]
    fn option_with_an_arrow_moves_by_a_word_whatever_follows() {
        let events = [(0, ALT, Char('b')), (0, PLAIN, Char('x')), (0, ALT, Char('f'))];
        assert_eq!(read(true, &events), [Key::WordLeft, Key::Char('x'), Key::WordRight]);
        let events = [(0, ALT, Left), (0, CTRL, Right)];
        assert_eq!(read(false, &events), [Key::WordLeft, Key::WordRight]);

        let events = [KeyCode::Esc, Char('['), Char('D')].map(|code| Event::Key(code.into()));
        assert_eq!(alt_arrow(&events), Some(Event::Key(KeyEvent::new(Left, ALT))));
        assert_eq!(alt_arrow(&events[..2]), None);
    }

    #[test]
    fn other_alt_chords_do_nothing() {
        let events = [
            (0, ALT, Char('d')),
            (0, ALT, Enter),
            (0, ALT | CTRL, Char('u')),
            (0, PLAIN, Left),
            (0, ALT, Char('.')),
            (100, PLAIN, Char('s')),
        ];
        assert_eq!(read(false, &events), [Key::Left, Key::Char('s')]);
    }

    #[test]
    fn esc_with_typing_on_its_heels_is_esc() {
        let meant = [Key::Esc, Key::Char('q'), Key::Char('i')];
        assert_eq!(read(false, &[(0, ALT, Char('q')), (1, PLAIN, Char('i'))]), meant);
        assert_eq!(read(true, &[(0, ALT, Char('q')), (200, PLAIN, Char('i'))]), meant);
        assert_eq!(read(false, &[(0, ALT | CTRL, Char('c'))]), [QUIT]);
    }

    #[test]
    fn backspace_and_enter_may_come_as_control_keys() {
        let events = [(0, CTRL, Char('h')), (0, CTRL, Char('j'))];
        assert_eq!(read(false, &events), [Key::Backspace, Key::Enter]);
    }
}
