//! Decides which tiles a record was played with. Most records do not say.

use super::import::import;
use super::syntax::Transcript;
use super::{AtLine, Fault, Faults, Record, Warning};
use crate::core::{Overrides, TileSet};
use crate::formats::printable::excerpt;

/// These win a tie, so that adding a language never changes how a record is read.
const LIKELIEST: [&str; 12] =
    ["ca", "de", "el", "en", "es", "fr", "nl", "no", "pl", "sl", "sv", "tr"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TilesFrom {
    Flag,
    Pragma,
    Letters,
}

impl TilesFrom {
    pub(crate) fn reason(self) -> &'static str {
        ["from --tiles", "as the record says", "going by its letters"][self as usize]
    }
}

/// Reads a record from text whose lines end in LF.
pub(crate) fn read(text: &str, overrides: &Overrides) -> Result<Record, Faults> {
    let mut transcript = Transcript::parse(text)?;
    let named = match &overrides.tiles {
        Some(tiles) => Some((tiles.clone(), TilesFrom::Flag)),
        None => declared(&mut transcript).map(|tiles| (tiles, TilesFrom::Pragma)),
    };
    if let Some((tiles, from)) = named {
        return import(&transcript, overrides.rules(tiles), from);
    }
    let english = import(&transcript, overrides.rules(TileSet::english()), TilesFrom::Letters);
    if !has_foreign_letters(&english) {
        return english;
    }
    best_fit(&transcript, overrides).map_or(english, Ok)
}

/// A built-in set under which most of the record's scores agree, if there is one.
pub(crate) fn better_tiles(text: &str, overrides: &Overrides) -> Option<TileSet> {
    let best =
        best_fit(&Transcript::parse(text).ok()?, &Overrides { tiles: None, ..overrides.clone() })?;
    (!best.is_mostly_wrong()).then(|| best.game.rules().tiles.clone())
}

fn declared(transcript: &mut Transcript) -> Option<TileSet> {
    if let Some(AtLine { line, cause: name }) = transcript.tile_distribution {
        if let Some(tiles) = TileSet::named(name) {
            return Some(tiles);
        }
        transcript.warnings.push(AtLine { line, cause: Warning::UnknownTiles(excerpt(name)) });
        transcript.heading.pragmas.push(format!("tile-distribution {name}"));
    }
    let lexicon = &transcript.heading.lexicon;
    if lexicon.is_empty() { None } else { TileSet::for_lexicon(lexicon) }
}

fn has_foreign_letters(imported: &Result<Record, Faults>) -> bool {
    match imported {
        Ok(record) => unreadable_racks(record) > 0,
        Err(faults) => faults.iter().any(|fault| matches!(fault.cause, Fault::Tiles(_))),
    }
}

fn unreadable_racks(record: &Record) -> usize {
    record
        .warnings
        .iter()
        .filter(|warning| matches!(warning.cause, Warning::UnreadableRack(_)))
        .count()
}

/// Several sets may have the record's letters; the scores then tell them apart.
fn best_fit(transcript: &Transcript, overrides: &Overrides) -> Option<Record> {
    let with = |tiles: &TileSet| {
        import(transcript, overrides.rules(tiles.clone()), TilesFrom::Letters).ok()
    };
    TileSet::built_in().iter().filter_map(with).min_by_key(|record| {
        let code = record.game.rules().tiles.aliases().first().map_or("", String::as_str);
        let is_less_likely = !LIKELIEST.contains(&code);
        (record.mismatches.len() + unreadable_racks(record), is_less_likely)
    })
}
