//! Text to read and scroll.

use super::Outcome;
use crate::app::input::Gesture;

#[derive(Debug)]
pub(crate) struct Page {
    pub kind: PageKind,
    pub scroll: usize,
    /// How far it can scroll, which is known once it has been drawn.
    limit: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    /// The few keys that matter now.
    Help,
    AllKeys,
    Tiles,
    Unseen,
    Breakdown,
    Result,
    Failure(String),
}

impl Page {
    pub(super) fn new(kind: PageKind) -> Self {
        Self { kind, scroll: 0, limit: usize::from(u16::MAX) }
    }

    pub(super) fn limit_scroll(&mut self, limit: usize) {
        (self.limit, self.scroll) = (limit, self.scroll.min(limit));
    }

    /// A page asks for nothing, so typing or a command key closes it and goes to the panes.
    pub(super) fn handle(&mut self, gesture: &Gesture) -> Outcome {
        match *gesture {
            Gesture::Move(1..) if self.kind == PageKind::Help => self.kind = PageKind::AllKeys,
            Gesture::Accept => return Outcome::Close,
            Gesture::Type(_) | Gesture::Other => return Outcome::Pass,
            Gesture::Move(by) => {
                self.scroll = self.scroll.saturating_add_signed(by).min(self.limit)
            }
            _ => {}
        }
        Outcome::Stay
    }
}
