//! Judges a try at a position.

use std::sync::Arc;

use by_address::ByAddress;

use super::Study;
use crate::app::Query;
use crate::app::screens::Lexicon;
use crate::core::analysis::{Action, Position};
use crate::core::review::TurnReview;
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TryQuery {
    position: Position,
    tried: Action,
    is_against_par: bool,
    list: ByAddress<Arc<WordList>>,
    vocabulary: Vocabulary,
}

impl TryQuery {
    pub(super) fn new(study: &Study, tried: &Action, words: &Lexicon) -> Option<Self> {
        Some(Self {
            position: study.position.clone(),
            tried: tried.clone(),
            is_against_par: study.miss.as_ref().is_some_and(|miss| miss.game.is_duplicate()),
            list: words.list()?,
            vocabulary: study.vocabulary(words),
        })
    }
}

impl Query for TryQuery {
    type Output = TurnReview;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(TurnReview)) -> Result<TurnReview, Cancelled> {
        let Self { position, tried, is_against_par, list, vocabulary } = self;
        TurnReview::of_try(position, tried, *is_against_par, (list, *vocabulary), cancel)
    }
}
