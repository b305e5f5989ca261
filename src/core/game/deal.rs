//! A game whose tiles come from our bag: every rack is known, and the game ends by itself.

use std::time::Duration;

use super::duplicate::Puzzle;
use super::{Act, Bag, Exchange, Game, HouseRules, Illegal, Move, Origin, Players, Row, Turn};
use crate::core::base::Random;
use crate::core::scoring::Rules;
use crate::core::tiles::{RACK_SIZE, Rack};

/// Enough to fill two racks twice.
const MIN_TILES: usize = 4 * RACK_SIZE;
/// More would not fit on the board.
const MAX_TILES: usize = 225;

/// What kind of dealt game this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    /// Each seat has a rack of its own, whoever sits there.
    Match(Racks),
    /// Each rack is played by the person, and then by the top play, which is the one laid.
    Par,
    Puzzle(Puzzle),
}

/// Whether people at one keyboard may see each other's tiles. The computer's are always hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Racks {
    Hidden,
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub seed: u64,
    pub contest: Contest,
    pub bag: Bag,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CannotDeal {
    #[error("the {0} tiles have no [counts], so there is no bag to deal from")]
    NoCounts(String),
    #[error("a bag holds {MIN_TILES} to {MAX_TILES} tiles, and this set has {0}")]
    BagSize(usize),
}

/// What random numbers are wanted for. Each use has its own stream, so that the computer's choice
/// tells nothing about the bag.
#[derive(Clone, Copy)]
pub(crate) enum Chance {
    Bag,
    Strategy,
    Rematch,
}

impl Contest {
    /// A match in which people do not hide their racks, as when only one person plays.
    pub(crate) const OPEN: Self = Self::Match(Racks::Open);

    pub(crate) fn is_duplicate(self) -> bool {
        match self {
            Self::Par | Self::Puzzle(_) => true,
            Self::Match(_) => false,
        }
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
        if !(MIN_TILES..=MAX_TILES).contains(&bag.tiles().len()) {
            return Err(CannotDeal::BagSize(bag.tiles().len()));
        }
        let mut game = Self::new(players, rules, house);
        for player in game.players.0.iter_mut().filter(|_| !contest.is_duplicate()) {
            player.rack = Some(bag.fill(&Rack::default()));
        }
        game.origin = Origin::Dealt(Deal { seed, contest, bag });
        if contest.is_duplicate() {
            game.deal_shared_rack(&Rack::default());
        }
        Ok(game)
    }

    pub(crate) fn deal(&self) -> Option<&Deal> {
        if let Origin::Dealt(deal) = &self.origin { Some(deal) } else { None }
    }

    pub(crate) fn contest(&self) -> Option<Contest> {
        self.deal().map(|deal| deal.contest)
    }

    /// The same numbers for the same seed and moment of the game.
    pub(crate) fn random(&self, chance: Chance) -> Random {
        let stream = (chance as u64) << 32 | (self.rows().len() as u64 + 1);
        Random::new(self.deal().map_or(0, |deal| deal.seed), stream)
    }

    /// Makes a legal move that took this long, draws, and ends the game if it is over.
    pub(crate) fn play_dealt(&mut self, chosen: Move, time: Duration) -> Result<(), Illegal> {
        self.check(&chosen)?;
        let (seat, spent) = (self.to_move(), self.tiles_spent(&chosen)?);
        let rack = self.rack(seat).cloned().unwrap_or_default();
        let (leave, mut random) = (rack.without(&spent), self.random(Chance::Bag));
        let is_exchange = matches!(chosen, Move::Exchange(Exchange::Tiles(_)));
        let is_duplicate = self.is_duplicate();
        let is_unlaid = is_duplicate && self.is_person(seat);
        let act = match chosen {
            Move::Play(play) if is_unlaid => Act::Unlaid(play),
            Move::Play(_) | Move::Points(_) | Move::Written(_) | Move::Pass | Move::Exchange(_) => {
                chosen.into()
            }
        };
        self.restore(Turn { rack: Some(rack), ..Turn::new(seat, act) })?;
        self.set_time_taken(time);
        match &mut self.origin {
            _ if is_unlaid => {}
            _ if is_duplicate => self.deal_shared_rack(&leave),
            Origin::Dealt(deal) => {
                let drawn = deal.bag.fill(&leave);
                if is_exchange {
                    deal.bag.put_back(&spent, &mut random);
                }
                let went_out = drawn.is_empty();
                self.players.0[seat.0].rack = Some(drawn);
                if went_out || self.stall().is_some() {
                    let racks = self.take_racks();
                    self.finish(&racks);
                }
            }
            Origin::Table | Origin::Record => {}
        }
        Ok(())
    }

    /// Puts the person's tiles in this order. False if they are not the tiles that the person holds.
    pub(crate) fn arrange_rack(&mut self, order: &Rack) -> bool {
        let held = self.person_up().and_then(|seat| self.players.0[seat.0].rack.as_mut());
        held.filter(|held| held.has_the_tiles_of(order))
            .map(|held| held.clone_from(order))
            .is_some()
    }

    /// The person who is up gives up, and loses whatever the totals.
    pub(crate) fn resign(&mut self) -> Result<(), Illegal> {
        let seat = self.person_up().filter(|_| !self.is_over()).ok_or(Illegal::GameOver)?;
        self.take_racks();
        Ok(self.restore(Turn::new(seat, Act::Resigned))?)
    }

    /// A finished game has its leftover tiles on the sheet, and nowhere else.
    pub(super) fn take_racks(&mut self) -> Vec<Rack> {
        self.players.0.iter_mut().map(|player| player.rack.take().unwrap_or_default()).collect()
    }

    pub(super) fn finish(&mut self, racks: &[Rack]) {
        if let Ok(ended) = self.ended(racks, self.house.ending) {
            *self = ended;
        }
    }

    /// The last row in which a person did something.
    pub(crate) fn last_own_row(&self) -> Option<usize> {
        let is_own = |row: &Row| {
            self.is_person(row.turn.seat)
                && (row.turn.act.is_move() || row.turn.act == Act::Resigned)
        };
        self.rows().iter().rposition(is_own)
    }

    /// The game as it was before this row, with the same tiles still to come. This replays the
    /// game from its seed, so a change to how the bag is shuffled would break undo in older saves.
    pub(crate) fn dealt_again_up_to(&self, index: usize) -> Option<Self> {
        let deal = self.deal()?;
        let (mut players, rules) = (self.players.clone(), self.rules.clone());
        players.0.iter_mut().for_each(|player| player.clock = Duration::ZERO);
        let mut game = Self::dealt(players, rules, self.house, deal.contest, deal.seed).ok()?;
        for (nth, row) in self.rows().iter().take(index).enumerate() {
            match row.turn.act.as_award() {
                Some(handicap) => game.award(row.turn.seat, handicap).ok()?,
                None => game.play_dealt(row.turn.act.as_move()?, row.turn.time).ok()?,
            }
            game.annotate(nth, row.turn.rack.clone(), row.turn.note.clone());
        }
        Some(game)
    }

    /// A new dealt game for these players, with another seed.
    pub(super) fn dealt_rematch(&self, players: &Players) -> Option<Self> {
        let contest = match self.contest()? {
            Contest::Match(racks) => Contest::Match(racks),
            Contest::Par | Contest::Puzzle(_) => Contest::Par,
        };
        // Everyone has the same puzzle, so its seed alone would give everyone the same rematch.
        let seed = self.random(Chance::Rematch).next() ^ self.total(self.people().next()?) as u64;
        Self::dealt(players.clone(), self.rules.clone(), self.house, contest, seed).ok()
    }
}
