//! The best plays for a rack, listed as it is typed.

use super::Outcome;
use crate::app::screens::{DraftChange, PlaysQuery, Shown};
use crate::app::widgets::{Gesture, Keys, Layer, ListedMove, MoveCursor, Popup, TextLine};
use crate::app::{Command, Context, Outbox, QueryJob};
use crate::core::analysis::{Action, Analysis};
use crate::core::{RACK_SIZE, Rack};

#[derive(Debug)]
pub(crate) struct RackPrompt {
    pub rack: TextLine,
    pub cursor: MoveCursor,
    job: QueryJob<PlaysQuery>,
}

impl RackPrompt {
    /// Starts from the tiles that the player is known to hold, ready for those that they drew.
    pub(super) fn new(shown: Shown) -> Self {
        let tiles = &shown.rules.tiles;
        let known = shown.known_rack().map(|rack| {
            // Without a space, the next letter could join the last to make a longer tile.
            let gap = if tiles.has_long_tiles() && rack.len() < RACK_SIZE { " " } else { "" };
            rack.to_typed(tiles) + gap
        });
        Self {
            rack: TextLine::new(&known.unwrap_or_default()),
            cursor: MoveCursor::default(),
            job: QueryJob::default(),
        }
    }

    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.job.latest()
    }
}

impl Popup for RackPrompt {
    fn keeps_the_panes_bright(&self) -> bool {
        true
    }

    fn keys(&self, _: Context) -> Keys {
        Keys::new(
            &[Layer::BestPlays, Layer::Text, Layer::List, Layer::Ranking],
            Some("take it"),
            "close",
        )
    }

    fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        let Context { shown, preview, words, best_plays, .. } = context;
        let rack = Rack::typed(self.rack.text(), &preview.rules.tiles).ok();
        self.job.ask(rack.and_then(|rack| best_plays.query(rack, shown, preview, words)), outbox);
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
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
            Action::Exchange(returned) => {
                DraftChange::Fill(format!("-{}", returned.to_typed(tiles)))
            }
            Action::Pass => DraftChange::Fill("-".to_owned()),
        };
        accepted.map(take).into()
    }
}
