//! The best plays for a rack, and the best spot for a word.

use std::sync::Arc;

use by_address::ByAddress;

use super::WordJudge;
use crate::app::activity::{Activity, DraftChange, Preview};
use crate::app::{Ability, Command, Context, Job, Outbox, Query};
use crate::core::analysis::{Action, Analysis, Candidate, Effort, Position, Ranking, Request};
use crate::core::finder::best_spot;
use crate::core::{Cancel, Cancelled, RACK_SIZE, Rack, Vocabulary, WordList};

const PLAYS_LISTED: usize = 50;
/// Each move that is simulated takes trials from the others.
const PLAYS_SIMULATED: usize = 15;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlaysQuery {
    position: Position,
    request: Request,
    list: ByAddress<Arc<WordList>>,
    /// For a rack that makes none of the advised words.
    allowed: Vocabulary,
}

impl PlaysQuery {
    /// There is none without a list to answer from.
    pub(super) fn new(
        position: Position,
        ranking: Ranking,
        vocabulary: Vocabulary,
        words: &WordJudge,
    ) -> Option<Self> {
        let count = if ranking == Ranking::Wins { PLAYS_SIMULATED } else { PLAYS_LISTED };
        let request = Request::new(ranking, vocabulary, Effort::Full);
        // An exchange or a pass is no advice for a part of a rack.
        let has_plays_only = position.rack.len() < RACK_SIZE;
        Some(Self {
            request: Request { count, is_brief: true, has_plays_only, ..request },
            list: ByAddress(words.list()?.clone()),
            allowed: words.allowed(),
            position,
        })
    }

    /// The same question for only the best move and these, with as much work as a review does.
    pub(super) fn for_the_best_and(self, also: Vec<Action>) -> Self {
        Self { request: Request { count: 1, effort: Effort::Review, also, ..self.request }, ..self }
    }
}

impl Query for PlaysQuery {
    type Output = Analysis;

    fn run(&self, cancel: &Cancel, partial: &dyn Fn(Analysis)) -> Result<Analysis, Cancelled> {
        let Self { position, request, list, allowed } = self;
        let advised = Request::new(Ranking::Score, request.vocabulary, Effort::Glance);
        let is_stuck = request.vocabulary != *allowed
            && position.analyse(list, &advised, cancel, &mut |_| {})?.candidates.is_empty();
        let vocabulary = if is_stuck { *allowed } else { request.vocabulary };
        let request = Request { vocabulary, ..request.clone() };
        position.analyse(list, &request, cancel, &mut |it| partial(it.clone()))
    }
}

/// The best move for the turn being looked at, and how every list of moves is ranked.
#[derive(Debug, Default)]
pub(crate) struct BestPlays {
    job: Job<PlaysQuery>,
    /// Until one is chosen, each kind of game has its own.
    ranking: Option<Ranking>,
}

impl BestPlays {
    pub(in crate::app) fn best(&self) -> Option<&Candidate> {
        self.job.latest()?.candidates.first()
    }

    pub(crate) fn ranking(&self, activity: &Activity) -> Ranking {
        let usual = activity.game().map_or(Ranking::Score, |game| game.usual_ranking());
        self.ranking.unwrap_or(usual)
    }

    /// Outside a game there is nobody to beat.
    pub(in crate::app) fn next_ranking(&mut self, activity: &Activity) {
        self.ranking = Some(match self.ranking(activity).next() {
            Ranking::Wins if activity.game().is_none() => Ranking::Wins.next(),
            next => next,
        });
    }

    /// A ranking was chosen for the game that has been left.
    pub(in crate::app) fn switched(&mut self) {
        self.ranking = None;
    }

    /// Asks about this rack on the board that is shown, if there is a list to answer from.
    pub(in crate::app) fn query(
        &self,
        rack: Rack,
        activity: &Activity,
        preview: &Preview,
        words: &WordJudge,
    ) -> Option<PlaysQuery> {
        let rack = Some(rack).filter(|rack| !rack.is_empty())?;
        let (rules, board) = (preview.rules.clone(), preview.board.clone());
        let position = match activity.game() {
            Some(game) => {
                let index = activity.past_turn().unwrap_or(game.rows().len());
                Position { rules, board, ..game.position_before(index, rack) }
            }
            None => Position::outside_a_game(rules, board, rack, Default::default()),
        };
        let mut query = PlaysQuery::new(position, self.ranking(activity), words.advised(), words)?;
        query.request.has_plays_only |= activity.game().is_none();
        Some(query)
    }

    pub(in crate::app) fn observe(
        &mut self,
        activity: &Activity,
        preview: &Preview,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let turn = activity.browsed().map(|(_, row)| &row.turn);
        let studied = turn.filter(|turn| turn.act.is_move() && activity.permits(Ability::Review));
        let query =
            studied.and_then(|turn| self.query(turn.rack.clone()?, activity, preview, words));
        let brief = |mut query: PlaysQuery| {
            // The turn was scored by the game's own algorithm, whichever is being compared.
            query.position.rules = activity.rules().clone();
            query.for_the_best_and(Vec::new())
        };
        self.job.ask(query.map(brief), outbox);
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
