//! The rules of play. People and programs add to a game through here; records use `restore`.

use std::time::Duration;

use super::referee::Referee;
use super::{Act, Exchange, Game, Row, Seat, Turn, TurnError, Written};
use crate::core::base::Points;
use crate::core::board::{Infraction, Play};
use crate::core::tiles::{RACK_SIZE, Rack};

/// What a player does with their turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Play(Play),
    /// A play of which only the score is known.
    Points(Points),
    /// A play whose words are known, but not its place.
    Written(Written),
    Pass,
    Exchange(Exchange),
}

/// Points that are given or taken without spending a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Award {
    /// The points lost.
    Overtime(Points),
    ChallengeBonus(Points),
    Handicap(Points),
    Adjustment {
        points: Points,
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("you cannot exchange against par; to pass, type - by itself")]
    ExchangeAgainstPar,
    #[error("type the tiles to exchange after the dash, as in -qvv")]
    TilesNotNamed,
    #[error(transparent)]
    Impossible(#[from] TurnError),
    #[error("{}", Infraction::list(.0))]
    BreaksRules(Vec<Infraction>),
}

impl Game {
    /// Makes a legal move for the player whose turn it is.
    pub(crate) fn play(&mut self, chosen: Move) -> Result<(), Illegal> {
        self.check(&chosen)?;
        self.play_anyway(chosen)
    }

    pub(crate) fn check(&self, chosen: &Move) -> Result<(), Illegal> {
        let infractions = self.infractions(chosen, None)?;
        if infractions.is_empty() { Ok(()) } else { Err(Illegal::BreaksRules(infractions)) }
    }

    /// Makes a move whose infractions the players have agreed to overlook. A dealt game overlooks none.
    pub(crate) fn play_anyway(&mut self, chosen: Move) -> Result<(), Illegal> {
        if self.deal().is_some() {
            return self.play_dealt(chosen, Duration::ZERO);
        }
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        let seat = self.to_move();
        let spent = self.tiles_spent(&chosen)?;
        let rack = self.rack(seat).filter(|rack| rack.holds(&spent)).cloned();
        self.restore(Turn { rack, ..Turn::new(seat, chosen.into()) })?;
        self.players.0[seat.0].rack = None;
        Ok(())
    }

