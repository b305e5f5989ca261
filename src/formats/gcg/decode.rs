//! A record's bytes as text. A record can name its encoding, or its language, in plain ASCII.

use std::io::Cursor;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::syntax::first_field;
use crate::core::TileSet;
use crate::formats::text::{Hint, ReadOptions, TextError, TextReader};

/// `--encoding` wins, then `#character-encoding`, then a guess for the tiles' language.
pub(crate) fn decode(
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    tiles: Option<&TileSet>,
) -> Result<String, TextError> {
    let read = |options| TextReader::new(Cursor::new(bytes.to_vec()), options)?.into_string();
    let text = read(ReadOptions::with(encoding))?;
    if text.is_ascii() || encoding.is_some() {
        return Ok(text);
    }
    let pragma = |wanted: &str| {
        let pragmas =
            text.lines().filter_map(|line| line.trim().strip_prefix('#')).map(first_field);
        pragmas
            .into_iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, value)| value)
    };
    let declared =
        pragma("character-encoding").and_then(|label| Encoding::for_label(label.as_bytes()));
    // Editors save a record in UTF-8, UTF-16 or Latin-1 and leave its pragma as it was, so among
    // those three the bytes decide.
    let options = match declared.filter(|it| it.output_encoding() != encoding_rs::UTF_8) {
        Some(it) if it == WINDOWS_1252 => {
            ReadOptions { hint: Hint::Western, ..ReadOptions::default() }
        }
        Some(it) if !bytes.contains(&0) => ReadOptions::with(Some(it)),
        _ => {
            let named = || pragma("tile-distribution").and_then(TileSet::named);
            let tiles =
                tiles.cloned().or_else(named).or_else(|| TileSet::for_lexicon(pragma("lexicon")?));
            tiles.iter().fold(ReadOptions::default(), ReadOptions::for_tiles)
        }
    };
    read(options)
}
