//! The plays for a rack, each with the tiles that it keeps and what those are worth.

use crate::core::finder::{Finder, Found};
use crate::core::strategy::{LeaveModel, Leaves, cost_of_keeping};
use crate::core::{Board, Points, Rack, Rules, ScoredPlay, Vocabulary, WordList};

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

/// Every play that the whole list allows, with the value of its leave.
pub(crate) struct Plays<'a> {
    position: &'a Position<'a>,
    list: &'a WordList,
    allowed: Vocabulary,
    found: Vec<(Found, f32)>,
}

impl<'a> Position<'a> {
    pub(crate) fn search(&'a self, list: &'a WordList, allowed: Vocabulary) -> Plays<'a> {
        let (mut found, leaves) =
            (Vec::new(), Leaves::new(self.rack, |leave| self.value_of(leave)));
        Finder::new(self.rules, &list.graph, self.board, self.rack)
            .each_play(|play| found.push((play, leaves.after(&play))));
        Plays { position: self, list, allowed, found }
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

impl Plays<'_> {
    pub(crate) fn top_score(&self) -> Points {
        self.found.iter().map(|(play, _)| play.points()).max().unwrap_or(0)
    }

    /// The best plays that make only words that may be offered.
    pub(crate) fn best(&self, ranking: Ranking, count: usize) -> Vec<Candidate> {
        let Position { rules, board, .. } = *self.position;
        let key = |&(play, value): &(Found, f32)| match ranking {
            Ranking::Score => (play.points() as f64, f64::from(value)),
            Ranking::ScoreAndLeave => (play.points() as f64 + f64::from(value), 0.0),
        };
        let mut order = Vec::from_iter(self.found.iter().map(|it| (key(it), it)));
        order.sort_unstable_by(|(a, first), (b, second)| {
            b.0.total_cmp(&a.0).then(b.1.total_cmp(&a.1)).then_with(|| first.0.cmp(&second.0))
        });
        let candidate = |(_, &(found, leave_value)): (_, &(Found, f32))| {
            let play = rules.score(board, &found.play()).ok()?;
            let is_offered = |word| self.list.offers(word, self.allowed, &rules.tiles);
            let leave = self.position.rack.without(&found.tiles().collect());
            play.breakdown.words().iter().all(is_offered).then(|| Candidate {
                play: play.clone(),
                leave,
                leave_value,
            })
        };
        order.into_iter().filter_map(candidate).take(count).collect()
    }
}
