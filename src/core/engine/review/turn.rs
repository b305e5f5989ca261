//! One move of a game, and how it compares with the best.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::core::base::Points;
use crate::core::engine::analysis::{Action, Analysis, Candidate, Measure, Position, Ranking};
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
    pub precedes_a_time_penalty: bool,
    /// The words that the play made, and that the list in use lacks.
    pub unlisted: Vec<String>,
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
    /// The highest score with words that are offered.
    pub(super) top_offered: Points,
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
    /// A pass would have ended the game and won it.
    MissedWin,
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
        self.judgement_by(self.surest(ranking), points)
    }

    /// With the last tiles in the bag, value can put a losing move first. There the endings that a
    /// move wins are counted, and that replaces it.
    fn surest(&self, ranking: Ranking) -> Ranking {
        let is_counted = self.by_wins.as_ref().is_some_and(|it| it.draws().is_some());
        if ranking == Ranking::Value && is_counted { Ranking::Wins } else { ranking }
    }

    fn judgement_by(&self, ranking: Ranking, points: Points) -> Judgement {
        let analysis = self.analysis(ranking);
        match analysis.measure {
            Measure::Score => self.judgement_by_score(points),
            Measure::Wins => self.judgement_by_wins(points),
            Measure::Value if analysis.is_exact() => self.judgement_beside_a_winning_pass(analysis),
            Measure::Value | Measure::Ending => Judgement::of_loss(analysis),
        }
    }

    fn judgement_beside_a_winning_pass(&self, analysis: &Analysis) -> Judgement {
        let duel = self.position.duel.as_ref();
        let ends_it_too = duel.is_ok_and(|duel| duel.countdown.counts_exchanges);
        match analysis.also.first().map(|made| &made.action) {
            Some(Action::Pass) | None => Judgement::Best,
            Some(Action::Exchange(_)) if ends_it_too => Judgement::Good,
            Some(Action::Exchange(_) | Action::Play(_)) => Judgement::MissedWin,
        }
    }

    fn judgement_by_wins(&self, points: Points) -> Judgement {
        let Analysis { candidates, also, .. } = self.analysis(Ranking::Wins);
        let (best, made) = (candidates.first(), also.first());
        let percent = 100.0 * self.chance_lost(Ranking::Wins).unwrap_or(0.0);
        let is_decided = best.and_then(|it| it.chance).is_some_and(|it| !OPEN_GAME.contains(&it));
        let by_value = self.judgement_by(Ranking::Value, points);
        if best.zip(made).is_some_and(|(best, made)| best.action.is_same_as(&made.action)) {
            Judgement::Best
        } else if percent >= MIN_MISS_IN_PERCENT {
            Judgement::MissedChance(percent.round() as Points)
        } else if by_value == Judgement::MissedWin && percent == 0.0 {
            Judgement::Good
        } else if by_value.is_miss() && is_decided {
            by_value
        } else {
            Judgement::Good
        }
    }

    fn judgement_by_score(&self, points: Points) -> Judgement {
        let short = self.by_score.candidates.first().map_or(0, |it| it.action.points() - points);
        // A move that is a miss by value is not wise, even if it beats the top score by value.
        let is_sound =
            |values: &&Analysis| !self.is_lost_turn && !Judgement::of_loss(values).is_miss();
        let values = self.by_value.as_ref().filter(is_sound);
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

    pub(super) fn top_offered(&self) -> Points {
        self.analyses().map_or(0, |it| it.trusted(Ranking::Score).top_offered)
    }

    /// The moves to show. They begin with [`Self::best`], if there is one.
    pub(crate) fn listed(&self, ranking: Ranking) -> Option<&Analysis> {
        match self.best(ranking) {
            Some(_) => self.analysis(ranking),
            None => Some(self.analyses()?.analysis(ranking)),
        }
    }

    /// Whether those are only the moves whose words the game's own list surely has.
    pub(crate) fn lists_only_sure_words(&self, ranking: Ranking) -> bool {
        let is_narrowed = |all: &Analyses| !std::ptr::eq(all, all.trusted(ranking));
        self.best(ranking).is_some() && self.analyses().is_some_and(is_narrowed)
    }

    /// The ranking to use in place of this one, where the last tiles have been counted.
    pub(crate) fn surest(&self, ranking: Ranking) -> Ranking {
        self.analyses().map_or(ranking, |analyses| analyses.surest(ranking))
    }

    /// What the verdict really went by. A game that is as good as decided is judged by value.
    pub(crate) fn ranking_behind(&self, ranking: Ranking) -> Ranking {
        let ranking = self.surest(ranking);
        let has_chances = self.analysis(ranking).is_some_and(|it| it.measure == Measure::Wins);
        match self.judgement(ranking) {
            Judgement::Missed(_) | Judgement::MissedWin if has_chances => Ranking::Value,
            Judgement::UnknownRack
            | Judgement::PartialRack
            | Judgement::Best
            | Judgement::Good
            | Judgement::Sacrifice
            | Judgement::Unsure
            | Judgement::Missed(_)
            | Judgement::MissedChance(_)
            | Judgement::MissedWin => ranking,
        }
    }

    /// Whether winning chances were asked for, and value gave the verdict.
    pub(crate) fn falls_back_to_value(&self, ranking: Ranking) -> bool {
        ranking == Ranking::Wins && self.ranking_behind(ranking) == Ranking::Value
    }

    /// Whether the figures of both the best move and the one made are proved.
    pub(super) fn is_proved(&self, ranking: Ranking) -> bool {
        let (Some(analyses), Some(analysis)) = (self.analyses(), self.analysis(ranking)) else {
            return false;
        };
        let is_proved = |it: &Candidate| it.is_exact || it.draws.is_some_and(|it| it.is_proved);
        analyses.sure.is_none()
            && analysis.is_exact()
            && analysis.also.first().is_some_and(is_proved)
    }

    /// Whether the verdict rests on trials, or on a search that was not finished.
    pub(crate) fn is_estimated(&self, ranking: Ranking) -> bool {
        let ranking = self.ranking_behind(ranking);
        self.analysis(ranking).is_some_and(|analysis| match analysis.measure {
            Measure::Score | Measure::Value => false,
            Measure::Ending | Measure::Wins => !self.is_proved(ranking),
        })
    }

    /// The judgement in words, which say so if it is not certain.
    pub(crate) fn verdict(&self, ranking: Ranking) -> String {
        let is_by_value = self.falls_back_to_value(ranking);
        match (self.judgement(ranking), self.is_estimated(ranking)) {
            (Judgement::Best, _) if !self.unlisted.is_empty() => "best if valid".to_owned(),
            (Judgement::Best, true) => "seems best".to_owned(),
            (Judgement::Missed(points), true) => format!("missed about {points}"),
            (Judgement::Missed(points), _) if is_by_value => format!("missed {points} by value"),
            (Judgement::MissedChance(percent), true) => format!("missed about {percent}%"),
            (judgement, _) => judgement.to_string(),
        }
    }

    /// `COPROSMA is not in the word list`
    pub(crate) fn unlisted_remark(&self) -> Option<String> {
        let verb = if self.unlisted.len() == 1 { "is" } else { "are" };
        (!self.unlisted.is_empty())
            .then(|| format!("{} {verb} not in the word list", self.unlisted.join(" and ")))
    }

    /// The best move, if it may be a phony in the list that the game was played to, and what stands
    /// in for that list.
    pub(crate) fn doubtful(&self, ranking: Ranking) -> Option<(&Candidate, &StandIn)> {
        let analyses = self.analyses().filter(|_| self.judgement(ranking) != Judgement::Best)?;
        let first = analyses.analysis(ranking).candidates.first()?;
        let stand_in = &*analyses.sure.as_ref()?.stand_in;
        stand_in.doubts(first.action.play()?).then_some((first, stand_in))
    }

    /// The same in words, which name the doubtful word: `8D ZOA for 24 may be a phony in NWL2020`.
    pub(crate) fn doubt(&self, ranking: Ranking) -> Option<String> {
        let (Candidate { action, .. }, StandIn { lexicon, sure }) = self.doubtful(ranking)?;
        let tiles = &self.analyses()?.position.rules.tiles;
        let lacking = action.play()?.breakdown.words().iter().filter(|word| sure.lacks(word));
        let words = Vec::from_iter(lacking.map(|word| word.text(tiles)));
        let claim = match &words[..] {
            _ if words.contains(&action.name(tiles)) => "may be a phony".to_owned(),
            [word] => format!("makes {word}, which may be a phony"),
            words => format!("makes {}, which may be phonies", words.join(" and ")),
        };
        Some(format!("{} for {} {claim} in {lexicon}", action.placed_name(tiles), action.points()))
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
        let by_sure_words = analyses.trusted(self.surest(ranking)).judgement(ranking, self.points);
        if by_sure_words.is_miss() { by_sure_words } else { Judgement::Unsure }
    }

    /// What the best move by [`Self::ranking_behind`] does that this one did not, if this one was
    /// a miss.
    pub(crate) fn reason(&self, ranking: Ranking) -> Option<String> {
        let analyses = self.analyses().filter(|_| self.judgement(ranking).is_miss())?;
        let ranking = self.ranking_behind(ranking);
        let (best, made) = (self.best(ranking)?, self.made(ranking)?);
        let is_by_score = analyses.analysis(ranking).measure == Measure::Score;
        let win = self.win_missed(ranking).unwrap_or_default();
        (!is_by_score).then(|| analyses.position.why_better(best, made) + &win)
    }

    /// The end of a reason, if the best move wins a solved ending and the one made does not.
    fn win_missed(&self, ranking: Ranking) -> Option<String> {
        self.made(ranking).filter(|made| made.is_exact && made.chance != Some(1.0))?;
        let analysis = self.analysis(ranking)?;
        let margin = analysis.final_spread.filter(|&margin| margin > 0)?;
        let is_certain = self.is_proved(ranking) && !analysis.is_everyday;
        let wins = if is_certain { "wins by" } else { "seems to win by about" };
        Some(format!(", and {wins} {margin}{}", self.proviso(ranking)))
    }

    /// What to add to a claim about how the game ends.
    pub(crate) fn proviso(&self, ranking: Ranking) -> &'static str {
        let is_ending = |it: &Analysis| it.measure == Measure::Ending || it.draws().is_some();
        let applies = self.precedes_a_time_penalty && self.analysis(ranking).is_some_and(is_ending);
        if applies { " before the time penalty" } else { "" }
    }

    pub(crate) fn missed_a_bingo(&self, ranking: Ranking) -> bool {
        let was_there =
            !self.is_hinted && self.best(ranking).is_some_and(|best| best.action.is_bingo());
        was_there && !self.is_bingo && self.judgement(ranking).is_miss()
    }
}

impl Judgement {
    /// For the move that this analysis was also asked about. Any loss that is proved is a miss.
    /// In an ending, only a proof shows that another move is as good as the first.
    fn of_loss(analysis: &Analysis) -> Self {
        let lost = analysis.loss().unwrap_or(0.0);
        let is_proved = analysis.is_exact() && analysis.also.first().is_some_and(|it| it.is_exact);
        let mut pair = analysis.candidates.iter().zip(&analysis.also).take(1);
        let is_first = pair.all(|(best, made)| best.action.is_same_as(&made.action));
        let is_comparable = is_proved || analysis.measure != Measure::Ending;
        match lost {
            _ if is_first => Self::Best,
            ..0.5 if is_comparable => Self::Best,
            ..MIN_MISS if !is_proved => Self::Good,
            _ => Self::Missed(lost.round() as Points),
        }
    }

    pub(crate) fn is_miss(self) -> bool {
        match self {
            Self::Missed(_) | Self::MissedChance(_) | Self::MissedWin => true,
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
            Self::MissedWin => f.pad("missed a sure win"),
        }
    }
}
