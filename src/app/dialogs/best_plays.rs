//! The best plays for a rack, listed as it is typed.

use super::Outcome;
use crate::app::activity::{Activity, DraftChange};
use crate::app::features::PlaysQuery;
use crate::app::widgets::{Gesture, ListedMove, MoveCursor, TextLine};
use crate::app::{Command, Context, Job, Outbox};
use crate::core::analysis::{Action, Analysis};
use crate::core::{RACK_SIZE, Rack};

#[derive(Debug)]
pub(crate) struct RackPrompt {
    pub rack: TextLine,
    pub cursor: MoveCursor,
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
            cursor: MoveCursor::default(),
            job: Job::default(),
        }
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.job.latest()
    }

    pub(super) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        let Context { activity, preview, words, best_plays, .. } = context;
        let rack = Rack::typed(self.rack.text(), &preview.rules.tiles).ok();
        self.job
            .ask(rack.and_then(|rack| best_plays.query(rack, activity, preview, words)), outbox);
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let reranked =
            matches!(gesture, Gesture::Rank).then_some(Outcome::Stay(Command::NextRanking));
        if let Some(outcome) = self.rack.handle(gesture).or(reranked) {
            self.cursor = MoveCursor::default();
            return outcome;
        }
        let rows = self.job.latest().map(ListedMove::all).unwrap_or_default();
        let accepted = self.cursor.handle(gesture, &rows);
        let tiles = &context.preview.rules.tiles;
        let rack = Rack::typed(self.rack.text(), tiles).ok();
        // Only the first move of a line of play can be made now.
        let take = |row: usize| match &rows[row].candidate.action {
            Action::Play(play) => DraftChange::Take(play.spelled(), rack),
            other => DraftChange::Fill(format!("-{}", other.spent().to_typed(tiles))),
        };
        accepted.map(take).into()
    }
}
