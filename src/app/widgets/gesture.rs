//! What goes into a dialog, and what comes out.

pub(crate) use tui_input::InputRequest as Edit;

use super::Scroll;
use crate::app::{Command, Context, Outbox, Request};
use crate::core::Ruling;
use crate::formats::text::Progress;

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
    /// To the previous or the next part of a row.
    Step(isize),
    /// Moves the chosen row up or down its list.
    Reorder(isize),
    Undo,
    Redo,
    Save,
    /// Adds another condition.
    And,
    Click(usize),
    ClickOutside,
    Complete,
    View,
    Remove,
    /// Back to the usual answers.
    Reset,
    InsertPass,
    Challenge,
    Annotate,
    NextMiss,
    Help,
    /// To the other way of ranking plays.
    Rank,
    Run(Command),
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
    Sentence,
    LetterGrid,
    Review,
    ReviewHints,
    Study,
    Practice,
    Ranking,
    LookUp,
}

impl Gesture {
    /// Whether it goes to the panes even while a dialog or a list of moves is open.
    pub(crate) fn is_for_the_panes(&self) -> bool {
        matches!(self, Self::Quit | Self::Urgent)
    }
}

/// The sets of keys that something answers to, and the hint line's words for Enter and for Esc.
#[derive(Clone, Copy)]
pub(crate) struct Keys {
    pub layers: &'static [Layer],
    pub enter: Option<&'static str>,
    pub escape: &'static str,
}

impl Keys {
    pub(crate) const fn new(
        layers: &'static [Layer],
        enter: Option<&'static str>,
        escape: &'static str,
    ) -> Self {
        Self { layers, enter, escape }
    }
}

/// All that the stack knows of a dialog.
pub(crate) trait Popup {
    fn keys(&self, context: Context) -> Keys;

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome;

    /// Asks for what it is about to show.
    fn observe(&mut self, _: Context, _: &mut Outbox) {}

    /// What to do once the work that it waits for is done. The dialog then closes.
    fn finish(&mut self) -> Option<Command> {
        None
    }

    /// How far that work has got.
    fn progress(&self) -> Option<&Progress> {
        None
    }

    /// Whether it decides for itself what Esc, or a click outside it, does.
    fn guards_its_changes(&self) -> bool {
        false
    }

    /// Whether the key for this request closes it, as the key that opened it.
    fn is_closed_by(&self, _: &Request) -> bool {
        false
    }

    /// Whether it is about the word or the board behind it, which must then stay clear to see.
    fn keeps_the_panes_bright(&self) -> bool {
        false
    }

    /// Whether news, such as the game's result, may wait behind it.
    fn lets_news_wait(&self) -> bool {
        false
    }

    /// Nobody is charged for the time that it takes to settle a challenge or count the leftovers.
    fn stops_the_clock(&self) -> bool {
        false
    }

    fn scroll(&mut self) -> Option<&mut Scroll> {
        None
    }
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

    pub(crate) fn closes(&self) -> bool {
        match self {
            Self::Pop(_) | Self::Dismiss => true,
            Self::Stay(_) | Self::Pass => false,
        }
    }

    /// `None` if the input was not used up.
    pub(crate) fn into_command(self) -> Option<Command> {
        match self {
            Self::Stay(command) | Self::Pop(command) => Some(command),
            Self::Dismiss | Self::Pass => None,
        }
    }
}

impl<T: Into<Command>> From<Option<T>> for Outcome {
    fn from(command: Option<T>) -> Self {
        command.map_or(Self::STAY, |command| Self::Pop(command.into()))
    }
}
