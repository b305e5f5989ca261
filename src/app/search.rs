//! Asks the play finder whatever the screen is about to need.

use std::sync::Arc;

use super::dialog::Dialog;
use super::{App, Effect, Job, Reading};
use crate::core::finder::{Finder, best_spot};
use crate::core::{Board, Rack, Rules, ScoredPlay, WordList};

const PLAYS_LISTED: usize = 50;

#[derive(Clone, Debug)]
pub(crate) struct Query {
    rules: Rules,
    board: Board,
    rack: Rack,
    list: Arc<WordList>,
}

impl Query {
    /// The slow part, for a worker thread.
    pub(crate) fn answer(&self) -> Vec<ScoredPlay> {
        let best =
            Finder::new(&self.rules, &self.list.graph, &self.board, &self.rack).best(PLAYS_LISTED);
        best.iter().filter_map(|found| self.rules.score(&self.board, &found.play()).ok()).collect()
    }

    fn is_same(&self, other: &Self) -> bool {
        (&self.rack, &self.board, &self.rules) == (&other.rack, &other.board, &other.rules)
            && Arc::ptr_eq(&self.list, &other.list)
    }
}

#[derive(Debug)]
pub(super) struct Search {
    job: Job,
    query: Query,
    plays: Option<Vec<ScoredPlay>>,
}

impl App {
    /// The best plays for the rack in the dialog, or that of the turn being looked at.
    pub(crate) fn best_plays(&self) -> Option<&[ScoredPlay]> {
        self.search.as_ref()?.plays.as_deref()
    }

    pub(super) fn search_if_changed(&mut self) {
        let Some(query) = self.wanted_query() else { return self.search = None };
        if !self.search.as_ref().is_some_and(|search| search.query.is_same(&query)) {
            let job = self.new_job();
            self.request(Effect::Find(job, Box::new(query.clone())));
            self.search = Some(Search { job, query, plays: None });
        }
    }

    pub(super) fn plays_found(&mut self, job: Job, plays: Vec<ScoredPlay>) {
        if let Some(search) = self.search.as_mut().filter(|search| search.job == job) {
            search.plays = Some(plays);
        }
    }

    fn wanted_query(&self) -> Option<Query> {
        let (rules, rack) = match &self.dialog {
            Some(Dialog::BestPlays(dialog)) => {
                (self.rules(), Rack::typed(dialog.rack.text(), &self.table.rules().tiles).ok()?)
            }
            _ => {
                let turn =
                    self.viewed().map(|(_, row)| &row.turn).filter(|turn| turn.act.is_move())?;
                (self.table.rules().clone(), turn.rack.clone()?)
            }
        };
        let list = self.judge.list.clone().filter(|_| !rack.is_empty())?;
        Some(Query { rules, board: self.board().into_owned(), rack, list })
    }

    pub(super) fn move_to_best_spot(&mut self) {
        let Reading::Word(preview) = self.reading() else { return self.say("Type a word first.") };
        let (rules, board) = (self.rules(), self.board());
        let is_play = self.game().is_some() || preview.has_coordinate;
        let spot = best_spot(
            &rules,
            is_play.then_some(&*board),
            self.judge.list.as_deref(),
            &preview.typed,
        );
        match spot {
            Some(at) => {
                self.move_word(at);
                self.say(format!("The word scores most at {at}."));
            }
            None => self.say("There is no place on the board for this word."),
        }
    }
}
