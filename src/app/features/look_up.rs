//! The look-up. It lies over the panes or over any dialog, and leaves them as they were.

use std::sync::Arc;

use super::{WordCommand, WordJudge, WordSource};
use crate::app::activity::{Activity, Preview};
use crate::app::input::{Gesture, Layer};
use crate::app::widgets::{Scroll, TextLine};
use crate::app::{Command, Outbox, TaskKind, Work};
use crate::core::{
    Letter, Matches, Rules, Search, SearchError, TileSet, Vocabulary, WordList, WordScore,
};

const MAX_WORDS_SHOWN: usize = 300;

#[derive(Debug, Default)]
pub(crate) struct LookUp {
    prompt: Option<Prompt>,
    query: Option<LookUpQuery>,
    /// These stay until the next ones come, so that the window does not blink as one types.
    findings: Option<Findings>,
}

#[derive(Debug, Default)]
pub(crate) struct Prompt {
    pub line: TextLine,
    /// The word that is looked up until something is typed.
    pub suggestion: String,
    pub shows_two_letter_words: bool,
    pub scroll: Scroll,
}

#[derive(Clone, Debug)]
pub(crate) struct LookUpQuery {
    text: String,
    rules: Box<Rules>,
    list: Arc<WordList>,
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

impl Prompt {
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

    /// The word being asked about, unless the text has a `?` or a `*`.
    pub(crate) fn word(&self, tiles: &TileSet) -> Option<Vec<Letter>> {
        self.pattern(tiles).ok()?.word().filter(|word| word.len() > 1)
    }
}

impl LookUpQuery {
    /// The slow part, for a worker thread.
    pub(crate) fn answer(&self) -> Findings {
        let Self { text, rules, list, allowed } = self;
        let run = |search: Result<Search, _>| {
            search.map_or_else(
                |_: SearchError| Matches::default(),
                |search| search.run(list, *allowed, rules, MAX_WORDS_SHOWN),
            )
        };
        let pattern = |text: &str| Search::pattern(text, &rules.tiles);
        let word = pattern(text).ok().and_then(|it| it.word());
        // Blanks alone make every word of their length, which the pattern already lists.
        let tiles = Search::tiles(text, &rules.tiles).and_then(|tiles| {
            tiles.iter().any(|it| !it.is_blank()).then_some(tiles).ok_or(SearchError::Empty)
        });
        let mut findings = Findings {
            anagrams: run(tiles.clone().map(Search::Anagram)),
            shorter: run(tiles.map(Search::Shorter)),
            ..Findings::default()
        };
        match word {
            Some(word) => {
                findings.hooks =
                    [format!("?{text}"), format!("{text}?")].map(|it| run(pattern(&it)));
                findings.anagrams.remove(&word);
            }
            None => findings.fitting = run(pattern(text)),
        }
        findings
    }
}

impl PartialEq for LookUpQuery {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.rules, self.allowed) == (&other.text, &other.rules, other.allowed)
            && Arc::ptr_eq(&self.list, &other.list)
    }
}

impl LookUp {
    pub(in crate::app) const LAYERS: &[Layer] = &[Layer::LookUp, Layer::Text];

    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    pub(crate) fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    /// Opens on the word that is most likely to be in dispute.
    pub(in crate::app) fn open(
        &mut self,
        activity: &Activity,
        preview: &Preview,
        words: &WordJudge,
    ) {
        let laid = || {
            let rows = activity.game()?.rows();
            let shown = activity.past_turn().map_or(rows.len(), |index| index + 1);
            rows.iter().take(shown).rev().find_map(|row| row.play.as_ref())
        };
        let is_unlisted = |word: &&WordScore| words.list().is_some_and(|list| list.lacks(word));
        let disputed = |made: &[WordScore]| {
            let word = made.iter().find(is_unlisted).or(made.first())?;
            Some(word.tiles().iter().map(|it| it.tile).collect())
        };
        let tiles: Option<Vec<_>> = match preview.word() {
            Some(typed) => typed
                .scored()
                .and_then(|play| disputed(play.breakdown.words()))
                .or_else(|| Some(typed.word.pieces().iter().filter_map(|it| it.tile()).collect())),
            None => laid().and_then(|play| disputed(play.breakdown.words())),
        };
        let suggestion = Search::written(&tiles.unwrap_or_default(), &preview.rules.tiles);
        self.prompt = Some(Prompt { suggestion, ..Prompt::default() });
    }

    /// `None` if the look-up is not open.
    pub(in crate::app) fn handle(
        &mut self,
        gesture: &Gesture,
        tiles: &TileSet,
        words: &WordJudge,
    ) -> Option<Command> {
        let prompt = self.prompt.as_mut()?;
        match *gesture {
            Gesture::Accept if let Some(list) = words.offer() => {
                return Some(WordCommand::Load(WordSource::File(list.path())).into());
            }
            Gesture::Cancel => self.prompt = None,
            Gesture::Rule(ruling) => {
                let rule = |word| WordCommand::Rule(word, Some(ruling)).into();
                return Some(prompt.word(tiles).map_or(Command::say("Type a word first."), rule));
            }
            Gesture::Move(by) => prompt.scroll.by(by),
            Gesture::View => {
                prompt.shows_two_letter_words ^= true;
                prompt.scroll = Scroll::default();
            }
            _ if prompt.line.handle(gesture) => {
                (prompt.shows_two_letter_words, prompt.scroll) = Default::default()
            }
            _ => {}
        }
        Some(Command::NOTHING)
    }

    pub(in crate::app) fn scroll(&mut self) -> Option<&mut Scroll> {
        self.prompt.as_mut().map(|prompt| &mut prompt.scroll)
    }

    pub(in crate::app) fn found(&mut self, findings: Findings) {
        self.findings = Some(findings);
    }

    pub(in crate::app) fn observe(
        &mut self,
        preview: &Preview,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let query = self.prompt.as_ref().zip(words.list()).map(|(prompt, list)| LookUpQuery {
            text: prompt.text().to_owned(),
            rules: preview.rules.clone().into(),
            list: list.clone(),
            allowed: words.allowed(),
        });
        match &query {
            _ if query == self.query => return,
            Some(query) => outbox.start(Work::LookUp(query.clone())),
            None => {
                outbox.tasks.cancel(TaskKind::LookUp);
                self.findings = None;
            }
        }
        self.query = query;
    }
}
