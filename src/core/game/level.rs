/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Beginner,
    Casual,
    Club,
    Expert,
    /// Always takes the top score. Par plays this way, and the other levels are measured against it.
    Greedy,
}

impl Level {
    /// The levels that a person can play against, weakest first.
    pub(crate) const OPPONENTS: [Self; 4] =
        [Self::Beginner, Self::Casual, Self::Club, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        ["beginner", "casual", "club", "expert", "greedy"][self as usize]
    }

    /// What a player of this level is called.
    pub(crate) fn title(self) -> String {
        let (first, rest) = self.name().split_at(1);
        first.to_uppercase() + rest
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut all = Self::OPPONENTS.into_iter().chain([Self::Greedy]);
        all.find(|level| level.name().eq_ignore_ascii_case(name))
    }
}
