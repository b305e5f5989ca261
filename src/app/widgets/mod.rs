//! State that dialogs share.

mod form;
mod gesture;
mod move_list;
mod picker;
mod scroll;
mod selection;
mod text_line;

pub(crate) use form::{Button, Choice, Field, FieldView, Form, Questions, TextField, fields};
pub(crate) use gesture::{Edit, Gesture, Keys, Layer, Outcome, Popup};
pub(crate) use move_list::{ListedMove, MoveCursor};
pub(crate) use picker::{Item, Picker};
pub(crate) use scroll::Scroll;
pub(crate) use selection::{Selection, round};
pub(crate) use text_line::{MAX_GRAPHEMES, TextLine};
