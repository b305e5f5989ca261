//! A tile, a tile set, a rack, text as tiles, and patterns.

mod part;
mod pattern;
mod pattern_set;
mod rack;
mod tile;
mod tile_set;
mod typed_pattern;
mod word;

pub(super) use part::{PARTS, Part, Parts};
pub(super) use pattern::{Pattern, PatternPart, Places, Singles};
pub(super) use pattern_set::PatternSet;
pub(crate) use rack::{RACK_SIZE, Rack, RackError};
pub(crate) use tile::{Letter, Tile};
pub(super) use tile_set::{BothCases, Matching, can_be_face};
pub use tile_set::{TileSet, TileSetError, transform};
pub(super) use typed_pattern::{PatternError, TypedPattern};
pub(super) use word::TILE_BREAK;
pub(crate) use word::{Piece, Symbol, Word};
