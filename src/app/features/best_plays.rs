//! The best plays for a rack, and the best spot for a word.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::activity::{Activity, DraftChange, Preview};
use crate::app::{Ability, Command, Context, Job, Outbox, Query};
use crate::core::finder::best_spot;
use crate::core::review::{Candidate, Position, Ranking};
use crate::core::{Board, Cancel, Cancelled, Rack, Rules, Vocabulary, WordList};

const PLAYS_LISTED: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaysQuery {
    rules: Rules,
    board: Board,
    rack: Rack,
    list: ByAddress<Arc<WordList>>,
    advised: Vocabulary,
    /// For a rack that makes none of the advised words.
    allowed: Vocabulary,
    bag: Option<usize>,
    ranking: Ranking,
}

impl Query for PlaysQuery {
    type Output = Vec<Candidate>;

    fn run(&self, cancel: &Cancel, _: &dyn Fn(Self::Output)) -> Result<Self::Output, Cancelled> {
        let Self { rules, board, rack, bag, list, advised, allowed, ranking } = self;
        let position = Position { rules, board, rack, bag: *bag };
        let best = |words| position.best_until(list, words, *ranking, PLAYS_LISTED, cancel);
        match best(*advised)? {
            plays if plays.is_empty() && advised != allowed => best(*allowed),
            plays => Ok(plays),
        }
    }
}

/// The best plays for the turn being looked at, and how every list of plays is ranked.
#[derive(Debug, Default)]
pub(crate) struct BestPlays {
    job: Job<PlaysQuery>,
    ranking: Ranking,
}

impl BestPlays {
    pub(crate) fn plays(&self) -> Option<&[Candidate]> {
        self.job.latest().map(Vec::as_slice)
    }

    pub(crate) fn ranking(&self) -> Ranking {
        self.ranking
    }

    pub(in crate::app) fn toggle_ranking(&mut self) {
        self.ranking = self.ranking.other();
    }

    /// Asks about this rack on the board that is shown, if there is a list to answer from.
    pub(in crate::app) fn query(
        &self,
        rack: Rack,
        activity: &Activity,
        preview: &Preview,
        words: &WordJudge,
    ) -> Option<PlaysQuery> {
        Some(PlaysQuery {
            rack: Some(rack).filter(|rack| !rack.is_empty())?,
            list: ByAddress(words.list()?.clone()),
            rules: preview.rules.clone(),
            board: preview.board.clone(),
            advised: words.advised(),
            allowed: words.allowed(),
            bag: activity.game().and_then(|game| match activity.past_turn() {
                Some(index) => *game.bag_sizes().get(index)?,
                None => game.bag_size(),
            }),
            ranking: self.ranking,
        })
    }

    pub(in crate::app) fn observe(
        &mut self,
        shown: &Activity,
        preview: &Preview,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let turn = shown.browsed().map(|(_, row)| &row.turn);
        let studied = turn.filter(|turn| turn.act.is_move() && shown.permits(Ability::Review));
        let query = studied.and_then(|turn| self.query(turn.rack.clone()?, shown, preview, words));
        // The turn was scored by the game's own algorithm, whichever is being compared.
        self.job
            .ask(query.map(|query| PlaysQuery { rules: shown.rules().clone(), ..query }), outbox);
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
