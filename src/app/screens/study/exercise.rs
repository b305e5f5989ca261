//! One position on the screen: the box, the latest try, and whether the answer shows.

use super::Study;
use crate::app::screens::{Attempt, Lexicon, PlaysQuery, Shown, TryQuery};
use crate::app::widgets::{Gesture, ListedMove, MoveCursor};
use crate::app::{Moment, Outbox, QueryJob};
use crate::core::analysis::{Action, Analysis, Ranking};
use crate::core::game::Move;
use crate::core::practice;
use crate::core::review::{Judgement, TurnReview};

#[derive(Debug)]
pub(crate) struct Exercise {
    pub study: Study,
    pub(super) attempt: Attempt,
    ranking: Ranking,
    /// The best moves of a position from a file.
    answer: QueryJob<PlaysQuery>,
    /// The review of a miss, which has its best moves. It changes if the game's list is loaded.
    in_the_game: QueryJob<TryQuery>,
    pub cursor: MoveCursor,
    tried: Option<Action>,
    /// The latest try was made before the answer showed, and is not yet known to be right.
    may_solve: bool,
    comparison: QueryJob<TryQuery>,
    shows_answer: bool,
    /// The cursor has been put on the move that beat the latest try.
    has_pointed: bool,
}

impl Exercise {
    pub(super) fn new(study: Study) -> Self {
        Self {
            attempt: Attempt::default(),
            ranking: study.ranking(),
            study,
            answer: QueryJob::default(),
            in_the_game: QueryJob::default(),
            cursor: MoveCursor::default(),
            tried: None,
            may_solve: false,
            comparison: QueryJob::default(),
            shows_answer: false,
            has_pointed: false,
        }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        let game = &self.study.game;
        let position = Shown::new(game.rules(), Some(game), Moment::Studying, None);
        self.attempt.shown(position, game.rack(game.to_move()))
    }

    pub(crate) fn shows_answer(&self) -> bool {
        self.shows_answer
    }

    /// The best moves, once they may be seen.
    pub(crate) fn answer(&self) -> Option<&Analysis> {
        match self.in_the_game() {
            Some(turn) => turn.listed(self.ranking),
            None => self.answer.latest().filter(|_| self.shows_answer),
        }
    }

    /// The review of the move that was a miss, once it may be seen.
    pub(crate) fn in_the_game(&self) -> Option<&TurnReview> {
        self.in_the_game.latest().filter(|_| self.shows_answer)
    }

    /// What the list is ranked by.
    pub(crate) fn ranking(&self) -> Ranking {
        self.ranking
    }

    pub(crate) fn listed_move(&self) -> Option<ListedMove<'_>> {
        self.cursor.listed(self.answer()?)
    }

    pub(crate) fn tried(&self) -> Option<&Action> {
        self.tried.as_ref()
    }

    fn comparison(&self) -> Option<&TurnReview> {
        self.comparison.latest().filter(|_| !self.in_the_game.is_running())
    }

    /// Whether the latest try is the review's best move. A search that is not finished may rank
    /// the moves otherwise when it is asked about another, and must not overrule the review.
    fn has_found_the_best(&self) -> bool {
        let best = self.in_the_game.latest().and_then(|turn| turn.best(self.study.ranking()));
        best.zip(self.tried()).is_some_and(|(best, tried)| best.action.is_same_as(tried))
    }

    /// How the latest try compares with the best move, once that is known.
    pub(crate) fn judgement(&self) -> Option<Judgement> {
        let judgement = self.comparison()?.judgement(self.study.ranking());
        Some(if self.has_found_the_best() { Judgement::Best } else { judgement })
    }

    /// Whether that rests on a search that was not finished.
    pub(crate) fn is_judgement_estimated(&self) -> bool {
        let ranking = self.study.ranking();
        self.comparison().is_some_and(|turn| turn.is_estimated(ranking))
    }

    /// The best move and what it does that a try that missed did not, once the answer shows.
    pub(crate) fn reason(&self) -> Option<(&Action, String)> {
        let (turn, ranking) = (
            self.comparison().filter(|_| self.shows_answer && !self.has_found_the_best())?,
            self.study.ranking(),
        );
        Some((&turn.best(turn.ranking_behind(ranking))?.action, turn.reason(ranking)?))
    }

    pub(super) fn try_move(&mut self, tried: &Move) {
        (self.tried, self.may_solve) = (self.study.position.action(tried), !self.shows_answer);
        self.has_pointed = false;
    }

    /// In a position from a file, a possible phony may head the list, above the move that is named.
    fn point_at_the_reason(&mut self) {
        if self.has_pointed || self.answer.is_running() {
            return;
        }
        let (Some(answer), Some((best, _))) = (self.answer.latest(), self.reason()) else { return };
        let rows = ListedMove::all(answer);
        if let Some(row) = rows.iter().position(|it| it.step == 0 && it.action().is_same_as(best)) {
            self.cursor.go_to(row, &rows);
        }
        self.has_pointed = true;
    }

    pub(super) fn reveal(&mut self) {
        (self.shows_answer, self.attempt.draft) = (true, Default::default());
    }

    pub(super) fn next_ranking(&mut self) {
        (self.ranking, self.cursor) = (self.ranking.next(), MoveCursor::default());
    }

    pub(super) fn move_cursor(&mut self, gesture: &Gesture) {
        let mut cursor = std::mem::take(&mut self.cursor);
        cursor.handle(gesture, &self.answer().map(ListedMove::all).unwrap_or_default());
        self.cursor = cursor;
    }

    /// True at the moment when a try is found to solve the position.
    pub(super) fn observe(&mut self, words: &Lexicon, outbox: &mut Outbox) -> bool {
        let (study, ranking) = (&self.study, self.study.ranking());
        match &study.miss {
            Some(miss) => {
                self.in_the_game.ask(study.query_about(&miss.made, self.ranking, words), outbox)
            }
            None => self.answer.ask(study.query(self.ranking, words), outbox),
        }
        let about_the_try =
            self.tried.as_ref().and_then(|it| study.query_about(it, ranking, words));
        self.comparison.ask(about_the_try, outbox);
        self.point_at_the_reason();
        let is_good = |turn| self.has_found_the_best() || practice::solves(turn, ranking);
        let solves = self.may_solve && self.comparison().is_some_and(is_good);
        if solves {
            (self.may_solve, self.shows_answer) = (false, true);
        }
        solves
    }
}
