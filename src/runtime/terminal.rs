use std::io::{self, Stdout};
use std::mem::ManuallyDrop;

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::basic_colours::FrameWriter;
use crate::platform::Platform;

/// In the other keypad mode, which a program may have left on, keypad Enter sends a code that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// The terminal in full-screen mode, until this is dropped or the program panics.
pub(super) struct Screen {
    /// Its own drop prints to stderr on failure, which aborts once the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<FrameWriter<Stdout>>>>,
}

impl Screen {
    pub(super) fn take_over() -> io::Result<Self> {
        // Under NO_COLOR crossterm would cancel bold and reverse too; our theme drops the colours.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(FrameWriter::new(io::stdout()));
        let screen = Self { terminal: ManuallyDrop::new(Terminal::new(backend)?) };

        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A panic on a worker must not leave the others drawing on a restored terminal.
            std::process::exit(2);
        }));
        set_up()?;
        Ok(screen)
    }

    /// Makes the next frame draw everything, since something else may have written on the screen.
    pub(super) fn forget(&mut self) {
        // Resizing to the same size clears the screen without asking the terminal for its cursor.
        let area = self.terminal.get_frame().area();
        self.terminal.resize(area).ok();
    }

    /// Gives the terminal back to the shell, and stops the process until it is continued.
    #[cfg(unix)]
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        restore();
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.resume()
    }

    /// Takes the terminal again, whatever modes the shell has left it in.
    #[cfg(unix)]
    pub(super) fn resume(&mut self) -> io::Result<()> {
        restore();
        set_up().map(|()| self.forget())
    }

    pub(super) fn ring(&self) {
        execute!(io::stdout(), style::Print('\x07')).ok();
    }

    pub(super) fn draw(&mut self, view: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(view).map(drop)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn set_up() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        terminal::Clear(terminal::ClearType::All),
        EnableMouseCapture
    )?;
    if !Platform::CURRENT.is_windows() {
        execute!(io::stdout(), style::Print(NUMERIC_KEYPAD))?;
    }
    // Old Windows consoles lack these, and work without them.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    execute!(io::stdout(), EnableFocusChange).ok();
    Ok(())
}

/// Each step is tried whatever became of the others, since the terminal may be gone.
fn restore() {
    execute!(io::stdout(), DisableBracketedPaste).ok();
    execute!(io::stdout(), DisableFocusChange).ok();
    execute!(io::stdout(), DisableMouseCapture).ok();
    execute!(io::stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show).ok();
    terminal::disable_raw_mode().ok();
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const CHILD: &str = "SCRABBLE_TUI_TEST_PANICS";

    /// The product has no way to be made to panic, so this test runs itself again in a pty.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os(CHILD).is_some() {
            let _screen = super::Screen::take_over().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(CHILD, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 2);

        let mut terminal = vt100::Parser::new(200, 80, 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before.local_flags);
    }
}
