//! The look-up: a word's verdict, and the words around it.

use std::sync::Arc;

use by_address::ByAddress;

use crate::app::features::WordCommand;
use crate::app::widgets::{Gesture, Keys, Layer, Outcome, Popup, Scroll, TextLine};
use crate::app::{Command, Context, Outbox, Query, QueryJob, Request};
use crate::core::{
    Cancel, Cancelled, Letter, Matches, Rules, Search, SearchError, TileSet, Vocabulary, WordList,
    WordScore,
};

const MAX_WORDS_SHOWN: usize = 300;

#[derive(Debug, Default)]
pub(crate) struct LookUp {
    pub line: TextLine,
    /// The word that is looked up until something is typed.
    pub suggestion: String,
    pub shows_two_letter_words: bool,
    pub scroll: Scroll,
    /// These stay until the next ones come, so that the window does not blink as one types.
    pub findings: Option<Findings>,
    job: QueryJob<LookUpQuery>,
}

#[derive(Clone, Debug, PartialEq)]
struct LookUpQuery {
    text: String,
    rules: Rules,
    list: ByAddress<Arc<WordList>>,
    allowed: Vocabulary,
}

/// Each list is empty where it does not apply.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// The words that one more letter makes, before the word and after it.
    pub hooks: [Matches; 2],
    pub fitting: Matches,
    pub anagrams: Matches,
    pub shorter: Matches,
}

impl Query for LookUpQuery {
    type Output = Findings;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Findings)) -> Result<Findings, Cancelled> {
        let Self { text, rules, list, allowed } = self;
        let run = |search: Result<Search, SearchError>| match search {
            Ok(search) => search.run_until(list, *allowed, rules, MAX_WORDS_SHOWN, cancel),
            Err(_) => Ok(Matches::default()),
        };
        let pattern = |text: &str| Search::pattern(text, &rules.tiles);
        let word = pattern(text).ok().and_then(|search| search.word());
        let has_choices = pattern(text).is_ok_and(|search| search.has_choices());
        // Blanks alone make every word of their length, which the pattern already lists.
        let tiles = Search::tiles(text, &rules.tiles).and_then(|tiles| {
            let is_rack = !has_choices && tiles.iter().any(|tile| !tile.is_blank());
            is_rack.then_some(tiles).ok_or(SearchError::Empty)
        });
        let mut findings = Findings {
            anagrams: run(tiles.clone().map(Search::Anagram))?,
            shorter: run(tiles.map(Search::Shorter))?,
            ..Findings::default()
        };
        match word {
            Some(word) => {
                findings.hooks =
                    [run(pattern(&format!("?{text}")))?, run(pattern(&format!("{text}?")))?];
                findings.anagrams.remove(&word);
            }
            None => findings.fitting = run(pattern(text))?,
        }
        Ok(findings)
    }
}

impl LookUp {
    /// Opens on the word that is most likely to be in dispute.
    pub(super) fn new(Context { shown, preview, words, .. }: Context) -> Self {
        let laid = || {
            let rows = shown.game?.rows();
            let shown = shown.past_turn().map_or(rows.len(), |index| index + 1);
            rows.iter().take(shown).rev().find_map(|row| row.breakdown())
        };
        let is_unlisted = |word: &&WordScore| words.judging().is_some_and(|list| list.lacks(word));
        let disputed = |made: &[WordScore]| {
            let word = made.iter().find(is_unlisted).or(made.first())?;
            Some(word.tiles().iter().map(|scored| scored.tile).collect())
        };
        let tiles: Option<Vec<_>> = match preview.word() {
            Some(typed) => {
                typed.scored().and_then(|play| disputed(play.breakdown.words())).or_else(|| {
                    Some(typed.word.pieces().iter().filter_map(|piece| piece.tile()).collect())
                })
            }
            None => preview
                .written()
                .map(|(_, typed)| typed)
                .or_else(laid)
                .and_then(|it| disputed(it.words())),
        };
        let suggestion = Search::written(&tiles.unwrap_or_default(), &preview.rules.tiles);
        Self { suggestion, ..Self::default() }
    }

    fn text(&self) -> &str {
        match self.line.text().trim() {
            _ if self.shows_two_letter_words => "??",
            "" => &self.suggestion,
            typed => typed,
        }
    }

    pub(crate) fn pattern(&self, tiles: &TileSet) -> Result<Search, SearchError> {
        Search::pattern(self.text(), tiles)
    }

    /// The word being asked about, unless the text is a pattern.
    pub(crate) fn word(&self, tiles: &TileSet) -> Option<Vec<Letter>> {
        self.pattern(tiles).ok()?.word().filter(|word| word.len() > 1)
    }
}

impl Popup for LookUp {
    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[Layer::LookUp, Layer::Text], None, "close")
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        match *gesture {
            Gesture::Rule(ruling) => {
                return Outcome::Stay(match self.word(&context.preview.rules.tiles) {
                    Some(word) => WordCommand::Rule(word, Some(ruling)).into(),
                    None => Command::say("Type a word first."),
                });
            }
            Gesture::Move(by) => self.scroll.by(by),
            Gesture::View => {
                self.shows_two_letter_words = !self.shows_two_letter_words;
                self.scroll = Scroll::default();
            }
            _ if let Some(edited) = self.line.handle(gesture) => {
                (self.shows_two_letter_words, self.scroll) = (false, Scroll::default());
                return edited;
            }
            _ => {}
        }
        Outcome::STAY
    }

    fn observe(&mut self, Context { preview, words, .. }: Context, outbox: &mut Outbox) {
        let query = words.judging().map(|list| LookUpQuery {
            text: self.text().to_owned(),
            rules: preview.rules.clone(),
            list: ByAddress(list.clone()),
            allowed: words.allowed(),
        });
        self.job.ask(query, outbox);
        self.findings = self.job.take().or(self.findings.take());
    }

    fn is_closed_by(&self, request: &Request) -> bool {
        matches!(request, Request::LookUp)
    }

    fn lets_news_wait(&self) -> bool {
        true
    }

    fn scroll(&mut self) -> Option<&mut Scroll> {
        Some(&mut self.scroll)
    }
}
