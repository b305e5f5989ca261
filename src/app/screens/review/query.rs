//! Judges a whole game, for the review on the screen and for the web page.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::screens::{Lexicon, Shown};
use crate::app::{Ability, Query};
use crate::core::analysis::Ranking;
use crate::core::game::Game;
use crate::core::review::Review;
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};
use crate::formats::dictionary::Dictionary;
use crate::formats::html;

/// A first look at a real game takes a moment, so only a far longer one is shown in parts.
const TURNS_IN_A_PART: usize = 40;

/// A game and the words to judge it by.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ReviewQuery {
    game: ByAddress<Arc<Game>>,
    list: Option<ByAddress<Arc<WordList>>>,
    /// A game that is still being played must not show the best plays.
    may_be_judged: bool,
    vocabulary: Vocabulary,
    /// Winning chances take seconds, so they are worked out only on request.
    simulates: bool,
}

impl ReviewQuery {
    pub(super) fn new(shown: Shown, words: &Lexicon) -> Option<Self> {
        let game = ByAddress(shown.game?.clone());
        Some(Self {
            may_be_judged: shown.permits(Ability::Review) && game.check_reviewable().is_ok(),
            game,
            list: words.list(),
            vocabulary: words.advised,
            simulates: false,
        })
    }

    pub(super) fn simulating(self, simulates: bool) -> Self {
        Self { simulates, ..self }
    }
}

impl Query for ReviewQuery {
    /// There is no review without a list.
    type Output = Option<Review>;

    fn run(
        &self,
        cancel: &Cancel,
        partial: &dyn Fn(Self::Output),
    ) -> Result<Self::Output, Cancelled> {
        let Some(list) = self.list.as_ref().filter(|_| self.may_be_judged) else { return Ok(None) };
        let report = |so_far: &Review| {
            if so_far.turns.len().is_multiple_of(TURNS_IN_A_PART) {
                partial(Some(so_far.clone()));
            }
        };
        let mut review = Review::at_a_glance(&self.game, list, self.vocabulary, cancel, report)?;
        partial(Some(review.clone()));
        let ranking = if self.simulates { Ranking::Wins } else { Ranking::Value };
        review.look_ahead(list, (ranking, 0), cancel, |so_far, _| partial(Some(so_far.clone())))?;
        Ok(Some(review))
    }
}

/// A game as a web page, with its review.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PageQuery(ReviewQuery, Ranking, ByAddress<Arc<Dictionary>>);

impl PageQuery {
    pub(in crate::app) fn new(shown: Shown, ranking: Ranking, words: &Lexicon) -> Option<Self> {
        let review = ReviewQuery::new(shown, words)?.simulating(ranking == Ranking::Wins);
        Some(Self(review, ranking, ByAddress(words.dictionary.clone())))
    }
}

impl Query for PageQuery {
    type Output = String;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(String)) -> Result<String, Cancelled> {
        let Self(query, ranking, dictionary) = self;
        let (game, review) = (&query.game, query.run(cancel, &drop)?);
        let judged = review.as_ref().map(|review| (review, *ranking));
        let meanings = match &query.list {
            Some(list) => html::Meanings::of(game, judged, list, dictionary, cancel)?,
            None => html::Meanings::default(),
        };
        Ok(html::page(game, judged, &meanings))
    }
}
