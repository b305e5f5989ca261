//! How each player did over many games.

use super::Review;
use crate::core::Points;
use crate::core::analysis::Ranking;
use crate::core::game::Game;

/// The players, in the order in which they were first met.
#[derive(Debug, Default)]
pub(crate) struct Season(pub Vec<SeasonOfOne>);

#[derive(Debug, Default)]
pub(crate) struct SeasonOfOne {
    pub name: String,
    pub games: usize,
    pub bingos: usize,
    pub bingos_missed: usize,
    points: Points,
    lost: f64,
    judged: usize,
}

impl Season {
    /// A name is the same player's in every game, whatever its case.
    pub(crate) fn add(&mut self, game: &Game, review: &Review, ranking: Ranking) {
        for (seat, summary) in review.summaries(game, ranking) {
            let name = game.name(seat);
            let known = self.0.iter().position(|it| it.name.to_lowercase() == name.to_lowercase());
            let place = known.unwrap_or_else(|| {
                self.0.push(SeasonOfOne { name: name.to_owned(), ..SeasonOfOne::default() });
                self.0.len() - 1
            });
            let player = &mut self.0[place];
            player.games += 1;
            player.bingos += summary.bingos;
            player.bingos_missed += summary.bingos_missed;
            player.points = player.points.saturating_add(game.total(seat));
            player.lost += summary.lost;
            player.judged += summary.judged;
        }
    }
}

impl SeasonOfOne {
    /// The total of a game.
    pub(crate) fn average(&self) -> f64 {
        self.points as f64 / self.games as f64
    }

    pub(crate) fn loss_per_turn(&self) -> Option<f64> {
        (self.judged > 0).then(|| self.lost / self.judged as f64)
    }
}
