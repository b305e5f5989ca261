//! The review. It owns its row, its hidden answers and its try, and they end with it.

mod comparison;
mod query;

use std::collections::BTreeSet;
use std::mem::take;

pub(crate) use query::PageQuery;
use query::ReviewQuery;

use super::{Attempt, Base, Change, Draft, Intent, Lexicon, Preview, Report, Shown, TryQuery};
use crate::app::focus::FocusChange;
use crate::app::key::ANNOTATE;
use crate::app::widgets::{Gesture, Keys, Layer, ListedMove, MoveCursor, Outcome};
use crate::app::{
    Ability, Command, Focus, Moment, Outbox, PageKind, Pane, QueryJob, Refusal, Request, sentence,
};
use crate::core::RACK_SIZE;
use crate::core::analysis::{Action, Analysis, Candidate, Ranking};
use crate::core::game::Game;
use crate::core::review::{Review, Setting, TooLong, TurnReview};
use crate::formats::printable::counted;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotReview {
    #[error("{}", Refusal::NoGame)]
    NoGame,
    #[error("There are no turns yet.")]
    NoTurns,
    #[error("{}", sentence(.0))]
    TooLong(#[from] TooLong),
}

#[derive(Debug)]
pub(crate) struct ReviewScreen {
    pub(super) origin: Base,
    row: usize,
    /// Which of the row's best plays is on the board.
    pub cursor: MoveCursor,
    /// Once winning chances have been asked for, they are kept through other rankings.
    simulates: bool,
    misses_seen: usize,
    /// While the answers are hidden, the rows that have been tried, which show theirs.
    tried: Option<BTreeSet<usize>>,
    attempt: Attempt,
    is_trying: bool,
    /// A try at this row that is still being judged.
    pending: Option<Action>,
    judged_try: QueryJob<TryQuery>,
    /// A child's review opens on a few sentences, and shows no table until a key is pressed.
    is_praising: bool,
    report: QueryJob<ReviewQuery>,
}

impl ReviewScreen {
    /// Against a low level every key works, but only the plainest are hinted at.
    pub(super) fn keys(&self) -> Keys {
        let layers: &[Layer] = match self.is_against_a_low_level() {
            true => &[Layer::Review],
            false => &[Layer::Review, Layer::ReviewHints, Layer::Ranking],
        };
        Keys::new(layers, Some("try it"), "close")
    }

    fn is_against_a_low_level(&self) -> bool {
        self.origin.shown().game.is_some_and(|game| game.is_against_a_low_level())
    }

    /// A learner is shown only what they got and what the best was, until Tab asks for more.
    pub(crate) fn is_plain(&self, ranking: Ranking) -> bool {
        ranking == Ranking::Score && self.is_against_a_low_level()
    }

    /// Opens at the turn that is shown, or else at the player's first, or for a child at their best.
    pub(super) fn new(origin: Base) -> Result<Self, CannotReview> {
        let (game, shown) =
            (origin.shown().game.ok_or(CannotReview::NoGame)?, origin.shown().past_turn());
        game.check_reviewable()?;
        let is_praising =
            shown.is_none() && game.is_against_a_low_level() && game.people().count() == 1;
        let best = game
            .people()
            .next()
            .and_then(|seat| game.statistics(seat).best)
            .filter(|_| is_praising);
        let praised =
            best.and_then(|best| game.rows().iter().position(|row| std::ptr::eq(row, best)));
        // A record that one player kept has only their own racks.
        let is_own = |&row: &usize| {
            let rack = game.rows()[row].turn.rack.as_ref();
            game.may_be_own(row) && rack.is_some_and(|rack| rack.len() == RACK_SIZE)
        };
        let first = game.reviewed_rows().into_iter().find(is_own);
        let row = nearest_move(game, praised.or(shown).or(first).unwrap_or(0))
            .ok_or(CannotReview::NoTurns)?;
        Ok(Self {
            origin,
            row,
            cursor: MoveCursor::default(),
            simulates: false,
            misses_seen: 0,
            tried: None,
            attempt: Attempt::default(),
            is_trying: false,
            pending: None,
            judged_try: QueryJob::default(),
            is_praising,
            report: QueryJob::default(),
        })
    }

    pub(crate) fn row(&self) -> usize {
        self.row
    }

    /// The turns that have been judged so far.
    pub(crate) fn report(&self) -> Option<&Review> {
        self.report.latest()?.as_ref()
    }

    pub(crate) fn is_judging(&self) -> bool {
        self.report.is_running()
    }

    pub(crate) fn is_praising(&self) -> bool {
        self.is_praising
    }

    /// The best moves of the row that is shown, unless they are hidden.
    pub(crate) fn answer(&self, ranking: Ranking) -> Option<&Analysis> {
        let turn = self.answered_turn()?;
        turn.listed(turn.ranking_behind(ranking))
    }

    /// The first of them, unless it may be a phony.
    pub(crate) fn best(&self, ranking: Ranking) -> Option<&Candidate> {
        let turn = self.answered_turn()?;
        turn.best(turn.ranking_behind(ranking))
    }

    fn answered_turn(&self) -> Option<&TurnReview> {
        self.report()?.turn(self.row).filter(|_| self.shows_answer(self.row))
    }

    /// Whether the row has been judged, and its better plays may be shown.
    pub(crate) fn shows_answer(&self, row: usize) -> bool {
        !self.is_praising
            && self.is_judged(row)
            && self.tried.as_ref().is_none_or(|tried| tried.contains(&row))
    }

    fn is_judged(&self, row: usize) -> bool {
        self.report().and_then(|report| report.turn(row)?.analyses()).is_some()
    }

    pub(super) fn is_trying(&self) -> bool {
        self.is_trying
    }

    pub(super) fn end_try(&mut self) {
        self.is_trying = false;
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        let browsed =
            Shown { moment: Moment::Browsing(self.row), draft: None, ..self.origin.shown() };
        if !self.is_trying {
            return browsed;
        }
        let rack = browsed.browsed().and_then(|(_, row)| row.turn.rack.as_ref());
        self.attempt.shown(Shown { moment: Moment::Trying(self.row), ..browsed }, rack)
    }

    /// `None` if the change is for the game. What is typed outside a try is lost at the next one.
    pub(super) fn edit(&mut self, change: &Change, focus: Focus) -> Option<Report> {
        let typing = self.shown().typing();
        self.attempt.edit(change, &typing, focus)
    }

    /// Moves to a turn that the game still has. False if there is nothing left to review.
    pub(super) fn keep_to_its_game(&mut self) -> bool {
        let origin = self.origin.shown();
        let game = origin.game.filter(|_| origin.permits(Ability::Review));
        game.and_then(|game| nearest_move(game, self.row)).map(|row| self.row = row).is_some()
    }

    pub(super) fn observe(&mut self, ranking: Ranking, words: &Lexicon, outbox: &mut Outbox) {
        self.simulates |= ranking == Ranking::Wins;
        let query = ReviewQuery::new(self.origin.shown(), words);
        self.report.ask(query.map(|query| query.simulating(self.simulates)), outbox);
        self.judged_try.ask(self.query_about_the_try(ranking, words), outbox);
        let turn = self.answered_turn().filter(|_| !self.is_judging());
        if let Some((tried, turn)) = self.judged_try.latest().zip(turn) {
            let stand_in = words.list.as_ref().ok().and_then(|list| list.stand_in.as_deref());
            comparison::describe(tried, turn, ranking, stand_in)
                .into_iter()
                .for_each(|it| outbox.say(it));
            self.pending = None;
        }
    }

    fn query_about_the_try(&self, ranking: Ranking, words: &Lexicon) -> Option<TryQuery> {
        Some(TryQuery {
            tried: self.pending.clone()?,
            position: self.answered_turn()?.analyses()?.position.clone(),
            ranking,
            setting: Setting::of(self.origin.shown().game?, self.row),
            list: words.list()?,
            vocabulary: words.advised,
        })
    }

    pub(super) fn handle(
        &mut self,
        gesture: &Gesture,
        preview: &Preview,
        ranking: Ranking,
        words: &Lexicon,
    ) -> Outcome {
        if self.is_trying() {
            let (Gesture::Accept, Intent::Compare(found)) = (gesture, &preview.intent) else {
                return Outcome::Pass;
            };
            self.end_try();
            let Some((word, points)) = found else { return Outcome::STAY };
            self.pending = preview.word().and_then(|it| it.scored()).cloned().map(Action::Play);
            let points = counted(*points, "point");
            return Outcome::Stay(Command::say(format!("Your {word} makes {points}.")));
        }
        let moves = self.origin.shown().game.map(|game| game.reviewed_rows()).unwrap_or_default();
        if !matches!(gesture, Gesture::Other | Gesture::Help) && take(&mut self.is_praising) {
            // The turns are read from the first, and the answers have been hidden until now.
            match gesture {
                Gesture::Move(_) => {
                    self.go_to(moves.first());
                    return Outcome::STAY;
                }
                Gesture::View | Gesture::Cycle(_) => return Outcome::STAY,
                _ => {}
            }
        }
        match *gesture {
            Gesture::Cancel => return Outcome::CLOSE,
            Gesture::Other => return Outcome::Pass,
            Gesture::Move(by) => {
                let place = moves.iter().position(|&row| row == self.row).unwrap_or(0);
                self.go_to(moves.get(place.saturating_add_signed(by)).or(moves.last()));
            }
            Gesture::Click(place) => self.go_to(moves.get(place)),
            Gesture::Cycle(by) if !self.is_plain(ranking) => {
                let mut cursor = take(&mut self.cursor);
                let rows = self.answer(ranking).map(ListedMove::all).unwrap_or_default();
                cursor.go_to(cursor.row(&rows).saturating_add_signed(by), &rows);
                self.cursor = cursor;
            }
            Gesture::View => self.tried = self.tried.is_none().then(BTreeSet::new),
            Gesture::NextMiss => return Outcome::Stay(self.next_miss(ranking)),
            Gesture::Accept if let Err(why) = &words.list => {
                return Outcome::Stay(Command::say(why));
            }
            Gesture::Accept => return Outcome::Stay(self.begin_try()),
            Gesture::Help => return Outcome::Stay(Request::Page(PageKind::ReviewHelp).into()),
            Gesture::Annotate => return Outcome::Stay(Request::Annotation(Some(self.row)).into()),
            Gesture::Run(ref command) => return Outcome::Stay(command.clone()),
            Gesture::Rank => {
                self.cursor = MoveCursor::default();
                return Outcome::Stay(Command::NextRanking);
            }
            _ => {}
        }
        Outcome::STAY
    }

    fn go_to(&mut self, row: Option<&usize>) {
        if let Some(&row) = row.filter(|&&row| row != self.row) {
            (self.row, self.cursor, self.pending) = (row, MoveCursor::default(), None);
        }
    }

    fn next_miss(&mut self, ranking: Ranking) -> Command {
        let mut misses = self.report().map(|report| report.misses(ranking)).unwrap_or_default();
        misses.retain(|&row| self.origin.shown().game.is_some_and(|game| game.may_be_own(row)));
        if misses.is_empty() {
            return Command::say("The review has found no misses.");
        }
        self.go_to(misses.get(self.misses_seen % misses.len()));
        self.misses_seen += 1;
        Command::NOTHING
    }

    /// Hides every answer but that of this row, which shows once the try is over.
    fn begin_try(&mut self) -> Command {
        if self.is_judging() && self.report().and_then(|report| report.turn(self.row)).is_none() {
            return Command::say("This turn is still being judged.");
        }
        if !self.is_judged(self.row) {
            return Command::say(format!(
                "You need the whole rack to try this turn. Press {ANNOTATE} to add it."
            ));
        }
        self.tried.get_or_insert_default().insert(self.row);
        (self.attempt.draft, self.is_trying, self.pending) = (Draft::default(), true, None);
        FocusChange::Pane(Pane::Word).into()
    }
}

/// The reviewed move at this row or before it, or else the first.
fn nearest_move(game: &Game, row: usize) -> Option<usize> {
    let moves = game.reviewed_rows();
    moves.iter().rfind(|&&reviewed| reviewed <= row).or(moves.first()).copied()
}
