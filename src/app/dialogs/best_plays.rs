//! The best plays for a rack, listed as it is typed.

use super::Outcome;
use crate::app::activity::{Activity, DraftChange};
use crate::app::features::PlaysQuery;
use crate::app::widgets::Gesture;
use crate::app::widgets::{Selection, TextLine};
use crate::app::{Command, Context, Job, Outbox};
use crate::core::review::Candidate;
use crate::core::{RACK_SIZE, Rack};

#[derive(Debug)]
pub(crate) struct RackPrompt {
    pub rack: TextLine,
    pub selected: Selection,
    job: Job<PlaysQuery>,
}

impl RackPrompt {
    /// Starts from the tiles that the player is known to hold, ready for those that they drew.
    pub(super) fn new(activity: &Activity) -> Self {
        let tiles = &activity.rules().tiles;
        let known = activity.known_rack().map(|rack| {
            // Without a space, the next letter could join the last to make a longer tile.
            let gap = if tiles.has_long_tiles() && rack.len() < RACK_SIZE { " " } else { "" };
            rack.to_typed(tiles) + gap
        });
        Self {
            rack: TextLine::new(&known.unwrap_or_default()),
            selected: Selection(0),
            job: Job::default(),
        }
    }

    pub(crate) fn plays(&self) -> Option<&[Candidate]> {
        self.job.latest().map(Vec::as_slice)
    }

    pub(super) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        let Context { activity, preview, words, best_plays, .. } = context;
        let rack = Rack::typed(self.rack.text(), &preview.rules.tiles).ok();
        self.job
            .ask(rack.and_then(|rack| best_plays.query(rack, activity, preview, words)), outbox);
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        if self.rack.handle(gesture) || matches!(gesture, Gesture::Rank) {
            self.selected = Selection(0);
        }
        if let Gesture::Rank = gesture {
            return Outcome::Stay(Command::ToggleRanking);
        }
        let plays = self.job.latest().map_or(&[][..], Vec::as_slice);
        let rack = Rack::typed(self.rack.text(), &context.preview.rules.tiles).ok();
        let take = |row: usize| DraftChange::Take(plays[row].play.spelled(), rack);
        self.selected.handle(gesture, plays.len()).map(take).into()
    }
}
