//! A list to choose from: the menu, the tile sets, a question with a few answers.

use super::moved;
use crate::app::{Action, App, Effect, GameId, Key, TextLine, WriteRequest};
use crate::core::game::Verdict;
use crate::core::{Layout, TileSet};

#[derive(Debug)]
pub(crate) struct Picker {
    pub title: String,
    /// Paragraphs above the list.
    pub intro: Vec<String>,
    /// A question has none.
    pub filter: Option<TextLine>,
    pub selected: usize,
    pub(super) items: Vec<Item>,
}

#[derive(Debug)]
pub(crate) struct Item {
    pub label: String,
    /// Shown at the right: a key, a code, a date.
    pub detail: String,
    pub(super) choice: Choice,
}

#[derive(Clone, Debug)]
pub(super) enum Choice {
    Action(Action),
    NeedsGame,
    Tiles(TileSet),
    Layout(Box<Layout>),
    Verdict(Verdict),
    Reopen(GameId),
    Write(WriteRequest),
    Nothing,
}

impl Item {
    pub(super) fn new(label: impl Into<String>, detail: impl Into<String>, choice: Choice) -> Self {
        Self { label: label.into(), detail: detail.into(), choice }
    }

    pub(crate) fn is_available(&self) -> bool {
        !matches!(self.choice, Choice::NeedsGame)
    }
}

impl Picker {
    pub(super) fn list(title: &str, items: Vec<Item>) -> Self {
        Self { filter: Some(TextLine::default()), ..Self::question(title, Vec::new(), items) }
    }

    pub(super) fn question(title: &str, intro: Vec<String>, items: Vec<Item>) -> Self {
        Self { title: title.to_owned(), intro, filter: None, selected: 0, items }
    }

    pub(crate) fn len(&self) -> usize {
        self.items.len()
    }

    /// The most characters in any item.
    pub(crate) fn widest(&self) -> usize {
        self.items
            .iter()
            .map(|item| item.label.chars().count() + item.detail.chars().count())
            .max()
            .unwrap_or(0)
    }

    /// The items that hold every word of the filter, the closest matches first.
    pub(crate) fn shown(&self) -> Vec<&Item> {
        let filter = self.filter.as_ref().map_or("", TextLine::text).trim().to_lowercase();
        let rank = |item: &Item| {
            let text = format!("{} {}", item.label, item.detail).to_lowercase();
            let words = || text.split(|c: char| !c.is_alphanumeric());
            let is_whole_word = words().any(|word| word == filter) && !filter.is_empty();
            let begins_words =
                filter.split_whitespace().all(|part| words().any(|word| word.starts_with(part)));
            let holds_all = filter.split_whitespace().all(|part| text.contains(part));
            holds_all.then_some((
                !item.is_available(),
                !is_whole_word,
                !text.starts_with(&filter),
                !begins_words,
            ))
        };
        let mut ranked: Vec<_> =
            self.items.iter().filter_map(|item| Some((rank(item)?, item))).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, item)| item).collect()
    }

    /// The filter, for a change that starts the selection again from the top.
    pub(super) fn filter_mut(&mut self) -> Option<&mut TextLine> {
        self.selected = self.filter.as_ref().map_or(self.selected, |_| 0);
        self.filter.as_mut()
    }
}

impl App {
    pub(super) fn picker_key(&mut self, mut picker: Picker, key: Key) -> Option<Picker> {
        let shown = picker.shown();
        let chosen = match key {
            Key::Enter => shown.get(picker.selected),
            Key::Char(c @ ('y' | 'n' | 'Y' | 'N')) if picker.filter.is_none() => {
                shown.iter().find(|item| {
                    item.label.starts_with(if c.eq_ignore_ascii_case(&'y') { "Yes" } else { "No" })
                })
            }
            _ => None,
        };
        if let Some(item) = chosen {
            self.choose(item.choice.clone());
            return None;
        }
        match key {
            Key::Char(_) | Key::Backspace | Key::Ctrl('u' | 'w') => {
                picker.filter_mut().map(|filter| filter.edit(key));
            }
            _ => picker.selected = moved(picker.selected, shown.len(), key),
        }
        Some(picker)
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Action(action) => self.perform(action, false),
            Choice::NeedsGame => self.say_needs_game(),
            Choice::Tiles(tiles) => self.use_tiles(tiles),
            Choice::Layout(layout) => self.use_layout(*layout),
            Choice::Verdict(verdict) => self.settle_challenge(verdict),
            Choice::Reopen(id) => self.request(Effect::Reopen(id)),
            Choice::Write(request) => self.request(Effect::Write(request)),
            Choice::Nothing => {}
        }
    }
}
