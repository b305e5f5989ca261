//! GCG, the game records of Quackle, Macondo and Woogles; docs/file-formats.md describes them.
//!
//! Text is split into lines and fields (`syntax`, `event`), played out as a game (`import`), and
//! its figures are held against ours (`audit`) and its turns against the rules (`impossible`).

mod audit;
mod caveats;
mod decode;
mod ending;
mod event;
mod export;
mod import;
mod impossible;
mod players;
mod pragmas;
mod racks;
mod saved;
mod syntax;
mod tiles;

use std::fmt;

pub(crate) use audit::{Figure, Mismatch};
pub(crate) use caveats::{Caveat, caveats};
pub(crate) use decode::decode;
pub(crate) use export::{write, write_with};
pub(crate) use pragmas::Pragmas;
pub(crate) use tiles::{TilesFrom, better_tiles, read};

use super::text::MIB;
use crate::core::game::{Game, PlayersError, TurnError};
use crate::core::notation::NotationError;
use crate::core::{CoordinateError, Infraction, Points};

pub(crate) const MAX_FILE_BYTES: u64 = 4 * MIB;
/// With both limits, any record that opens is small enough to be saved, and to be played on.
const MAX_TURNS: usize = 100_000;

/// This pragma is kept like an unknown one, but it is written last, and only while it is true.
const INCOMPLETE: &str = "incomplete";

/// GCG has no lines for these, so they go out as the nearest kind with a note that says so.
const ADJUSTMENT_NOTE: &str = "Score adjustment:";
const POINTS_NOTE: &str = "A play of which only the score is known.";
const LOST_TURN_NOTE: &str = "Turn lost to a failed challenge.";
const HANDICAP_NOTE: &str = "A handicap: the player starts ahead by these points.";
const LEFT_NOTE: &str = "The player leaves the game.";
/// The number of a `#player` pragma follows.
const JOINED_NOTE: &str = "The player joins the game, and plays after player ";

/// A record that could be read, with what checking it found.
#[derive(Debug)]
pub(crate) struct Record {
    pub game: Game,
    pub tiles_from: TilesFrom,
    pub mismatches: Vec<Mismatch>,
    pub warnings: Vec<AtLine<Warning>>,
    /// Each player's last total as the record gives it.
    pub totals: Vec<Points>,
    /// The line of the file that each row came from.
    pub lines: Vec<usize>,
    /// Only a saved game says.
    pub started: Option<jiff::Timestamp>,
}

impl Record {
    /// Withdrawn plays count.
    pub(crate) fn plays(&self) -> usize {
        self.game.rows().iter().filter(|row| row.play.is_some()).count()
    }

    /// A sign that the record was played with other tiles.
    pub(crate) fn is_mostly_wrong(&self) -> bool {
        let wrong = self
            .game
            .rows()
            .iter()
            .filter(|row| row.play.is_some() && row.is_misrecorded())
            .count();
        wrong > 1 && 2 * wrong > self.plays()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AtLine<T> {
    pub line: usize,
    pub cause: T,
}

impl<T: fmt::Display> fmt::Display for AtLine<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

/// Every line that could not be read. There is at least one.
pub(crate) type Faults = Vec<AtLine<Fault>>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there are no players or turns here, so this is not a GCG record")]
    NoGame,
    #[error("a record can have at most 100,000 turns")]
    TooLong,
    #[error("'{0}' is neither a turn, which starts with >, nor a pragma, which starts with #")]
    Stray(String),
    #[error("a turn starts with the player's nickname and a colon")]
    NoNick,
    #[error("'{0}' is not one of the players")]
    UnknownPlayer(String),
    #[error("a player needs a nickname")]
    BadPlayer,
    #[error(transparent)]
    Players(PlayersError),
    #[error("'{0}' is not a play, pass, exchange, challenge or ending")]
    NoAction(String),
    #[error("the turn has no {0}")]
    Missing(&'static str),
    #[error("'{0}' is not a score")]
    Number(String),
    #[error("the board is '{0}', and only 15×15 boards are supported")]
    Board(String),
    #[error(transparent)]
    Coordinate(#[from] CoordinateError),
    #[error(transparent)]
    Tiles(#[from] UnreadableTiles),
    #[error("this turn is impossible: {0}")]
    Impossible(#[from] TurnError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error("{turn}: {}", Infraction::list(infractions))]
    Impossible { turn: String, infractions: Vec<Infraction> },
    #[error("the rack was left out: {0}")]
    UnreadableRack(UnreadableTiles),
    #[error("'{0}' is not a known tile set")]
    UnknownTiles(String),
    #[error("'{0}' is not a known encoding, so it was guessed; --encoding names one")]
    UnknownEncoding(String),
    #[error("'{0}' is not a known board or game type, so the classic game is assumed")]
    UnknownVariant(String),
}

impl Warning {
    /// Whether the record asks for rules that we lack, so that every answer may be off.
    pub(crate) fn is_assumption(&self) -> bool {
        match self {
            Self::UnknownTiles(_) | Self::UnknownVariant(_) => true,
            Self::Impossible { .. } | Self::UnreadableRack(_) | Self::UnknownEncoding(_) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{error}{}", self.advice())]
pub(crate) struct UnreadableTiles {
    error: NotationError,
    tiles_from: TilesFrom,
}

impl UnreadableTiles {
    /// A wrong encoding turns a letter into some other character outside ASCII.
    fn advice(&self) -> &'static str {
        match (&self.error, self.tiles_from) {
            (NotationError::NoTile { text, .. }, _) if text.is_ascii() => "",
            (_, TilesFrom::Flag) => "; if the file is in another encoding, name it with --encoding",
            (_, TilesFrom::Pragma | TilesFrom::Letters) => {
                "; if the file has another encoding or other tiles, give --encoding or --tiles"
            }
        }
    }
}

#[cfg(test)]
mod result_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod warning_tests;
