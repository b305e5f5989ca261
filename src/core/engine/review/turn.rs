//! One move of a game, and how it compares with the best.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::core::base::Points;
use crate::core::engine::analysis::{Analysis, Candidate, Measure, Position, Ranking};
use crate::core::lexicon::{StandIn, Vocabulary};

/// A value that is estimated can be out by a few points, so a loss of less is no miss.
const MIN_MISS: f64 = 5.0;
/// Likewise, losing less than this many percent of a win is no miss.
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
    /// There are these only if the list stands in for the game's own.
    pub(super) sure: Option<Box<SureAnalyses>>,
}

/// What the rack could have done with only the words that the game's own list surely has.
#[derive(Clone, Debug)]
pub(super) struct SureAnalyses {
    pub stand_in: Arc<StandIn>,
    pub analyses: Analyses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    UnknownRack,
    PartialRack,
    Best,
    /// It is too near the best to be called worse.
    Good,
    /// It scored less than the top play, but with its leave it is worth as much.
    Sacrifice,
    /// It is a miss only if words that may be phonies were good in the game's own list.
    Unsure,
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

    /// The analyses that a verdict can rest on, whose best move needs no word that may be a phony.
    fn trusted(&self, ranking: Ranking) -> &Self {
        let is_needed = |sure: &&SureAnalyses| {
            let best = self.analysis(ranking).candidates.first();
            let line = best.into_iter().flat_map(|it| [&it.action].into_iter().chain(&it.sequel));
            line.filter_map(|action| action.play()).any(|play| sure.stand_in.doubts(play))
        };
        self.sure.as_deref().filter(is_needed).map_or(self, |sure| &sure.analyses)
    }

    fn chance_lost(&self, ranking: Ranking) -> Option<f64> {
        let Analysis { candidates, also, .. } = self.analysis(ranking);
        let chance = |it: &Candidate| self.position.chance_after(it);
        Some((chance(candidates.first()?)? - chance(also.first()?)?).max(0.0))
    }

    /// For a move that made these points.
    fn judgement(&self, ranking: Ranking, points: Points) -> Judgement {
        let analysis = self.analysis(ranking);
        match analysis.measure {
            Measure::Score => self.judgement_by_score(points),
            Measure::Wins => self.judgement_by_wins(points),
            Measure::Value | Measure::Ending => Judgement::of_loss(analysis),
        }
    }

    fn judgement_by_wins(&self, points: Points) -> Judgement {
        let Analysis { candidates, also, .. } = self.analysis(Ranking::Wins);
        let (best, made) = (candidates.first(), also.first());
        let percent = 100.0 * self.chance_lost(Ranking::Wins).unwrap_or(0.0);
        let is_decided = best.and_then(|it| it.chance).is_some_and(|it| !OPEN_GAME.contains(&it));
        let by_value = self.judgement(Ranking::Value, points);
        if best.zip(made).is_some_and(|(best, made)| best.action.is_same_as(&made.action)) {
            Judgement::Best
        } else if percent >= MIN_MISS_IN_PERCENT {
            Judgement::MissedChance(percent.round() as Points)
        } else if by_value.is_miss() && is_decided {
            by_value
        } else {
            Judgement::Good
        }
    }

    fn judgement_by_score(&self, points: Points) -> Judgement {
        let short = self.by_score.candidates.first().map_or(0, |it| it.action.points() - points);
        let values = self.by_value.as_ref().filter(|_| !self.is_lost_turn);
        match values.map(|analysis| &analysis.also[..]) {
            _ if short <= 0 => Judgement::Best,
            Some([made, top]) if top.value - made.value < 0.5 => Judgement::Sacrifice,
            _ => Judgement::Missed(short),
        }
    }

    /// The highest score in the whole list, even with a word that is not offered.
    pub(crate) fn top_score(&self) -> Points {
        self.by_score.top_score
    }
}

impl TurnReview {
    pub(crate) fn analyses(&self) -> Option<&Analyses> {
        if let KnownRack::Whole(analyses) = &self.rack { Some(analyses) } else { None }
    }

