//! What can be said of a game's words without the list that it was played to.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::built_in::supplement;
use super::{GraphBuilder, Labels, LexiconName, WordList, entries};
use crate::core::base::{Cancel, Cancelled};
use crate::core::board::Board;
use crate::core::scoring::ScoredPlay;
use crate::core::tiles::{Letter, TileSet};

const ENGLISH_TWOS: &str = include_str!("../../../assets/twos.txt");

/// The word list that a record or a position names, and the words that it is known to have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayedTo {
    pub lexicon: LexiconName,
    /// The words that stood on its board.
    pub stood: BTreeSet<Vec<Letter>>,
}

/// Marks a list that is used in place of one that we lack.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct StandIn {
    pub lexicon: LexiconName,
    /// The words that the missing list can be trusted to have.
    pub sure: WordList,
}

impl PlayedTo {
    pub(crate) fn of_board(lexicon: LexiconName, board: &Board) -> Self {
        Self { lexicon, stood: board.words().collect() }
    }
}

impl StandIn {
    /// Whether any word of the play may be a phony in the missing list.
    pub(crate) fn doubts(&self, play: &ScoredPlay) -> bool {
        play.breakdown.words().iter().any(|word| self.sure.lacks(word))
    }
}

impl WordList {
    /// This list, if it is the one that was played to, or else a copy that stands in for that.
    pub(crate) fn for_game(
        self: &Arc<Self>,
        played_to: Option<&PlayedTo>,
        tiles: &TileSet,
        cancel: &Cancel,
    ) -> Result<Arc<Self>, Cancelled> {
        let Some(PlayedTo { lexicon, stood }) = played_to.filter(|it| !self.is_named(&it.lexicon))
        else {
            return Ok(self.clone());
        };
        let (mut graph, mut sure) = (self.graph.clone(), GraphBuilder::default());
        // The supplement's words are too new or too British for some tournament lists.
        let (unsure, twos) = match tiles.is_english() {
            true => (HashSet::from_iter(supplement()), ENGLISH_TWOS),
            false => (HashSet::<&str>::new(), ""),
        };
        let everyday = Labels::of(tiles).into_iter().flat_map(Labels::everyday_words);
        let everyday = everyday.filter(|word| !unsure.contains(word));
        for word in everyday.chain(entries(twos)).filter_map(|word| tiles.spell(word)) {
            cancel.check()?;
            if graph.contains(&word) {
                sure.add(&word);
            }
        }
        for word in stood {
            if sure.add(word) {
                graph.set(word, true);
            }
        }
        let sure = Self::new(self.name.clone(), sure.build());
        let stand_in = Some(Arc::new(StandIn { lexicon: lexicon.clone(), sure }));
        Ok(Self { stand_in, ..self.with_graph(graph, self.house.clone()) }.into())
    }
}
