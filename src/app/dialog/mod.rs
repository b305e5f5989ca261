//! Dialogs. At most one is open, and it takes every key but those that quit.

mod best_plays;
mod blank;
mod export;
mod form;
mod game_forms;
mod leaderboard;
mod menus;
mod page;
mod path_prompt;
mod picker;
mod score_sheet;

use std::path::PathBuf;

pub(crate) use best_plays::BestPlays;
pub(crate) use blank::BlankPrompt;
pub(crate) use form::{Field, Form, Value};
pub(crate) use leaderboard::Leaderboard;
pub(crate) use page::{Page, PageKind};
pub(crate) use path_prompt::{PathPrompt, PathPurpose};
pub(crate) use picker::Picker;

use super::{App, Hint, Job, Key};

use crate::formats::text::Progress;

#[derive(Debug)]
pub(crate) enum Dialog {
    Picker(Picker),
    Form(Form),
    Path(PathPrompt),
    Page(Page),
    Blank(BlankPrompt),
    BestPlays(BestPlays),
    Sheet { selected: usize },
    Leaderboard(Leaderboard),
    Busy(Busy),
}

/// A file being read on a worker thread.
#[derive(Debug)]
pub(crate) struct Busy {
    pub job: Job,
    pub path: PathBuf,
    pub progress: Progress,
}

impl Dialog {
    pub(super) fn hints(&self) -> Vec<Hint> {
        match self {
            Self::Picker(picker) if picker.filter.is_some() => {
                vec![("type", "to filter"), ("↑↓", "choose"), ("Enter", "do it")]
            }
            Self::Picker(_) => vec![("↑↓", "choose"), ("Enter", "do it")],
            Self::Form(form) => {
                vec![("Enter", form.enter_verb()), ("↑↓", "field"), ("←→", "change")]
            }
            Self::Path(prompt) => {
                vec![("Enter", prompt.purpose.verb()), ("Tab", "complete"), ("↑↓", "choose")]
            }
            Self::Page(page) if page.kind == PageKind::Result => {
                vec![("^Z", "undo the ending"), ("^S", "export"), ("^N", "new game")]
            }
            Self::Page(_) => vec![("↑↓", "scroll")],
            Self::Blank(_) => vec![("a letter", "names the blank")],
            Self::BestPlays(_) => {
                vec![("type", "the rack, ? for a blank"), ("↑↓", "preview"), ("Enter", "take it")]
            }
            Self::Sheet { .. } => vec![
                ("↑↓", "choose"),
                ("Enter", "correct"),
                ("Space", "view"),
                ("Delete", "remove"),
                ("-", "insert pass"),
            ],
            Self::Leaderboard(_) => {
                vec![("↑↓", "choose"), ("Enter", "take it"), ("←→", "algorithm")]
            }
            Self::Busy(_) => Vec::new(),
        }
    }

    pub(super) fn escape_verb(&self) -> &'static str {
        match self {
            Self::Form(_) | Self::Path(_) | Self::Blank(_) | Self::Busy(_) => "cancel",
            _ => "close",
        }
    }
}

impl App {
    /// Each handler owns its dialog, and gives it back if it is to stay open.
    pub(super) fn dialog_key(&mut self, key: Key) {
        let Some(dialog) = self.dialog.take() else { return };
        let still_open = match dialog {
            Dialog::Busy(busy) if key == Key::Esc => return busy.progress.cancel(),
            _ if key == Key::Esc => None,
            Dialog::Picker(picker) => self.picker_key(picker, key).map(Dialog::Picker),
            Dialog::Form(form) => self.form_key(form, key).map(Dialog::Form),
            Dialog::Path(prompt) => self.path_key(prompt, key).map(Dialog::Path),
            Dialog::Page(page) => self.page_key(page, key).map(Dialog::Page),
            Dialog::Blank(prompt) => self.blank_key(prompt, key).map(Dialog::Blank),
            Dialog::BestPlays(plays) => self.best_plays_key(plays, key).map(Dialog::BestPlays),
            Dialog::Sheet { selected } => {
                self.sheet_key(selected, key).map(|selected| Dialog::Sheet { selected })
            }
            Dialog::Leaderboard(board) => self.leaderboard_key(board, key).map(Dialog::Leaderboard),
            busy @ Dialog::Busy(_) => Some(busy),
        };
        self.dialog = self.dialog.take().or(still_open);
        self.list_folder();
    }

    pub(super) fn dialog_paste(&mut self, text: &str) {
        let line = match &mut self.dialog {
            Some(Dialog::Picker(picker)) => picker.filter_mut(),
            Some(Dialog::Form(form)) => form.text_mut(),
            Some(Dialog::Path(prompt)) => Some(&mut prompt.line),
            Some(Dialog::BestPlays(plays)) => Some(&mut plays.rack),
            Some(Dialog::Blank(_)) => return self.name_blank(text.trim()),
            _ => None,
        };
        if let Some(line) = line {
            line.insert(text);
            self.list_folder();
        }
    }

    /// A click chooses a row; in a menu, or on the row already chosen, it is also Enter.
    pub(super) fn dialog_click(&mut self, row: usize) {
        let key = match &mut self.dialog {
            Some(Dialog::Picker(picker)) => {
                picker.selected = row;
                Some(Key::Enter)
            }
            Some(Dialog::Form(form)) => form.click(row),
            Some(Dialog::Path(prompt)) => {
                (prompt.selected.replace(row) == Some(row)).then_some(Key::Enter)
            }
            Some(
                Dialog::BestPlays(BestPlays { selected, .. })
                | Dialog::Sheet { selected }
                | Dialog::Leaderboard(Leaderboard { selected, .. }),
            ) => (std::mem::replace(selected, row) == row).then_some(Key::Enter),
            _ => None,
        };
        if let Some(key) = key {
            self.dialog_key(key);
        }
    }
}

/// Where a key takes the selection in a list of this length.
fn moved(selected: usize, length: usize, key: Key) -> usize {
    const PAGE: usize = 10;
    let to = match key {
        Key::Up => selected.saturating_sub(1),
        Key::Down => selected.saturating_add(1),
        Key::PageUp => selected.saturating_sub(PAGE),
        Key::PageDown => selected.saturating_add(PAGE),
        Key::Home => 0,
        Key::End => length,
        _ => selected,
    };
    to.min(length.saturating_sub(1))
}
