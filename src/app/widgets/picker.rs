//! A list of commands to choose from: the menu, the tile sets, a question with a few answers.

use std::cmp::Reverse;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use super::{Gesture, Keys, Layer, Outcome, Popup, Selection, TextLine};
use crate::app::{Command, Context};
use crate::core::{ScoredPlay, plain};

/// Words that say nothing of which item is meant.
const FILLERS: [&str; 7] = ["a", "an", "the", "if", "it", "is", "of"];

#[derive(Debug)]
pub(crate) struct Picker {
    pub title: &'static str,
    /// Paragraphs above the list.
    pub intro: Vec<String>,
    /// A question has none.
    pub filter: Option<TextLine>,
    pub selected: Selection,
    pub items: Vec<Item>,
    pub stops_the_clock: bool,
    /// People describe these items in their own words, so one word in common is a match.
    pub is_lenient: bool,
    /// The hint line's word for Enter.
    verb: &'static str,
    /// The play that the question is about, whose words may need explaining.
    pub about: Option<ScoredPlay>,
    /// The indexes of the items that match the filter, the closest first.
    shown: Vec<usize>,
}

#[derive(Debug)]
pub(crate) struct Item {
    pub label: String,
    /// Shown at the right: a key, a code, a date.
    pub detail: String,
    /// Other words that the filter finds it by.
    keywords: &'static str,
    pub group: &'static str,
    pub is_available: bool,
    /// False if it is shown only when the filter finds it.
    is_listed: bool,
    /// Whether this is the yes or the no of a question.
    answer: Option<bool>,
    pub command: Command,
    on_remove: Option<Command>,
}

impl Item {
    pub(crate) fn new(
        label: impl Into<String>,
        detail: impl Into<String>,
        command: impl Into<Command>,
    ) -> Self {
        let (label, detail, command) = (label.into(), detail.into(), command.into());
        Self {
            label,
            detail,
            keywords: "",
            group: "",
            is_available: true,
            is_listed: true,
            answer: None,
            on_remove: None,
            command,
        }
    }

    pub(crate) fn yes(label: &str, command: impl Into<Command>) -> Self {
        Self { answer: Some(true), ..Self::new(label, "Y", command) }
    }

    pub(crate) fn no(label: &str) -> Self {
        Self { answer: Some(false), ..Self::new(label, "N", Command::NOTHING) }
    }

    pub(crate) fn unavailable(self, explanation: Command) -> Self {
        Self { is_available: false, is_listed: false, command: explanation, ..self }
    }

    pub(crate) fn removable(self, command: impl Into<Command>) -> Self {
        Self { on_remove: Some(command.into()), ..self }
    }

    pub(crate) fn found_by(self, keywords: &'static str) -> Self {
        Self { keywords, ..self }
    }

    pub(crate) fn listed(self, is_listed: bool) -> Self {
        Self { is_listed, ..self }
    }

    pub(crate) fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }
}

impl Picker {
    pub(crate) fn about(self, play: Option<ScoredPlay>) -> Self {
        Self { about: play, ..self }
    }
    pub(crate) fn list(title: &'static str, items: impl IntoIterator<Item = Item>) -> Self {
        let mut picker =
            Self { filter: Some(TextLine::default()), ..Self::question(title, Vec::new(), items) };
        picker.shown.retain(|&index| picker.items[index].is_listed);
        picker
    }

    pub(crate) fn question(
        title: &'static str,
        intro: Vec<String>,
        items: impl IntoIterator<Item = Item>,
    ) -> Self {
        let items = Vec::from_iter(items);
        let shown = (0..items.len()).collect();
        Self {
            title,
            intro,
            filter: None,
            selected: Selection(0),
            items,
            shown,
            stops_the_clock: false,
            is_lenient: false,
            verb: "do it",
            about: None,
        }
    }

    pub(crate) fn with_verb(self, verb: &'static str) -> Self {
        Self { verb, ..self }
    }

