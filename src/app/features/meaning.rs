//! The meaning of a word on the screen. Finding one may read files, so it is a job.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::{Outbox, Query, QueryJob};
use crate::core::game::Game;
use crate::core::{self, Cancel, Cancelled, Familiarity, Letter, ScoredPlay, TileSet, WordList};
use crate::formats::dictionary::Dictionary;
use crate::platform::Package;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WordsInView {
    /// It was asked about, so it is explained however common it is.
    LookedUp(Vec<Letter>),
    /// The least familiar of them is explained.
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
    up_to: Familiarity,
    list: ByAddress<Arc<WordList>>,
    tiles: TileSet,
    dictionary: ByAddress<Arc<Dictionary>>,
}

#[derive(Debug)]
pub(crate) enum Explanation {
    Found(core::Meaning),
    /// It is the meaning of a cross word, and not of the word that was played.
    OfCrossWord(core::Meaning),
    WordNetMayKnow(Package),
    Nothing,
}

impl Query for MeaningQuery {
    type Output = Explanation;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Explanation)) -> Result<Explanation, Cancelled> {
        let Self { words, up_to, list, tiles, dictionary } = self;
        let found = match words {
            WordsInView::LookedUp(word) => {
                dictionary.meaning(word, list, tiles).map(Explanation::Found).or_else(|| {
                    let is_english = tiles.is_english() && list.graph.contains(word);
                    is_english
                        .then(|| dictionary.missing_package())?
                        .map(Explanation::WordNetMayKnow)
                })
            }
            WordsInView::Played(words) => {
                let main = words.first().map(Vec::as_slice);
                let worth = list.worth_explaining(words, *up_to, tiles, cancel)?;
                worth.into_iter().find_map(|word| {
                    let kind = if Some(word) == main {
                        Explanation::Found
                    } else {
                        Explanation::OfCrossWord
                    };
                    dictionary.first_trusted(&[word], list, tiles).map(kind)
                })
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

    /// As in "QAT: a shrub". Only the user's own definition may be wider than this.
    pub(crate) fn line(&self, width: u16) -> Option<String> {
        const ALSO: &str = "Also makes ";
        let width = usize::from(width);
        match self.explanation() {
            Explanation::Found(meaning) => meaning.line(width).map(str::to_owned),
            Explanation::OfCrossWord(meaning) => {
                match meaning.line(width.saturating_sub(ALSO.len())) {
                    Some(line) => Some(format!("{ALSO}{line}")),
                    None => meaning.line(width).map(str::to_owned),
                }
            }
            Explanation::WordNetMayKnow(_) | Explanation::Nothing => None,
        }
    }

    pub(in crate::app) fn observe(
        &mut self,
        words: Option<WordsInView>,
        game: Option<&Game>,
        judge: &WordJudge,
        tiles: &TileSet,
        outbox: &mut Outbox,
    ) {
        let query = words.zip(judge.list()).map(|(words, list)| MeaningQuery {
            words,
            // Outside a game, people choose their words from all those that they know.
            up_to: game.map_or(Familiarity::Rare, Game::explains_up_to),
            list: ByAddress(list.clone()),
            tiles: tiles.clone(),
            dictionary: ByAddress(judge.dictionary().clone()),
        });
        self.job.ask(query, outbox);
    }
}
