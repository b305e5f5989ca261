//! The words that the editor looks for: the top word, and one that meets a rule.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::{Context, Query};
use crate::core::{
    Cancel, Cancelled, Condition, Count, Formula, FoundWord, LetterValue, Rules, ScoreChange,
    Search, Vocabulary, WordList, WordRule,
};

/// Far more than any word loses for its length.
const FOR_MEETING_THE_RULE: i64 = 1000;
/// A shorter word seldom shows what a rule does.
const BEST_LENGTH: u16 = 5;

/// Finds the word of the list that scores most.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct WordQuery {
    rules: Rules,
    list: ByAddress<Arc<WordList>>,
    /// Each is tried in turn, until one has a word that reaches `least`.
    vocabularies: Vec<Vocabulary>,
    least: i64,
}

impl WordQuery {
    pub(super) fn top_word(Context { preview, words, .. }: Context) -> Option<Self> {
        let list = ByAddress(words.list()?.clone());
        Some(Self {
            rules: preview.rules.clone(),
            list,
            vocabularies: vec![words.allowed()],
            least: i64::MIN,
        })
    }

    /// Under this formula, the top word is a short one that meets the rule. A familiar word comes first.
    pub(super) fn example(context: Context, rule: WordRule) -> Option<Self> {
        let long_enough = WordRule {
            change: ScoreChange::Plus(BEST_LENGTH.into()),
            conditions: vec![Condition::AtLeast(Count::Letters, BEST_LENGTH)],
            ..rule.clone()
        };
        let met = WordRule { change: ScoreChange::Plus(FOR_MEETING_THE_RULE), ..rule };
        let (vowel, consonant) = (LetterValue::Fixed(-1), LetterValue::Fixed(-1));
        let formula = Formula {
            vowel,
            consonant,
            rules: vec![met.into(), long_enough.into()],
            ..Formula::SCRABBLE
        };
        let top = Self::top_word(context)?;
        Some(Self {
            rules: top.rules.with_formula(formula),
            vocabularies: vec![Vocabulary::Gentle, context.words.allowed()],
            least: FOR_MEETING_THE_RULE / 2,
            ..top
        })
    }
}

impl Query for WordQuery {
    type Output = Option<FoundWord>;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        let Self { rules, list, vocabularies, least } = self;
        let Ok(any_word) = Search::pattern("*", &rules.tiles) else { return Ok(None) };
        for &vocabulary in vocabularies {
            let top = any_word.highest_until(list, vocabulary, rules, 1, cancel)?.pop();
            if let Some(word) = top.filter(|word| word.score >= *least) {
                return Ok(Some(word));
            }
        }
        Ok(None)
    }
}
