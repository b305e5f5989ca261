//! A saved game as a record, so that whatever reads one reads the other.

use std::sync::Arc;

use super::{Record, TilesFrom, audit, impossible};
use crate::formats::saved_game::SavedGame;

impl From<SavedGame> for Record {
    /// A saved game has no line for a turn, so the number of the row stands in for one.
    fn from(SavedGame { game, started, .. }: SavedGame) -> Self {
        let game = Arc::unwrap_or_clone(game);
        let lines = Vec::from_iter(1..=game.rows().len());
        let mut record = Self {
            tiles_from: TilesFrom::Pragma,
            mismatches: audit::audit(lines.iter().map(|&line| (line, None)), &game).0,
            warnings: Vec::new(),
            totals: game.seats().map(|seat| game.total(seat)).collect(),
            lines,
            started,
            game,
        };
        record.warnings = impossible::warnings(None, &record);
        record
    }
}
