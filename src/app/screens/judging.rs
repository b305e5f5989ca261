//! How the screens ask for the best moves of a position.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::Query;
use crate::core::analysis::{Analysis, Effort, Inquiry, Position, Ranking};
use crate::core::{Cancel, Cancelled, Library, RACK_SIZE, Vocabulary, WordList};
use crate::formats::dictionary::Dictionary;

const PLAYS_LISTED: usize = 50;
/// Each move that is simulated takes trials from the others.
const PLAYS_SIMULATED: usize = 15;

/// The words that moves are judged by.
pub(crate) struct Lexicon<'a> {
    /// Without a list, what to tell the user.
    pub list: Result<&'a Arc<WordList>, String>,
    /// Every list that practice needs, once they are loaded.
    pub library: Option<Library>,
    /// The words that the program may offer of its own accord.
    pub allowed: Vocabulary,
    /// The words of hints, best plays, the review and par.
    pub advised: Vocabulary,
    pub dictionary: &'a Arc<Dictionary>,
}

impl Lexicon<'_> {
    pub(super) fn list(&self) -> Option<ByAddress<Arc<WordList>>> {
        self.list.as_ref().ok().map(|&list| ByAddress(list.clone()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaysQuery {
    pub(in crate::app) position: Position,
    pub(in crate::app) inquiry: Inquiry,
    list: ByAddress<Arc<WordList>>,
    /// For a rack that makes none of the advised words.
    allowed: Vocabulary,
}

impl PlaysQuery {
    /// There is none without a list to answer from.
    pub(in crate::app) fn new(
        position: Position,
        ranking: Ranking,
        vocabulary: Vocabulary,
        words: &Lexicon,
    ) -> Option<Self> {
        let count = if ranking == Ranking::Wins { PLAYS_SIMULATED } else { PLAYS_LISTED };
        let inquiry = Inquiry::new(ranking, vocabulary, Effort::Full);
        // An exchange or a pass is no advice for a part of a rack.
        let has_plays_only = position.rack.len() < RACK_SIZE;
        Some(Self {
            inquiry: Inquiry { count, is_brief: true, has_plays_only, ..inquiry },
            list: words.list()?,
            allowed: words.allowed,
            position,
        })
    }

    /// The same question for only the best move, with as much work as a review does.
    pub(in crate::app) fn for_the_best(self) -> Self {
        Self { inquiry: Inquiry { count: 1, effort: Effort::Review, ..self.inquiry }, ..self }
    }
}

impl Query for PlaysQuery {
    type Output = Analysis;

    fn run(&self, cancel: &Cancel, partial: &dyn Fn(Analysis)) -> Result<Analysis, Cancelled> {
        let Self { position, inquiry, list, allowed } = self;
        let advised = Inquiry::new(Ranking::Score, inquiry.vocabulary, Effort::Glance);
        let is_stuck = inquiry.vocabulary != *allowed
            && position.analyse(list, &advised, cancel, &mut |_| {})?.candidates.is_empty();
        let vocabulary = if is_stuck { *allowed } else { inquiry.vocabulary };
        let inquiry = Inquiry { vocabulary, ..inquiry.clone() };
        position.analyse(list, &inquiry, cancel, &mut |it| partial(it.clone()))
    }
}
