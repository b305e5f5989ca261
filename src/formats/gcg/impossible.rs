//! Names the lines of a record that break a rule of the game.

use super::syntax::Transcript;
use super::{AtLine, Record, Warning};
use crate::core::Infraction;
use crate::formats::printable::excerpt;

pub(super) fn warnings(transcript: Option<&Transcript>, record: &Record) -> Vec<AtLine<Warning>> {
    let game = &record.game;
    let turns = game.impossible_turns().into_iter().map(|(index, infractions)| {
        let row = &game.rows()[index];
        let place = row.play.as_ref().map(|play| format!("{} ", play.at)).unwrap_or_default();
        (record.lines[index], excerpt(&(place + &game.describe(row))), infractions)
    });

    // A rack in the header of a record with turns could be from any moment of the game.
    let last_turn = record.lines.last().copied().unwrap_or_default();
    let seats = transcript.into_iter().flat_map(|it| it.players.seats.iter().zip(&it.racks));
    let rack_lines = seats.filter(|(player, _)| player.is_some()).map(|(_, given)| given);
    let racks = game.seats().zip(rack_lines).filter_map(|(seat, given)| {
        let line = given.as_ref().map(|given| given.line).filter(|&line| line > last_turn)?;
        let infractions = game.rack_infractions(seat, game.players()[seat.0].rack.as_ref()?);
        Some((line, format!("the tiles of {}", excerpt(game.name(seat))), infractions))
    });

    // The counts of a set that the game was not played with prove nothing.
    let has_other_tiles = record.is_mostly_wrong()
        || record.warnings.iter().any(|warning| matches!(warning.cause, Warning::UnknownTiles(_)));
    let warning = |(line, turn, mut infractions): (usize, String, Vec<Infraction>)| {
        infractions.retain(|broken| !(has_other_tiles && broken.depends_on_counts()));
        (!infractions.is_empty())
            .then_some(AtLine { line, cause: Warning::Impossible { turn, infractions } })
    };
    turns.chain(racks).filter_map(warning).collect()
}
