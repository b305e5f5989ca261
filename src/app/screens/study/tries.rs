//! Judges a try at a position.

use std::sync::Arc;

use by_address::ByAddress;

use super::Study;
use crate::app::Query;
use crate::app::screens::Lexicon;
use crate::core::analysis::{Action, Position, Ranking};
use crate::core::review::{Review, TurnReview};
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TryQuery {
    position: Position,
    tried: Action,
    ranking: Ranking,
    is_against_par: bool,
    list: ByAddress<Arc<WordList>>,
    vocabulary: Vocabulary,
}

impl TryQuery {
    pub(super) fn new(study: &Study, tried: &Action, words: &Lexicon) -> Option<Self> {
        Some(Self {
            position: study.position.clone(),
            tried: tried.clone(),
            ranking: study.ranking(),
            is_against_par: study.miss.as_ref().is_some_and(|miss| miss.game.is_duplicate()),
            list: words.list()?,
            vocabulary: study.vocabulary(words),
        })
    }
}

impl Query for TryQuery {
    type Output = TurnReview;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(TurnReview)) -> Result<TurnReview, Cancelled> {
        let Self { position, tried, ranking, is_against_par, list, vocabulary } = self;
        let turn =
            TurnReview::of_try(position, tried, *is_against_par, (list, *vocabulary), cancel)?;
        if *ranking != Ranking::Wins {
            return Ok(turn);
        }
        let mut review = Review {
            turns: vec![turn],
            list: list.name.clone(),
            missing: None,
            is_everyday: vocabulary.is_everyday(),
        };
        review.look_ahead(list, (Ranking::Wins, 0), cancel, |_, _| {})?;
        Ok(review.turns.remove(0))
    }
}
