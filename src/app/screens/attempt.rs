//! A try at a rack, in a review or a study. Nothing that is done to it reaches a game.

use super::draft::Typing;
use super::{Change, Draft, Report, Shown};
use crate::app::Focus;
use crate::core::Rack;

#[derive(Debug, Default)]
pub(super) struct Attempt {
    pub draft: Draft,
    /// The order that the rack was last put in.
    order: Rack,
}

impl Attempt {
    pub(super) fn shown<'a>(&'a self, position: Shown<'a>, rack: Option<&'a Rack>) -> Shown<'a> {
        Shown {
            draft: Some(&self.draft),
            tried_rack: rack,
            rack_order: Some(&self.order),
            ..position
        }
    }

    /// `None` unless the change is to the box or to the order of the rack.
    pub(super) fn edit(
        &mut self,
        change: &Change,
        typing: &Typing,
        focus: Focus,
    ) -> Option<Report> {
        let mut notice = None;
        match change {
            Change::Draft(change) => {
                notice = self.draft.apply(change.clone(), typing, focus).notice
            }
            Change::Arrange(order) => self.order.clone_from(order),
            Change::Recent(_)
            | Change::Rules(_)
            | Change::Game(_)
            | Change::Dealt(_)
            | Change::Reveal => return None,
        }
        Some(Report { notice, ..Report::default() })
    }
}
