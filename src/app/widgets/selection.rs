use super::Gesture;

/// The chosen row of a list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Selection(pub usize);

impl Selection {
    /// Moves within a list of this length. Gives the row if it was accepted, by Enter or by a
    /// click on the row that was already chosen.
    pub(crate) fn handle(&mut self, gesture: &Gesture, length: usize) -> Option<usize> {
        match *gesture {
            Gesture::Move(by) => {
                self.0 = self.0.saturating_add_signed(by).min(length.saturating_sub(1))
            }
            Gesture::Click(row) if row != self.0 => self.0 = row,
            Gesture::Click(_) | Gesture::Accept => return Some(self.0).filter(|&row| row < length),
            _ => {}
        }
        None
    }
}

/// The place that is one step on or back in a list whose ends are joined. The list is not empty.
pub(crate) fn round(place: usize, by: isize, count: usize) -> usize {
    (place + count).saturating_add_signed(by.signum()) % count
}