    pub(crate) fn selecting(self, row: usize) -> Self {
        Self { selected: Selection(row), ..self }
    }

    pub(crate) fn stopping_the_clock(self) -> Self {
        Self { stops_the_clock: true, ..self }
    }

    pub(crate) fn shown(&self) -> Vec<&Item> {
        self.shown.iter().map(|&index| &self.items[index]).collect()
    }

    /// The rows that it has before anything is typed.
    pub(crate) fn listed_count(&self) -> usize {
        self.items.iter().filter(|item| item.is_listed).count()
    }

    /// The index of the item that the gesture acts on, or else what the gesture came to.
    pub(crate) fn choose(&mut self, gesture: &Gesture) -> Result<usize, Outcome> {
        if let Some(edited) = self.filter.as_mut().and_then(|filter| filter.handle(gesture)) {
            self.apply_filter();
            return Err(edited);
        }
        let row = match *gesture {
            Gesture::Remove => Some(self.selected.0),
            Gesture::Click(row) => Some(row),
            Gesture::Answer(answer) => {
                self.items.iter().position(|item| item.answer == Some(answer))
            }
            _ => self.selected.handle(gesture, self.shown.len()),
        };
        row.and_then(|row| self.shown.get(row).copied()).ok_or(Outcome::STAY)
    }

    fn apply_filter(&mut self) {
        let typed = &plain(self.filter.as_ref().map_or("", TextLine::text));
        let pattern =
            Pattern::new(typed, CaseMatching::Ignore, Normalization::Smart, AtomKind::Substring);
        let mut config = Config::DEFAULT;
        config.prefer_prefix = true;
        let (mut matcher, mut buffer) = (Matcher::new(config), Vec::new());
        let rank = |(index, item): (usize, &Item)| {
            // The matcher misses a word that ends a text outside ASCII, so a space comes last.
            let text = plain(&format!("{} {} {} ", item.label, item.detail, item.keywords));
            let text = Some(text).filter(|_| item.is_listed || !typed.trim().is_empty())?;
            let score = pattern.score(Utf32Str::new(&text, &mut buffer), &mut matcher);
            // A language's code is the start of other names too, as `es` is of Estonian.
            let is_whole_words = !typed.trim().is_empty()
                && format!(" {}", text.replace(['…', ','], " "))
                    .contains(&format!(" {} ", typed.trim()));
            let has_word = |word: &&str| text.split([' ', ',', ':']).any(|own| own == *word);
            let words = typed
                .split_whitespace()
                .filter(|it| !FILLERS.contains(it))
                .filter(has_word)
                .count();
            let score = score.or((self.is_lenient && words > 0).then_some(0))?;
            Some((Reverse((item.is_available, is_whole_words, words, score)), index))
        };
        let mut ranked: Vec<_> = self.items.iter().enumerate().filter_map(rank).collect();
        ranked.sort_unstable();
        (self.shown, self.selected) =
            (ranked.into_iter().map(|(_, index)| index).collect(), Selection(0));
    }
}

impl Popup for Picker {
    fn keys(&self, _: Context) -> Keys {
        use Layer::*;
        let layers: &[Layer] = match self.filter {
            Some(_) if self.items.iter().any(|item| item.on_remove.is_some()) => {
                &[Filter, List, Removable, Text]
            }
            Some(_) => &[Filter, List, Text],
            None => &[List, Question],
        };
        Keys::new(layers, Some(self.verb), "close")
    }

    fn handle(&mut self, gesture: &Gesture, _: Context) -> Outcome {
        match (self.choose(gesture), gesture) {
            (Err(outcome), _) => outcome,
            (Ok(item), Gesture::Remove) => self.items[item].on_remove.clone().into(),
            (Ok(item), _) => Outcome::Pop(self.items[item].command.clone()),
        }
    }

    fn stops_the_clock(&self) -> bool {
        self.stops_the_clock
    }
}
