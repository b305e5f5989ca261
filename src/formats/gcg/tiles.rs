//! Decides which tiles a record was played with. Most records do not say.

use std::cmp::Reverse;

use super::import::{Failure, import};
use super::impossible;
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
    let imported = match named {
        Some((tiles, from)) => import(&transcript, overrides.rules(tiles), from),
        None => by_letters(&transcript, overrides),
    };
    let mut record = imported.map_err(|failure| failure.faults)?;
    record.warnings.extend(impossible::warnings(Some(&transcript), &record));
    record.warnings.sort_by_key(|warning| warning.line);
    Ok(record)
}

fn by_letters(transcript: &Transcript, overrides: &Overrides) -> Result<Record, Failure> {
    let english = import(transcript, overrides.rules(TileSet::english()), TilesFrom::Letters);
    if !has_foreign_letters(&english) {
        return english;
    }
    best_fit(transcript, overrides).unwrap_or(english)
}

/// A built-in set under which most of the record's scores agree, if there is one.
pub(crate) fn better_tiles(text: &str, overrides: &Overrides) -> Option<TileSet> {
    let any_tiles = Overrides { tiles: None, ..overrides.clone() };
    let best = best_fit(&Transcript::parse(text).ok()?, &any_tiles)?.ok()?;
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

fn has_foreign_letters(imported: &Result<Record, Failure>) -> bool {
    match imported {
        Ok(record) => unreadable_racks(&record.warnings) > 0,
        Err(failure) => failure.faults.iter().any(|fault| matches!(fault.cause, Fault::Tiles(_))),
    }
}

fn unreadable_racks(warnings: &[AtLine<Warning>]) -> usize {
    warnings.iter().filter(|warning| matches!(warning.cause, Warning::UnreadableRack(_))).count()
}

/// How badly a set suits a record. The least is the best, and any set that reads it beats the rest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Read {
        doubts: usize,
    },
    /// A typo can itself be another language's letter, so the count comes before the distance.
    Failed {
        faults: usize,
        first_line: Reverse<usize>,
        doubts: usize,
    },
}

impl Fit {
    fn of(imported: &Result<Record, Failure>) -> Self {
        match imported {
            Ok(record) => {
                Self::Read { doubts: record.mismatches.len() + unreadable_racks(&record.warnings) }
            }
            Err(Failure { faults, warnings, wrong_scores }) => Self::Failed {
                faults: faults.len(),
                first_line: Reverse(faults.first().map_or(0, |fault| fault.line)),
                doubts: wrong_scores + unreadable_racks(warnings),
            },
        }
    }
}

/// Several sets may have the record's letters; the scores then tell them apart. If none reads it,
/// this is the failure of the set that got furthest.
fn best_fit(transcript: &Transcript, overrides: &Overrides) -> Option<Result<Record, Failure>> {
    let attempts = TileSet::built_in().iter().map(|tiles| {
        (tiles, import(transcript, overrides.rules(tiles.clone()), TilesFrom::Letters))
    });
    let best = attempts.min_by_key(|(tiles, imported)| {
        let code = tiles.aliases().first().map_or("", String::as_str);
        let is_less_likely = !LIKELIEST.contains(&code);
        (Fit::of(imported), is_less_likely)
    });
    best.map(|(_, imported)| imported)
}
