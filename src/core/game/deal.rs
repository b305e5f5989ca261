//! A game whose tiles come from our bag: every rack is known, and the game ends by itself.

use std::time::Duration;

use jiff::civil::Date;

use super::{Act, Bag, Exchange, Game, HouseRules, Illegal, Move, Origin, Players, Seat, Turn};
use crate::core::strategy::Level;
use crate::core::{RACK_SIZE, Rack, Random, Rules};

/// Two racks, and as much again to draw.
const FEWEST_TILES: usize = 4 * RACK_SIZE;
/// More would not fit on the board.
const MOST_TILES: usize = 225;

/// Who or what is being played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// The computer has this seat.
    Computer(Seat, Level),
    /// Each rack is played by the person, and then by the top play, which is the one laid.
    Par,
    /// A few turns against par, the same for everyone on this day.
    Puzzle(Date),
    /// The computer has every seat.
    Autoplay,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub seed: u64,
    pub contest: Contest,
    pub bag: Bag,
    /// A hint was given, or a turn was taken back.
    pub is_aided: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CannotDeal {
    #[error("the {0} tiles have no [counts], so there is no bag to deal from")]
    NoCounts(String),
    #[error("a bag holds {FEWEST_TILES} to {MOST_TILES} tiles, and this set has {0}")]
    BagSize(usize),
}

impl Contest {
    pub(crate) fn is_duplicate(self) -> bool {
        matches!(self, Self::Par | Self::Puzzle(_))
    }
}

impl Game {
    pub(crate) fn dealt(
        players: Players,
        rules: Rules,
        house: HouseRules,
        contest: Contest,
        seed: u64,
    ) -> Result<Self, CannotDeal> {
        let mut bag = Bag::full(&rules.tiles, &mut Random::new(seed, 0))
            .ok_or_else(|| CannotDeal::NoCounts(rules.tiles.name().to_owned()))?;
        if !(FEWEST_TILES..=MOST_TILES).contains(&bag.tiles().len()) {
            return Err(CannotDeal::BagSize(bag.tiles().len()));
        }
        let mut game = Self::new(players, rules, house);
        for player in &mut game.players.0 {
            player.rack = Some(bag.fill(&Rack::default()));
        }
        game.origin = Origin::Dealt(Deal { seed, contest, bag, is_aided: false });
        Ok(game)
    }

    pub(crate) fn deal(&self) -> Option<&Deal> {
        if let Origin::Dealt(deal) = &self.origin { Some(deal) } else { None }
    }

    /// Chance for this moment of the game. `purpose` keeps a player's choices apart from the bag.
    pub(crate) fn random(&self, purpose: u32) -> Random {
        let stream = u64::from(purpose) << 32 | (self.rows().len() as u64 + 1);
        Random::new(self.deal().map_or(0, |deal| deal.seed), stream)
    }

    /// Makes a move that is known to be legal, draws, and ends the game if it is over.
    pub(super) fn play_dealt(
        &mut self,
        chosen: Move,
        spent: &Rack,
        time: Duration,
    ) -> Result<(), Illegal> {
        let (seat, mut random) = (self.to_move(), self.random(0));
        let rack = self.rack(seat).cloned().unwrap_or_default();
        let is_exchange = matches!(chosen, Move::Exchange(Exchange::Tiles(_)));
        let leave = rack.without(spent);
        self.restore(Turn { rack: Some(rack), time, ..Turn::new(seat, Act::from(chosen)) })?;
        let Origin::Dealt(deal) = &mut self.origin else { return Ok(()) };
        let drawn = deal.bag.fill(&leave);
        if is_exchange {
            deal.bag.put_back(spent, &mut random);
        }
        let went_out = drawn.is_empty();
        self.players.0[seat.0].rack = Some(drawn);
        if went_out || self.is_stalled() {
            let racks = Vec::from_iter(self.players().iter().filter_map(|it| it.rack.clone()));
            *self = self.ended(&racks, self.house.ending).unwrap_or_else(|_| self.clone());
        }
        Ok(())
    }
}
