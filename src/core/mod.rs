//! The rules and the arithmetic: no terminal, no files, no clock.
//!
//! A word's own score comes from an [`Algorithm`] and a [`TileSet`]. With a [`Layout`] they make
//! [`Rules`], which score a word on the board and give its [`Breakdown`].
//!
//! ```
//! use scrabble_tui::core::{Algorithm, Rules, TileSet};
//!
//! assert_eq!(Algorithm::scrabble().score(&TileSet::english(), Some("LaunchCode")), 18);
//! assert_eq!(Rules::default().score_at("oxyphenbutazone", "1A".parse()?)?.points(), 1458);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algorithm;
pub(crate) mod analysis;
mod board;
mod breakdown;
mod cancel;
mod coordinate;
pub(crate) mod finder;
mod formula;
pub(crate) mod game;
mod infraction;
mod layout;
mod line_scorer;
pub(crate) mod notation;
mod overrides;
mod part;
mod plain;
mod play;
pub(crate) mod practice;
mod premium;
mod rack;
mod random;
pub(crate) mod review;
mod rules;
mod square;
pub(crate) mod strategy;
mod tile;
mod tile_set;
mod word;
mod words;

pub use algorithm::{ALGORITHMS, Algorithm, AlgorithmError};
pub(crate) use board::Board;
pub use breakdown::{Breakdown, TileScore, WordScore};
pub(crate) use cancel::{Cancel, Cancelled, run_to_end};
pub use coordinate::{Coordinate, CoordinateError};
#[cfg(test)]
pub(crate) use formula::List;
pub(crate) use formula::{
    Face, Formula, LengthRule, LetterRule, LetterValue, PositionRule, Positions,
};
pub(crate) use infraction::Infraction;
pub use layout::{Layout, LayoutError};
pub(crate) use line_scorer::LineScorer;
pub(crate) use overrides::Overrides;
pub(crate) use plain::plain;
pub use play::Misfit;
pub(crate) use play::{Laying, Play, Slot};
pub use premium::Premium;
pub(crate) use rack::{RACK_SIZE, Rack, RackError};
pub(crate) use random::Random;
pub use rules::Rules;
pub(crate) use rules::ScoredPlay;
pub(crate) use square::SIDE;
pub use square::{Direction, Square};
pub(crate) use tile::{Letter, Tile};
pub use tile_set::{TileSet, TileSetError, transform};
pub(crate) use word::{Piece, Symbol, Word};
pub(crate) use words::{
    Definitions, FoundWord, GraphBuilder, HouseWords, ListMark, Matches, PartOfSpeech, Reference,
    Ruling, Search, SearchError, Sense, Vocabulary, WordList,
};

/// A score. It is wide enough for any tile set on any layout that can be loaded.
pub type Points = i64;

/// The most that a tile or a bingo may be worth. Fifteen such tiles, each multiplied by 100
/// for its position, on fifteen triple-word squares come to under 10^14.
pub(crate) const MAX_VALUE: Points = 1000;

/// The text without a byte-order mark, and with every line ending in LF.
fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests;