    /// The analysis behind the verdict. That of [`Self::analyses`] may begin with a phony.
    pub(crate) fn analysis(&self, ranking: Ranking) -> Option<&Analysis> {
        Some(self.analyses()?.trusted(ranking).analysis(ranking))
    }

    /// The best move, if it may be a phony in the list that the game was played to, and what stands
    /// in for that list.
    pub(crate) fn doubtful(&self, ranking: Ranking) -> Option<(&Candidate, &StandIn)> {
        let analyses = self.analyses().filter(|_| self.judgement(ranking) != Judgement::Best)?;
        let first = analyses.analysis(ranking).candidates.first()?;
        let stand_in = &*analyses.sure.as_ref()?.stand_in;
        stand_in.doubts(first.action.play()?).then_some((first, stand_in))
    }

    /// The same in words: `8D ZOA for 24 may be a phony in NWL2020`.
    pub(crate) fn doubt(&self, ranking: Ranking) -> Option<String> {
        let (Candidate { action, .. }, StandIn { lexicon, .. }) = self.doubtful(ranking)?;
        let name = action.placed_name(&self.analyses()?.position.rules.tiles);
        Some(format!("{name} for {} may be a phony in {lexicon}", action.points()))
    }

    pub(crate) fn is_judged(&self, ranking: Ranking) -> bool {
        self.analyses().is_some() && self.judgement(ranking) != Judgement::Unsure
    }

    /// There is none if the verdict is unsure, or if only a possible phony beats the move made.
    pub(crate) fn best(&self, ranking: Ranking) -> Option<&Candidate> {
        let best =
            self.analysis(ranking).filter(|_| self.is_judged(ranking))?.candidates.first()?;
        let is_made = self.made(ranking).is_some_and(|made| made.action.is_same_as(&best.action));
        (!is_made || self.doubtful(ranking).is_none()).then_some(best)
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
        self.analyses()?.trusted(ranking).chance_lost(ranking)
    }

    pub(crate) fn judgement(&self, ranking: Ranking) -> Judgement {
        let analyses = match &self.rack {
            KnownRack::Unknown => return Judgement::UnknownRack,
            KnownRack::Partial => return Judgement::PartialRack,
            KnownRack::Whole(analyses) => analyses,
        };
        let by_every_word = analyses.judgement(ranking, self.points);
        if !by_every_word.is_miss() {
            return by_every_word;
        }
        let by_sure_words = analyses.trusted(ranking).judgement(ranking, self.points);
        if by_sure_words.is_miss() { by_sure_words } else { Judgement::Unsure }
    }

    /// What the best move does that this one did not, if this one was a miss.
    pub(crate) fn reason(&self, ranking: Ranking) -> Option<String> {
        let analyses = self.analyses().filter(|_| self.judgement(ranking).is_miss())?;
        let (best, made) = (self.best(ranking)?, self.made(ranking)?);
        let is_by_score = analyses.analysis(ranking).measure == Measure::Score;
        (!is_by_score).then(|| analyses.position.why_better(best, made))
    }

    pub(crate) fn missed_a_bingo(&self, ranking: Ranking) -> bool {
        let was_there =
            !self.is_hinted && self.best(ranking).is_some_and(|best| best.action.is_bingo());
        was_there && !self.is_bingo && self.judgement(ranking).is_miss()
    }
}

impl Judgement {
    /// For the move that this analysis was also asked about. Any loss that is proved is a miss.
    fn of_loss(analysis: &Analysis) -> Self {
        let lost = analysis.loss().unwrap_or(0.0);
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
            Self::UnknownRack
            | Self::PartialRack
            | Self::Best
            | Self::Good
            | Self::Sacrifice
            | Self::Unsure => false,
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
            Self::Unsure => f.pad("unsure"),
            Self::Missed(points) => f.pad(&format!("missed {points}")),
            Self::MissedChance(percent) => f.pad(&format!("missed {percent}%")),
        }
    }
}
