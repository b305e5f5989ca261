//! Writes what the strictest reader accepts.

use super::{ADJUSTMENT_NOTE, LOST_TURN_NOTE};
use crate::core::game::{Act, Exchange, Game, Row};
use crate::core::notation::{write_rack, write_slots};
use crate::core::{Algorithm, Layout, RACK_SIZE, Rack, TileSet};
use crate::formats::printable::printable;

/// What GCG cannot carry of this game, or few programs read.
pub(crate) fn caveats(game: &Game) -> Vec<&'static str> {
    let rules = game.rules();
    let has_adjustment =
        game.rows().iter().any(|row| matches!(row.turn.act, Act::Adjustment { .. }));
    let mut laid =
        game.rows().iter().flat_map(|row| &row.play).flat_map(|play| play.laying.tiles());
    let has_caseless_blank =
        laid.any(|&(_, tile)| tile.is_blank() && rules.tiles.shown(tile) == rules.tiles.face(tile));
    let someone_went_out = game.rows().iter().any(|row| matches!(row.turn.act, Act::WentOut(_)));
    let has_unmarked_tie_break = game.is_over() && game.result().on_tie_break && !someone_went_out;
    [
        (
            !(rules.layout.scores_like(&Layout::standard())
                && rules.layout.scores_like(&rules.tiles.board())),
            "GCG cannot carry this board layout; the record may open on another.",
        ),
        (
            !rules.tiles.is_built_in(),
            "GCG cannot carry custom tiles; the record will need --tiles to open.",
        ),
        (
            rules.algorithm != Algorithm::scrabble(),
            "GCG cannot name this algorithm; other programs will score the plays differently.",
        ),
        (
            has_adjustment,
            "GCG has no free adjustment; it is written as a bonus or a penalty with a note.",
        ),
        (
            has_caseless_blank,
            "GCG marks a blank by lower case, which these tiles lack; blanks become tiles.",
        ),
        (
            has_unmarked_tie_break,
            "GCG cannot say that the home rule broke the tie; the record will show a draw.",
        ),
        (game.players().len() > 2, "Few programs read players 3 and 4."),
        (game.players().len() == 1, "Few programs read a game for one."),
    ]
    .into_iter()
    .filter_map(|(applies, caveat)| applies.then_some(caveat))
    .collect()
}

pub(crate) fn write(game: &Game) -> String {
    let tiles = &game.rules().tiles;
    let nicks = nicks(game);
    let mut text = String::from("#character-encoding UTF-8\n");
    for (seat, nick) in game.seats().zip(&nicks) {
        pragma(&mut text, &format!("player{}", seat.0 + 1), &format!("{nick} {}", game.name(seat)));
    }
    let heading = &game.heading;
    pragma(&mut text, "title", &heading.title);
    pragma(&mut text, "description", &heading.description);
    pragma(&mut text, "id", &heading.id);
    pragma(&mut text, "lexicon", &heading.lexicon);
    if tiles.is_built_in() {
        pragma(&mut text, "tile-distribution", &tiles.name().to_lowercase());
    }
    pragma(&mut text, "note", &heading.note);

    let mut last_rack = Rack::default();
    for row in game.rows() {
        let rack = rack(row, &last_rack);
        let (held, action) = (write_rack(&rack, tiles), action(row, tiles));
        // A rack of blanks costs nothing, and its sign is all that tells it from going out.
        let is_loss = row.points() < 0
            || matches!(row.turn.act, Act::LeftWith(_) | Act::Withdrawn) && row.points() == 0;
        let (nick, sign) = (&nicks[row.turn.seat.0], if is_loss { '-' } else { '+' });
        text += &format!(
            ">{nick}: {held} {action} {sign}{} {}\n",
            row.points().unsigned_abs(),
            row.total
        );
        match &row.turn.act {
            Act::LostTurn => pragma(&mut text, "note", LOST_TURN_NOTE),
            Act::Adjustment { reason, .. } => {
                pragma(&mut text, "note", &format!("{ADJUSTMENT_NOTE} {reason}"))
            }
            _ => {}
        }
        pragma(&mut text, "note", &row.turn.note);
        if row.play.is_some() {
            last_rack = rack;
        }
    }
    for (player, number) in game.players().iter().zip(1..) {
        let held = player.rack.as_ref().map(|rack| write_rack(rack, tiles));
        pragma(&mut text, &format!("rack{number}"), &held.unwrap_or_default());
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

/// The recorded rack if it is a possible one, else just the tiles that the turn shows.
fn rack(row: &Row, last_played_from: &Rack) -> Rack {
    let shown = match &row.turn.act {
        Act::Play(_) => row.play.as_ref().map(|play| play.laying.rack()).unwrap_or_default(),
        Act::Exchange(Exchange::Tiles(rack)) => rack.clone(),
        Act::LeftWith(rack) => return rack.clone(),
        Act::Withdrawn => return last_played_from.clone(),
        Act::WentOut(_) => return Rack::default(),
        _ => Rack::default(),
    };
    row.turn
        .rack
        .clone()
        .filter(|rack| rack.len() <= RACK_SIZE && rack.holds(&shown))
        .unwrap_or(shown)
}

fn action(row: &Row, tiles: &TileSet) -> String {
    match &row.turn.act {
        Act::Play(written) => {
            let play = row.play.as_ref().map_or_else(|| written.clone(), |play| play.dotted());
            format!("{} {}", play.at, write_slots(&play.slots, tiles))
        }
        Act::Pass | Act::LostTurn => "-".to_owned(),
        Act::Exchange(Exchange::Tiles(rack)) => format!("-{}", write_rack(rack, tiles)),
        Act::Exchange(Exchange::Count(count)) => format!("-{count}"),
        Act::Withdrawn => "--".to_owned(),
        Act::ChallengeBonus(_) | Act::Adjustment { points: 0.., .. } => "(challenge)".to_owned(),
        Act::Overtime(_) | Act::Adjustment { .. } => "(time)".to_owned(),
        Act::WentOut(rack) | Act::LeftWith(rack) => format!("({})", write_rack(rack, tiles)),
    }
}
