use std::borrow::Cow;
use std::time::Duration;

use super::Written;
use crate::core::base::Points;
use crate::core::board::{Board, Misfit, Play, Premium, Square};
use crate::core::scoring::{Rules, ScoredPlay};
use crate::core::tiles::Rack;

/// A player's place at the table, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seat(pub usize);

/// What one row of the score sheet records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub seat: Seat,
    pub act: Act,
    /// What the player held before the turn, where a record says.
    pub rack: Option<Rack>,
    /// The score that a record gave. It counts in place of the computed one, until a correction
    /// changes what the turn computes to.
    pub recorded: Option<Points>,
    /// In the ending, the value of leftover tiles that were counted without being named.
    pub leftover_points: Points,
    pub note: String,
    /// How long the move took, in a game with a clock.
    pub time: Duration,
    /// The text after the total on a record's line. It is kept to be written back.
    pub commentary: String,
    /// The record's pragmas after this turn that we do not use. They are kept for the same reason.
    pub pragmas: Vec<String>,
    /// Premiums as they were when this play was made, where the layout has changed since. That
    /// can happen only to a play challenged off, whose squares are free again.
    pub old_premiums: Vec<(Square, Option<Premium>)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Play(Play),
    /// A play against par, which scores but is not laid.
    Unlaid(Play),
    /// A play of which only the score is known.
    Points(Points),
    /// A play whose words are known, but not its place.
    Written(Written),
    Pass,
    Exchange(Exchange),
    /// The last play was challenged off: its tiles and points go, and the turn is spent.
    Withdrawn,
    /// A challenge failed, and the player whose word stood gains this, which may be 0.
    ChallengeBonus(Points),
    /// A challenge failed, at this (negative) price to the challenger.
    ChallengePenalty(Points),
    /// A challenge failed, and the challenger's next turn goes.
    LostTurn,
    /// Time ran out, at this (negative) price.
    Overtime(Points),
    Adjustment {
        points: Points,
        reason: String,
    },
    /// The player starts this far ahead.
    Handicap(Points),
    /// The player sits down, or comes back, and plays after this seat.
    Joined {
        after: Seat,
    },
    /// The player leaves the table, and their tiles go back in the bag.
    Left,
    /// The player went out, and the others were left with these tiles.
    WentOut(Rack),
    /// The game ended with these tiles on the player's rack.
    LeftWith(Rack),
    Resigned,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    Tiles(Rack),
    Count(usize),
}

impl Turn {
    pub(crate) fn new(seat: Seat, act: Act) -> Self {
        Self {
            seat,
            act,
            rack: None,
            recorded: None,
            leftover_points: 0,
            note: String::new(),
            time: Duration::ZERO,
            commentary: String::new(),
            pragmas: Vec::new(),
            old_premiums: Vec::new(),
        }
    }

    /// The same turn, with every seat that it names renumbered.
    pub(super) fn reseated(mut self, new_seat: impl Fn(Seat) -> Seat) -> Self {
        self.seat = new_seat(self.seat);
        if let Act::Joined { after } = &mut self.act {
            *after = new_seat(*after);
        }
        self
    }

    pub(super) fn score(
        &self,
        play: &Play,
        rules: &Rules,
        board: &Board,
    ) -> Result<ScoredPlay, Misfit> {
        let mut rules = Cow::Borrowed(rules);
        for &(square, premium) in &self.old_premiums {
            rules.to_mut().layout.set_premium(square, premium);
        }
        rules.score(board, play)
    }
}

/// The kinds of turn that the rules treat alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Class {
    /// A word was played, even if we were not told which.
    ScoringMove,
    ScorelessMove,
    /// How a challenge came out.
    Challenge,
    /// Points given or taken outside the play.
    Award,
    Handicap,
    Seating,
    Ending,
}

impl Act {
    fn class(&self) -> Class {
        match self {
            Self::Play(_) | Self::Unlaid(_) | Self::Points(_) | Self::Written(_) => {
                Class::ScoringMove
            }
            Self::Pass | Self::Exchange(_) => Class::ScorelessMove,
            Self::Withdrawn
            | Self::ChallengeBonus(_)
            | Self::ChallengePenalty(_)
            | Self::LostTurn => Class::Challenge,
            Self::Overtime(_) | Self::Adjustment { .. } => Class::Award,
            Self::Handicap(_) => Class::Handicap,
            Self::Joined { .. } | Self::Left => Class::Seating,
            Self::WentOut(_) | Self::LeftWith(_) | Self::Resigned => Class::Ending,
        }
    }

    /// Whether this is what a player does when it is their turn.
    pub(crate) fn is_move(&self) -> bool {
        match self.class() {
            Class::ScoringMove | Class::ScorelessMove => true,
            Class::Challenge | Class::Award | Class::Handicap | Class::Seating | Class::Ending => {
                false
            }
        }
    }

    /// Whether people count this row when they number the turns.
    pub(crate) fn is_numbered(&self) -> bool {
        match self.class() {
            Class::ScoringMove
            | Class::ScorelessMove
            | Class::Challenge
            | Class::Award
            | Class::Ending => true,
            Class::Handicap | Class::Seating => false,
        }
    }

    pub(crate) fn is_scoring_move(&self) -> bool {
        self.class() == Class::ScoringMove
    }

    pub(crate) fn settles_a_challenge(&self) -> bool {
        self.class() == Class::Challenge
    }

    pub(crate) fn changes_seats(&self) -> bool {
        self.class() == Class::Seating
    }

    pub(crate) fn is_ending(&self) -> bool {
        self.class() == Class::Ending
    }
}

impl Exchange {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Tiles(rack) => rack.len(),
            Self::Count(count) => *count,
        }
    }
}
