use super::Review;
use crate::core::base::Points;
use crate::core::engine::analysis::Ranking;
use crate::core::game::{Game, Seat, share};

/// How one player did over a whole game.
#[derive(Debug, PartialEq)]
pub(crate) struct Summary {
    pub average: Option<f64>,
    pub bingos: usize,
    pub bingos_missed: usize,
    /// Their points as a percentage of the top plays', over the turns that were judged.
    pub share: Option<Points>,
    /// The value given up, over those turns together.
    pub lost: f64,
    pub judged: usize,
    pub turns: usize,
}

impl Summary {
    /// By score this is the share of the top plays' points, and otherwise the value lost per turn.
    pub(crate) fn headline_figure(&self, is_by_score: bool) -> Option<String> {
        match is_by_score {
            true => self.share.map(|share| format!("{share}%")),
            false => (self.judged > 0).then(|| format!("{:.1}", self.lost / self.judged as f64)),
        }
    }
}

impl Review {
    /// The players whose moves were reviewed.
    pub(crate) fn summaries(&self, game: &Game, ranking: Ranking) -> Vec<(Seat, Summary)> {
        let all = game.seats().map(|seat| (seat, self.summary(game, seat, ranking)));
        all.filter(|(_, summary)| summary.turns > 0).collect()
    }

    fn summary(&self, game: &Game, seat: Seat, ranking: Ranking) -> Summary {
        let turns = || self.turns.iter().filter(|turn| game.rows()[turn.index].turn.seat == seat);
        let judged = || turns().filter(|turn| turn.is_judged(ranking));
        let (mut made, mut top): (Points, Points) = (0, 0);
        for turn in judged() {
            // A share of a loss means nothing, so a turn whose best play costs points adds none.
            let best = turn.top_offered().max(0);
            // A word that is not offered can outscore our best, which counts only against par.
            made +=
                if game.is_duplicate() { turn.points.max(0) } else { turn.points.clamp(0, best) };
            top += best;
        }
        Summary {
            average: game.statistics(seat).average,
            bingos: turns().filter(|turn| turn.is_bingo).count(),
            bingos_missed: turns().filter(|turn| turn.missed_a_bingo(ranking)).count(),
            lost: judged().filter_map(|turn| turn.lost()).fold(0.0, |sum, lost| sum + lost),
            share: (top > 0).then(|| share(made, top)),
            judged: judged().count(),
            turns: turns().count(),
        }
    }
}
