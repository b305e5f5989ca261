//! One move of a game, and how it compares with the best.

use std::ops::RangeInclusive;

use crate::core::base::Points;
use crate::core::engine::analysis::{Analysis, Candidate, Measure, Position, Ranking};
use crate::core::lexicon::Vocabulary;

/// A value that is estimated can be out by a few points, so a loss of less is no miss.
const MIN_MISS: f64 = 5.0;
/// The same for a chance of winning, in percent.
const MIN_MISS_IN_PERCENT: f64 = 2.5;
/// With any other chance the game is as good as decided, and only the spread is left to play for.
const OPEN_GAME: RangeInclusive<f64> = 0.1..=0.9;

#[derive(Clone, Debug)]
pub(crate) struct TurnReview {
    /// The row of the score sheet.
    pub index: usize,
    /// What the move made. A play that was challenged off made nothing.
    pub points: Points,
    pub is_bingo: bool,
    /// A hint gave the word, so it earns no praise.
    pub is_hinted: bool,
    pub rack: KnownRack,
}

/// Only a whole rack can be judged.
#[derive(Clone, Debug)]
pub(crate) enum KnownRack {
    Unknown,
    Partial,
    Whole(Box<Analyses>),
}

/// What a whole rack could have done. Each analysis has the best move, and the one that was made.
#[derive(Clone, Debug)]
pub(crate) struct Analyses {
    pub position: Position,
    pub(super) allowed: Vocabulary,
    pub(super) by_score: Analysis,
    /// It has the top-scoring play too, after the one that was made. Against par there is none,
    /// since the score is all that counts.
    pub(super) by_value: Option<Analysis>,
    pub(super) by_wins: Option<Analysis>,
    /// The move was a pass or was challenged off, so it was no choice of tiles to keep.
    pub(super) is_lost_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    UnknownRack,
    PartialRack,
    Best,
    /// It is too near the best to be called worse.
    Good,
    /// It gave up points, and is worth as much as the top score.
    Sacrifice,
    Missed(Points),
    /// It gave up this many percent of a win.
    MissedChance(Points),
}

impl Analyses {
    /// Until a slower analysis arrives, or if it cannot be made, this is the next best.
    pub(crate) fn analysis(&self, ranking: Ranking) -> &Analysis {
        let by_wins = self.by_wins.as_ref().filter(|_| ranking == Ranking::Wins);
        let by_value = self.by_value.as_ref().filter(|_| ranking != Ranking::Score);
        by_wins.or(by_value).unwrap_or(&self.by_score)
    }

    /// The highest score in the whole list, even with a word that is not offered.
    pub(crate) fn top_score(&self) -> Points {
        self.by_score.top_score
    }
}

impl TurnReview {
    pub(crate) fn options(&self) -> Option<&Analyses> {
        if let KnownRack::Whole(options) = &self.rack { Some(options) } else { None }
    }

    pub(crate) fn analysis(&self, ranking: Ranking) -> Option<&Analysis> {
        Some(self.options()?.analysis(ranking))
    }

    pub(crate) fn best(&self, ranking: Ranking) -> Option<&Candidate> {
        self.analysis(ranking)?.candidates.first()
    }

    /// The move that was made, as the judge sees it.
    pub(crate) fn made(&self, ranking: Ranking) -> Option<&Candidate> {
        self.analysis(ranking)?.also.first()
    }

    /// The value that the move gave up, against the best.
    pub(crate) fn lost(&self) -> Option<f64> {
        self.analysis(Ranking::Value)?.loss()
    }

    /// The chance of winning that the move gave up.
    pub(crate) fn chance_lost(&self, ranking: Ranking) -> Option<f64> {
        let chance = |it: &Candidate| self.options()?.position.chance_after(it);
        Some((chance(self.best(ranking)?)? - chance(self.made(ranking)?)?).max(0.0))
    }

