//! Reads a Windows console.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm_winapi::{
    Console, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent, ScreenBuffer,
};
use ratatui::layout::Position;

use super::console_keys::{ALT, CTRL, ConsoleKeys, KeyRecord, SHIFT};
use crate::app::Message;
use crate::runtime::event_loop::Event;

pub(in crate::runtime) fn listen(events: Sender<Event>) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    thread::spawn(move || {
        let (mut keys, mut buttons) = (ConsoleKeys::default(), Buttons::default());
        let error = loop {
            let read = match console.read_single_input_event() {
                Ok(InputRecord::KeyEvent(record)) => presses(&record, &mut keys),
                Ok(InputRecord::MouseEvent(mouse)) => Vec::from_iter(buttons.read(mouse)),
                Ok(InputRecord::WindowBufferSizeEvent(_)) => vec![Event::Resize],
                Ok(InputRecord::FocusEvent(focus)) if focus.set_focus => vec![Event::Focus],
                Ok(InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_)) => Vec::new(),
                Err(error) => break error,
            };
            read.into_iter().for_each(|event| drop(events.send(event)));
        };
        events.send(Event::Stop(Err(error))).ok();
    });
    Ok(())
}

/// The console merges the repeats of a key that is held down into one record.
fn presses(record: &KeyEventRecord, keys: &mut ConsoleKeys) -> Vec<Event> {
    let held = [ALT, CTRL, SHIFT].into_iter().filter(|&it| record.control_key_state.has_state(it));
    let key = keys.read(KeyRecord {
        is_down: record.key_down,
        virtual_key: record.virtual_key_code,
        text: record.u_char,
        modifiers: held.sum(),
    });
    let repeats = (0..record.repeat_count.max(1)).filter_map(|_| key);
    repeats.map(|key| Event::Message(Message::Key(key))).collect()
}

/// The buttons that are down. A record has only their state, and a click is a change in it.
#[derive(Default)]
struct Buttons {
    left: bool,
    right: bool,
}

impl Buttons {
    fn read(&mut self, mouse: MouseEvent) -> Option<Event> {
        let state = mouse.button_state;
        let now = Self { left: state.left_button(), right: state.right_button() };
        let before = std::mem::replace(self, now);
        let click = match mouse.event_flags {
            EventFlags::MouseWheeled => {
                let by = if state.scroll_down() { 1 } else { -1 };
                return Some(Event::Message(Message::Wheel(by)));
            }
            EventFlags::MouseMoved | EventFlags::MouseHwheeled => return None,
            _ if self.left && !before.left => Message::Click,
            _ if self.right && !before.right => Message::RightClick,
            _ => return None,
        };
        // The row counts from the top of the scrollback, and not from the top of the window.
        let top = ScreenBuffer::current().and_then(|it| it.info()).ok()?.terminal_window().top;
        let (x, y) = (mouse.mouse_position.x, mouse.mouse_position.y.checked_sub(top)?);
        Some(Event::Mouse(Position::new(x.try_into().ok()?, y.try_into().ok()?), click))
    }
}
