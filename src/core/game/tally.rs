//! What one game adds to a total over several.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Game, Row, Seat};
use crate::core::base::Points;

/// The same for a game, a copy of it and its exported record, whatever notes each has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u64);

impl Game {
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        self.is_over().hash(&mut hasher);
        for row in self.scoring_moves() {
            let name = self.name(row.turn.seat).to_lowercase();
            let laid = row.standing_play().map(|play| (play.at.to_string(), self.describe(row)));
            (name, laid, row.points()).hash(&mut hasher);
        }
        Fingerprint(hasher.finish())
    }

    pub(super) fn scoring_moves(&self) -> impl Iterator<Item = &Row> {
        self.rows().iter().filter(|row| row.turn.act.is_scoring_move())
    }

    /// The player's total without their handicap.
    pub(super) fn earned(&self, seat: Seat) -> Points {
        self.total(seat).saturating_sub(self.handicap(seat))
    }

    /// What the player earned, if they played a whole game to its end. No other total belongs in
    /// an average. A game against par has none, since the person's plays are not the ones laid.
    pub(crate) fn whole_game_score(&self, seat: Seat) -> Option<Points> {
        let is_whole = self.is_over() && self.resigner().is_none() && !self.is_duplicate();
        (is_whole && self.played_throughout(seat)).then(|| self.earned(seat))
    }
}
