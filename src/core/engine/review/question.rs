//! Asks the judge about one move, whether it was made in a game or tried in practice.

use super::turn::{Analyses, KnownRack, SureAnalyses, TurnReview};
use crate::core::base::{Cancel, Cancelled};
use crate::core::engine::analysis::{Action, Analysis, Effort, Inquiry, Position, Ranking};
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
        let by_value = (!is_against_par)
            .then(|| analyse(Ranking::Value, [made.clone()].into_iter().chain(top).collect()));
        let sure = list.stand_in.clone().map(|stand_in| {
            let analyses = self.at_a_glance(&stand_in.sure, cancel)?;
            Ok(Box::new(SureAnalyses { stand_in, analyses }))
        });
        Ok(Analyses {
            position: position.clone(),
            allowed,
            by_score,
            by_value: by_value.transpose()?,
            by_wins: None,
            is_lost_turn: *made == Action::Pass,
            sure: sure.transpose()?,
        })
    }
}

impl Analyses {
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
        let analysis = Some(self.position.analyse(list, &inquiry, cancel, &mut |_| {})?);
        *if ranking == Ranking::Wins { &mut self.by_wins } else { &mut self.by_value } = analysis;
        if let Some(SureAnalyses { stand_in, analyses }) = self.sure.as_deref_mut() {
            analyses.look_ahead(&stand_in.sure, (ranking, seed), cancel)?;
        }
        Ok(())
    }
}

impl TurnReview {
    /// Judges a try by score and by value, just as a review would if it had been the game's move.
    pub(crate) fn of_try(
        position: &Position,
        tried: &Action,
        is_against_par: bool,
        (list, allowed): (&WordList, Vocabulary),
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        // An exchange or a pass is no advice for a part of a rack.
        let has_plays_only = position.rack.len() < RACK_SIZE && position.bag != Some(0);
        let (position, made) = (position.clone(), tried.clone());
        let question = Question { position, made, allowed, is_against_par, has_plays_only };
        let mut analyses = question.at_a_glance(list, cancel)?;
        if analyses.position.is_solvable() {
            analyses.look_ahead(list, (Ranking::Value, 0), cancel)?;
        }
        let (points, is_bingo) = (tried.points(), tried.is_bingo());
        let rack = KnownRack::Whole(analyses.into());
        Ok(Self { index: 0, points, is_bingo, is_hinted: false, unlisted: Vec::new(), rack })
    }
}

fn inquiry(ranking: Ranking, allowed: Vocabulary, effort: Effort) -> Inquiry {
    Inquiry { count: MOVES_KEPT, is_brief: true, ..Inquiry::new(ranking, allowed, effort) }
}
