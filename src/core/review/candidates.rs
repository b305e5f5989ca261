//! The plays for a rack, each with the tiles that it keeps and what those are worth.

use crate::core::finder::{Finder, Found};
use crate::core::strategy::{Leaders, LeaveModel, Leaves, Rated, cost_of_keeping};
use crate::core::{
    Board, Cancel, Cancelled, Points, Rack, Rules, ScoredPlay, Vocabulary, WordList,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ranking {
    #[default]
    Score,
    ScoreAndLeave,
}

impl Ranking {
    pub(crate) const ALL: [Self; 2] = [Self::Score, Self::ScoreAndLeave];

    pub(crate) fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        ["by score", "by score + leave"][self as usize]
    }

    fn rate(self, play: Found, leave_value: f32) -> Rated {
        let points = play.points() as f64;
        match self {
            Self::Score => Rated { merit: points, tie_break: leave_value, play },
            Self::ScoreAndLeave => {
                Rated { merit: points + f64::from(leave_value), tie_break: 0.0, play }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub play: ScoredPlay,
    pub leave: Rack,
    pub leave_value: f32,
}

impl Candidate {
    pub(crate) fn worth(&self) -> f32 {
        self.play.points() as f32 + self.leave_value
    }
}

pub(crate) struct Position<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub rack: &'a Rack,
    /// The tiles in the bag, if they can be counted.
    pub bag: Option<usize>,
}

/// What one search found, for each of several rankings.
pub(super) struct Plays<const RANKINGS: usize> {
    /// The highest score in the whole list, even with a word that is not offered.
    pub top_score: Points,
    pub best: [Vec<Candidate>; RANKINGS],
}

impl Position<'_> {
    /// The best plays that make only words that may be offered, best first.
    pub(crate) fn best_until(
        &self,
        list: &WordList,
        allowed: Vocabulary,
        ranking: Ranking,
        count: usize,
        cancel: &Cancel,
    ) -> Result<Vec<Candidate>, Cancelled> {
        let [best] = self.search(list, allowed, [ranking], count, cancel)?.best;
        Ok(best)
    }

    pub(super) fn search<const RANKINGS: usize>(
        &self,
        list: &WordList,
        allowed: Vocabulary,
        rankings: [Ranking; RANKINGS],
        count: usize,
        cancel: &Cancel,
    ) -> Result<Plays<RANKINGS>, Cancelled> {
        let Self { rules, board, rack, .. } = *self;
        let offers = list.offers(allowed, &rules.tiles, cancel)?;
        let scored = |found: &Found| rules.score(board, &found.play()).ok();
        let is_offered = |play: ScoredPlay| {
            let mut words = play.breakdown.words().iter();
            words.all(|word| word.letters().is_some_and(|letters| offers(&letters)))
        };
        let leaves = Leaves::new(rack, |leave| self.value_of(leave));
        let mut top_score = None;
        let mut leaders = rankings.map(|ranking| (ranking, Leaders::new(count)));
        Finder::new(rules, &list.graph, board, rack).each_play_until(cancel, |found| {
            top_score = top_score.max(Some(found.points()));
            let leave_value = leaves.after(&found);
            for (ranking, leaders) in &mut leaders {
                let rated = ranking.rate(found, leave_value);
                // Spelling out a play's words is slow, and few plays get as far as needing it.
                if leaders.would_keep(&rated) && scored(&found).is_some_and(is_offered) {
                    leaders.offer(rated);
                }
            }
        })?;
        let candidate = |found: Found| {
            let leave = rack.without(&found.tiles().collect());
            Some(Candidate { play: scored(&found)?, leave, leave_value: leaves.after(&found) })
        };
        let best = leaders.map(|(_, leaders)| leaders.into_plays().filter_map(candidate).collect());
        Ok(Plays { top_score: top_score.unwrap_or(0), best })
    }

    pub(super) fn value_of(&self, leave: &Rack) -> f32 {
        match self.bag {
            Some(0) => -cost_of_keeping(self.rules, leave),
            _ => LeaveModel::built_in().value(self.rules, leave),
        }
    }

    /// A record may not say which tiles went back, so the player gets the benefit of the doubt.
    pub(super) fn best_leave_after_exchanging(&self, count: usize) -> f32 {
        let leaves = Leaves::new(self.rack, |leave| self.value_of(leave));
        leaves.best_exchange(count..=count).map_or(0.0, |(_, value)| value)
    }
}
