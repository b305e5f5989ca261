//! Writes what the strictest reader accepts.

use super::pragmas::{Pragmas, pragma};
use super::{
    ADJUSTMENT_NOTE, HANDICAP_NOTE, JOINED_NOTE, LEFT_NOTE, LOST_TURN_NOTE, POINTS_NOTE, ending,
    racks,
};
use crate::core::game::{Act, Exchange, Game, Row};
use crate::core::notation::{write_rack, write_slots};
use crate::core::{Points, Rack};
use crate::formats::printable::printable;

/// A row as the record will have it.
pub(super) struct Line<'game> {
    pub row: &'game Row,
    pub rack: Rack,
    pub total: Points,
}

/// Whether the row is written as a `(time)` line.
pub(super) fn is_penalty(row: &Row) -> bool {
    match row.turn.act {
        Act::Overtime(_) | Act::ChallengePenalty(_) => true,
        Act::Adjustment { points, .. } => points < 0,
        Act::Play(_)
        | Act::Unlaid(_)
        | Act::Points(_)
        | Act::Written(_)
        | Act::Pass
        | Act::Exchange(_)
        | Act::Withdrawn
        | Act::ChallengeBonus(_)
        | Act::LostTurn
        | Act::Handicap(_)
        | Act::Joined { .. }
        | Act::Left
        | Act::WentOut(_)
        | Act::LeftWith(_)
        | Act::Resigned => false,
    }
}

/// Penalties come last, since other programs take one for the end of the game.
pub(super) fn lines<'game>(game: &'game Game) -> Vec<Line<'game>> {
    let with_racks = game
        .rows()
        .iter()
        .zip(racks::filled(game))
        .filter(|(row, _)| row.turn.act != Act::Resigned);
    let line = |(row, rack): (&'game Row, Rack)| {
        let laid = || row.play.as_ref().map(|play| play.laying.rack()).unwrap_or_default();
        Line { row, rack: if game.is_secret(row) { laid() } else { rack }, total: 0 }
    };
    let mut lines: Vec<Line> = with_racks.map(line).collect();
    lines.sort_by_key(|line| is_penalty(line.row));
    let mut totals: Vec<Points> = vec![0; game.players().len()];
    for line in &mut lines {
        let seat = line.row.turn.seat;
        if is_penalty(line.row) {
            let left = game.leftovers(seat).or_else(|| game.rack(seat).cloned());
            line.rack = left.or_else(|| line.row.turn.rack.clone()).unwrap_or_default();
        }
        totals[seat.0] = totals[seat.0].saturating_add(line.row.points());
        line.total = totals[seat.0];
    }
    lines
}

/// The record reads back with the game's totals and winner.
pub(crate) fn write(game: &Game) -> String {
    write_with(game, Pragmas::AsText)
}

pub(crate) fn write_with(game: &Game, pragmas: Pragmas) -> String {
    let game = &ending::as_written(game);
    let tiles = &game.rules().tiles;
    let nicks = nicks(game);
    let mut text = String::from("#character-encoding UTF-8\n");
    for (seat, nick) in game.seats().zip(&nicks) {
        pragma(&mut text, &format!("player{}", seat.0 + 1), &format!("{nick} {}", game.name(seat)));
    }
    let (lines, resignation) = (lines(game), ending::resignation(game));
    // A note before the first event is refused.
    let (in_heading, in_note) =
        if lines.is_empty() { (resignation, None) } else { (None, resignation) };
    pragmas.write_heading(&mut text, game, in_heading.as_deref());

    for Line { row, rack, total } in lines {
        let (held, action) = (write_rack(&rack, tiles), action(game, row));
        // A rack of blanks costs nothing, and its sign is all that tells it from going out.
        let is_loss = match row.turn.act {
            Act::Withdrawn | Act::LeftWith(_) => row.points() <= 0,
            Act::Play(_)
            | Act::Unlaid(_)
            | Act::Points(_)
            | Act::Written(_)
            | Act::Pass
            | Act::Exchange(_)
            | Act::ChallengeBonus(_)
            | Act::ChallengePenalty(_)
            | Act::LostTurn
            | Act::Overtime(_)
            | Act::Adjustment { .. }
            | Act::Handicap(_)
            | Act::Joined { .. }
            | Act::Left
            | Act::WentOut(_)
            | Act::Resigned => row.points() < 0,
        };
        let (nick, sign) = (&nicks[row.turn.seat.0], if is_loss { '-' } else { '+' });
        let (points, commentary) = (row.points().unsigned_abs(), printable(&row.turn.commentary));
        text += format!(">{nick}: {held} {action} {sign}{points} {total} {commentary}").trim_end();
        text.push('\n');
        pragmas.write_remarks(&mut text, &row.turn, &own_note(game, row));
    }
    pragma(&mut text, "note", &in_note.unwrap_or_default());
    pragmas.write_incomplete(&mut text, game);
    for (seat, player) in
        game.seats().zip(game.players().iter()).filter(|it| !game.hides_rack(it.0))
    {
        let held = player.rack.as_ref().map(|rack| write_rack(rack, tiles));
        pragma(&mut text, &format!("rack{}", seat.0 + 1), &held.unwrap_or_default());
    }
    text
}

