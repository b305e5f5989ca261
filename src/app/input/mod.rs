//! From keys and clicks to commands for the panes, and to gestures for the dialogs.

mod actions;
mod bindings;
mod hints;
mod keymap;
mod menu;
mod section;

#[cfg(test)]
pub(crate) use bindings::When;
pub(crate) use bindings::{BINDINGS, Binding, Place};
pub(crate) use hints::{Hint, essentials, hints};
pub(super) use keymap::{command, gesture};
pub(super) use menu::menu;
pub(crate) use section::Section;
