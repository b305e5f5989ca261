//! The word of the list that scores most under a rule.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::{Context, Query};
use crate::core::{Cancel, Cancelled, FoundWord, Rules, Search, Vocabulary, WordList};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TopWordQuery {
    rules: Rules,
    list: ByAddress<Arc<WordList>>,
    allowed: Vocabulary,
}

impl TopWordQuery {
    pub(super) fn new(Context { preview, words, .. }: Context) -> Option<Self> {
        let list = ByAddress(words.list()?.clone());
        Some(Self { rules: preview.rules.clone(), list, allowed: words.allowed() })
    }
}

impl Query for TopWordQuery {
    type Output = Option<FoundWord>;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        let Self { rules, list, allowed } = self;
        let Ok(any_word) = Search::pattern("*", &rules.tiles) else { return Ok(None) };
        Ok(any_word.highest_until(list, *allowed, rules, 1, cancel)?.pop())
    }
}
