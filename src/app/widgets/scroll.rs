/// How far down a text has been scrolled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scroll {
    pub top: usize,
    /// How far it can go, which is known once it has been drawn.
    limit: usize,
}

impl Default for Scroll {
    fn default() -> Self {
        Self { top: 0, limit: usize::from(u16::MAX) }
    }
}

impl Scroll {
    pub(crate) fn by(&mut self, lines: isize) {
        self.top = self.top.saturating_add_signed(lines).min(self.limit);
    }

    pub(crate) fn limit_to(&mut self, limit: usize) {
        *self = Self { top: self.top.min(limit), limit };
    }
}
