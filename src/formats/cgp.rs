//! A `.cgp` file: a position on each line.

use super::position::{self, Ignored, ParsedPosition, PositionError};
use crate::core::{Overrides, TileSet};

const MAX_POSITIONS: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CgpError {
    #[error("it has no position")]
    Empty,
    #[error("it has more than {MAX_POSITIONS} positions")]
    TooMany,
    #[error("line {0}: {1}")]
    Position(usize, PositionError),
    #[error(
        "line {line}: the position is for the {named} tiles, and the {used} tiles are in use. \
         Choose {named} under Language in the menu, or with --tiles"
    )]
    OtherTiles { line: usize, named: String, used: String },
}

/// Empty lines and those that begin with `#` are passed over. `tiles` are those of the word list in use.
pub(crate) fn read(
    text: &str,
    tiles: &TileSet,
    chosen: &Overrides,
) -> Result<Vec<ParsedPosition>, CgpError> {
    let chosen = Overrides { tiles: Some(tiles.clone()), ..chosen.clone() };
    let has_position = |(_, text): &(usize, &str)| {
        position::fields(text).first().is_some_and(|first| !first.starts_with('#'))
    };
    let lines = Vec::from_iter((1..).zip(text.lines()).filter(has_position));
    let read = |(line, text)| {
        let other = |named: &str| CgpError::OtherTiles {
            line,
            named: named.to_owned(),
            used: tiles.name().to_owned(),
        };
        let position = position::read(text, None, &chosen).map_err(|error| {
            // The board may have letters that only its own tiles have, which is then the real cause.
            match position::read(text, None, &Overrides::default()) {
                Err(PositionError::OtherTiles(named)) if named != tiles.name() => other(&named),
                _ => CgpError::Position(line, error),
            }
        })?;
        match position.ignored.first() {
            Some(Ignored::OtherTiles { named, .. }) => Err(other(named)),
            _ => Ok(position),
        }
    };
    match lines.len() {
        0 => Err(CgpError::Empty),
        1..=MAX_POSITIONS => lines.into_iter().map(read).collect(),
        _ => Err(CgpError::TooMany),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn racks(text: &str) -> Result<Vec<String>, String> {
        let tiles = TileSet::english();
        let text = text.replace("EMPTY", &["15"; 15].join("/"));
        let read = read(&text, &tiles, &Overrides::default()).map_err(|error| error.to_string())?;
        Ok(read.iter().map(|it| it.rack.to_typed(&tiles)).collect())
    }

    #[test]
    fn each_line_is_a_position_unless_it_is_empty_or_a_comment() {
        let text = "# Two openings\n\nEMPTY AB/ 0/0 0\r\ncgp EMPTY CD?\n";
        assert_eq!(racks(text).unwrap(), ["AB", "CD?"]);
    }

    #[test]
    fn an_error_names_its_line_and_its_cause() {
        for (text, said) in [
            ("\n# nothing\n", "it has no position"),
            ("EMPTY AB\n15/15 AB", "line 2: a position has 15 rows joined by '/', and this has 2"),
            ("EMPTY / 0/0 0", "line 1: the rack is missing"),
            ("EMPTY AB/ 0/0 0 lex FRA20;", "line 1: the position is for the French tiles"),
            ("EMPTY AÄ/ 0/0 0 ld german;", "line 1: the position is for the German tiles"),
            (&"EMPTY AB\n".repeat(1001), "it has more than 1000 positions"),
        ] {
            assert!(racks(text).unwrap_err().starts_with(said), "{:?}", racks(text));
        }
    }
}
