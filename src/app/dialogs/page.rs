//! Text to read and scroll.

use super::Outcome;
use crate::app::features::cycle_algorithm;
use crate::app::widgets::{Gesture, Keys, Layer, Popup, Scroll};
use crate::app::{Context, PageKind, Request};

#[derive(Debug)]
pub(crate) struct Page {
    pub kind: PageKind,
    pub scroll: Scroll,
}

impl Page {
    pub(in crate::app) fn new(kind: PageKind) -> Self {
        Self { kind, scroll: Scroll::default() }
    }
}

impl Popup for Page {
    fn keys(&self, _: Context) -> Keys {
        use PageKind::*;
        let layers: &[Layer] = match self.kind {
            Result => &[Layer::Result],
            Help => &[Layer::Help],
            Comparison => &[Layer::Algorithms, Layer::Page],
            ReviewHelp | AllKeys | Tiles | Unseen | Breakdown | Failure(_) => &[Layer::Page],
        };
        Keys::new(layers, None, "close")
    }

    /// A page asks for nothing, so typing or a command key closes it and goes to what is beneath.
    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        match *gesture {
            Gesture::Move(1..) if self.kind == PageKind::Help => self.kind = PageKind::AllKeys,
            Gesture::Cycle(by) => return Outcome::Stay(cycle_algorithm(context, by)),
            Gesture::Accept => return Outcome::CLOSE,
            Gesture::Type(_) | Gesture::Other => return Outcome::Dismiss,
            Gesture::Move(by) => self.scroll.by(by),
            _ => {}
        }
        Outcome::STAY
    }

    fn is_closed_by(&self, request: &Request) -> bool {
        let Request::Page(asked) = request else { return false };
        *asked == self.kind
            || *asked == PageKind::Help
                && [PageKind::AllKeys, PageKind::ReviewHelp].contains(&self.kind)
    }

    fn scroll(&mut self) -> Option<&mut Scroll> {
        Some(&mut self.scroll)
    }
}
