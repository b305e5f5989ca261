//! What a misspelt word may have been meant for.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::screens::{Intent, Obstacle};
use crate::app::{Ability, Context, Query};
use crate::core::finder::Finder;
use crate::core::{Board, Cancel, Cancelled, Letter, Rack, Rules, Vocabulary, WordList};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NearQuery {
    typed: Vec<Letter>,
    rules: Rules,
    board: Board,
    rack: Rack,
    list: ByAddress<Arc<WordList>>,
    advised: Vocabulary,
}

impl NearQuery {
    /// It waits until Enter has been refused, since every word is misspelt while it is half typed.
    pub(in crate::app) fn new(context: Context, was_refused: bool) -> Option<Self> {
        let Context { shown, preview, words, .. } = context;
        let Intent::Refuse(Obstacle::Misspelt(_, typed)) = &preview.intent else { return None };
        if !was_refused || !shown.permits(Ability::Help) {
            return None;
        }
        Some(Self {
            typed: typed.clone(),
            rules: preview.rules.clone(),
            board: preview.board.clone(),
            rack: preview.rack(),
            list: ByAddress(words.list()?.clone()),
            advised: words.advised(),
        })
    }
}

impl Query for NearQuery {
    type Output = Vec<String>;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        let Self { typed, rules, board, rack, list, advised } = self;
        let graph = list.words(*advised, &rules.tiles, cancel)?;
        let near = Finder::new(rules, graph, board, rack).words_near(typed, cancel)?;
        Ok(near.iter().map(|word| rules.tiles.faces(word)).collect())
    }
}
