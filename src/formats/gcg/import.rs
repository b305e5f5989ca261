//! Plays a transcript out as a game.

use super::audit::audit;
use super::event::Action;
use super::syntax::{Entry, Transcript};
use super::{
    ADJUSTMENT_NOTE, AtLine, Fault, Faults, HANDICAP_NOTE, JOINED_NOTE, LEFT_NOTE, LOST_TURN_NOTE,
    POINTS_NOTE, Record, TilesFrom, UnreadableTiles, Warning,
};
use crate::core::game::{
    Act, EndingRule, Exchange, Game, HouseRules, Origin, Player, Players, PlayersError, Seat, Turn,
};
use crate::core::notation::{NotationError, read_rack, read_slots};
use crate::core::{Play, Rack, Rules, TileSet};

/// Why a record cannot be read with some tiles, and how well they suited it until then.
#[derive(Debug)]
pub(super) struct Failure {
    pub faults: Faults,
    pub warnings: Vec<AtLine<Warning>>,
    pub wrong_scores: usize,
}

pub(super) fn import(
    transcript: &Transcript,
    rules: Rules,
    tiles_from: TilesFrom,
) -> Result<Record, Failure> {
    let tiles = rules.tiles.clone();
    let mut warnings = transcript.warnings.clone();
    let mut rack = |text: &str, line| {
        let warn = |error| {
            let cause = Warning::UnreadableRack(UnreadableTiles { error, tiles_from });
            warnings.push(AtLine { line, cause });
        };
        read_rack(text, &tiles).map_err(warn).ok()
    };

    let mut players: Vec<Player> = Vec::new();
    for (player, held) in transcript.players.seats.iter().zip(&transcript.racks) {
        let Some(player) = player else { continue };
        // Totals are reported by nickname, so each player needs their own.
        let mut nick = player.nick.to_owned();
        while players.iter().any(|other| other.nick.as_ref() == Some(&nick)) {
            nick.push('_');
        }
        let rack = held.as_ref().and_then(|held| rack(held.cause, held.line));
        let first_entry = transcript.entries.iter().find(|entry| entry.seat.0 == players.len());
        players.push(Player {
            nick: Some(nick.clone()),
            is_latecomer: first_entry.and_then(joins_after).is_some(),
            rack,
            ..Player::named(Some(player.name()).filter(|name| !name.is_empty()).unwrap_or(&nick))
        });
    }
    let players = Players::new(players).map_err(|error| Failure {
        faults: vec![AtLine {
            line: 1,
            cause: match error {
                PlayersError::Count(0) => Fault::NoGame,
                PlayersError::Count(_) | PlayersError::Seats(_) | PlayersError::SameName(_) => {
                    Fault::Players(error)
                }
            },
        }],
        warnings: Vec::new(),
        wrong_scores: 0,
    })?;
    let actions = Vec::from_iter(transcript.entries.iter().map(|entry| action(entry, &rules)));
    let mut game = Game::new(
        players,
        rules,
        HouseRules {
            ending: transcript.ending_rule.unwrap_or_else(|| ending_rule(&actions)),
            ..HouseRules::default()
        },
    );
    game.origin = Origin::Record;
    game.heading = transcript.heading.clone().into();

    let mut faults = Faults::new();
    for (entry, action) in transcript.entries.iter().zip(actions) {
        let held = entry.event.rack.and_then(|text| rack(text, entry.line));
        let added = turn(entry, action, held, &tiles)
            .map_err(|error| Fault::Tiles(UnreadableTiles { error, tiles_from }))
            .and_then(|turn| {
                // Once a turn is missing, later ones would be blamed for not fitting.
                if faults.is_empty() { Ok(game.restore(turn)?) } else { Ok(()) }
            });
        faults.extend(added.err().map(|cause| AtLine { line: entry.line, cause }));
    }
    if !faults.is_empty() {
        let wrong_scores = game.rows().iter().filter(|row| row.is_misrecorded()).count();
        return Err(Failure { faults, warnings, wrong_scores });
    }
    let written = transcript.entries.iter().map(|entry| (entry.line, entry.event.total));
    let (mismatches, totals) = audit(written, &game);
    let lines = transcript.entries.iter().map(|entry| entry.line).collect();
    Ok(Record { game, tiles_from, mismatches, warnings, totals, lines, started: None })
}

