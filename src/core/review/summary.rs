use super::{Judgement, Ranking, Review};
use crate::core::Points;
use crate::core::game::{Game, Seat, share};

/// How one player did over a whole game.
#[derive(Debug, PartialEq)]
pub(crate) struct Summary {
    pub average: Option<f64>,
    pub bingos: usize,
    pub bingos_missed: usize,
    /// Their points as a percentage of the top plays', over the turns whose racks are known.
    pub share: Option<Points>,
    pub judged: usize,
    pub turns: usize,
}

impl Review {
    /// The players whose moves were reviewed.
    pub(crate) fn summaries(&self, game: &Game) -> Vec<(Seat, Summary)> {
        let all = game.seats().map(|seat| (seat, self.summary(game, seat)));
        all.filter(|(_, summary)| summary.turns > 0).collect()
    }

    fn summary(&self, game: &Game, seat: Seat) -> Summary {
        let turns = || self.turns.iter().filter(|turn| game.rows()[turn.index].turn.seat == seat);
        let judged = || turns().filter(|turn| turn.options().is_some());
        let (mut made, mut top): (Points, Points) = (0, 0);
        for turn in judged() {
            // A share of a loss means nothing, so a turn whose best play costs points adds none.
            let best = turn.best(Ranking::Score).map_or(0, |best| best.play.points().max(0));
            // A word that is not offered can outscore our best, which counts only against par.
            made +=
                if game.is_duplicate() { turn.points.max(0) } else { turn.points.clamp(0, best) };
            top += best;
        }
        let missed = turns().filter(|turn| {
            let was_there = turn.best(Ranking::Score).is_some_and(|it| it.play.laying.is_bingo());
            let is_miss = matches!(turn.judgement(Ranking::Score), Judgement::Missed(_));
            was_there && is_miss && !turn.is_bingo
        });
        Summary {
            average: game.statistics(seat).average,
            bingos: turns().filter(|turn| turn.is_bingo).count(),
            bingos_missed: missed.count(),
            share: (top > 0).then(|| share(made, top)),
            judged: judged().count(),
            turns: turns().count(),
        }
    }
}
