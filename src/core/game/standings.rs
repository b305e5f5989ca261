//! What a run of finished games says about each name that played in them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Deref;

use jiff::Timestamp;

use super::{Game, Origin, Seat, Variant};
use crate::core::base::Points;

const MAX_RECENT: usize = 5;
/// Two games that agree for this many plays are copies of one. Shorter ones may agree by chance.
const PLAYS_THAT_SHOW_A_COPY: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub name: String,
    /// Games against the computer are counted apart from games among people.
    pub is_against_computer: bool,
    /// Games under each unusual way of scoring are counted apart too.
    pub variant: Variant,
    pub games: usize,
    /// A game for one has no winner, and neither has a draw.
    pub wins: usize,
    /// The games in which they had a hint or took back a turn.
    pub aided: usize,
    /// The words that hints gave them.
    pub hinted_words: usize,
    /// The games that they played from start to end, and their points in those without handicaps.
    whole_games: usize,
    points: f64,
    /// The latest games by date, oldest first.
    recent: Vec<(Timestamp, Finish)>,
    pub best_game: Option<Points>,
    pub best_word: Option<(Points, String)>,
    /// By the other player's name, in lower case.
    against: BTreeMap<String, HeadToHead>,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finish {
    Won,
    Drew,
    Lost,
    /// They played alone, or left before the end.
    NoResult,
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
    pub(crate) fn average(&self) -> Option<f64> {
        (self.whole_games > 0).then(|| self.points / self.whole_games as f64)
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = &HeadToHead> {
        self.against.values()
    }

    /// How the latest games went, oldest first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = Finish> {
        self.recent.iter().map(|&(_, finish)| finish)
    }

    fn count(&mut self, date: Timestamp, game: &Game, seat: Seat) {
        let winners = game.result().winners;
        let finish = match winners.contains(&seat) {
            _ if game.players().len() == 1 || !game.is_playing(seat) => Finish::NoResult,
            true if winners.len() == 1 => Finish::Won,
            true => Finish::Drew,
            false => Finish::Lost,
        };
        self.games += 1;
        self.wins += usize::from(finish == Finish::Won);
        self.aided += usize::from(game.help(seat).is_aided);
        self.hinted_words += game.hinted_words(seat);
        self.recent.push((date, finish));
        self.recent.sort();
        self.recent.drain(..self.recent.len().saturating_sub(MAX_RECENT));

        if let Some(points) = game.whole_game_score(seat) {
            self.whole_games += 1;
            self.points += points as f64;
        }
        self.best_game = self.best_game.max(Some(game.earned(seat)));
        if let Some(row) = game.statistics(seat).best
            && self.best_word.as_ref().is_none_or(|(best, _)| row.points() > *best)
        {
            self.best_word = Some((row.points(), game.describe(row)));
        }

        let rank = |seat| (winners.contains(&seat), game.total(seat));
        for &other in game.playing().iter().filter(|&&other| other != seat && game.is_playing(seat))
        {
            let name = game.name(other);
            let met = self
                .against
                .entry(name.to_lowercase())
                .or_insert_with(|| HeadToHead { name: name.into(), ..HeadToHead::default() });
            met.won += usize::from(rank(seat) > rank(other));
            met.lost += usize::from(rank(seat) < rank(other));
            met.drawn += usize::from(rank(seat) == rank(other));
        }
    }
}

/// The standard game comes first, then games at a table, and then the most wins. Names match in
/// any case, and the first game gives the spelling. Each game has its date, since they may come in
/// any order.
pub(crate) fn standings(
    games: impl IntoIterator<Item = (Timestamp, impl Deref<Target = Game>)>,
) -> Vec<Standing> {
    let mut by_name: HashMap<(usize, bool, String), Standing> = HashMap::new();
    let (mut variants, mut met) = (vec![Variant::default()], HashSet::new());
    let counts =
        |game: &Game| game.is_over() && game.origin != Origin::Record && !game.is_duplicate();
    let mut is_copy = |game: &Game| {
        game.scoring_moves().count() >= PLAYS_THAT_SHOW_A_COPY && !met.insert(game.fingerprint())
    };
    for (date, game) in games.into_iter().filter(|(_, game)| counts(game) && !is_copy(game)) {
        let (is_against_computer, variant) = (game.levels().next().is_some(), Variant::of(&game));
        let table = variants.iter().position(|known| *known == variant).unwrap_or_else(|| {
            variants.push(variant);
            variants.len() - 1
        });
        for seat in game.seats() {
            let name = game.name(seat);
            let first = || Standing {
                name: name.into(),
                is_against_computer,
                variant: variants[table].clone(),
                ..Standing::default()
            };
            let key = (table, is_against_computer, name.to_lowercase());
            by_name.entry(key).or_insert_with(first).count(date, &game, seat);
        }
    }
    let mut standings = Vec::from_iter(by_name);
    let average = |standing: &Standing| standing.average().unwrap_or(f64::MIN);
    standings.sort_by(|((a_table, ..), a), ((b_table, ..), b)| {
        a_table
            .cmp(b_table)
            .then(a.is_against_computer.cmp(&b.is_against_computer))
            .then(b.wins.cmp(&a.wins))
            .then(average(b).total_cmp(&average(a)))
            .then_with(|| a.name.cmp(&b.name))
    });
    standings.into_iter().map(|(_, standing)| standing).collect()
}
