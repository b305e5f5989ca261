//! Text to read and scroll.

use super::Outcome;
use crate::app::input::Gesture;
use crate::app::widgets::Scroll;

#[derive(Debug)]
pub(crate) struct Page {
    pub kind: PageKind,
    pub scroll: Scroll,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PageKind {
    /// The few keys that matter now.
    Help,
    ReviewHelp,
    AllKeys,
    Tiles,
    Unseen,
    Breakdown,
    Result,
    Failure(String),
}

impl Page {
    pub(super) fn new(kind: PageKind) -> Self {
        Self { kind, scroll: Scroll::default() }
    }

    /// A page asks for nothing, so typing or a command key closes it and goes to the panes.
    pub(super) fn handle(&mut self, gesture: &Gesture) -> Outcome {
        match *gesture {
            Gesture::Move(1..) if self.kind == PageKind::Help => self.kind = PageKind::AllKeys,
            Gesture::Accept => return Outcome::Close,
            Gesture::Type(_) | Gesture::Other => return Outcome::Pass,
            Gesture::Move(by) => self.scroll.by(by),
            _ => {}
        }
        Outcome::Stay
    }
}
