//! Text to read and scroll.

use super::{Dialog, moved};
use crate::app::{App, Key};

#[derive(Debug)]
pub(crate) struct Page {
    pub kind: PageKind,
    pub scroll: usize,
    /// How far it can scroll, which is known once it has been drawn.
    limit: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    Help,
    Tiles,
    Unseen,
    Breakdown,
    Result,
    Failure(String),
}

impl App {
    pub(in crate::app) fn show(&mut self, kind: PageKind) {
        self.dialog = Some(Dialog::Page(Page { kind, scroll: 0, limit: usize::from(u16::MAX) }));
    }

    pub(in crate::app) fn limit_scroll(&mut self, limit: usize) {
        if let Some(Dialog::Page(page)) = &mut self.dialog {
            (page.limit, page.scroll) = (limit, page.scroll.min(limit));
        }
    }

    /// A page asks for nothing, so typing or a command key closes it and goes to the panes.
    pub(super) fn page_key(&mut self, page: Page, key: Key) -> Option<Page> {
        match key {
            Key::Enter | Key::Char(' ') => {}
            Key::F(1) if page.kind == PageKind::Help => {}
            Key::F(3) if page.kind == PageKind::Unseen => {}
            Key::F(7) if page.kind == PageKind::Breakdown => {}
            Key::Char(_) | Key::Ctrl(_) | Key::F(_) => self.press(key, false),
            _ => return Some(Page { scroll: moved(page.scroll, page.limit + 1, key), ..page }),
        }
        None
    }
}
