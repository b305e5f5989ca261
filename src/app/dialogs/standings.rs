//! The players' results over the saved games.

use crate::app::Context;
use crate::app::widgets::{Gesture, Keys, Layer, Outcome, Popup, Selection};
use crate::core::game::Standing;

#[derive(Debug)]
pub(crate) struct Standings {
    pub all: Vec<Standing>,
    pub selected: Selection,
}

impl Popup for Standings {
    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[Layer::List], None, "close")
    }

    fn handle(&mut self, gesture: &Gesture, _: Context) -> Outcome {
        self.selected.handle(gesture, self.all.len());
        if matches!(gesture, Gesture::Accept) { Outcome::CLOSE } else { Outcome::STAY }
    }
}
