//! From the terminal's events and the system's signals to ours.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::event_loop::Event;
use crate::app::Message;
use crate::app::key::Key;

/// A terminal that has gone without a signal is noticed within this time.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn read_terminal(events: Sender<Event>) {
    thread::spawn(move || {
        let mut held = Vec::new();
        let stop = loop {
            match event::poll(WATCH_INTERVAL).and_then(|ready| ready.then(event::read).transpose())
            {
                Ok(Some(event)) => translate(event, &mut held)
                    .into_iter()
                    .for_each(|event| drop(events.send(event))),
                _ if !io::stdout().is_terminal() => break Ok(()),
                Ok(None) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => break Err(error),
            }
        };
        events.send(Event::Stop(stop)).ok();
    });
}

#[cfg(unix)]
pub(super) fn watch_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    // Once it is caught, a limit on file size is a failed save like any other.
    let mut signals = signal_hook::iterator::Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ, SIGTSTP, SIGCONT,
    ])?;
    thread::spawn(move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let event = match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Resume,
                _ => Event::Stop(Ok(())),
            };
            events.send(event).ok();
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn watch_signals(_: Sender<Event>) -> io::Result<()> {
    Ok(())
}

fn translate(event: event::Event, held: &mut Vec<char>) -> Vec<Event> {
    match event {
        event::Event::Key(key) => {
            keys(key, held).into_iter().map(|key| Event::Message(Message::Key(key))).collect()
        }
        event::Event::Paste(text) => vec![Event::Message(Message::Paste(text))],
        event::Event::Resize(..) => vec![Event::Resize],
        event::Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => vec![Event::Mouse(at, Message::Click)],
                MouseEventKind::Down(MouseButton::Right) => {
                    vec![Event::Mouse(at, Message::RightClick)]
                }
                MouseEventKind::ScrollUp => vec![Event::Message(Message::Wheel(-1))],
                MouseEventKind::ScrollDown => vec![Event::Message(Message::Wheel(1))],
                _ => Vec::new(),
            }
        }
        event::Event::FocusGained => vec![Event::Focus],
        event::Event::FocusLost => Vec::new(),
    }
}

/// `held` has the character keys that are down, as far as the terminal reports releases.
fn keys(event: KeyEvent, held: &mut Vec<char>) -> Vec<Key> {
    match (event.kind, event.code) {
        // Windows reports releases too, and gives an Alt code only as a release without a press.
        (KeyEventKind::Release, KeyCode::Char(c)) if held.is_empty() => return vec![Key::Char(c)],
        (KeyEventKind::Release, KeyCode::Char(c)) => {
            // If Shift came up first, the release names another character than the press did.
            held.remove(held.iter().position(|&down| down == c).unwrap_or(0));
            return Vec::new();
        }
        (KeyEventKind::Release, _) => return Vec::new(),
        (_, KeyCode::Char(c)) if !held.contains(&c) => held.push(c),
        _ => {}
    }
    let (ctrl, alt) = (
        event.modifiers.contains(KeyModifiers::CONTROL),
        event.modifiers.contains(KeyModifiers::ALT),
    );
    let key = match event.code {
        // AltGr is Ctrl+Alt on Windows. Elsewhere that is a quick Esc before a control key.
        KeyCode::Char(c) if ctrl && alt && (cfg!(windows) || !c.is_ascii()) => {
            return vec![Key::Char(c)];
        }
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char('j' | 'm') if ctrl => Key::Enter,
        KeyCode::Char(c) if ctrl => Key::Ctrl(c.to_ascii_lowercase()),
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
        _ => return Vec::new(),
    };
    // Esc with a key hard on its heels arrives as Alt and that key.
    let follows_esc = alt && matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::Tab | Key::Enter);
    if follows_esc { vec![Key::Esc, key] } else { vec![key] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_quirks_are_taken_out() {
        let char_with =
            |c, modifiers| keys(KeyEvent::new(KeyCode::Char(c), modifiers), &mut Vec::new());
        assert_eq!(char_with('a', KeyModifiers::ALT), [Key::Esc, Key::Char('a')]);
        assert_eq!(char_with('ą', KeyModifiers::ALT | KeyModifiers::CONTROL), [Key::Char('ą')]);
        assert_eq!(char_with('h', KeyModifiers::CONTROL), [Key::Backspace]);
        assert_eq!(char_with('j', KeyModifiers::CONTROL), [Key::Enter]);
    }

    #[test]
    fn a_release_is_text_only_if_nothing_was_pressed() {
        use KeyEventKind::{Press, Release};
        let mut held = Vec::new();
        let events = [('a', Press), ('!', Press), ('a', Release), ('1', Release), ('ñ', Release)];
        let typed = events.map(|(c, kind)| {
            keys(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind), &mut held)
        });
        assert_eq!(typed.concat(), ['a', '!', 'ñ'].map(Key::Char));
    }
}
