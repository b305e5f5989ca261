//! The rules of play. People and programs add to a game through here; records use `restore`.

use super::{Act, Exchange, Game, Seat, Turn, TurnError};
use crate::core::{Infraction, Play, Points, Rack};

/// What a player does with their turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Play(Play),
    Pass,
    Exchange(Exchange),
}

/// Points that are given or taken without spending a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Award {
    /// The points lost.
    Overtime(Points),
    ChallengeBonus(Points),
    Adjustment {
        points: Points,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Impossible(#[from] TurnError),
    #[error("{}", Infraction::list(.0))]
    BreaksRules(Vec<Infraction>),
}

impl Game {
    /// Makes a legal move for the player whose turn it is.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        let infractions = self.infractions(&chosen)?;
        if !infractions.is_empty() {
            return Err(Illegal::BreaksRules(infractions));
        }
        self.play_anyway(chosen)
    }

    /// Makes a move whose infractions the players have agreed to overlook.
    pub(crate) fn play_anyway(&mut self, chosen: Move) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        let seat = self.to_move();
        self.restore(Turn { rack: self.rack(seat).cloned(), ..Turn::new(seat, chosen.into()) })?;
        self.players.0[seat.0].rack = None;
        Ok(())
    }

    /// The rules that this move would break, if it can be made at all.
    pub(crate) fn infractions(&self, chosen: &Move) -> Result<Vec<Infraction>, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        let (board, tiles) = (self.board(), &self.rules.tiles);
        let (mut infractions, spent) = match chosen {
            Move::Play(play) => {
                let laying = play.fit(board, tiles).map_err(TurnError::from)?;
                (Infraction::all(board, &laying, tiles), laying.rack())
            }
            Move::Exchange(Exchange::Tiles(exchanged)) => (Vec::new(), exchanged.clone()),
            Move::Exchange(Exchange::Count(_)) | Move::Pass => (Vec::new(), Rack::default()),
        };
        if let Some(rack) = self.rack(self.to_move()).filter(|rack| !rack.holds(&spent)) {
            infractions.push(Infraction::NotOnRack(rack.to_typed(tiles)));
        }
        Ok(infractions)
    }

    pub(crate) fn award(&mut self, seat: Seat, award: Award) -> Result<(), Illegal> {
        Ok(self.restore(Turn::new(seat, award.into()))?)
    }

    /// What the player holds now, if that is known.
    pub(crate) fn rack(&self, seat: Seat) -> Option<&Rack> {
        self.players().get(seat.0)?.rack.as_ref()
    }
}

impl From<Move> for Act {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Play(play) => Self::Play(play),
            Move::Pass => Self::Pass,
            Move::Exchange(exchange) => Self::Exchange(exchange),
        }
    }
}

impl From<Award> for Act {
    fn from(award: Award) -> Self {
        match award {
            Award::Overtime(points) => Self::Overtime(-points.abs()),
            Award::ChallengeBonus(points) => Self::ChallengeBonus(points.abs()),
            Award::Adjustment { points, reason } => Self::Adjustment { points, reason },
        }
    }
}

impl Act {
    pub(crate) fn as_award(&self) -> Option<Award> {
        match *self {
            Self::Overtime(points) => Some(Award::Overtime(-points)),
            Self::ChallengeBonus(points) => Some(Award::ChallengeBonus(points)),
            Self::Adjustment { points, ref reason } => {
                Some(Award::Adjustment { points, reason: reason.clone() })
            }
            _ => None,
        }
    }
}
