//! From keys and clicks to commands for the panes, and to gestures for the dialogs.

mod bindings;
mod hints;
mod key;
mod keymap;
mod section;

#[cfg(test)]
pub(crate) use bindings::When;
pub(crate) use bindings::{BINDINGS, Binding, Layer, Place};
pub(crate) use hints::{Hint, essentials, hints};
pub(crate) use key::Key;
pub(super) use keymap::{command, gesture};
pub(crate) use section::Section;
pub(crate) use tui_input::InputRequest as Edit;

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
    Rule(Ruling),
    Answer(bool),
    /// A key that the dialog has no binding for.
    Other,
    Nothing,
}
