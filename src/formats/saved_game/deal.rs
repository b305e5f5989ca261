//! The bag and the opponent of a dealt game, as a saved game writes them.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::SaveError;
use super::acts::Spelling;
use crate::core::game::{Bag, Contest, Deal, Help, Puzzle, Seat};
use crate::core::strategy::Level;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedDeal {
    seed: u64,
    #[serde(flatten)]
    contest: SavedContest,
    /// The last tile is drawn first.
    bag: String,
    aided: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<(usize, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "against", rename_all = "snake_case")]
enum SavedContest {
    Computer { player: usize, level: String },
    Par,
    Puzzle { day: Date, streak: u32 },
    Autoplay,
}

impl SavedDeal {
    pub(super) fn of(deal: &Deal, spelling: &Spelling) -> Self {
        let contest = match deal.contest {
            Contest::Computer(Seat(player), level) => {
                SavedContest::Computer { player, level: level.name().to_owned() }
            }
            Contest::Par => SavedContest::Par,
            Contest::Puzzle(Puzzle { day, streak }) => SavedContest::Puzzle { day, streak },
            Contest::Autoplay => SavedContest::Autoplay,
        };
        let bag = spelling.write_rack(&deal.bag.tiles().iter().copied().collect());
        let Help { is_aided, words } = deal.help.clone();
        Self { seed: deal.seed, contest, bag, aided: is_aided, hinted: words }
    }

    pub(super) fn into_deal(self, players: usize, spelling: &Spelling) -> Result<Deal, SaveError> {
        let contest = match self.contest {
            _ if players != 2 => {
                return Err(SaveError::Unknown(
                    "number of players to deal to",
                    players.to_string(),
                ));
            }
            SavedContest::Computer { player: player @ 2.., .. } => {
                return Err(SaveError::Unknown("player", player.to_string()));
            }
            SavedContest::Computer { player, level } => Contest::Computer(
                Seat(player),
                Level::named(&level).ok_or(SaveError::Unknown("level", level))?,
            ),
            SavedContest::Par => Contest::Par,
            SavedContest::Puzzle { day, streak } => Contest::Puzzle(Puzzle { day, streak }),
            SavedContest::Autoplay => Contest::Autoplay,
        };
        let bag = Bag::from(&spelling.read_rack(&self.bag)?);
        Ok(Deal {
            seed: self.seed,
            contest,
            bag,
            help: Help { is_aided: self.aided, words: self.hinted },
        })
    }
}
