//! How each player did over many games.

use std::collections::HashSet;

use super::Review;
use crate::core::base::Points;
use crate::core::engine::analysis::Ranking;
use crate::core::game::{Fingerprint, Game, Variant, is_same_name};

#[derive(Debug, Default)]
pub(crate) struct Season {
    /// The players under each way of scoring, in the order in which they were first met. The
    /// standard game comes first.
    pub tables: Vec<(Variant, Vec<SeasonOfOne>)>,
    /// The games that were left out because they had been added already.
    pub copies: usize,
    /// The games whose total is not in some player's average.
    pub partial_games: usize,
    /// What the verdicts went by, which for a game against par or a low level may differ.
    pub rankings: Vec<Ranking>,
    /// The files of the games that were judged without the list that they were played to.
    pub without_their_list: Vec<String>,
    /// The files that could not be reviewed, or that have no move.
    pub skipped: Vec<String>,
    met: HashSet<Fingerprint>,
}

#[derive(Debug, Default)]
pub(crate) struct SeasonOfOne {
    pub name: String,
    pub games: usize,
    pub bingos: usize,
    pub bingos_missed: usize,
    pub judged: usize,
    pub turns: usize,
    /// The games that they played from start to end, and their points in those.
    pub whole_games: usize,
    points: Points,
    lost: f64,
}

impl Season {
    /// A name is the same player's in every game, whatever its case.
    pub(crate) fn add(&mut self, file: &str, game: &Game, review: &Review, ranking: Ranking) {
        let summaries = review.summaries(game, ranking);
        if summaries.is_empty() {
            self.skipped.push(file.to_owned());
            return;
        }
        if !self.met.insert(game.fingerprint()) {
            self.copies += 1;
            return;
        }
        if !self.rankings.contains(&ranking) {
            self.rankings.push(ranking);
        }
        self.without_their_list.extend(review.missing.as_ref().map(|_| file.to_owned()));
        let is_partial = summaries.iter().any(|&(seat, _)| game.whole_game_score(seat).is_none());
        self.partial_games += usize::from(is_partial);
        let players = self.table(Variant::of(game));
        for (seat, summary) in summaries {
            let name = game.name(seat);
            let known = players.iter().position(|it| is_same_name(&it.name, name));
            let place = known.unwrap_or_else(|| {
                players.push(SeasonOfOne { name: name.to_owned(), ..SeasonOfOne::default() });
                players.len() - 1
            });
            let player = &mut players[place];
            player.games += 1;
            player.bingos += summary.bingos;
            player.bingos_missed += summary.bingos_missed;
            player.lost += summary.lost;
            player.turns += summary.turns;
            player.judged += summary.judged;
            if let Some(points) = game.whole_game_score(seat) {
                player.whole_games += 1;
                player.points = player.points.saturating_add(points);
            }
        }
    }

    fn table(&mut self, variant: Variant) -> &mut Vec<SeasonOfOne> {
        let known = self.tables.iter().position(|(known, _)| *known == variant);
        let place = known.unwrap_or_else(|| {
            let place = if variant.is_standard() { 0 } else { self.tables.len() };
            self.tables.insert(place, (variant, Vec::new()));
            place
        });
        &mut self.tables[place].1
    }
}

impl SeasonOfOne {
    /// The total of a whole game.
    pub(crate) fn average(&self) -> Option<f64> {
        (self.whole_games > 0).then(|| self.points as f64 / self.whole_games as f64)
    }

    pub(crate) fn loss_per_turn(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.lost / self.judged as f64)
    }
}
