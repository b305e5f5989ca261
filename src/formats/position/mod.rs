//! A position as `best` takes it: the board's rows, and then a rack or the rest of a CGP position.

mod options;

pub(crate) use options::Ignored;
use options::Options;

use crate::core::analysis::{Circumstances, Position};
use crate::core::notation::{NotationError, read_position};
use crate::core::{Board, MAX_VALUE, Overrides, PlayedTo, Points, Rack, RackError, Rules, TileSet};

#[derive(Debug)]
pub(crate) struct ParsedPosition {
    pub rules: Rules,
    pub board: Board,
    pub rack: Rack,
    /// The second rack, if it is given.
    pub other: Option<Rack>,
    /// The mover's comes first.
    pub scores: Option<[Points; 2]>,
    pub scoreless_turns: usize,
    pub played_to: Option<PlayedTo>,
    pub ignored: Vec<Ignored>,
}

impl ParsedPosition {
    pub(crate) fn to_judge(&self) -> Position {
        let Self { rules, board, rack, other, scores, scoreless_turns, .. } = self;
        let lead = scores.map_or(0, |[own, other]| own - other);
        let known = Circumstances { other: other.clone(), lead, scoreless_turns: *scoreless_turns };
        Position::outside_a_game(rules.clone(), board.clone(), rack.clone(), known)
    }
}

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
    #[error("the option '{0}' has no value")]
    NoValue(String),
    #[error("the bingo bonus 'bb {0}' is not a whole number from 0 to {MAX_VALUE}")]
    BingoBonus(String),
}

/// Commas, semicolons and quotes part the fields too, so that a row of a table can be read.
pub(crate) fn fields(text: &str) -> Vec<&str> {
    let mut fields = text
        .split(|c: char| c.is_whitespace() || ",;\"".contains(c))
        .filter(|field| !field.is_empty())
        .peekable();
    // MAGPIE writes a position as the command that loads it.
    fields.next_if(|first| first.eq_ignore_ascii_case("cgp") && text.contains('/'));
    fields.collect()
}

/// A rack that is given apart wins over the position's own, which is the first of its two.
pub(crate) fn read(
    text: &str,
    given_rack: Option<&str>,
    chosen: &Overrides,
) -> Result<ParsedPosition, PositionError> {
    let fields = fields(text);
    let [rows, racks] = [0, 1].map(|index| fields.get(index).copied().unwrap_or_default());
    // The second field is the rack even if it spells an option, unless none is needed.
    let first_option = if given_rack.is_some() { 1 } else { 2 };
    let options = Options::parse(fields.get(first_option..).unwrap_or_default())?;
    let (rules, ignored) = options.rules(chosen)?;
    let board = read_position(rows, &rules.tiles)?;
    let own_rack = racks.split('/').next().unwrap_or_default();
    let rack = rack(given_rack.unwrap_or(own_rack), &rules.tiles)?;
    let other = racks.split('/').nth(1).and_then(|text| self::rack(text, &rules.tiles).ok());
    let scores = fields.get(2).and_then(|field| scores(field));
    let scoreless_turns = scores.and(fields.get(3)).and_then(|it| it.parse().ok()).unwrap_or(0);
    let played_to = options.lexicon().map(|lexicon| PlayedTo::of_board(lexicon, &board));
    Ok(ParsedPosition { rules, board, rack, other, scores, scoreless_turns, played_to, ignored })
}

fn scores(field: &str) -> Option<[Points; 2]> {
    let (own, other) = field.split_once('/')?;
    Some([own.parse::<i32>().ok()?.into(), other.parse::<i32>().ok()?.into()])
}

/// A space among the tiles is a blank, unless spaces only part one tile from the next.
pub(crate) fn rack(text: &str, tiles: &TileSet) -> Result<Rack, PositionError> {
    let is_one_tile = |group| Rack::typed(group, tiles).is_ok_and(|rack| rack.len() <= 1);
    let is_spaced_out = text.contains(',') || text.split_whitespace().all(is_one_tile);
    let rack =
        Rack::typed(&text.trim().replace(' ', if is_spaced_out { " " } else { "?" }), tiles)?;
    if rack.is_empty() { Err(PositionError::NoRack) } else { Ok(rack) }
}

#[cfg(test)]
mod tests;
