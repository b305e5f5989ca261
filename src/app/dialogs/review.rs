//! The review. It owns its row, its hidden answers and its try, and they end with it.

use std::collections::BTreeSet;
use std::mem::take;

use super::Unavailable;
use crate::app::activity::{Activity, Draft, DraftChange, Intent, View};
use crate::app::features::{ReviewQuery, WordCommand};
use crate::app::focus::FocusChange;
use crate::app::key::ANNOTATE;
use crate::app::widgets::{Gesture, ListedMove, MoveCursor, Outcome};
use crate::app::{Ability, Command, Context, Focus, Job, Notice, Outbox, PageKind, Pane, Request};
use crate::core::analysis::{Analysis, Ranking};
use crate::core::game::Game;
use crate::core::review::Review;
use crate::core::{Points, RACK_SIZE, TileSet};
use crate::formats::printable::counted;

#[derive(Debug, Default)]
pub(crate) struct ReviewDialog {
    row: usize,
    /// Which of the row's best plays is on the board.
    pub cursor: MoveCursor,
    /// Once winning chances have been asked for, they are kept through other rankings.
    simulates: bool,
    misses_seen: usize,
    /// While the answers are hidden, the rows that have been tried, which show theirs.
    tried: Option<BTreeSet<usize>>,
    attempt: Option<Draft>,
    /// A child's review opens on their best word, and shows nothing better until a key is pressed.
    is_praising: bool,
    report: Job<ReviewQuery>,
}

impl ReviewDialog {
    /// Opens at the turn that is shown, or else at the player's first, or for a child at their best.
    pub(super) fn new(game: &Game, shown: Option<usize>) -> Result<Self, Unavailable> {
        game.check_reviewable()?;
        let plays = game.reviewed_rows().into_iter().filter(|&row| game.rows()[row].play.is_some());
        let praised = plays
            .max_by_key(|&row| game.rows()[row].points())
            .filter(|_| shown.is_none() && game.is_against_a_low_level());
        // A record that one player kept has only their own racks.
        let is_own = |&row: &usize| {
            let rack = game.rows()[row].turn.rack.as_ref();
            game.may_be_own(row) && rack.is_some_and(|rack| rack.len() == RACK_SIZE)
        };
        let first = game.reviewed_rows().into_iter().find(is_own);
        let row = nearest_move(game, praised.or(shown).or(first).unwrap_or(0))
            .ok_or(Unavailable::NoTurns)?;
        Ok(Self { row, is_praising: praised.is_some(), ..Self::default() })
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
        self.report()?.turn(self.row).filter(|_| self.shows_answer(self.row))?.analysis(ranking)
    }

    /// Whether the row has been judged, and its better plays may be shown.
    pub(crate) fn shows_answer(&self, row: usize) -> bool {
        !self.is_praising
            && self.is_judged(row)
            && self.tried.as_ref().is_none_or(|tried| tried.contains(&row))
    }

    fn is_judged(&self, row: usize) -> bool {
        self.report().and_then(|report| report.turn(row)?.options()).is_some()
    }

    pub(in crate::app) fn is_trying(&self) -> bool {
        self.attempt.is_some()
    }

    pub(super) fn end_try(&mut self) {
        self.attempt = None;
    }

    /// Types in the try, if there is one. `reviewed` is the activity as this review shows it.
    pub(in crate::app) fn edit_attempt(
        &mut self,
        edit: DraftChange,
        reviewed: &Activity,
        focus: Focus,
    ) -> Option<Notice> {
        let (edited, notice) = reviewed.draft_after(edit, focus);
        *self.attempt.as_mut()? = edited?;
        notice
    }

    /// The activity as it is seen from here, unless a change has left nothing to review.
    pub(super) fn follow(&mut self, activity: &Activity) -> Option<Activity> {
        let game = activity.game().filter(|_| activity.permits(Ability::Review))?;
        self.row = nearest_move(game, self.row)?;
        Some(activity.showing(match self.attempt.clone() {
            Some(attempt) => View::Trying(self.row, attempt),
            None => View::Browsing(self.row),
        }))
    }

    pub(super) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        self.simulates |= context.best_plays.ranking(context.activity) == Ranking::Wins;
        let query = ReviewQuery::new(context.activity, context.words);
        self.report.ask(query.map(|query| query.simulating(self.simulates)), outbox);
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let ranking = context.best_plays.ranking(context.activity);
        if self.is_trying() {
            let (Gesture::Accept, Intent::Compare(found)) = (gesture, &context.preview.intent)
            else {
                return Outcome::Pass;
            };
            self.end_try();
            return Outcome::Stay(found.as_ref().map_or(Command::NOTHING, |found| {
                self.comparison(found, ranking, &context.preview.rules.tiles)
            }));
        }
        let moves = context.activity.game().map(|game| game.reviewed_rows()).unwrap_or_default();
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
            Gesture::Cycle(by) => {
                let mut cursor = take(&mut self.cursor);
                let rows = self.answer(ranking).map(ListedMove::all).unwrap_or_default();
                cursor.go_to(cursor.row(&rows).saturating_add_signed(by), &rows);
                self.cursor = cursor;
            }
            Gesture::View => self.tried = self.tried.is_none().then(BTreeSet::new),
            Gesture::NextMiss => {
                return Outcome::Stay(self.next_miss(context.activity, ranking));
            }
            Gesture::Accept if context.words.list().is_none() => {
                return Outcome::Stay(Command::say(context.words.why_no_list()));
            }
            Gesture::Accept => return Outcome::Stay(self.begin_try()),
            Gesture::Help => return Outcome::Stay(Request::Page(PageKind::ReviewHelp).into()),
            Gesture::Annotate => return Outcome::Stay(Request::Annotation(Some(self.row)).into()),
            Gesture::Advise => return Outcome::Stay(WordCommand::ToggleAdvice.into()),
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
            (self.row, self.cursor) = (row, MoveCursor::default());
        }
    }

    fn next_miss(&mut self, activity: &Activity, ranking: Ranking) -> Command {
        let mut misses = self.report().map(|report| report.misses(ranking)).unwrap_or_default();
        misses.retain(|&row| activity.game().is_some_and(|game| game.may_be_own(row)));
        if misses.is_empty() {
            return Command::say("No points are known to have been missed.");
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
            return Command::say(format!("That needs the whole rack. {ANNOTATE} adds it."));
        }
        self.tried.get_or_insert_default().insert(self.row);
        self.attempt = Some(Draft::default());
        FocusChange::Pane(Pane::Word).into()
    }

    fn comparison(
        &self,
        (word, points): &(String, Points),
        ranking: Ranking,
        tiles: &TileSet,
    ) -> Command {
        let turn = self.report().and_then(|report| report.turn(self.row));
        let others = turn.and_then(|turn| {
            let best = &turn.best(ranking)?.action;
            let name = best.name(tiles);
            let best = match (ranking, best.play()) {
                (Ranking::Score, _) => format!("the top score is {}", best.points()),
                (_, Some(play)) => format!("the best is {name} for {}", play.points()),
                (_, None) => format!("the best is to {name}"),
            };
            Some(format!(" The game's move made {}, and {best}.", turn.points))
        });
        let points = counted(*points, "point");
        Command::say(format!("Your {word} makes {points}.{}", others.unwrap_or_default()))
    }
}

/// The reviewed move at this row or before it, or else the first.
fn nearest_move(game: &Game, row: usize) -> Option<usize> {
    let moves = game.reviewed_rows();
    moves.iter().rfind(|&&reviewed| reviewed <= row).or(moves.first()).copied()
}
