//! Asks the play finder whatever the screen is about to need.

use std::sync::Arc;

use super::WordJudge;
use crate::app::activity::{Activity, DraftChange, Preview};
use crate::app::overlay::Overlay;
use crate::app::{Command, Context, Outbox, TaskKind, Work};
use crate::core::finder::best_spot;
use crate::core::review::{Candidate, Position, Ranking};
use crate::core::{Board, Rack, Rules, Vocabulary, WordList, run_to_end};

const PLAYS_LISTED: usize = 50;

#[derive(Clone, Debug)]
pub(crate) struct Query {
    rules: Rules,
    board: Board,
    rack: Rack,
    list: Arc<WordList>,
    allowed: Vocabulary,
    bag: Option<usize>,
    ranking: Ranking,
}

impl Query {
    /// The slow part, for a worker thread.
    pub(crate) fn answer(&self) -> Vec<Candidate> {
        let Self { rules, board, rack, bag, .. } = self;
        let position = Position { rules, board, rack, bag: *bag };
        run_to_end(|cancel| {
            position.best_until(&self.list, self.allowed, self.ranking, PLAYS_LISTED, cancel)
        })
    }
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        (&self.rack, &self.board, &self.rules) == (&other.rack, &other.board, &other.rules)
            && (self.allowed, self.bag, self.ranking) == (other.allowed, other.bag, other.ranking)
            && Arc::ptr_eq(&self.list, &other.list)
    }
}

/// The best plays for the rack in the dialog, or for that of the turn being looked at.
#[derive(Debug, Default)]
pub(crate) struct BestPlays {
    query: Option<Query>,
    plays: Option<Vec<Candidate>>,
    ranking: Ranking,
}

impl BestPlays {
    pub(crate) fn plays(&self) -> Option<&[Candidate]> {
        self.plays.as_deref()
    }

    pub(crate) fn ranking(&self) -> Ranking {
        self.ranking
    }

    pub(in crate::app) fn toggle_ranking(&mut self) {
        self.ranking = self.ranking.other();
    }

    pub(in crate::app) fn found(&mut self, plays: Vec<Candidate>) {
        self.plays = Some(plays);
    }

    pub(in crate::app) fn observe(
        &mut self,
        activity: &Activity,
        preview: &Preview,
        overlay: Option<&Overlay>,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let (rules, rack) = match (overlay, activity.browsed()) {
            (Some(Overlay::BestPlays(prompt)), _) => {
                (&preview.rules, Rack::typed(prompt.rack.text(), &preview.rules.tiles).ok())
            }
            (_, Some((_, row))) if row.turn.act.is_move() && activity.own_rack().is_none() => {
                (activity.rules(), row.turn.rack.clone())
            }
            _ => (&preview.rules, None),
        };
        let query =
            rack.filter(|rack| !rack.is_empty()).zip(words.list()).map(|(rack, list)| Query {
                rules: rules.clone(),
                board: preview.board.clone(),
                rack,
                list: list.clone(),
                allowed: words.allowed(),
                bag: activity.game().and_then(|game| match activity.past_turn() {
                    Some(index) => *game.bag_sizes().get(index)?,
                    None => game.bag_size(),
                }),
                ranking: self.ranking,
            });
        if query != self.query {
            match &query {
                Some(query) => outbox.start(Work::FindPlays(query.clone().into())),
                None => outbox.tasks.cancel(TaskKind::FindPlays),
            }
            (self.query, self.plays) = (query, None);
        }
    }
}

/// Moves the typed word to where it scores most.
pub(crate) fn to_best_spot(Context { activity, preview, words, .. }: Context) -> Command {
    let Some(typed) = preview.word() else { return Command::say("Type a word first.") };
    let board = (activity.game().is_some() || typed.has_coordinate).then_some(&preview.board);
    match best_spot(&preview.rules, board, words.list().map(Arc::as_ref), &typed.as_typed) {
        Some(at) => {
            Command::say(format!("The word scores most at {at}.")).then(DraftChange::Place(at))
        }
        None => Command::say("There is no place on the board for this word."),
    }
}
