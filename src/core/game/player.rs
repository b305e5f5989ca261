use std::time::Duration;

use super::{Help, Occupant};
use crate::core::tiles::Rack;

/// The most who play at once.
pub(crate) const MAX_PLAYERS: usize = 4;
/// The most who ever sit in one game, counting those who left.
pub(crate) const MAX_SEATS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    /// The one-word label that a record used for this player.
    pub nick: Option<String>,
    /// What the player holds now: as dealt, as typed, or as an unfinished record says.
    pub rack: Option<Rack>,
    /// They were not there at the start, and play only once a row of the sheet seats them.
    pub is_latecomer: bool,
    /// The time that they had used when their clock last stopped. A timer for each turn holds
    /// only their latest turn.
    pub clock: Duration,
    pub occupant: Occupant,
    pub help: Help,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayersError {
    #[error("a game has 1 to {MAX_PLAYERS} players, not {0}")]
    Count(usize),
    #[error("a score sheet holds at most {MAX_SEATS} names, not {0}")]
    Seats(usize),
    #[error("two players are called {0}")]
    SameName(String),
}

/// One to four players who start, in the order they play, and any who join later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players(pub(super) Vec<Player>);

/// A name is the same person's in any case.
pub(in crate::core) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Player {
    /// A person who plays the program and gives no name.
    pub(crate) const YOU: &str = "You";
    pub(crate) const SOLO: &str = "Player 1";

    pub(crate) fn named(name: &str) -> Self {
        let words: Vec<&str> = name
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|it| !it.is_empty())
            .collect();
        Self {
            name: words.join(" "),
            nick: None,
            rack: None,
            is_latecomer: false,
            clock: Duration::ZERO,
            occupant: Occupant::Person,
            help: Help::default(),
        }
    }

    /// The same player, sitting down to another game.
    pub(super) fn afresh(&self) -> Self {
        let help = Help { is_refused: self.help.is_refused, ..Help::default() };
        Self { occupant: self.occupant, help, ..Self::named(&self.name) }
    }

    /// Reads any number of different names, with commas between them.
    pub(crate) fn list(names: &str) -> Result<Vec<Self>, PlayersError> {
        Self::all_different(Self::each_named(names))
    }

    pub(super) fn each_named(names: &str) -> Vec<Self> {
        names.split(',').map(Self::named).filter(|player| !player.name.is_empty()).collect()
    }

    pub(super) fn all_different(players: Vec<Self>) -> Result<Vec<Self>, PlayersError> {
        for (nth, player) in players.iter().enumerate() {
            if players[..nth].iter().any(|other| is_same_name(&other.name, &player.name)) {
                return Err(PlayersError::SameName(player.name.clone()));
            }
        }
        Ok(players)
    }
}

impl Players {
    pub(crate) fn new(players: Vec<Player>) -> Result<Self, PlayersError> {
        match players.iter().filter(|player| !player.is_latecomer).count() {
            1..=MAX_PLAYERS if players.len() > MAX_SEATS => Err(PlayersError::Seats(players.len())),
            1..=MAX_PLAYERS => Ok(Self(players)),
            count => Err(PlayersError::Count(count)),
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn solo() -> Self {
        Self(vec![Player::named(Player::SOLO)])
    }

    /// Reads names with commas between them.
    pub(crate) fn typed(names: &str) -> Result<Self, PlayersError> {
        Self::new(Player::list(names)?)
    }
}
