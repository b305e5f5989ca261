use crate::core::{Direction, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Word,
    Board,
    Algorithm,
}

impl Pane {
    pub(super) fn next(self, has_board: bool) -> Self {
        match self {
            Self::Word if !has_board => Self::Algorithm,
            Self::Word => Self::Board,
            Self::Board => Self::Algorithm,
            Self::Algorithm => Self::Word,
        }
    }
}

/// Where keys take effect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Focus {
    pub pane: Pane,
    pub cursor: Square,
    /// An edit at the cursor is repeated at its mirror images.
    pub mirrored: bool,
    /// The picker's pointer has gone on to its last entry.
    pub is_on_new_algorithm: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum FocusChange {
    Pane(Pane),
    NextPane,
    PreviousPane,
    Square(Square),
    MoveCursor(Direction, isize),
    ToggleMirroring,
    NewAlgorithm,
}

impl Default for Focus {
    fn default() -> Self {
        Self {
            pane: Pane::Word,
            cursor: Square::CENTRE,
            mirrored: false,
            is_on_new_algorithm: false,
        }
    }
}

impl Focus {
    pub(super) fn apply(
        &mut self,
        change: FocusChange,
        has_board: bool,
        outbox: &mut super::Outbox,
    ) {
        match change {
            FocusChange::Pane(pane) => self.pane = pane,
            FocusChange::NextPane => self.pane = self.pane.next(has_board),
            FocusChange::PreviousPane if !has_board => self.pane = self.pane.next(has_board),
            FocusChange::PreviousPane => self.pane = self.pane.next(has_board).next(has_board),
            FocusChange::Square(square) => (self.pane, self.cursor) = (Pane::Board, square),
            FocusChange::MoveCursor(way, by) => self.cursor = self.cursor.slide(way, by),
            FocusChange::NewAlgorithm => self.is_on_new_algorithm = true,
            FocusChange::ToggleMirroring => {
                self.mirrored = !self.mirrored;
                let state = if self.mirrored {
                    "on: changing a square also changes its mirror images"
                } else {
                    "off"
                };
                outbox.say(format!("Symmetry is {state}."));
            }
        }
    }
}
