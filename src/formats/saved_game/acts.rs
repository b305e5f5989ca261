//! What a turn did, as a saved game writes it.

use serde::{Deserialize, Serialize};

use super::{SaveError, score};
use crate::core::game::{Act, Exchange, MarkedTile, Seat, Written};
use crate::core::{Play, Points, Premium, Rack, Slot, Tile, TileSet};

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum SavedAct {
    Play {
        at: String,
        tiles: String,
    },
    #[serde(rename = "tried")]
    Unlaid {
        at: String,
        tiles: String,
    },
    Points {
        points: Points,
    },
    Words {
        /// A tile's premium follows it: `Q:DL U I Z`.
        words: Vec<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        bingo: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<Points>,
    },
    Pass,
    Exchange {
        tiles: String,
    },
    ExchangeCount {
        count: usize,
    },
    Withdrawn,
    ChallengeBonus {
        points: Points,
    },
    ChallengePenalty {
        points: Points,
    },
    LostTurn,
    Overtime {
        points: Points,
    },
    Adjustment {
        points: Points,
        reason: String,
    },
    Handicap {
        points: Points,
    },
    Joined {
        after: usize,
    },
    Left,
    WentOut {
        tiles: String,
    },
    LeftWith {
        tiles: String,
    },
    Resigned,
}

impl SavedAct {
    pub(super) fn has_words(&self) -> bool {
        match self {
            Self::Play { .. } | Self::Unlaid { .. } | Self::Words { .. } => true,
            Self::Points { .. }
            | Self::Pass
            | Self::Exchange { .. }
            | Self::ExchangeCount { .. }
            | Self::Withdrawn
            | Self::ChallengeBonus { .. }
            | Self::ChallengePenalty { .. }
            | Self::LostTurn
            | Self::Overtime { .. }
            | Self::Adjustment { .. }
            | Self::Handicap { .. }
            | Self::Joined { .. }
            | Self::Left
            | Self::WentOut { .. }
            | Self::LeftWith { .. }
            | Self::Resigned => false,
        }
    }
}

/// Tiles by their faces with spaces between: `H O ?R .`. Unlike a record's lower case, this can
/// mark a blank in any script.
pub(super) struct Spelling<'a>(pub &'a TileSet);

