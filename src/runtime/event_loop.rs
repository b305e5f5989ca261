//! One way round: event, message, update, effects, view.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::effects::Effects;
use super::terminal::Screen;
use crate::app::{App, Command, Message, Target, update};
use crate::ui::{Drawn, Theme, view};

/// The longest that a frame waits for a burst of input to end.
const BURST: Duration = Duration::from_millis(30);
/// The longest that a frame waits for a save, so that a turn shows everywhere at once. On a slower
/// disk the frames go on without it, and only the score sheet waits.
const MAX_SAVE_WAIT: Duration = Duration::from_millis(60);
/// The longest that keys typed ahead wait for a game or a list to open. On a disk that hangs they
/// must still get through.
const MAX_INPUT_WAIT: Duration = Duration::from_secs(2);

pub(super) enum Event {
    Message(Message),
    Mouse(Position, fn(Target) -> Message),
    Resize,
    /// The user has come back from another window.
    Focus,
    Repaint,
    Bell,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
    Stop(io::Result<()>),
}

pub(super) struct EventLoop<'a> {
    app: App,
    effects: &'a Effects,
    screen: Screen,
    theme: Theme,
    drawn: Drawn,
    is_stale: bool,
    /// The user has done something since the folder of algorithms was last looked at.
    was_used: bool,
    launched: Instant,
    saving_since: Option<Instant>,
    holding_since: Option<Instant>,
    held_input: VecDeque<Event>,
}

/// Breaks with how the program ends.
type Flow = ControlFlow<io::Result<()>>;

impl<'a> EventLoop<'a> {
    /// Gives the line to share, if the program ends on a finished puzzle.
    pub(super) fn run(
        app: App,
        first: Command,
        effects: &'a Effects,
        events: &Receiver<Event>,
    ) -> io::Result<Option<String>> {
        let theme = Theme::detect(&termprofile::Env);
        let screen = Screen::take_over()?;
        let mut this = Self {
            app,
            effects,
            screen,
            theme,
            drawn: Drawn::default(),
            is_stale: true,
            was_used: true,
            launched: Instant::now(),
            saving_since: None,
            holding_since: None,
            held_input: VecDeque::new(),
        };
        let mut flow =
            [this.time(), Message::Run(first)].into_iter().try_for_each(|it| this.dispatch(it));
        while flow.is_continue() {
            flow = this.turn(events);
        }
        // A signal ends the loop without a Quit, and the time on the clock must still be saved.
        _ = this.dispatch(Message::Run(Command::Quit));
        let parting = this.app.shown().game.and_then(|game| game.line_to_share());
        flow.break_value().unwrap_or(Ok(())).map(|()| parting)
    }

    /// Draws if anything has changed, waits for an event, and takes the burst that comes with it.
    fn turn(&mut self, events: &Receiver<Event>) -> Flow {
        let save_wait =
            self.saving_since.and_then(|since| MAX_SAVE_WAIT.checked_sub(since.elapsed()));
        if save_wait.is_none() {
            self.draw()?;
            // This comes after the frame, so that neither a key nor the launch waits for it.
            if std::mem::take(&mut self.was_used)
                && let Some(listing) = self.effects.scan_algorithms()
            {
                return self.dispatch(Message::Run(listing));
            }
        }
        let wake = self.app.next_wake().map(|at| at.saturating_sub(self.launched.elapsed()));
        let first = match [save_wait.or(wake), self.input_wait()].into_iter().flatten().min() {
            Some(timeout) => events.recv_timeout(timeout).ok(),
            None => events.recv().ok(),
        };
        self.dispatch(self.time())?;
        let began = Instant::now();
        let burst =
            std::iter::from_fn(|| (began.elapsed() < BURST).then(|| events.try_recv().ok())?);
        for event in first.into_iter().chain(burst) {
            match event {
                Event::Message(Message::Key(_) | Message::Paste(_) | Message::Wheel(_))
                | Event::Mouse(..) => self.held_input.push_back(event),
                _ => self.handle(event)?,
            }
            self.release_input()?;
        }
        self.release_input()
    }

    fn input_wait(&self) -> Option<Duration> {
        MAX_INPUT_WAIT.checked_sub(self.holding_since?.elapsed())
    }

    fn release_input(&mut self) -> Flow {
        while self.input_wait().is_none()
            && let Some(event) = self.held_input.pop_front()
        {
            self.was_used = true;
            self.handle(event)?;
        }
        Flow::Continue(())
    }

    fn time(&self) -> Message {
        Message::Time(self.launched.elapsed(), jiff::Timestamp::now())
    }

    fn handle(&mut self, event: Event) -> Flow {
        match event {
            Event::Message(message) => self.dispatch(message)?,
            Event::Mouse(at, message) => {
                self.draw()?;
                if let Some(target) = self.drawn.target_at(at) {
                    self.dispatch(message(target))?;
                }
            }
            Event::Resize => self.is_stale = true,
            Event::Focus => self.was_used = true,
            Event::Repaint => self.screen.forget(),
            Event::Bell => self.screen.ring(),
            #[cfg(unix)]
            Event::Suspend => self.screen.suspend().map_or_else(terminal_failed, Flow::Continue)?,
            #[cfg(unix)]
            Event::Resume => self.screen.resume().map_or_else(terminal_failed, Flow::Continue)?,
            Event::Stop(result) => return Flow::Break(result),
        }
        Flow::Continue(())
    }

    fn dispatch(&mut self, message: Message) -> Flow {
        self.is_stale = true;
        for effect in update(&mut self.app, message) {
            if let Some(event) = self.effects.carry_out(effect) {
                self.handle(event)?;
            }
        }
        let since = |start: Option<Instant>, goes_on: bool| {
            goes_on.then(|| start.unwrap_or_else(Instant::now))
        };
        self.saving_since = since(self.saving_since, self.app.autosave.is_pending());
        self.holding_since = since(self.holding_since, self.app.holds_input());
        Flow::Continue(())
    }

    fn draw(&mut self) -> Flow {
        if !self.is_stale {
            return Flow::Continue(());
        }
        if let Err(error) =
            self.screen.draw(|frame| self.drawn = view(&self.app, &self.theme, frame))
        {
            return terminal_failed(error);
        }
        if let Some(limit) = self.drawn.scroll_limit {
            self.dispatch(Message::Measured(limit))?;
        }
        self.is_stale = false;
        Flow::Continue(())
    }
}

/// A terminal that has gone is an ordinary way to end.
fn terminal_failed(error: io::Error) -> Flow {
    Flow::Break(if io::stdout().is_terminal() { Err(error) } else { Ok(()) })
}
