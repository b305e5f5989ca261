//! How many of the possible draws from a nearly empty bag a move wins.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Draws {
    /// A tie counts as half. An estimate is a whole number.
    pub won: f64,
    pub of: usize,
    pub is_proved: bool,
}

impl Draws {
    pub(super) fn new(chance: f64, of: usize, is_proved: bool) -> Self {
        let step = if is_proved { 0.5 } else { 1.0 };
        Self { won: (chance * of as f64 / step).round() * step, of, is_proved }
    }

    /// `5`, `4½` or `½`.
    pub(crate) fn count(self) -> String {
        match self.won.fract() == 0.0 {
            true => self.won.to_string(),
            false if self.won < 1.0 => "½".to_owned(),
            false => format!("{}½", self.won.trunc()),
        }
    }
}

/// `wins 5 of 8 endings`, since players take "draws" for ties. Where the other rack is known
/// there is only one draw to speak of.
impl std::fmt::Display for Draws {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let result = ["loses", "ties", "wins"][((2.0 * self.won) as usize).min(2)];
        match (self.of, self.is_proved) {
            (1, true) => write!(f, "{result} for certain"),
            (1, false) => write!(f, "probably {result}"),
            (of, true) => write!(f, "wins {} of {of} endings", self.count()),
            (of, false) => write!(f, "wins about {} of {of} endings", self.count()),
        }
    }
}
