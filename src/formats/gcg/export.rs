//! Writes what the strictest reader accepts.

use super::{
    ADJUSTMENT_NOTE, HANDICAP_NOTE, INCOMPLETE, JOINED_NOTE, LEFT_NOTE, LOST_TURN_NOTE,
    POINTS_NOTE, racks,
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

impl Line<'_> {
    pub(super) fn is_penalty(&self) -> bool {
        matches!(
            self.row.turn.act,
            Act::Overtime(_) | Act::ChallengePenalty(_) | Act::Adjustment { points: ..0, .. }
        )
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
    lines.sort_by_key(Line::is_penalty);
    let mut totals: Vec<Points> = vec![0; game.players().len()];
    for line in &mut lines {
        let seat = line.row.turn.seat;
        if line.is_penalty() {
            let left = game.leftovers(seat).or_else(|| game.rack(seat).cloned());
            line.rack = left.or_else(|| line.row.turn.rack.clone()).unwrap_or_default();
        }
        totals[seat.0] = totals[seat.0].saturating_add(line.row.points());
        line.total = totals[seat.0];
    }
    lines
}

pub(crate) fn write(game: &Game) -> String {
    let tiles = &game.rules().tiles;
    let nicks = nicks(game);
    let mut text = String::from("#character-encoding UTF-8\n");
    for (seat, nick) in game.seats().zip(&nicks) {
        pragma(&mut text, &format!("player{}", seat.0 + 1), &format!("{nick} {}", game.name(seat)));
    }
    let heading = &game.heading;
    kept_pragmas(&mut text, heading.pragmas.iter().filter(|it| *it != INCOMPLETE));
    pragma(&mut text, "title", &heading.title);
    pragma(&mut text, "description", &heading.description);
    // A note before the first event is refused.
    pragma(&mut text, "description", &heading.note);
    pragma(&mut text, "id", &heading.id);
    pragma(&mut text, "lexicon", &heading.lexicon);
    if tiles.is_built_in() && !heading.pragmas.iter().any(|it| it.starts_with("tile-distribution "))
    {
        pragma(&mut text, "tile-distribution", &tiles.name().to_lowercase());
    }

    for Line { row, rack, total } in lines(game) {
        let (held, action) = (write_rack(&rack, tiles), action(game, row));
        // A rack of blanks costs nothing, and its sign is all that tells it from going out.
        let is_loss = row.points() < 0
            || matches!(row.turn.act, Act::LeftWith(_) | Act::Withdrawn) && row.points() == 0;
        let (nick, sign) = (&nicks[row.turn.seat.0], if is_loss { '-' } else { '+' });
        let (points, commentary) = (row.points().unsigned_abs(), printable(&row.turn.commentary));
        text += format!(">{nick}: {held} {action} {sign}{points} {total} {commentary}").trim_end();
        text.push('\n');
        // After a note, a line such as `# aside` would be read as more of that note.
        let is_named = |pragma: &&String| pragma.starts_with(char::is_alphabetic);
        kept_pragmas(&mut text, row.turn.pragmas.iter().filter(|it| !is_named(it)));
        match &row.turn.act {
            Act::Points(_) => pragma(&mut text, "note", POINTS_NOTE),
            Act::Unlaid(_) => {
                pragma(&mut text, "note", &format!("{POINTS_NOTE}\n{}", game.describe(row)))
            }
            Act::LostTurn => pragma(&mut text, "note", LOST_TURN_NOTE),
            Act::Handicap(_) => pragma(&mut text, "note", HANDICAP_NOTE),
            Act::Joined { after } => {
                pragma(&mut text, "note", &format!("{JOINED_NOTE}{}", after.0 + 1))
            }
            Act::Left => pragma(&mut text, "note", LEFT_NOTE),
            Act::Adjustment { reason, .. } => {
                pragma(&mut text, "note", &format!("{ADJUSTMENT_NOTE} {reason}"))
            }
            Act::ChallengePenalty(_) => {
                pragma(&mut text, "note", &format!("{ADJUSTMENT_NOTE} {}", game.describe(row)))
            }
            _ => {}
        }
        pragma(&mut text, "note", &row.turn.note);
        kept_pragmas(&mut text, row.turn.pragmas.iter().filter(is_named));
    }
    kept_pragmas(&mut text, heading.pragmas.iter().find(|it| *it == INCOMPLETE && !game.is_over()));
    if let Some(seat) = game.resigner().filter(|_| game.rows().len() > 1) {
        pragma(&mut text, "note", &format!("{} resigned.", game.name(seat)));
    }
    for (seat, player) in
        game.seats().zip(game.players().iter()).filter(|it| !game.hides_rack(it.0))
    {
        let held = player.rack.as_ref().map(|rack| write_rack(rack, tiles));
        pragma(&mut text, &format!("rack{}", seat.0 + 1), &held.unwrap_or_default());
    }
    text
}

/// Each line of the value gets the pragma again, so that none can pass for an event.
fn pragma(text: &mut String, name: &str, value: &str) {
    for line in value.lines() {
        *text += format!("#{name} {}", printable(line)).trim_end();
        text.push('\n');
    }
}

fn kept_pragmas<'a>(text: &mut String, pragmas: impl IntoIterator<Item = &'a String>) {
    text.extend(pragmas.into_iter().map(|pragma| format!("#{}\n", printable(pragma))));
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
        Act::Pass | Act::LostTurn | Act::Points(_) | Act::Unlaid(_) | Act::Resigned => {
            "-".to_owned()
        }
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
