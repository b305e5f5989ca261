//! The meaning of a word on the screen. Finding one may read files, so it is a job.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::{Outbox, Query, QueryJob};
use crate::core::{Cancel, Cancelled, Letter, ScoredPlay, TileSet, WordList};
use crate::formats::dictionary::Dictionary;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WordsInView {
    /// It was asked about, so it is explained however common it is.
    LookedUp(Vec<Letter>),
    /// The first of them that a family may not know is explained.
    Played(Vec<Vec<Letter>>),
}

impl WordsInView {
    pub(in crate::app) fn of(play: &ScoredPlay) -> Self {
        Self::Played(play.breakdown.words().iter().filter_map(|word| word.letters()).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
struct MeaningQuery {
    words: WordsInView,
    list: ByAddress<Arc<WordList>>,
    tiles: TileSet,
    dictionary: ByAddress<Arc<Dictionary>>,
}

#[derive(Debug)]
pub(crate) enum Explanation {
    /// A word and its meaning.
    Found(String, String),
    WordNetMayKnow,
    Nothing,
}

impl Query for MeaningQuery {
    type Output = Explanation;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Explanation)) -> Result<Explanation, Cancelled> {
        let Self { words, list, tiles, dictionary } = self;
        let explain = |word: &Vec<Letter>| {
            Some(Explanation::Found(tiles.faces(word), dictionary.meaning(word, list, tiles)?))
        };
        let found = match words {
            WordsInView::LookedUp(word) => explain(word).or_else(|| {
                let is_english = tiles.is_english() && list.graph.contains(word);
                (is_english && dictionary.lacks_wordnet()).then_some(Explanation::WordNetMayKnow)
            }),
            WordsInView::Played(words) => {
                let is_strange = list.unfamiliarity_test(tiles, cancel)?;
                words.iter().filter(|word| is_strange(word)).find_map(explain)
            }
        };
        Ok(found.unwrap_or(Explanation::Nothing))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Meaning {
    job: QueryJob<MeaningQuery>,
}

impl Meaning {
    pub(crate) fn explanation(&self) -> &Explanation {
        self.job.latest().unwrap_or(&Explanation::Nothing)
    }

    /// As in "QAT: a shrub".
    pub(crate) fn line(&self) -> Option<String> {
        let Explanation::Found(word, meaning) = self.explanation() else { return None };
        Some(format!("{word}: {meaning}"))
    }

    pub(in crate::app) fn observe(
        &mut self,
        words: Option<WordsInView>,
        judge: &WordJudge,
        tiles: &TileSet,
        outbox: &mut Outbox,
    ) {
        let query = words.zip(judge.list()).map(|(words, list)| MeaningQuery {
            words,
            list: ByAddress(list.clone()),
            tiles: tiles.clone(),
            dictionary: ByAddress(judge.dictionary().clone()),
        });
        self.job.ask(query, outbox);
    }
}
