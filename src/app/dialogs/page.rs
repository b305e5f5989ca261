//! Text to read and scroll.

use super::Outcome;
use crate::app::PageKind;
use crate::app::widgets::Gesture;
use crate::app::widgets::Scroll;

#[derive(Debug)]
pub(crate) struct Page {
    pub kind: PageKind,
    pub scroll: Scroll,
}

impl Page {
    pub(super) fn new(kind: PageKind) -> Self {
        Self { kind, scroll: Scroll::default() }
    }

    /// A page asks for nothing, so typing or a command key closes it and goes to what is beneath.
    pub(super) fn handle(&mut self, gesture: &Gesture) -> Outcome {
        match *gesture {
            Gesture::Move(1..) if self.kind == PageKind::Help => self.kind = PageKind::AllKeys,
            Gesture::Accept => return Outcome::CLOSE,
            Gesture::Type(_) | Gesture::Other => return Outcome::Dismiss,
            Gesture::Move(by) => self.scroll.by(by),
            _ => {}
        }
        Outcome::STAY
    }
}
