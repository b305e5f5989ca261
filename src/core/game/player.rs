use crate::core::rack::Rack;

pub(crate) const MAX_PLAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub name: String,
    /// The one-word label that a record used for this player.
    pub nick: Option<String>,
    /// What the player holds now: as dealt, as typed, or as an unfinished record says.
    pub rack: Option<Rack>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PlayersError {
    #[error("a game has 1 to {MAX_PLAYERS} players, and this is {0}")]
    Count(usize),
    #[error("two players are called {0}")]
    SameName(String),
}

/// One to four players, in the order they play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Players(pub(super) Vec<Player>);

impl Player {
    /// A person who plays the program and gives no name.
    pub(crate) const YOU: &str = "You";

    pub(crate) fn named(name: &str) -> Self {
        let words: Vec<&str> = name
            .split(|c: char| c.is_whitespace() || c.is_control())
            .filter(|it| !it.is_empty())
            .collect();
        Self { name: words.join(" "), nick: None, rack: None }
    }
}

impl Players {
    pub(crate) fn new(players: Vec<Player>) -> Result<Self, PlayersError> {
        match players.len() {
            1..=MAX_PLAYERS => Ok(Self(players)),
            count => Err(PlayersError::Count(count)),
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn solo() -> Self {
        Self(vec![Player::named("Player 1")])
    }

    /// Reads names with commas between them.
    pub(crate) fn typed(names: &str) -> Result<Self, PlayersError> {
        let named = names.split(',').map(Player::named).filter(|player| !player.name.is_empty());
        let players = Self::new(named.collect())?;
        for (nth, player) in players.0.iter().enumerate() {
            if players.0[..nth]
                .iter()
                .any(|other| other.name.to_lowercase() == player.name.to_lowercase())
            {
                return Err(PlayersError::SameName(player.name.clone()));
            }
        }
        Ok(players)
    }
}
