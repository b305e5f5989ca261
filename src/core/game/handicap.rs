//! Points that a player starts ahead by. They count for the result, and for no statistic.

use super::{Act, Award, Game, Player, Seat};
use crate::core::base::Points;

const MAX_HANDICAP: Points = 1000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum HandicapError {
    #[error("a handicap is a whole number of points, from 1 to {MAX_HANDICAP}")]
    Points,
    #[error("give a player's name and then the points, as in {0} 50")]
    Name(String),
    #[error("{0} has two handicaps")]
    Twice(String),
}

impl Award {
    pub(crate) fn typed_handicap(points: &str) -> Result<Self, HandicapError> {
        let points = points.parse().ok().filter(|points| (1..=MAX_HANDICAP).contains(points));
        points.map(Self::Handicap).ok_or(HandicapError::Points)
    }
}

impl Game {
    pub(crate) fn handicap(&self, seat: Seat) -> Points {
        let own = self.rows().iter().filter(|row| row.turn.seat == seat);
        let handicaps = own.filter(|row| matches!(row.turn.act, Act::Handicap(_)));
        handicaps.fold(0, |sum, row| sum.saturating_add(row.points()))
    }

    pub(crate) fn handicap_row(&self, seat: Seat) -> Option<usize> {
        self.rows()
            .iter()
            .position(|row| row.turn.seat == seat && matches!(row.turn.act, Act::Handicap(_)))
    }

    /// Whether the sheet has anything on it but handicaps.
    pub(crate) fn has_begun(&self) -> bool {
        self.rows().iter().any(|row| !matches!(row.turn.act, Act::Handicap(_)))
    }

    /// Reads handicaps with commas between them: `Cy 50, Bo 20`.
    pub(crate) fn with_typed_handicaps(mut self, typed: &str) -> Result<Self, HandicapError> {
        let example = self.players().last().map(|player| player.name.clone());
        let no_name = || HandicapError::Name(example.clone().unwrap_or_default());
        for entry in typed.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let (name, points) = entry.rsplit_once(char::is_whitespace).ok_or_else(no_name)?;
            let seat = self.seat_named(&Player::named(name).name).ok_or_else(no_name)?;
            if self.handicap_row(seat).is_some() {
                return Err(HandicapError::Twice(self.name(seat).to_owned()));
            }
            self.award(seat, Award::typed_handicap(points)?).map_err(|_| no_name())?;
        }
        Ok(self)
    }
}
