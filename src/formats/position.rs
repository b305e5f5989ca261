//! A position as `best` takes it: the board's rows, and then a rack or the rest of a CGP position.

use crate::core::notation::{NotationError, read_position};
use crate::core::{Board, Rack, RackError, TileSet};

#[derive(Debug, thiserror::Error)]
pub(crate) enum PositionError {
    #[error(transparent)]
    Board(#[from] NotationError),
    #[error("in the rack, {0}")]
    Rack(#[from] RackError),
    #[error("the rack is missing")]
    NoRack,
    #[error("the position is for the {0} tiles: give --tiles and --words to match")]
    OtherTiles(String),
}

/// Commas, semicolons and quotes part the fields too, so that a row of a table can be read.
pub(crate) fn fields(text: &str) -> Vec<&str> {
    text.split(|c: char| c.is_whitespace() || ",;\"".contains(c))
        .filter(|it| !it.is_empty())
        .collect()
}

/// The board, and the text of the rack that is on turn.
pub(crate) fn read<'text>(
    text: &'text str,
    tiles: &TileSet,
) -> Result<(Board, &'text str), PositionError> {
    let fields = fields(text);
    let named = fields.windows(2).find_map(|option| match *option {
        ["lex", lexicon] => TileSet::for_lexicon(lexicon),
        ["ld", name] => TileSet::named(name),
        _ => None,
    });
    // Words With Friends and custom tiles are played to these lists too, and have no language code.
    if let Some(named) =
        named.filter(|named| named.name() != tiles.name() && !tiles.aliases().is_empty())
    {
        return Err(PositionError::OtherTiles(named.name().to_owned()));
    }
    let racks = fields.get(1).copied().unwrap_or_default();
    let board = read_position(fields.first().copied().unwrap_or_default(), tiles)?;
    Ok((board, racks.split('/').next().unwrap_or_default()))
}

/// A space among the tiles is a blank, unless spaces only part one tile from the next.
pub(crate) fn rack(text: &str, tiles: &TileSet) -> Result<Rack, PositionError> {
    let is_one_tile = |group| Rack::typed(group, tiles).is_ok_and(|rack| rack.len() <= 1);
    let is_spaced_out = text.contains(',') || text.split_whitespace().all(is_one_tile);
    let rack =
        Rack::typed(&text.trim().replace(' ', if is_spaced_out { " " } else { "?" }), tiles)?;
    if rack.is_empty() { Err(PositionError::NoRack) } else { Ok(rack) }
}
