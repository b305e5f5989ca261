//! Works out which player of each game is the user, from the names in all of them.

use std::collections::HashMap;
use std::sync::Arc;

use crate::core::engine::strategy::Level;
use crate::core::game::{Game, Origin, Seat};

/// For each game, the seats whose turns are the user's own.
///
/// Against the program that is known. Otherwise the user is the name that they play the program
/// under, or else the name in most games. People go by one name at home and by another online, so
/// games at a table and records each have their own. Names that cannot be told apart all count.
pub(super) fn own_seats(games: &[Arc<Game>]) -> Vec<Vec<Seat>> {
    let is_record = |game: &Game| game.origin == Origin::Record;
    let mut evidence: HashMap<String, Evidence> = HashMap::new();
    for game in games {
        for seat in people(game) {
            let known = evidence.entry(game.name(seat).to_lowercase()).or_default();
            match game.origin {
                Origin::Dealt(_) => known.dealt += 1,
                Origin::Record => known.records += 1,
                Origin::Table => known.at_a_table += 1,
            }
        }
    }
    let strongest = [false, true]
        .map(|in_records| evidence.values().filter_map(|known| known.strength(in_records)).max());
    let own = |game: &Arc<Game>| {
        let is_user = |&seat: &Seat| {
            let known = evidence.get(&game.name(seat).to_lowercase());
            known.and_then(|known| known.strength(is_record(game)))
                == strongest[usize::from(is_record(game))]
        };
        let is_plain = game.deal().is_some() || !is_record(game) && game.players().len() == 1;
        people(game).filter(|seat| is_plain || is_user(seat)).collect()
    };
    games.iter().map(own).collect()
}

/// How many games of each kind a name is in.
#[derive(Default)]
struct Evidence {
    dealt: usize,
    at_a_table: usize,
    records: usize,
}

impl Evidence {
    /// A greater one is likelier to be the user. There is none for a name in no game of this kind.
    fn strength(&self, in_records: bool) -> Option<[usize; 3]> {
        let Self { dealt, at_a_table, records } = *self;
        let (alike, other) = if in_records { (records, at_a_table) } else { (at_a_table, records) };
        (alike > 0).then_some([dealt, alike, other])
    }
}

/// The seats that no program has.
fn people(game: &Game) -> impl Iterator<Item = Seat> {
    game.seats().filter(|&seat| match game.origin {
        Origin::Dealt(_) => game.is_person(seat),
        Origin::Record => !is_computer_name(game.name(seat)),
        Origin::Table => true,
    })
}

/// A record says who is a program only by the name: one of ours, or one like HastyBot.
fn is_computer_name(name: &str) -> bool {
    name == "Par"
        || name.ends_with("Bot")
        || name.ends_with("(computer)")
        || Level::named(&name.to_lowercase()).is_some()
}
