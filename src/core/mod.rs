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

// The tiers are tiles, board, scoring, lexicon, game and engine. Each imports only from `base` and
// from those before it, and by the tier's path. The flat names below are for the rest of the crate.
mod base;
mod board;
mod engine;
pub(crate) mod game;
mod lexicon;
mod scoring;
mod tiles;

pub use base::Points;
pub(crate) use base::{Cancel, Cancelled, MAX_SCORE, MAX_VALUE, Random, plain, run_to_end};
pub(crate) use board::notation;
pub(crate) use board::{Board, Infraction, Laying, Play, SIDE, Slot};
pub use board::{
    Coordinate, CoordinateError, Direction, Layout, LayoutError, Misfit, Premium, Square,
};
pub(crate) use engine::{analysis, finder, practice, review, strategy};
pub(crate) use lexicon::{
    Definitions, Familiarity, FoundWord, GraphBuilder, HouseWords, LexiconName, Library, ListMark,
    Matches, Meaning, PartOfSpeech, PlayedTo, Reference, Ruling, Search, SearchError, Sense,
    StandIn, Vocabulary, WordList,
};
pub use scoring::{ALGORITHMS, Algorithm, AlgorithmError, Breakdown, Rules, TileScore, WordScore};
pub(crate) use scoring::{
    AppliedRule, Condition, Count, Face, Factor, Formula, LengthRule, LetterRule, LetterValue,
    LineScorer, Overrides, Patterns, PositionRule, Positions, ScoreChange, ScoredPlay, Shape,
    WordRule, ordinal, with_description,
};
pub(crate) use tiles::{Letter, Piece, RACK_SIZE, Rack, RackError, Symbol, Tile, Word};
pub use tiles::{TileSet, TileSetError, transform};

#[cfg(test)]
mod tests;
