//! The first screen, where words are scored and the board only previews them.

use super::{Change, ChangeError, Changed, Draft, DraftChange, Report, RulesChange, Shown, rules};
use crate::app::{Focus, Moment};
use crate::core::{Layout, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scorer {
    pub(super) rules: Rules,
    /// The layout as it was before any square was edited.
    pub(super) chosen_layout: Layout,
    draft: Draft,
    /// The words that were kept, the latest first.
    pub(super) recent: rpds::ListSync<String>,
}

impl Scorer {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        let chosen_layout = rules.layout.unedited();
        Self { rules, chosen_layout, draft: Draft::default(), recent: rpds::List::new_sync() }
    }

    pub(super) fn with_an_empty_box(&self) -> Self {
        Self { draft: Draft::default(), ..self.clone() }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        Shown {
            scorer: Some(self),
            ..Shown::new(&self.rules, None, Moment::Live, Some(&self.draft))
        }
    }

    pub(super) fn apply(&mut self, change: Change, focus: Focus) -> Result<Report, ChangeError> {
        match change {
            Change::Draft(change) => {
                if let DraftChange::Keep = change {
                    self.recent.push_front_mut(self.draft.line().text().trim_end().to_owned());
                }
                let typing = self.shown().typing();
                Ok(self.draft.apply(change, &typing, focus))
            }
            Change::Rules(change) => Ok(self.change_rules(change, focus)),
            Change::Game(_) | Change::Dealt(_) | Change::Arrange(_) | Change::Reveal => {
                Err(ChangeError::NoGame)
            }
        }
    }

    fn change_rules(&mut self, change: RulesChange, focus: Focus) -> Report {
        let (changed, report) = rules::apply(&self.rules, &change, focus);
        let old = std::mem::replace(&mut self.rules, changed);
        match change {
            RulesChange::Algorithm(_) => report,
            RulesChange::Premium(_) | RulesChange::ClearPremiums => report.of(Changed::Layout),
            RulesChange::Layout(chosen) => {
                self.chosen_layout = *chosen;
                report.of(Changed::Layout)
            }
            RulesChange::Tiles(tiles) => {
                if self.chosen_layout == old.tiles.board() {
                    self.chosen_layout = tiles.board();
                }
                let report = report.of(Changed::Tiles);
                if self.rules.layout == old.layout { report } else { report.of(Changed::Layout) }
            }
        }
    }

    pub(super) fn differences_from(&self, other: &Self) -> Vec<Changed> {
        let differences = [
            (self.rules.tiles != other.rules.tiles, Changed::Tiles),
            (self.rules.layout != other.rules.layout, Changed::Layout),
        ];
        differences
            .into_iter()
            .filter_map(|(differs, changed)| differs.then_some(changed))
            .collect()
    }
}
