//! A try at a rack, in a review or a study. Nothing that is done to it reaches a game.

use std::sync::Arc;

use by_address::ByAddress;

use super::draft::Typing;
use super::{Change, Draft, Report, Shown};
use crate::app::{Focus, Query};
use crate::core::analysis::{Action, Position, Ranking};
use crate::core::review::{Setting, TurnReview};
use crate::core::{Cancel, Cancelled, Rack, Vocabulary, WordList};

#[derive(Debug, Default)]
pub(super) struct Attempt {
    pub draft: Draft,
    /// The order that the rack was last put in.
    order: Rack,
}

/// Judges a move as the review would.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TryQuery {
    pub position: Position,
    pub tried: Action,
    pub ranking: Ranking,
    pub setting: Setting,
    pub list: ByAddress<Arc<WordList>>,
    pub vocabulary: Vocabulary,
}

impl Query for TryQuery {
    type Output = TurnReview;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(TurnReview)) -> Result<TurnReview, Cancelled> {
        let Self { position, tried, ranking, setting, list, vocabulary } = self;
        TurnReview::of_try(position, tried, (*ranking, *setting), (list, *vocabulary), cancel)
    }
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