/// Only the sign tells going out from being left with tiles, and it is the other way round for
/// tiles that the algorithm makes worth less than nothing.
fn action<'text>(entry: &Entry<'text>, rules: &Rules) -> Action<'text> {
    let is_negative =
        |text| read_rack(text, &rules.tiles).is_ok_and(|rack| rules.rack_value(&rack) < 0);
    match entry.event.action {
        Action::WentOut(text) if is_negative(text) => Action::LeftWith(text),
        Action::LeftWith(text) if is_negative(text) => Action::WentOut(text),
        Action::Play(..)
        | Action::Pass
        | Action::Exchange(_)
        | Action::Withdrawn
        | Action::Challenge
        | Action::Time
        | Action::WentOut(_)
        | Action::LeftWith(_)
        | Action::Resigned => entry.event.action,
    }
}

/// Only the home rule has both a player who gains and players who lose.
fn ending_rule(actions: &[Action]) -> EndingRule {
    let has = |is: fn(&Action) -> bool| actions.iter().any(is);
    let is_home =
        has(|it| matches!(it, Action::WentOut(_))) && has(|it| matches!(it, Action::LeftWith(_)));
    if is_home { EndingRule::Home } else { EndingRule::Tournament }
}

/// Whom the player sits after, if this is a line that we wrote for someone who joins.
fn joins_after(entry: &Entry) -> Option<Seat> {
    let number: usize = entry.note.lines().next()?.strip_prefix(JOINED_NOTE)?.parse().ok()?;
    number.checked_sub(1).map(Seat).filter(|_| entry.event.action == Action::Challenge)
}

fn turn(
    entry: &Entry,
    action: Action,
    rack: Option<Rack>,
    tiles: &TileSet,
) -> Result<Turn, NotationError> {
    let points = entry.event.score.unwrap_or_default();
    let (first_note, other_notes) = entry.note.split_once('\n').unwrap_or((&entry.note, ""));
    let reason = first_note.strip_prefix(ADJUSTMENT_NOTE);
    let act = match (action, reason) {
        // Round brackets mark tiles played through, which the board tells anyway.
        (Action::Play(at, word), _) => {
            Act::Play(Play { at, slots: read_slots(&word.replace(['(', ')'], ""), tiles)? })
        }
        (Action::Pass, _) if first_note == LOST_TURN_NOTE => Act::LostTurn,
        (Action::Pass, _) if first_note == POINTS_NOTE => Act::Points(points),
        (Action::Pass, _) => Act::Pass,
        (Action::Exchange(text), _) => Act::Exchange(match text.parse() {
            Ok(count) => Exchange::Count(count),
            Err(_) => Exchange::Tiles(read_rack(text, tiles)?),
        }),
        (Action::Withdrawn, _) => Act::Withdrawn,
        (Action::Challenge | Action::Time, Some(reason)) => {
            Act::Adjustment { points, reason: reason.trim().to_owned() }
        }
        (Action::Challenge, None) if let Some(after) = joins_after(entry) => Act::Joined { after },
        (Action::Challenge, None) if first_note == LEFT_NOTE => Act::Left,
        (Action::Challenge, None) if first_note == HANDICAP_NOTE => Act::Handicap(points),
        (Action::Challenge, None) => Act::ChallengeBonus(points),
        (Action::Time, None) => Act::Overtime(points),
        (Action::Resigned, _) => Act::Resigned,
        (Action::WentOut(text), _) => Act::WentOut(read_rack(text, tiles)?),
        (Action::LeftWith(text), _) => Act::LeftWith(read_rack(text, tiles)?),
    };
    let note = match act {
        // The first note said which of these the line is.
        Act::Points(_)
        | Act::Written(_)
        | Act::LostTurn
        | Act::Adjustment { .. }
        | Act::Handicap(_)
        | Act::Joined { .. }
        | Act::Left => other_notes,
        Act::Play(_)
        | Act::Unlaid(_)
        | Act::Pass
        | Act::Exchange(_)
        | Act::Withdrawn
        | Act::ChallengeBonus(_)
        | Act::ChallengePenalty(_)
        | Act::Overtime(_)
        | Act::WentOut(_)
        | Act::LeftWith(_)
        | Act::Resigned => &entry.note,
    };
    // Some writers give a withdrawal as +0 and correct only the total.
    let recorded = entry.event.score.filter(|&score| act != Act::Withdrawn || score != 0);
    let (commentary, pragmas) = (entry.event.commentary.clone(), entry.pragmas.clone());
    Ok(Turn {
        rack,
        recorded,
        commentary,
        pragmas,
        note: note.to_owned(),
        ..Turn::new(entry.seat, act)
    })
}
