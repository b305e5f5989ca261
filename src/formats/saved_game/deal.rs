//! The bag and the seats of a dealt game, as a saved game writes them.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::SaveError;
use super::acts::Spelling;
use crate::core::game::{
    Bag, Contest, Deal, Help, Level, MAX_PLAYERS, Occupant, Player, Puzzle, Racks,
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDeal {
    seed: u64,
    #[serde(flatten)]
    contest: SavedContest,
    /// The last tile is drawn first.
    bag: String,
    /// Whether anybody has had help. Before format 4 that could only be the one person.
    aided: bool,
    /// Format 4 has one for each player.
    #[serde(default)]
    seats: Vec<SavedSeat>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "against", rename_all = "snake_case")]
enum SavedContest {
    EachOther {
        open_racks: bool,
    },
    Par,
    Puzzle {
        day: Date,
        streak: u32,
    },
    /// One person against the computer, which has this seat.
    Computer {
        player: usize,
        level: String,
    },
    /// Two levels playing each other. Only earlier formats have this.
    Autoplay,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedSeat {
    /// The level, unless a person sits here.
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_help: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    aided: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<(usize, String)>,
}

impl SavedDeal {
    pub(super) fn of(deal: &Deal, players: &[Player], spelling: &Spelling) -> Self {
        let levels = Vec::from_iter(players.iter().map(|player| player.occupant.level()));
        let contest = match deal.contest {
            Contest::OPEN if let [Some(level), None] | [None, Some(level)] = levels[..] => {
                SavedContest::Computer {
                    player: usize::from(levels[0].is_none()),
                    level: level.name().to_owned(),
                }
            }
            Contest::Match(racks) => SavedContest::EachOther { open_racks: racks == Racks::Open },
            Contest::Par => SavedContest::Par,
            Contest::Puzzle(Puzzle { day, streak }) => SavedContest::Puzzle { day, streak },
        };
        let seat = |Player { occupant, help, .. }: &Player| SavedSeat {
            computer: occupant.level().map(|level| level.name().to_owned()),
            no_help: help.is_refused,
            aided: help.is_aided,
            hinted: help.hinted.clone(),
        };
        let bag = spelling.write_rack(&deal.bag.tiles().iter().copied().collect());
        let aided = players.iter().any(|player| player.help.is_aided);
        Self { seed: deal.seed, contest, bag, aided, seats: players.iter().map(seat).collect() }
    }

    /// This also gives each player their occupant and their help.
    pub(super) fn into_deal(
        mut self,
        players: &mut [Player],
        spelling: &Spelling,
    ) -> Result<Deal, SaveError> {
        let contest = match self.contest {
            SavedContest::EachOther { open_racks: false } => Contest::Match(Racks::Hidden),
            SavedContest::EachOther { open_racks: true }
            | SavedContest::Computer { .. }
            | SavedContest::Autoplay => Contest::OPEN,
            SavedContest::Par => Contest::Par,
            SavedContest::Puzzle { day, streak } => Contest::Puzzle(Puzzle { day, streak }),
        };
        if self.seats.is_empty() || contest.is_duplicate() && !self.has_the_seats_of_par() {
            self.seats = self.implied_seats()?;
        }
        if self.seats.len() != players.len() || !(2..=MAX_PLAYERS).contains(&players.len()) {
            return Err(SaveError::Unknown(
                "number of players to deal to",
                players.len().to_string(),
            ));
        }
        for (player, seat) in players.iter_mut().zip(self.seats) {
            let level = |name: String| Level::named(&name).ok_or(SaveError::Unknown("level", name));
            player.occupant =
                seat.computer.map(level).transpose()?.map_or(Occupant::Person, Occupant::Computer);
            player.help =
                Help { is_refused: seat.no_help, is_aided: seat.aided, hinted: seat.hinted };
        }
        Ok(Deal { seed: self.seed, contest, bag: Bag::from(&spelling.read_rack(&self.bag)?) })
    }

    fn has_the_seats_of_par(&self) -> bool {
        self.seats
            .iter()
            .map(|seat| seat.computer.as_deref())
            .eq([None, Some(Level::Greedy.name())])
    }

    /// Before format 4 a save had no seats, and the kind of game implied them.
    fn implied_seats(&self) -> Result<Vec<SavedSeat>, SaveError> {
        let person = SavedSeat { aided: self.aided, ..SavedSeat::default() };
        let computer =
            |level: &str| SavedSeat { computer: Some(level.to_owned()), ..SavedSeat::default() };
        let greedy = || computer(Level::Greedy.name());
        Ok(match &self.contest {
            SavedContest::Computer { player: 0, level } => vec![computer(level), person],
            SavedContest::Computer { player: 1, level } => vec![person, computer(level)],
            SavedContest::Computer { player, .. } => {
                return Err(SaveError::Unknown("player", player.to_string()));
            }
            SavedContest::Par | SavedContest::Puzzle { .. } => vec![person, greedy()],
            SavedContest::Autoplay => vec![greedy(), greedy()],
            SavedContest::EachOther { .. } => Vec::new(),
        })
    }
}
