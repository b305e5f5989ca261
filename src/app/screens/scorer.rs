//! The first screen, where words are scored and the board only previews them.

use std::sync::Arc;

use super::{Change, ChangeError, Changed, Draft, Report, RulesChange, Shown, rules};
use crate::app::key::UNDO;
use crate::app::{Focus, Moment};
use crate::core::Rules;
use crate::formats::printable::excerpt;

pub(crate) const MAX_RECENT_WORDS: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scorer {
    pub(super) rules: Rules,
    draft: Draft,
    /// The words that were kept, the latest first. Undo's copies of the scorer share them.
    recent: Arc<[Arc<str>]>,
}

#[derive(Clone, Debug)]
pub(crate) enum RecentChange {
    /// Moves the word from the box to the top of the list.
    Keep,
    Remove(String),
    Clear,
}

impl Scorer {
    pub(in crate::app) fn new(rules: Rules, recent: &[String]) -> Self {
        let recent = recent.iter().take(MAX_RECENT_WORDS).map(|word| word.as_str().into());
        Self { rules, draft: Draft::default(), recent: recent.collect() }
    }

    pub(super) fn with_an_empty_box(&self) -> Self {
        Self { draft: Draft::default(), ..self.clone() }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        Shown {
            recent: &self.recent,
            ..Shown::new(&self.rules, None, Moment::Live, Some(&self.draft))
        }
    }

    pub(super) fn apply(&mut self, change: Change, focus: Focus) -> Result<Report, ChangeError> {
        match change {
            Change::Draft(change) => {
                let typing = self.shown().typing();
                Ok(self.draft.apply(change, &typing, focus))
            }
            Change::Recent(change) => Ok(self.change_recent(change).of(Changed::Recent)),
            Change::Rules(change) => Ok(self.change_rules(&change, focus)),
            Change::Game(_) | Change::Dealt(_) | Change::Arrange(_) | Change::Reveal => {
                Err(ChangeError::NoGame)
            }
        }
    }

    fn change_recent(&mut self, change: RecentChange) -> Report {
        let earlier = std::mem::take(&mut self.recent);
        let without = |word: String| earlier.iter().filter(move |it| ***it != word).cloned();
        match change {
            RecentChange::Keep => {
                let word = self.draft.keep();
                let words = [word.as_str().into()].into_iter().chain(without(word));
                self.recent = words.take(MAX_RECENT_WORDS).collect();
                Report::undoable("keeping the word").of(Changed::Kept)
            }
            RecentChange::Remove(word) => {
                if self.draft.kept() == Some(&word) {
                    self.draft.clear();
                }
                let report =
                    Report::undoable(format!("the removal of {}", excerpt(&word))).saying(format!(
                        "{} is removed. To bring it back, close the list and press {UNDO}.",
                        excerpt(&word)
                    ));
                self.recent = without(word).collect();
                report
            }
            RecentChange::Clear => {
                if self.draft.kept().is_some() {
                    self.draft.clear();
                }
                Report::undoable("clearing the recent words")
                    .saying(format!("The recent words are cleared. {UNDO} brings them back."))
            }
        }
    }

    fn change_rules(&mut self, change: &RulesChange, focus: Focus) -> Report {
        let (changed, report) = rules::apply(&self.rules, change, focus);
        let old = std::mem::replace(&mut self.rules, changed);
        match change {
            RulesChange::Algorithm(_) => report.of(Changed::Algorithm),
            RulesChange::Premium(_) | RulesChange::ClearPremiums | RulesChange::Layout(_) => {
                report.of(Changed::Layout)
            }
            RulesChange::Tiles(_) if self.rules.layout == old.layout => report.of(Changed::Tiles),
            RulesChange::Tiles(_) => report.of(Changed::Tiles).of(Changed::Layout),
        }
    }

    pub(super) fn differences_from(&self, other: &Self) -> Vec<Changed> {
        let differences = [
            (self.rules.tiles != other.rules.tiles, Changed::Tiles),
            (self.rules.layout != other.rules.layout, Changed::Layout),
            (self.rules.algorithm() != other.rules.algorithm(), Changed::Algorithm),
            (self.recent != other.recent, Changed::Recent),
        ];
        differences
            .into_iter()
            .filter_map(|(differs, changed)| differs.then_some(changed))
            .collect()
    }
}
