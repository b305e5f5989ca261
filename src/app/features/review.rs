//! Keeps the review of the game up to date while it is on the screen, and which answers it shows.

use std::path::PathBuf;
use std::sync::Arc;

use super::WordJudge;
use crate::app::activity::{Activity, GameChange};
use crate::app::overlay::{Dialog, Overlay};
use crate::app::{Command, Context, Outbox, Work, sentence};
use crate::core::game::Game;
use crate::core::review::Review;
use crate::core::{Vocabulary, WordList};
use crate::formats::html;

#[derive(Clone, Debug)]
pub(crate) enum ReviewCommand {
    /// Puts this one of the turn's best plays on the board.
    Preview(usize),
    CountMiss,
    ToggleAnswers,
    /// Hides every answer but that of this row, which shows once the try is over.
    BeginTry(usize),
    WritePage(PathBuf),
}

/// A game and the words to judge it by.
#[derive(Clone, Debug)]
pub(crate) struct ReviewQuery {
    game: Arc<Game>,
    list: Option<Arc<WordList>>,
    allowed: Vocabulary,
}

impl ReviewQuery {
    fn new(activity: &Activity, words: &WordJudge) -> Option<Self> {
        // A review would give away the computer's rack, or be a hint.
        let game = activity.game()?.clone();
        let is_allowed = activity.own_rack().is_none() && game.check_reviewable().is_ok();
        let list = words.list().filter(|_| is_allowed).cloned();
        Some(Self { game, list, allowed: words.allowed() })
    }

    fn is_same(&self, other: &Self) -> bool {
        let list = |query: &Self| query.list.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.game, &other.game)
            && list(self) == list(other)
            && self.allowed == other.allowed
    }

    /// The slow part, for a worker thread.
    pub(crate) fn review(&self) -> Option<Review> {
        Some(Review::of(&self.game, self.list.as_ref()?, self.allowed))
    }

    pub(crate) fn page(&self) -> String {
        html::page(&self.game, self.review().as_ref())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Reviewer {
    query: Option<ReviewQuery>,
    review: Option<Review>,
    /// The row that `previewed` is about.
    row: Option<usize>,
    previewed: usize,
    misses_seen: usize,
    hides_answers: bool,
    tried: Vec<usize>,
}

impl Reviewer {
    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub(crate) fn previewed(&self) -> usize {
        self.previewed
    }

    pub(in crate::app) fn misses_seen(&self) -> usize {
        self.misses_seen
    }

    /// Whether the better plays of this row may be shown.
    pub(crate) fn shows_answer(&self, row: usize) -> bool {
        !self.hides_answers || self.tried.contains(&row)
    }

    pub(in crate::app) fn run(
        &mut self,
        command: ReviewCommand,
        activity: &Activity,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        match command {
            ReviewCommand::Preview(nth) => self.previewed = nth,
            ReviewCommand::CountMiss => self.misses_seen += 1,
            ReviewCommand::ToggleAnswers => {
                (self.hides_answers, self.tried) = (!self.hides_answers, Vec::new())
            }
            ReviewCommand::BeginTry(row) => {
                self.hides_answers = true;
                self.tried.push(row);
            }
            ReviewCommand::WritePage(path) => {
                if let Some(query) = ReviewQuery::new(activity, words) {
                    outbox.start(Work::RenderPage(query, path));
                }
            }
        }
    }

    pub(in crate::app) fn found(&mut self, review: Option<Review>) {
        self.review = review;
    }

    pub(in crate::app) fn observe(
        &mut self,
        activity: &Activity,
        overlay: Option<&Overlay>,
        words: &WordJudge,
        outbox: &mut Outbox,
    ) {
        if self.row != activity.past_turn() {
            (self.row, self.previewed) = (activity.past_turn(), 0);
        }
        if self.row.is_none() {
            (self.misses_seen, self.hides_answers) = (0, false);
        }
        let wanted =
            ReviewQuery::new(activity, words).filter(|_| matches!(overlay, Some(Overlay::Review)));
        if let Some(wanted) =
            wanted.filter(|it| !self.query.as_ref().is_some_and(|query| query.is_same(it)))
        {
            outbox.start(Work::Review(wanted.clone()));
            (self.query, self.review) = (Some(wanted), None);
        }
    }
}

/// Opens the review at the turn that is shown, or else at the first.
pub(in crate::app) fn open_review(Context { activity, .. }: Context) -> Command {
    let moves = activity.game().map(|game| game.reviewed_rows()).unwrap_or_default();
    let shown = moves.iter().rfind(|&&row| activity.past_turn().is_some_and(|it| row <= it));
    match shown.or(moves.first()) {
        _ if activity.own_rack().is_some() => {
            Command::say("The review opens once the game is over.")
        }
        _ if let Some(Err(error)) = activity.game().map(|game| game.check_reviewable()) => {
            Command::say(sentence(error))
        }
        Some(&row) => Command::from(GameChange::Browse(row)).then(Dialog::Review),
        None => Command::say("There are no turns to review yet."),
    }
}
