use super::{Act, Conflict, Game, Seat, Turn, TurnError};
use crate::core::base::Points;

/// What a challenge costs when the word turns out to be good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ChallengeRule {
    #[default]
    LoseTurn,
    NoPenalty,
    FivePoints,
    TenPoints,
    ChallengerLosesTen,
}

impl ChallengeRule {
    pub(crate) const ALL: [Self; 5] = [
        Self::LoseTurn,
        Self::NoPenalty,
        Self::FivePoints,
        Self::TenPoints,
        Self::ChallengerLosesTen,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::LoseTurn => "loses a turn",
            Self::NoPenalty => "no penalty",
            Self::FivePoints => "5 points a word",
            Self::TenPoints => "10 points a word",
            Self::ChallengerLosesTen => "loses 10 points",
        }
    }

    /// What the challenged player gains for each word, unless it is the challenger who pays.
    pub(crate) fn points_a_word(self) -> Option<Points> {
        match self {
            Self::NoPenalty => Some(0),
            Self::FivePoints => Some(5),
            Self::TenPoints => Some(10),
            Self::LoseTurn | Self::ChallengerLosesTen => None,
        }
    }

    /// What a failed challenge costs this challenger, under a rule without points a word.
    pub(crate) fn paid_by(self, challenger: Seat) -> ChallengeResult {
        match self {
            Self::ChallengerLosesTen => ChallengeResult::Penalty(challenger, -10),
            Self::LoseTurn | Self::NoPenalty | Self::FivePoints | Self::TenPoints => {
                ChallengeResult::TurnLostBy(challenger)
            }
        }
    }
}

/// How a challenge came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChallengeResult {
    Withdrawn,
    Bonus(Points),
    TurnLostBy(Seat),
    /// The challenger pays these (negative) points.
    Penalty(Seat, Points),
}

impl Game {
    pub(crate) fn last_move(&self) -> Option<usize> {
        self.rows().iter().rposition(|row| row.turn.act.is_move())
    }

    /// A play can be challenged once, however long ago it was.
    pub(crate) fn can_challenge(&self, index: usize) -> bool {
        self.rows().get(index).is_some_and(|row| row.turn.act.is_scoring_move())
            && self.challenge_to(index).is_none()
    }

    /// The game after a challenge to this play. A final play that comes off takes the ending with it.
    pub(crate) fn challenged(
        &self,
        index: usize,
        result: ChallengeResult,
    ) -> Result<Self, Conflict> {
        let conflict = |cause| Conflict { index, cause };
        let row = self.rows().get(index).filter(|_| self.can_challenge(index));
        let player = row.ok_or(conflict(TurnError::NothingToWithdraw))?.turn.seat;
        if let ChallengeResult::Penalty(challenger, _) | ChallengeResult::TurnLostBy(challenger) =
            result
            && challenger != player
            && !self.challengers(index).contains(&challenger)
        {
            return Err(conflict(TurnError::NotPlaying));
        }
        let outcome = match result {
            ChallengeResult::Withdrawn if self.last_move() == Some(index) => {
                let mut turns = self.turns();
                turns.insert(index + 1, Turn::new(player, Act::Withdrawn));
                turns.retain(|turn| !turn.act.is_ending());
                return self.with_turns(turns).map_err(conflict);
            }
            ChallengeResult::Withdrawn => Turn::new(player, Act::Withdrawn),
            ChallengeResult::Bonus(points) => Turn::new(player, Act::ChallengeBonus(points)),
            ChallengeResult::Penalty(challenger, points) => {
                Turn::new(challenger, Act::ChallengePenalty(points))
            }
            ChallengeResult::TurnLostBy(challenger) => {
                // The turn that was lost may have been written down as a pass.
                let mut later = self.rows().iter().enumerate().skip(index + 1);
                let next =
                    later.find(|(_, row)| row.turn.seat == challenger && row.turn.act.is_move());
                let game = match next.filter(|(_, row)| row.turn.act == Act::Pass) {
                    Some((pass, _)) => self.without(pass)?,
                    None => self.clone(),
                };
                return game
                    .with_skipped_turn(index + 1, Turn::new(challenger, Act::LostTurn))
                    .map_err(conflict);
            }
        };
        self.rewritten(index, |play| vec![play, outcome.clone()])
    }

    /// The row that says how a challenge to this play came out.
    pub(super) fn challenge_to(&self, index: usize) -> Option<usize> {
        let mut before_next_move =
            self.rows().iter().skip(index + 1).take_while(|row| !row.turn.act.is_move());
        let found = before_next_move.position(|row| row.turn.act.settles_a_challenge());
        found.filter(|_| self.rows()[index].turn.act.is_scoring_move()).map(|nth| index + 1 + nth)
    }
}
