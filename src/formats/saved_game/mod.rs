//! A game as the state folder keeps it; docs/file-formats.md describes it.
//!
//! These types are the file format. They stand apart from core's so that core can change while
//! every saved game still opens.

mod acts;
mod deal;

use std::sync::Arc;
use std::time::Duration;

use acts::{SavedAct, Spelling};
use deal::SavedDeal;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::text::MIB;
use crate::core::game::{
    Advice, ChallengeRule, ClockRule, EndingRule, Game, Heading, HouseRules, Origin, Player,
    Players, PlayersError, Seat, Turn, TurnError, WrittenError,
};
use crate::core::{
    Algorithm, AlgorithmError, Coordinate, CoordinateError, Layout, LayoutError, ListMark,
    MAX_SCORE, Points, Premium, Rules, Square, TileSet, TileSetError,
};

/// Each format only adds keys, each with a default, and values, so the same types read them all.
const FORMAT: u64 = 4;
/// A real game has a few dozen. A play takes far more memory than another turn.
const MAX_TURNS: usize = 500_000;
const MAX_PLAYS: usize = 160_000;
pub(crate) const MAX_FILE_BYTES: u64 = 48 * MIB;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("it was saved by a newer version, in format {0}")]
    Newer(u64),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("in its tiles, {0}")]
    Tiles(#[from] TileSetError),
    #[error("in its algorithm, {0}")]
    Algorithm(#[from] AlgorithmError),
    #[error("in its board, {0}")]
    Board(#[from] LayoutError),
    #[error(transparent)]
    Players(#[from] PlayersError),
    #[error(transparent)]
    Coordinate(#[from] CoordinateError),
    #[error(transparent)]
    Written(#[from] WrittenError),
    #[error("'{1}' is not a valid {0}")]
    Unknown(&'static str, String),
    #[error("turn {0}: {1}")]
    Turn(usize, TurnError),
    #[error("it has over 500,000 turns or over 160,000 plays")]
    TooLong,
    #[error("it is over {} MiB, the limit for a saved game", MAX_FILE_BYTES / MIB)]
    TooLarge,
}

/// A game, and what is kept beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub game: Arc<Game>,
    /// Format 1 has no date.
    pub started: Option<Timestamp>,
    /// How long the clock of the player to move has been running.
    pub this_turn: Duration,
    /// The word list that a dealt game is being played with. Formats 1 and 2 do not say.
    pub list: Option<ListMark>,
    /// Only if it was chosen.
    pub advice: Option<Advice>,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        Self {
            game: game.into(),
            started: None,
            this_turn: Duration::ZERO,
            list: None,
            advice: None,
        }
    }
}

#[derive(Deserialize)]
struct Versioned {
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u64,
    origin: Option<SavedOrigin>,
    started: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_board: bool,
    players: Vec<SavedPlayer>,
    algorithm: String,
    /// Only for an algorithm that is not built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    algorithm_definition: Option<SavedFile>,
    #[serde(with = "SavedEnding")]
    ending: EndingRule,
    #[serde(with = "SavedChallenge")]
    challenge: ChallengeRule,
    #[serde(default, with = "SavedClock")]
    clock: ClockRule,
    #[serde(default, skip_serializing_if = "is_zero")]
    this_turn_ms: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    word_list: Option<SavedList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    everyday_advice: Option<bool>,
    #[serde(with = "SavedHeading")]
    heading: Heading,
    turns: Vec<SavedTurn>,
    board: SavedBoard,
    tiles: SavedFile,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "EndingRule")]
enum SavedEnding {
    #[serde(rename = "home")]
    Home,
    #[serde(rename = "tournament")]
    Tournament,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ChallengeRule", rename_all = "snake_case")]
enum SavedChallenge {
    LoseTurn,
    NoPenalty,
    FivePoints,
    TenPoints,
    ChallengerLosesTen,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ClockRule", rename_all = "snake_case")]
enum SavedClock {
    None,
    EachTurn(u16),
    EachPlayer(u16),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedOrigin {
    Table,
    Record,
    Dealt(SavedDeal),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Heading")]
struct SavedHeading {
    title: String,
    description: String,
    id: String,
    lexicon: String,
    note: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pragmas: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedPlayer {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    nick: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rack: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    latecomer: bool,
    #[serde(default, skip_serializing_if = "is_zero")]
    clock_ms: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedList {
    name: String,
    words: usize,
    checksum: u64,
}

#[derive(Serialize, Deserialize)]
struct SavedBoard {
    name: String,
    bingo: Points,
    rows: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SavedFile {
    name: String,
    file: String,
}

#[derive(Serialize, Deserialize)]
struct SavedTurn {
    player: usize,
    #[serde(flatten)]
    act: SavedAct,
    #[serde(skip_serializing_if = "Option::is_none")]
    rack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded: Option<Points>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leftover_points: Option<Points>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    note: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    commentary: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pragmas: Vec<String>,
    #[serde(default, skip_serializing_if = "is_zero")]
    ms: u32,
    /// Square and label: `["H8", "DW"]`, or a dot for a plain one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    old_premiums: Vec<(String, String)>,
}

/// A game that is over the limits is refused, since its save could not be read again.
pub(crate) fn write(
    SavedGame { game, started, this_turn, list, advice }: &SavedGame,
) -> Result<Vec<u8>, SaveError> {
    let Rules { tiles, layout, .. } = game.rules();
    let algorithm = game.rules().algorithm();
    let spelling = Spelling(tiles);
    let player = |it: &Player| SavedPlayer {
        name: it.name.clone(),
        nick: it.nick.clone(),
        latecomer: it.is_latecomer,
        clock_ms: milliseconds(it.clock),
        rack: it.rack.as_ref().map(|rack| spelling.write_rack(rack)),
    };
    let turn = |it: &Turn| SavedTurn {
        player: it.seat.0,
        act: spelling.write_act(&it.act),
        rack: it.rack.as_ref().map(|rack| spelling.write_rack(rack)),
        recorded: it.recorded,
        leftover_points: Some(it.leftover_points).filter(|&points| points != 0),
        note: it.note.clone(),
        ms: milliseconds(it.time),
        commentary: it.commentary.clone(),
        pragmas: it.pragmas.clone(),
        old_premiums: it
            .old_premiums
            .iter()
            .map(|(square, premium)| {
                (square.to_string(), premium.map_or(".", Premium::label).to_owned())
            })
            .collect(),
    };
    let file = File {
        format: FORMAT,
        origin: Some(match &game.origin {
            Origin::Table => SavedOrigin::Table,
            Origin::Dealt(deal) => {
                SavedOrigin::Dealt(SavedDeal::of(deal, game.players(), &spelling))
            }
            Origin::Record => SavedOrigin::Record,
        }),
        started: *started,
        no_board: !game.has_board(),
        clock: game.house().clock,
        this_turn_ms: milliseconds(*this_turn),
        everyday_advice: advice.map(|advice| advice == Advice::Everyday),
        word_list: list.clone().map(|ListMark { name, words, checksum }| SavedList {
            name,
            words,
            checksum,
        }),
        players: game.players().iter().map(player).collect(),
        algorithm: algorithm.flag_name().to_owned(),
        algorithm_definition: algorithm
            .source()
            .map(|file| SavedFile { name: algorithm.name().to_owned(), file: file.to_owned() }),
        ending: game.house().ending,
        challenge: game.house().challenge,
        heading: Heading::clone(&game.heading),
        turns: game.rows().iter().map(|row| turn(&row.turn)).collect(),
        board: SavedBoard {
            name: layout.name.clone(),
            bingo: layout.bingo_bonus(),
            rows: layout.rows(),
        },
        tiles: SavedFile { name: tiles.name().to_owned(), file: tiles.source().to_owned() },
    };
    file.check_length()?;
    let bytes = serde_json::to_vec_pretty(&file)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(SaveError::TooLarge) } else { Ok(bytes) }
}

pub(crate) fn read(text: &str) -> Result<SavedGame, SaveError> {
    // A newer format may hold anything, so its number is looked for even if the rest makes no sense.
    let file = serde_json::from_str::<File>(text);
    let format = match &file {
        Ok(file) => file.format,
        Err(_) => serde_json::from_str::<Versioned>(text)?.format,
    };
    match format {
        1..=FORMAT => file?.into_game(),
        0 => Err(SaveError::Unknown("format", "0".to_owned())),
        newer => Err(SaveError::Newer(newer)),
    }
}

impl File {
    /// Before format 4 a player's time was the sum of their turns' times.
    fn add_up_clocks(&mut self) {
        for turn in &self.turns {
            if let Some(player) = self.players.get_mut(turn.player) {
                player.clock_ms = player.clock_ms.saturating_add(turn.ms);
            }
        }
    }

    fn check_length(&self) -> Result<(), SaveError> {
        let plays = self.turns.iter().filter(|turn| turn.act.has_words()).count();
        let fits = self.turns.len() <= MAX_TURNS && plays <= MAX_PLAYS;
        fits.then_some(()).ok_or(SaveError::TooLong)
    }

    fn into_game(mut self) -> Result<SavedGame, SaveError> {
        self.check_length()?;
        if let (..4, ClockRule::EachPlayer(_)) = (self.format, self.clock) {
            self.add_up_clocks();
        }
        // Nearly every game has built-in tiles, and parsing those anew would be most of the work.
        let tiles = TileSet::with_source(&self.tiles.file)
            .map_or_else(|| TileSet::parse(&self.tiles.file, &self.tiles.name), Ok)?;
        let board_file = format!("{}\nbingo = {}", self.board.rows.join("\n"), self.board.bingo);
        let layout = Layout::parse(&board_file, &self.board.name)?;
        let algorithm = match self.algorithm_definition {
            Some(own) => Algorithm::parse(&own.file, &own.name)?,
            None => Algorithm::named(&self.algorithm)
                .ok_or(SaveError::Unknown("algorithm", self.algorithm))?,
        };
        let spelling = Spelling(&tiles);
        let rack = |text: Option<String>| text.map(|text| spelling.read_rack(&text)).transpose();
        let player = |it: SavedPlayer| {
            Ok(Player {
                name: it.name,
                nick: it.nick,
                rack: rack(it.rack)?,
                is_latecomer: it.latecomer,
                clock: Duration::from_millis(it.clock_ms.into()),
                ..Player::named("")
            })
        };
        let mut players: Vec<_> =
            self.players.into_iter().map(player).collect::<Result<_, SaveError>>()?;
        let origin = match self.origin {
            Some(SavedOrigin::Table) => Origin::Table,
            Some(SavedOrigin::Dealt(deal)) => {
                Origin::Dealt(deal.into_deal(&mut players, &spelling)?)
            }
            // Format 1 does not say, but only a record gives its players nicknames.
            None if players.iter().all(|player| player.nick.is_none()) => Origin::Table,
            Some(SavedOrigin::Record) | None => Origin::Record,
        };
        let house =
            HouseRules { ending: self.ending, challenge: self.challenge, clock: self.clock };
        let mut game =
            Game::new(Players::new(players)?, Rules::new(tiles.clone(), layout, algorithm), house);
        game.origin = origin;
        if self.no_board && game.deal().is_none() {
            game = game.without_a_board();
        }
        game.heading = self.heading.into();
        for (saved, number) in self.turns.into_iter().zip(1..) {
            let turn = Turn {
                seat: Seat(saved.player),
                act: spelling.read_act(saved.act)?,
                rack: rack(saved.rack)?,
                recorded: saved.recorded.map(score).transpose()?,
                leftover_points: score(saved.leftover_points.unwrap_or(0))?,
                note: saved.note,
                time: Duration::from_millis(saved.ms.into()),
                commentary: saved.commentary,
                pragmas: saved.pragmas,
                old_premiums: saved
                    .old_premiums
                    .into_iter()
                    .map(old_premium)
                    .collect::<Result<_, _>>()?,
            };
            game.restore(turn).map_err(|error| SaveError::Turn(number, error))?;
        }
        let advice = match self.everyday_advice {
            Some(true) => Some(Advice::Everyday),
            Some(false) => Some(Advice::EveryWord),
            // Par used every word before format 3, and outside English before format 4. A game
            // must end as it began.
            None => {
                let since = if game.rules().tiles.is_english() { 3 } else { 4 };
                (self.format < since && game.is_duplicate()).then_some(Advice::EveryWord)
            }
        };
        Ok(SavedGame {
            advice,
            game: game.into(),
            started: self.started,
            this_turn: Duration::from_millis(self.this_turn_ms.into()),
            list: self.word_list.map(|SavedList { name, words, checksum }| ListMark {
                name,
                words,
                checksum,
            }),
        })
    }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

fn old_premium((square, label): (String, String)) -> Result<(Square, Option<Premium>), SaveError> {
    let premium = Premium::ALL.into_iter().find(|premium| premium.label() == label);
    if premium.is_none() && label != "." {
        return Err(SaveError::Unknown("premium", label));
    }
    Ok((square.parse::<Coordinate>()?.start(), premium))
}

fn score(points: Points) -> Result<Points, SaveError> {
    let is_sane = (-MAX_SCORE..=MAX_SCORE).contains(&points);
    if is_sane { Ok(points) } else { Err(SaveError::Unknown("score", points.to_string())) }
}

#[cfg(test)]
mod tests;