impl Spelling<'_> {
    pub(super) fn write_act(&self, act: &Act) -> SavedAct {
        match act {
            Act::Play(play) => SavedAct::Play {
                at: play.at.to_string(),
                tiles: self.write(play.slots.iter().copied()),
            },
            Act::Unlaid(play) => SavedAct::Unlaid {
                at: play.at.to_string(),
                tiles: self.write(play.slots.iter().copied()),
            },
            Act::Resigned => SavedAct::Resigned,
            &Act::Points(points) => SavedAct::Points { points },
            Act::Written(written) => SavedAct::Words {
                words: written.words().iter().map(|word| self.write_marked(word)).collect(),
                bingo: written.is_bingo(),
                points: written.paper,
            },
            Act::Pass => SavedAct::Pass,
            Act::Exchange(Exchange::Tiles(rack)) => {
                SavedAct::Exchange { tiles: self.write_rack(rack) }
            }
            &Act::Exchange(Exchange::Count(count)) => SavedAct::ExchangeCount { count },
            Act::Withdrawn => SavedAct::Withdrawn,
            &Act::ChallengeBonus(points) => SavedAct::ChallengeBonus { points },
            &Act::ChallengePenalty(points) => SavedAct::ChallengePenalty { points },
            Act::LostTurn => SavedAct::LostTurn,
            &Act::Handicap(points) => SavedAct::Handicap { points },
            Act::Joined { after } => SavedAct::Joined { after: after.0 },
            Act::Left => SavedAct::Left,
            &Act::Overtime(points) => SavedAct::Overtime { points },
            Act::Adjustment { points, reason } => {
                SavedAct::Adjustment { points: *points, reason: reason.clone() }
            }
            Act::WentOut(rack) => SavedAct::WentOut { tiles: self.write_rack(rack) },
            Act::LeftWith(rack) => SavedAct::LeftWith { tiles: self.write_rack(rack) },
        }
    }

    pub(super) fn read_act(&self, act: SavedAct) -> Result<Act, SaveError> {
        Ok(match act {
            SavedAct::Play { at, tiles } => Act::Play(self.read_play(&at, &tiles)?),
            SavedAct::Unlaid { at, tiles } => Act::Unlaid(self.read_play(&at, &tiles)?),
            SavedAct::Resigned => Act::Resigned,
            SavedAct::Points { points } => Act::Points(score(points)?),
            SavedAct::Words { words, bingo, points } => {
                let words =
                    words.iter().map(|word| self.read_marked(word)).collect::<Result<_, _>>()?;
                Act::Written(Written::new(words, bingo, points.map(score).transpose()?)?)
            }
            SavedAct::Pass => Act::Pass,
            SavedAct::Exchange { tiles } => Act::Exchange(Exchange::Tiles(self.read_rack(&tiles)?)),
            SavedAct::ExchangeCount { count } => Act::Exchange(Exchange::Count(count)),
            SavedAct::Withdrawn => Act::Withdrawn,
            SavedAct::ChallengeBonus { points } => Act::ChallengeBonus(score(points)?),
            SavedAct::ChallengePenalty { points } => Act::ChallengePenalty(score(points)?),
            SavedAct::LostTurn => Act::LostTurn,
            SavedAct::Handicap { points } => Act::Handicap(score(points)?),
            SavedAct::Joined { after } => Act::Joined { after: Seat(after) },
            SavedAct::Left => Act::Left,
            SavedAct::Overtime { points } => Act::Overtime(score(points)?),
            SavedAct::Adjustment { points, reason } => {
                Act::Adjustment { points: score(points)?, reason }
            }
            SavedAct::WentOut { tiles } => Act::WentOut(self.read_rack(&tiles)?),
            SavedAct::LeftWith { tiles } => Act::LeftWith(self.read_rack(&tiles)?),
        })
    }

    fn write_marked(&self, word: &[MarkedTile]) -> String {
        let write = |&(tile, premium): &MarkedTile| {
            let label = premium.map(|it| format!(":{}", it.label())).unwrap_or_default();
            self.write([Slot::Tile(tile)].into_iter()) + &label
        };
        Vec::from_iter(word.iter().map(write)).join(" ")
    }

    fn read_marked(&self, word: &str) -> Result<Vec<MarkedTile>, SaveError> {
        let read = |text: &str| {
            let marked =
                |it: Premium| Some((text.strip_suffix(it.label())?.strip_suffix(':')?, Some(it)));
            let (tile, premium) = Premium::ALL.into_iter().find_map(marked).unwrap_or((text, None));
            Ok((self.read_tile(tile)?, premium))
        };
        word.split_whitespace().map(read).collect()
    }

    fn read_play(&self, at: &str, tiles: &str) -> Result<Play, SaveError> {
        let slot = |text| match text {
            "." => Ok(Slot::Through),
            _ => self.read_tile(text).map(Slot::Tile),
        };
        Ok(Play {
            at: at.parse()?,
            slots: tiles.split_whitespace().map(slot).collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn write_rack(&self, rack: &Rack) -> String {
        self.write(rack.tiles().iter().copied().map(Slot::Tile))
    }

    pub(super) fn read_rack(&self, text: &str) -> Result<Rack, SaveError> {
        text.split_whitespace().map(|text| self.read_tile(text)).collect()
    }

    fn write(&self, slots: impl Iterator<Item = Slot>) -> String {
        let write = |slot| match slot {
            Slot::Through => ".".to_owned(),
            Slot::Tile(tile @ Tile::Blank(Some(_))) => format!("?{}", self.0.face(tile)),
            Slot::Tile(tile) => self.0.face(tile).to_owned(),
        };
        slots.map(write).collect::<Vec<_>>().join(" ")
    }

    fn read_tile(&self, text: &str) -> Result<Tile, SaveError> {
        let letter = |face| {
            self.0.letter_with_face(face).ok_or_else(|| SaveError::Unknown("tile", text.to_owned()))
        };
        match text.strip_prefix('?') {
            Some("") => Ok(Tile::BLANK),
            Some(face) => Ok(Tile::new(letter(face)?, true)),
            None => Ok(Tile::Letter(letter(text)?)),
        }
    }
}
