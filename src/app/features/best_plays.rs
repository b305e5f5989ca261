//! The best plays for a rack, and the best spot for a word.

use std::sync::Arc;

use super::WordJudge;
use crate::app::screens::{DraftChange, PlaysQuery, Preview, Shown};
use crate::app::{Ability, Command, Context, Outbox, QueryJob};
use crate::core::analysis::{Candidate, Position, Ranking};
use crate::core::finder::best_spot;
use crate::core::{Rack, StandIn};

/// The best move for the turn being looked at, and how every list of moves is ranked.
#[derive(Debug, Default)]
pub(crate) struct BestPlays {
    job: QueryJob<PlaysQuery>,
    /// Until one is chosen, each kind of game has its own.
    ranking: Option<Ranking>,
}

impl BestPlays {
    /// A play that may be a phony in the game's own list is not called the best.
    pub(in crate::app) fn best(&self, stand_in: Option<&StandIn>) -> Option<&Candidate> {
        let best = self.job.latest()?.candidates.first()?;
        stand_in.zip(best.action.play()).is_none_or(|(it, play)| !it.doubts(play)).then_some(best)
    }

    pub(crate) fn ranking(&self, shown: Shown) -> Ranking {
        let usual = shown.game.map_or(Ranking::Score, |game| game.usual_ranking());
        self.ranking.unwrap_or(usual)
    }

    /// Outside a game there is nobody to beat.
    pub(in crate::app) fn next_ranking(&mut self, shown: Shown) {
        self.ranking = Some(match self.ranking(shown).next() {
            Ranking::Wins if shown.game.is_none() => Ranking::Wins.next(),
            next => next,
        });
    }

    /// A ranking that the user chose lasts only as long as its game.
    pub(in crate::app) fn switched(&mut self) {
        self.ranking = None;
    }

    /// Asks about this rack on the board that is shown, if there is a list to answer from.
    pub(in crate::app) fn query(
        &self,
        rack: Rack,
        shown: Shown,
        preview: &Preview,
        words: &WordJudge,
    ) -> Option<PlaysQuery> {
        let rack = Some(rack).filter(|rack| !rack.is_empty())?;
        let (rules, board) = (preview.rules.clone(), preview.board.clone());
        let position = match shown.game {
            Some(game) => {
                let index = shown.past_turn().unwrap_or(game.rows().len());
                Position { rules, board, ..game.position_before(index, rack) }
            }
            None => Position::outside_a_game(rules, board, rack, Default::default()),
        };
        let mut query =
            PlaysQuery::new(position, self.ranking(shown), words.advised(), &words.lexicon())?;
        query.inquiry.has_plays_only |= shown.game.is_none();
        Some(query)
    }

    pub(in crate::app) fn observe(
        &mut self,
        shown: Shown,
        preview: &Preview,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        let turn = shown.browsed().map(|(_, row)| &row.turn);
        let studied = turn.filter(|turn| turn.act.is_move() && shown.permits(Ability::Review));
        let query = studied.and_then(|turn| self.query(turn.rack.clone()?, shown, preview, words));
        let brief = |mut query: PlaysQuery| {
            // The turn was scored by the game's own algorithm, whichever is being compared.
            query.position.rules = shown.rules.clone();
            query.for_the_best()
        };
        self.job.ask(query.map(brief), outbox);
    }
}

/// Moves the typed word to where it scores most.
pub(crate) fn to_best_spot(Context { shown, preview, words, .. }: Context) -> Command {
    let Some(typed) = preview.word() else { return Command::say("Type a word first.") };
    let board = (shown.game.is_some() || typed.has_coordinate).then_some(&preview.board);
    match best_spot(&preview.rules, board, words.list().map(Arc::as_ref), &typed.as_typed) {
        Some(at) => {
            Command::say(format!("The word scores most at {at}.")).then(DraftChange::Place(at))
        }
        None => Command::say("There is no place on the board for this word."),
    }
}
