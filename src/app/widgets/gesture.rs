//! What goes into a dialog, and what comes out.

pub(crate) use tui_input::InputRequest as Edit;

use crate::app::Command;
use crate::core::Ruling;

/// What an input means to a dialog or a widget, which never see keys.
#[derive(Clone, Debug)]
pub(crate) enum Gesture {
    Accept,
    Cancel,
    Type(String),
    Paste(String),
    Edit(Edit),
    /// Up or down by this many rows.
    Move(isize),
    /// To the previous or the next option.
    Cycle(isize),
    Click(usize),
    ClickOutside,
    Complete,
    View,
    Remove,
    InsertPass,
    Challenge,
    Annotate,
    NextMiss,
    Help,
    /// To the other way of ranking plays.
    Rank,
    Advise,
    Rule(Ruling),
    Answer(bool),
    Quit,
    /// A key that works through every dialog, such as the one for the look-up.
    Urgent,
    /// A key that the dialog has no binding for.
    Other,
    Nothing,
}

/// A set of keys that dialogs share. Each dialog names the layers that it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Every,
    Text,
    List,
    Filter,
    Form,
    Choice,
    Path,
    Page,
    Help,
    Result,
    Question,
    Blanks,
    BestPlays,
    Sheet,
    Removable,
    Algorithms,
    Editor,
    Review,
    Study,
    Ranking,
    LookUp,
}

/// How the top dialog answers a gesture.
pub(crate) enum Outcome {
    Stay(Command),
    Pop(Command),
    /// It closes, and what lies beneath it gets the input.
    Dismiss,
    /// It stays, and the input is for the panes.
    Pass,
}

impl Outcome {
    pub(crate) const STAY: Self = Self::Stay(Command::NOTHING);
    pub(crate) const CLOSE: Self = Self::Pop(Command::NOTHING);
}

impl<T: Into<Command>> From<Option<T>> for Outcome {
    fn from(command: Option<T>) -> Self {
        command.map_or(Self::STAY, |command| Self::Pop(command.into()))
    }
}