    pub(crate) fn judgement(&self, ranking: Ranking) -> Judgement {
        let options = match &self.rack {
            KnownRack::Unknown => return Judgement::UnknownRack,
            KnownRack::Partial => return Judgement::PartialRack,
            KnownRack::Whole(options) => options,
        };
        let analysis = options.analysis(ranking);
        match analysis.measure {
            Measure::Score => self.judgement_by_score(options),
            Measure::Wins => self.judgement_by_wins(),
            Measure::Value | Measure::Ending => {
                Judgement::of_loss(self.lost().unwrap_or(0.0), analysis)
            }
        }
    }

    fn judgement_by_wins(&self) -> Judgement {
        let (best, made) = (self.best(Ranking::Wins), self.made(Ranking::Wins));
        let percent = 100.0 * self.chance_lost(Ranking::Wins).unwrap_or(0.0);
        let is_decided = best.and_then(|it| it.chance).is_some_and(|it| !OPEN_GAME.contains(&it));
        match self.judgement(Ranking::Value) {
            _ if best
                .zip(made)
                .is_some_and(|(best, made)| best.action.is_same_as(&made.action)) =>
            {
                Judgement::Best
            }
            _ if percent >= MIN_MISS_IN_PERCENT => {
                Judgement::MissedChance(percent.round() as Points)
            }
            by_value if by_value.is_miss() && is_decided => by_value,
            Judgement::UnknownRack
            | Judgement::PartialRack
            | Judgement::Best
            | Judgement::Good
            | Judgement::Sacrifice
            | Judgement::Missed(_)
            | Judgement::MissedChance(_) => Judgement::Good,
        }
    }

    fn judgement_by_score(&self, options: &Analyses) -> Judgement {
        let short = self.best(Ranking::Score).map_or(0, |best| best.action.points() - self.points);
        let values = options.by_value.as_ref().filter(|_| !options.is_lost_turn);
        match values.map(|analysis| &analysis.also[..]) {
            _ if short <= 0 => Judgement::Best,
            Some([made, top]) if top.value - made.value < 0.5 => Judgement::Sacrifice,
            _ => Judgement::Missed(short),
        }
    }

    /// What the best move does that this one did not, if this one was a miss.
    pub(crate) fn reason(&self, ranking: Ranking) -> Option<String> {
        let options = self.options().filter(|_| self.judgement(ranking).is_miss())?;
        let (best, made) = (self.best(ranking)?, self.made(ranking)?);
        let is_by_score = options.analysis(ranking).measure == Measure::Score;
        (!is_by_score).then(|| options.position.why_better(best, made))
    }

    pub(crate) fn missed_a_bingo(&self, ranking: Ranking) -> bool {
        let was_there =
            !self.is_hinted && self.best(ranking).is_some_and(|best| best.action.is_bingo());
        was_there && !self.is_bingo && self.judgement(ranking).is_miss()
    }
}

impl Judgement {
    /// For a move that loses so many points in this analysis. Any loss that is proved is a miss.
    pub(crate) fn of_loss(lost: f64, analysis: &Analysis) -> Self {
        let is_proved = analysis.is_exact() && analysis.also.first().is_some_and(|it| it.is_exact);
        match lost {
            ..0.5 => Self::Best,
            ..MIN_MISS if !is_proved => Self::Good,
            _ => Self::Missed(lost.round() as Points),
        }
    }

    pub(crate) fn is_miss(self) -> bool {
        match self {
            Self::Missed(_) | Self::MissedChance(_) => true,
            Self::UnknownRack | Self::PartialRack | Self::Best | Self::Good | Self::Sacrifice => {
                false
            }
        }
    }
}

impl std::fmt::Display for Judgement {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::UnknownRack => f.pad("rack unknown"),
            Self::PartialRack => f.pad("partial rack"),
            Self::Best => f.pad("best"),
            Self::Good => f.pad("good"),
            Self::Sacrifice => f.pad("wise sacrifice"),
            Self::Missed(points) => f.pad(&format!("missed {points}")),
            Self::MissedChance(percent) => f.pad(&format!("missed {percent}%")),
        }
    }
}