    /// The rules that this move would break, if it can be made at all. A rack that is given with
    /// it takes the place of the one that the game knows.
    pub(crate) fn infractions(
        &self,
        chosen: &Move,
        rack: Option<&Rack>,
    ) -> Result<Vec<Infraction>, Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        }
        match chosen {
            Move::Exchange(_) if self.is_duplicate() => return Err(Illegal::ExchangeAgainstPar),
            Move::Exchange(Exchange::Count(_)) | Move::Points(_) | Move::Written(_)
                if self.deal().is_some() =>
            {
                return Err(Illegal::TilesNotNamed);
            }
            Move::Play(_) | Move::Points(_) | Move::Written(_) | Move::Pass | Move::Exchange(_) => {
            }
        }
        let (seat, mut referee) = (self.to_move(), Referee::before(self, self.rows().len()));
        if let (None, Some(declared)) = (rack, &self.players()[seat.0].rack) {
            referee.assume_rack(seat, declared);
        }
        Ok(referee.judge_move(seat, chosen, rack)?)
    }

    /// The most tiles that the bag can serve in an exchange.
    pub(crate) fn exchangeable(&self) -> usize {
        self.exchangeable_from(self.bag_size())
    }

    pub(in crate::core) fn exchangeable_from(&self, bag: Option<usize>) -> usize {
        if self.is_duplicate() {
            0
        } else {
            self.house.ending.exchangeable(bag.unwrap_or(RACK_SIZE))
        }
    }

    pub(super) fn tiles_spent(&self, chosen: &Move) -> Result<Rack, TurnError> {
        Ok(match chosen {
            Move::Play(play) => play.fit(self.board(), &self.rules.tiles)?.rack(),
            Move::Exchange(Exchange::Tiles(exchanged)) => exchanged.clone(),
            Move::Exchange(Exchange::Count(_))
            | Move::Points(_)
            | Move::Written(_)
            | Move::Pass => Rack::default(),
        })
    }

    pub(crate) fn award(&mut self, seat: Seat, award: Award) -> Result<(), Illegal> {
        Ok(self.restore(Turn::new(seat, award.into()))?)
    }

    /// Sets the rack of the player to move, unchecked.
    pub(crate) fn declare_rack(&mut self, rack: Rack) {
        let seat = self.to_move();
        self.players.0[seat.0].rack = Some(rack);
    }

    /// What the player holds now, as far as is known. A record may give only part of a rack.
    pub(crate) fn rack(&self, seat: Seat) -> Option<&Rack> {
        let own = self.rows().iter().rev().filter(|row| row.turn.seat == seat);
        let own_moves = own
            .take_while(|row| !row.turn.act.changes_seats())
            .filter(|row| row.turn.act.is_move());
        let mut without_draw =
            own_moves.take_while(|row| row.withdrawn || row.turn.act == Act::Pass);
        let given = self.players().get(seat.0)?.rack.as_ref();
        given.or_else(|| without_draw.find_map(|row| row.turn.rack.as_ref()))
    }

    /// The tiles in the bag before each row, if the set gives counts. Racks are full while any remain.
    pub(crate) fn bag_sizes(&self) -> Vec<Option<usize>> {
        let (mut laid, is_known) = (0, !self.lacks_tiles());
        let mut racks = self.playing_before(0).len();
        let before = |row: &Row| {
            let bag = self.bag_size_after(laid, racks).filter(|_| is_known);
            racks += usize::from(matches!(row.turn.act, Act::Joined { .. }));
            racks -= usize::from(row.turn.act == Act::Left);
            laid += row.standing_play().map_or(0, |play| play.laying.tiles().len());
            bag
        };
        self.rows().iter().map(before).collect()
    }

    /// The tiles in the bag now, if they can be counted.
    pub(crate) fn bag_size(&self) -> Option<usize> {
        match self.deal() {
            Some(deal) => Some(deal.bag.tiles().len()),
            None => self
                .bag_size_after(self.board().len(), self.playing().len())
                .filter(|_| !self.lacks_tiles()),
        }
    }

    fn bag_size_after(&self, laid: usize, racks: usize) -> Option<usize> {
        Some(self.rules.tiles.total()?.saturating_sub(laid + RACK_SIZE * racks))
    }
}

impl From<Move> for Act {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Play(play) => Self::Play(play),
            Move::Points(points) => Self::Points(points),
            Move::Written(written) => Self::Written(written),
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
            Award::Handicap(points) => Self::Handicap(points),
            Award::Adjustment { points, reason } => Self::Adjustment { points, reason },
        }
    }
}

impl Act {
    pub(crate) fn as_move(&self) -> Option<Move> {
        match self {
            Self::Play(play) | Self::Unlaid(play) => Some(Move::Play(play.clone())),
            Self::Points(points) => Some(Move::Points(*points)),
            Self::Written(written) => Some(Move::Written(written.clone())),
            Self::Pass => Some(Move::Pass),
            Self::Exchange(exchange) => Some(Move::Exchange(exchange.clone())),
            Self::Withdrawn
            | Self::ChallengeBonus(_)
            | Self::ChallengePenalty(_)
            | Self::LostTurn
            | Self::Overtime(_)
            | Self::Adjustment { .. }
            | Self::Handicap(_)
            | Self::Joined { .. }
            | Self::Left
            | Self::WentOut(_)
            | Self::LeftWith(_)
            | Self::Resigned => None,
        }
    }

    pub(crate) fn as_award(&self) -> Option<Award> {
        match *self {
            Self::Overtime(points) => Some(Award::Overtime(-points)),
            Self::ChallengeBonus(points) => Some(Award::ChallengeBonus(points)),
            Self::Handicap(points) => Some(Award::Handicap(points)),
            Self::Adjustment { points, ref reason } => {
                Some(Award::Adjustment { points, reason: reason.clone() })
            }
            Self::Play(_)
            | Self::Unlaid(_)
            | Self::Points(_)
            | Self::Written(_)
            | Self::Pass
            | Self::Exchange(_)
            | Self::Withdrawn
            | Self::ChallengePenalty(_)
            | Self::LostTurn
            | Self::Joined { .. }
            | Self::Left
            | Self::WentOut(_)
            | Self::LeftWith(_)
            | Self::Resigned => None,
        }
    }
}
