//! Judges a whole game, for the review on the screen and for the web page.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::activity::Activity;
use crate::app::{Ability, Query};
use crate::core::game::Game;
use crate::core::review::Review;
use crate::core::{Cancel, Cancelled, Vocabulary, WordList};
use crate::formats::html;

/// A real game is judged in a moment, so only a far longer one is shown in parts.
const TURNS_IN_A_PART: usize = 40;

/// A game and the words to judge it by.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewQuery {
    game: ByAddress<Arc<Game>>,
    list: Option<ByAddress<Arc<WordList>>>,
    allowed: Vocabulary,
}

impl ReviewQuery {
    pub(in crate::app) fn new(activity: &Activity, words: &WordJudge) -> Option<Self> {
        let game = ByAddress(activity.game()?.clone());
        let is_allowed = activity.permits(Ability::Review) && game.check_reviewable().is_ok();
        let list = words.list().filter(|_| is_allowed).cloned().map(ByAddress);
        Some(Self { game, list, allowed: words.allowed() })
    }

    pub(crate) fn page(&self, cancel: &Cancel) -> Result<String, Cancelled> {
        Ok(html::page(&self.game, self.run(cancel, &drop)?.as_ref()))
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
        let Some(list) = &self.list else { return Ok(None) };
        let report = |so_far: &Review| {
            if so_far.turns.len().is_multiple_of(TURNS_IN_A_PART) {
                partial(Some(so_far.clone()));
            }
        };
        Review::of_until(&self.game, list, self.allowed, cancel, report).map(Some)
    }
}