/// What the row is, where its line is only the nearest kind that GCG has.
fn own_note(game: &Game, row: &Row) -> String {
    match &row.turn.act {
        Act::Points(_) => POINTS_NOTE.to_owned(),
        Act::Unlaid(_) | Act::Written(_) => format!("{POINTS_NOTE}\n{}", game.describe(row)),
        Act::LostTurn => LOST_TURN_NOTE.to_owned(),
        Act::Handicap(_) => HANDICAP_NOTE.to_owned(),
        Act::Joined { after } => format!("{JOINED_NOTE}{}", after.0 + 1),
        Act::Left => LEFT_NOTE.to_owned(),
        Act::Adjustment { reason, .. } => format!("{ADJUSTMENT_NOTE} {reason}"),
        Act::ChallengePenalty(_) => format!("{ADJUSTMENT_NOTE} {}", game.describe(row)),
        Act::Play(_)
        | Act::Pass
        | Act::Exchange(_)
        | Act::Withdrawn
        | Act::ChallengeBonus(_)
        | Act::Overtime(_)
        | Act::WentOut(_)
        | Act::LeftWith(_)
        | Act::Resigned => String::new(),
    }
}

fn nicks(game: &Game) -> Vec<String> {
    let mut nicks: Vec<String> = Vec::new();
    for player in game.players() {
        let wish = printable(player.nick.as_ref().unwrap_or(&player.name));
        let mut nick = wish.replace(|c: char| c.is_whitespace() || c == ':', "_");
        while nick.is_empty() || nicks.contains(&nick) {
            nick.push('_');
        }
        nicks.push(nick);
    }
    nicks
}

fn action(game: &Game, row: &Row) -> String {
    let tiles = &game.rules().tiles;
    match &row.turn.act {
        Act::Play(written) => {
            let play = row.play.as_ref().map_or_else(|| written.clone(), |play| play.dotted());
            format!("{} {}", play.at, write_slots(&play.slots, tiles))
        }
        Act::Pass
        | Act::LostTurn
        | Act::Points(_)
        | Act::Written(_)
        | Act::Unlaid(_)
        | Act::Resigned => "-".to_owned(),
        Act::Exchange(exchange) if game.is_secret(row) => format!("-{}", exchange.len()),
        Act::Exchange(Exchange::Tiles(rack)) => format!("-{}", write_rack(rack, tiles)),
        Act::Exchange(Exchange::Count(count)) => format!("-{count}"),
        Act::Withdrawn => "--".to_owned(),
        Act::Handicap(_) | Act::Joined { .. } | Act::Left => "(challenge)".to_owned(),
        Act::ChallengeBonus(_) | Act::Adjustment { points: 0.., .. } => "(challenge)".to_owned(),
        Act::Overtime(_) | Act::ChallengePenalty(_) | Act::Adjustment { .. } => "(time)".to_owned(),
        Act::WentOut(rack) | Act::LeftWith(rack) => format!("({})", write_rack(rack, tiles)),
    }
}
