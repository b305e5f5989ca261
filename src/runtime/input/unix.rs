//! Reads a Unix terminal, and the system's signals.

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{env, thread};

use crossterm::event::{self, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::terminal_keys::{TerminalKeys, alt_arrow};
use crate::app::Message;
use crate::runtime::event_loop::Event;

/// A terminal that has gone without a signal is noticed within this time.
const WATCH_INTERVAL: Duration = Duration::from_millis(500);
/// With a wait of zero, crossterm reports nothing even if input is waiting.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

pub(in crate::runtime) fn listen(events: Sender<Event>) -> io::Result<()> {
    watch_signals(events.clone())?;
    let is_multiplexed = ["TMUX", "STY"].into_iter().any(|name| env::var_os(name).is_some());
    let mut keys = TerminalKeys::new(is_multiplexed);
    thread::spawn(move || {
        let stop = loop {
            match read() {
                Ok(read) if !read.is_empty() => (read.into_iter())
                    .flat_map(|event| translate(event, &mut keys))
                    .for_each(|event| drop(events.send(event))),
                _ if !io::stdout().is_terminal() => break Ok(()),
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => break Err(error),
            }
        };
        events.send(Event::Stop(stop)).ok();
    });
    Ok(())
}

/// The next event. After Esc, this also takes the two that may be the rest of Alt with an arrow.
fn read() -> io::Result<Vec<event::Event>> {
    let next = |wait| event::poll(wait)?.then(event::read).transpose();
    let mut read = Vec::from_iter(next(WATCH_INTERVAL)?);
    if read == [event::Event::Key(KeyCode::Esc.into())] {
        read.extend(next(SHORTEST_WAIT)?);
        read.extend(next(SHORTEST_WAIT)?);
    }
    Ok(alt_arrow(&read).map_or(read, |arrow| vec![arrow]))
}

fn translate(event: event::Event, keys: &mut TerminalKeys) -> Vec<Event> {
    match event {
        event::Event::Key(key) => {
            let pressed = keys.read(key, Instant::now());
            pressed.into_iter().map(|key| Event::Message(Message::Key(key))).collect()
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

fn watch_signals(events: Sender<Event>) -> io::Result<()> {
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
