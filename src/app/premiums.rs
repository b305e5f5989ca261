//! Editing the board's premium squares.

use super::App;
use crate::core::{Layout, Premium, Square};

impl App {
    /// Changes the square under the cursor, and with symmetry on its mirror images.
    pub(super) fn edit_premium(&mut self, change: impl FnOnce(Option<Premium>) -> Option<Premium>) {
        let square = self.cursor;
        if self.game().is_some_and(|game| game.board().is_covered(square)) {
            return self.say(format!("{square} has been played on, so its premium stays."));
        }
        let mut layout = self.rules().layout;
        let premium = change(layout.premium(square));
        let squares: Vec<Square> =
            if self.symmetry { square.mirrors().collect() } else { vec![square] };
        for square in squares {
            layout.set_premium(square, premium);
        }
        self.change_table(format!("the change to {square}"), self.table.on_layout(layout));
    }

    pub(super) fn use_layout(&mut self, layout: Layout) {
        let kept = if self.game().is_some_and(|game| game.has_plays()) {
            " Covered squares and the bingo bonus stay."
        } else {
            ""
        };
        self.say(format!("The board is now {}.{kept}", layout.name));
        self.change_table("the change of board", self.table.on_layout(layout));
    }

    pub(super) fn clear_premiums(&mut self) {
        let mut layout = self.rules().layout;
        Square::all().for_each(|square| layout.set_premium(square, None));
        self.change_table("clearing the premiums", self.table.on_layout(layout));
    }

    pub(super) fn toggle_symmetry(&mut self) {
        self.symmetry = !self.symmetry;
        self.say(if self.symmetry {
            "Symmetry is on: each edit is mirrored eight ways."
        } else {
            "Symmetry is off."
        });
    }
}
