//! What a run of finished games says about each name that played in them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Deref;

use super::{Game, Origin};
use crate::core::Points;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub name: String,
    pub games: usize,
    /// A game for one has no winner, and neither has a draw.
    pub wins: usize,
    /// The games in which they had a hint or took back a turn.
    pub aided: usize,
    points: f64,
    pub best_game: Option<Points>,
    pub best_word: Option<(Points, String)>,
    /// By the other player's name, in lower case.
    against: BTreeMap<String, HeadToHead>,
}

/// How often a player finished ahead of another, behind, or level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HeadToHead {
    pub name: String,
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
}

impl Standing {
    pub(crate) fn average(&self) -> f64 {
        self.points / self.games as f64
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = &HeadToHead> {
        self.against.values()
    }
}

/// The most wins come first. Names match in any case, and the first game gives the spelling.
pub(crate) fn standings(
    games: impl IntoIterator<Item = impl Deref<Target = Game>>,
) -> Vec<Standing> {
    let mut by_name: HashMap<String, Standing> = HashMap::new();
    let counts =
        |game: &Game| game.is_over() && game.origin != Origin::Record && !game.is_duplicate();
    for game in games.into_iter().filter(|game| counts(game)) {
        let winners = game.result().winners;
        let rank = |seat| (winners.contains(&seat), game.total(seat));
        for seat in game.seats() {
            let name = game.name(seat);
            let own = by_name
                .entry(name.to_lowercase())
                .or_insert_with(|| Standing { name: name.into(), ..Standing::default() });
            own.games += 1;
            own.wins += usize::from(winners == [seat] && game.players().len() > 1);
            own.aided += usize::from(game.person() == Some(seat) && game.is_aided());
            own.points += game.total(seat) as f64;
            own.best_game = own.best_game.max(Some(game.total(seat)));
            let best = game
                .statistics(seat)
                .best
                .filter(|row| own.best_word.as_ref().is_none_or(|it| row.points() > it.0));
            own.best_word =
                best.map(|row| (row.points(), game.describe(row))).or(own.best_word.take());
            for other in game.seats().filter(|&other| other != seat) {
                let name = game.name(other);
                let met = own
                    .against
                    .entry(name.to_lowercase())
                    .or_insert_with(|| HeadToHead { name: name.into(), ..HeadToHead::default() });
                met.won += usize::from(rank(seat) > rank(other));
                met.lost += usize::from(rank(seat) < rank(other));
                met.drawn += usize::from(rank(seat) == rank(other));
            }
        }
    }
    let mut standings = Vec::from_iter(by_name.into_values());
    standings.sort_by(|a, b| {
        b.wins
            .cmp(&a.wins)
            .then(b.average().total_cmp(&a.average()))
            .then_with(|| a.name.cmp(&b.name))
    });
    standings
}
