//! Asks the judge about one move, whether it was made in a game or tried in practice.

use super::turn::{Analyses, KnownRack, SureAnalyses, TurnReview};
use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::engine::analysis::{
    Action, Analysis, Candidate, Effort, Inquiry, Measure, Position, Ranking,
};
use crate::core::game::Game;
use crate::core::lexicon::{Vocabulary, WordList};
use crate::core::tiles::RACK_SIZE;

/// The best moves that are kept for each turn.
const MOVES_KEPT: usize = 12;

pub(super) struct Question {
    pub position: Position,
    pub made: Action,
    pub allowed: Vocabulary,
    pub is_against_par: bool,
    pub has_plays_only: bool,
}

/// What a try shares with the turn of a game that it stands in for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Setting {
    pub is_against_par: bool,
    pub precedes_a_time_penalty: bool,
}

impl Setting {
    pub(crate) fn of(game: &Game, row: usize) -> Self {
        let precedes_a_time_penalty = game.has_time_penalty_after(row);
        Self { is_against_par: game.is_duplicate(), precedes_a_time_penalty }
    }
}

impl Question {
    pub(super) fn at_a_glance(
        &self,
        list: &WordList,
        cancel: &Cancel,
    ) -> Result<Analyses, Cancelled> {
        let Self { ref position, ref made, allowed, is_against_par, has_plays_only } = *self;
        // A rack that makes no everyday word is judged by all the words, as its hint is. Par never is.
        let glance = Inquiry { count: 1, ..inquiry(Ranking::Score, allowed, Effort::Glance) };
        let is_stuck = allowed.is_everyday()
            && !is_against_par
            && position.analyse(list, &glance, cancel, &mut |_| {})?.candidates.is_empty();
        let allowed = if is_stuck { Vocabulary::Polite } else { allowed };
        let analyse = |ranking, also| -> Result<Analysis, Cancelled> {
            let usual = inquiry(ranking, allowed, Effort::Glance);
            position.analyse(list, &Inquiry { also, has_plays_only, ..usual }, cancel, &mut |_| {})
        };
        let by_score = analyse(Ranking::Score, vec![made.clone()])?;
        let top = by_score.candidates.first().map(|best| best.action.clone());
        let top_offered = top.as_ref().map_or(0, Action::points);
        let by_value = (!is_against_par)
            .then(|| analyse(Ranking::Value, [made.clone()].into_iter().chain(top).collect()));
        let sure = list.stand_in.clone().map(|stand_in| {
            let analyses = self.at_a_glance(&stand_in.sure, cancel)?;
            Ok(Box::new(SureAnalyses { stand_in, analyses }))
        });
        Ok(Analyses {
            position: position.clone(),
            allowed,
            top_offered,
            by_score: led_by_the_best(by_score, list),
            by_value: by_value.transpose()?.map(|it| led_by_the_best(it, list)),
            by_wins: None,
            is_lost_turn: *made == Action::Pass,
            sure: sure.transpose()?,
        })
    }
}

impl Analyses {
    /// What is left to look ahead by, after a glance.
    pub(super) fn slow_ranking(&self, wanted: Ranking) -> Option<Ranking> {
        match &self.position {
            position if position.is_solvable() => Some(Ranking::Value),
            position if position.has_few_draws() && wanted != Ranking::Score => Some(Ranking::Wins),
            position => {
                Some(wanted).filter(|&it| it == Ranking::Wins && position.can_rank_by_wins())
            }
        }
    }

    /// Solves an ending by value, or simulates by wins.
    pub(super) fn look_ahead(
        &mut self,
        list: &WordList,
        (ranking, seed): (Ranking, u64),
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let Some(glance) = &self.by_value else { return Ok(()) };
        // The top score is only for telling a sacrifice, and is not worth any trials.
        let wanted = if ranking == Ranking::Wins { 1 } else { usize::MAX };
        let also = glance.also.iter().take(wanted).map(|it| it.action.clone()).collect();
        let inquiry = Inquiry { also, seed, ..inquiry(ranking, self.allowed, Effort::Review) };
        let analysis = self.position.analyse(list, &inquiry, cancel, &mut |_| {})?;
        let analysis = Some(led_by_the_best(analysis, list));
        *if ranking == Ranking::Wins { &mut self.by_wins } else { &mut self.by_value } = analysis;
        if let Some(SureAnalyses { stand_in, analyses }) = self.sure.as_deref_mut() {
            analyses.look_ahead(&stand_in.sure, (ranking, seed), cancel)?;
        }
        Ok(())
    }
}

impl TurnReview {
    /// Judges a try just as a review would if it had been the game's move.
    pub(crate) fn of_try(
        position: &Position,
        tried: &Action,
        (ranking, setting): (Ranking, Setting),
        (list, allowed): (&WordList, Vocabulary),
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        // An exchange or a pass is no advice for a part of a rack.
        let has_plays_only = position.rack.len() < RACK_SIZE && position.bag != Some(0);
        let (position, made) = (position.clone(), tried.clone());
        let Setting { is_against_par, precedes_a_time_penalty } = setting;
        let question = Question { position, made, allowed, is_against_par, has_plays_only };
        let mut analyses = question.at_a_glance(list, cancel)?;
        if let Some(ranking) = analyses.slow_ranking(ranking) {
            analyses.look_ahead(list, (ranking, 0), cancel)?;
        }
        let (points, is_bingo) = (tried.points(), tried.is_bingo());
        let rack = KnownRack::Whole(analyses.into());
        Ok(Self {
            index: 0,
            points,
            is_bingo,
            is_hinted: false,
            precedes_a_time_penalty,
            unlisted: Vec::new(),
            rack,
        })
    }
}

/// A play that the judge would not offer may beat all those that it does. If its words are in the
/// list, it is then the best move.
fn led_by_the_best(mut analysis: Analysis, list: &WordList) -> Analysis {
    let (Some(first), Some(made)) = (analysis.candidates.first(), analysis.also.first()) else {
        return analysis;
    };
    let is_better = match analysis.measure {
        Measure::Score => made.action.points() > first.action.points(),
        Measure::Value => made.value > first.value && !first.is_exact,
        Measure::Ending => made.value > first.value && made.is_exact,
        Measure::Wins => made.chance > first.chance,
    };
    let words = made.action.play().map(|play| play.breakdown.words());
    let is_valid = words.is_some_and(|words| !words.iter().any(|word| list.lacks(word)));
    let is_made = |it: &Candidate| it.action.is_same_as(&made.action);
    if is_better && is_valid && !analysis.candidates.iter().any(is_made) {
        let gain = (made.value - first.value) as Points;
        analysis.final_spread = analysis.final_spread.map(|it| it.saturating_add(gain));
        analysis.candidates.insert(0, made.clone());
    }
    analysis
}

fn inquiry(ranking: Ranking, allowed: Vocabulary, effort: Effort) -> Inquiry {
    Inquiry { count: MOVES_KEPT, is_brief: true, ..Inquiry::new(ranking, allowed, effort) }
}
