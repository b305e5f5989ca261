use super::{Act, Game, Row, Seat, Turn, TurnError};
use crate::core::Points;

/// What a challenge costs when the word turns out to be good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ChallengeRule {
    #[default]
    LoseTurn,
    NoPenalty,
    FivePoints,
    TenPoints,
}

impl ChallengeRule {
    pub(crate) const ALL: [Self; 4] =
        [Self::LoseTurn, Self::NoPenalty, Self::FivePoints, Self::TenPoints];

    pub(crate) fn name(self) -> &'static str {
        ["loses a turn", "no penalty", "5 points a word", "10 points a word"][self as usize]
    }

    /// What the challenged player gains for each word, if this rule deals in points.
    pub(crate) fn points_a_word(self) -> Option<Points> {
        [None, Some(0), Some(5), Some(10)][self as usize]
    }
}

/// How a challenge came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Withdrawn,
    Bonus(Points),
    TurnLostBy(Seat),
}

impl Game {
    /// The last play, while it can still be challenged. That includes the final play.
    pub(crate) fn challengeable(&self) -> Option<&Row> {
        self.sheet.challengeable()
    }

    /// The game after a challenge to the last play. The challenge comes before any ending, and
    /// a final play that comes off takes the ending with it.
    pub(crate) fn challenged(&self, verdict: Verdict) -> Result<Self, TurnError> {
        let player = self.challengeable().ok_or(TurnError::NothingToWithdraw)?.turn.seat;
        let line = match verdict {
            Verdict::Withdrawn => Turn::new(player, Act::Withdrawn),
            Verdict::Bonus(points) => Turn::new(player, Act::ChallengeBonus(points)),
            Verdict::TurnLostBy(challenger) => Turn::new(challenger, Act::LostTurn),
        };
        let mut turns = self.turns();
        turns.insert(self.ending_starts().unwrap_or(turns.len()), line);
        turns.retain(|turn| !(turn.act.is_ending() && verdict == Verdict::Withdrawn));
        self.with_turns(turns)
    }
}
