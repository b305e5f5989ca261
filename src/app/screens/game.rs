//! A game on the screen: adding turns, looking back through them and correcting them.

use std::sync::Arc;
use std::time::Duration;

use super::entry::rack_as_word;
use super::{
    Change, ChangeError, Changed, Draft, DraftChange, Entry, Report, Scorer, Shown, marks,
    typed_play,
};
use crate::app::history::Step;
use crate::app::key::UNDO;
use crate::app::widgets::TextLine;
use crate::app::{Focus, Moment, Refusal};
use crate::core::game::{
    Act, Award, ChallengeResult, ClockRule, Conflict, Exchange, Game, Move, Row, Seat,
};
use crate::core::{Algorithm, Rack};
use crate::formats::printable::counted;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameScreen {
    pub(super) game: Arc<Game>,
    pub(super) view: View,
    /// Another algorithm than the game's, picked to see what it would give.
    pub(super) compared: Option<&'static Algorithm>,
    /// The premiums can be edited until the next play.
    is_unlocked: bool,
    /// The person whose turn it is has asked for their rack. Only hidden racks wait for that.
    pub(super) is_uncovered: bool,
    /// What leaving the game goes back to.
    pub(super) scorer: Arc<Scorer>,
}

/// The moment of the game that the panes show. An index is that of a row of the game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum View {
    Live(Draft),
    Browsing(usize),
    /// The draft is this turn's replacement.
    Correcting(usize, Draft),
}

#[derive(Clone, Debug)]
pub(crate) enum GameChange {
    /// Makes the move that is in the box. With `true`, its infractions are overlooked.
    Play(Move, bool),
    /// Passes, and leaves the box as it is.
    Pass,
    /// Adds an award, or puts it in place of the one at this index.
    Award(Seat, Award, Option<usize>),
    /// A challenge to the play at this index.
    Challenge(usize, ChallengeResult),
    /// The same game as a form has changed it, and what to call that change.
    Replace(&'static str, Arc<Game>),
    Unlock,
    Remove(usize),
    InsertPass(usize),
    Step(isize),
    Browse(usize),
    Correct(usize),
    /// The rack and the note of the turn at this index.
    Annotate(usize, Option<Rack>, String),
}

impl Default for View {
    fn default() -> Self {
        Self::Live(Draft::default())
    }
}

impl View {
    /// Typing while an earlier turn is shown comes back to the game as it stands.
    pub(super) fn draft_mut(&mut self) -> &mut Draft {
        match self {
            Self::Live(draft) | Self::Correcting(_, draft) => draft,
            Self::Browsing(_) => {
                *self = Self::default();
                self.draft_mut()
            }
        }
    }
}

impl GameScreen {
    pub(super) fn new(game: Arc<Game>, scorer: Arc<Scorer>) -> Self {
        Self {
            game,
            view: View::default(),
            compared: None,
            is_unlocked: false,
            is_uncovered: false,
            scorer,
        }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        let (moment, draft) = match &self.view {
            View::Live(draft) => (Moment::Live, Some(draft)),
            View::Browsing(index) => (Moment::Browsing(*index), None),
            View::Correcting(index, draft) => (Moment::Correcting(*index), Some(draft)),
        };
        // The box may hold a word from the rack, or the tiles of an exchange that was undone.
        let is_covered = self.is_covered();
        let shown =
            Shown::new(self.game.rules(), Some(&self.game), moment, draft.filter(|_| !is_covered));
        Shown {
            is_covered,
            algorithm: self.compared.unwrap_or(shown.algorithm),
            is_unlocked: self.is_unlocked,
            ..shown
        }
    }

    pub(super) fn apply(
        &mut self,
        change: Change,
        focus: Focus,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        match change {
            Change::Draft(change) => Ok(self.edit(change, focus)),
            Change::Rules(change) => self.change_rules(change, focus),
            Change::Game(change) => self.change_game(change, this_turn),
            Change::Dealt(change) => self.apply_dealt(change, this_turn),
            Change::Arrange(order) => {
                Arc::make_mut(&mut self.game).arrange_rack(&order);
                Ok(Report::default().of(Changed::Game))
            }
            Change::Recent(_) | Change::Reveal => Ok(Report::default()),
        }
    }

    fn edit(&mut self, change: DraftChange, focus: Focus) -> Report {
        let typing = self.shown().typing();
        match (&self.view, &change) {
            (View::Browsing(_), DraftChange::Escape) => {}
            _ if self.is_covered() => {
                return Report::default().saying(Refusal::Covered.to_string());
            }
            // A play that was found on an earlier board can only stand in for that turn.
            (&View::Browsing(index), DraftChange::Take(..))
                if typing.has_real_tiles && self.game.rows()[index].turn.act.is_move() =>
            {
                self.view = View::Correcting(index, Draft::default());
            }
            (View::Live(_), DraftChange::Take(play, _)) if self.is_dealt() => {
                Arc::make_mut(&mut self.game).note_hint(play);
                return self.view.draft_mut().apply(change, &typing, focus).of(Changed::Game);
            }
            (View::Browsing(_), DraftChange::Edit(_)) => return Report::default(),
            (View::Correcting(..), DraftChange::Escape) => self.view = View::default(),
            _ => {}
        }
        self.view.draft_mut().apply(change, &typing, focus)
    }

    fn change_game(
        &mut self,
        change: GameChange,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        let (old, mut game) = (self.game.clone(), Game::clone(&self.game));
        let is_removal = matches!(change, GameChange::Remove(_));
        let mut report = match (change, &self.view) {
            (GameChange::Play(chosen, _), _) if self.is_dealt() => {
                return self.move_dealt(chosen, this_turn);
            }
            (GameChange::Pass, _) if self.is_dealt() => {
                return self.move_dealt(Move::Pass, this_turn);
            }
            (GameChange::Play(chosen, _), &View::Correcting(index, _)) => {
                let report = corrected(&mut game, index, old.with_move(index, chosen))?;
                self.annotate_from_box(&mut game, index);
                report
            }
            (GameChange::Pass, &View::Correcting(index, _)) => {
                corrected(&mut game, index, old.with_move(index, Move::Pass))?
            }
            (GameChange::Award(seat, award, Some(index)), _) => {
                corrected(&mut game, index, old.with_award(index, seat, award))?
            }
            (GameChange::Play(chosen, confirmed), _) => {
                self.typed_rack().into_iter().for_each(|rack| game.declare_rack(rack));
                if confirmed { game.play_anyway(chosen) } else { game.play(chosen) }?;
                self.annotate_from_box(&mut game, old.rows().len());
                self.view.draft_mut().clear();
                game.set_time_taken(this_turn);
                self.is_unlocked = false;
                added(&game, old.rows().len()).of(Changed::Played)
            }
            (GameChange::Pass, _) => {
                game.play(Move::Pass)?;
                game.set_time_taken(this_turn);
                added(&game, old.rows().len()).of(Changed::Played)
            }
            (GameChange::Award(seat, award, None), _) => {
                game.award(seat, award)?;
                added(&game, old.rows().len()).of(Changed::Awarded)
            }
            (GameChange::Challenge(index, result), _) => {
                game = old
                    .challenged(index, result)
                    .map_err(|conflict| conflict_error(&old, conflict))?;
                let report = Report::undoable("the challenge");
                let said =
                    format!("{} was challenged. Now {}.", old.row_title(index), game.scoreline());
                if old.last_move() == Some(index) { report } else { report.saying(said) }
            }
            (GameChange::Replace(name, changed), _) => {
                game = Arc::unwrap_or_clone(changed);
                Report::undoable(name)
            }
            (GameChange::Unlock, _) => {
                self.is_unlocked = true;
                return Ok(
                    Report::default().saying("Empty squares can be changed until the next play.")
                );
            }
            (GameChange::Remove(index), _) => {
                game = old.without(index).map_err(|conflict| conflict_error(&old, conflict))?;
                Report::undoable(format!("the removal of {}", old.row_name(index)))
                    .saying(format!("{} is removed; {UNDO} brings it back.", old.row_title(index)))
            }
            (GameChange::InsertPass(index), _) => {
                game = old.with_pass_before(index).ok_or(ChangeError::NoMoveAfterPass)?;
                Report::undoable("the inserted pass").saying(format!(
                    "Turn {} is a pass, and each later turn has gone to the next player: {}.",
                    game.turn_number(index),
                    game.scoreline()
                ))
            }
            (GameChange::Annotate(index, rack, note), _) => {
                game.annotate(index, rack, note);
                Report::undoable(format!("the rack and note of {}", old.row_name(index)))
            }
            (GameChange::Step(by), _) => return Ok(self.look_at(self.stepped(by), None)),
            (GameChange::Browse(index), _) => return Ok(self.look_at(index, None)),
            (GameChange::Correct(index), _) => {
                let text = old.rows().get(index).and_then(|row| typed_form(&old, row));
                return Ok(self.look_at(index, text));
            }
        };
        self.game = game.into();
        if report.changed.is_empty() {
            report.changed.extend(self.keep_clocks(&old, this_turn));
        }
        // After a removal the earlier player resumes their turn. Any other change starts a new turn.
        if report.changed.contains(&Changed::HandedOver) && !is_removal {
            Arc::make_mut(&mut self.game).reset_turn_timer();
        }
        if !matches!(self.view, View::Live(_)) || self.game.is_over() && !old.is_over() {
            self.view = View::default();
        }
        Ok(report)
    }

    /// Keeps each player's clock as it was in `before`, so that editing the sheet cannot change the
    /// time used. It returns what changed.
    pub(super) fn keep_clocks(
        &mut self,
        before: &Arc<Game>,
        this_turn: Duration,
    ) -> Option<Changed> {
        if Arc::ptr_eq(before, &self.game) {
            return None;
        }
        let is_handed_over = before.house().clock != ClockRule::None
            && Arc::make_mut(&mut self.game).keep_clocks(before, this_turn);
        Some(if is_handed_over { Changed::HandedOver } else { Changed::Game })
    }

    fn typed_rack(&self) -> Option<Rack> {
        Rack::typed(self.shown().entry().rack, &self.game.rules().tiles)
            .ok()
            .filter(|rack| !rack.is_empty())
    }

    /// Gives a row the rack and the note in the box, and keeps its own where none is typed.
    pub(super) fn annotate_from_box(&self, game: &mut Game, index: usize) {
        let Some(row) = game.rows().get(index) else { return };
        let rack = self
            .typed_rack()
            .filter(|rack| rack.holds(&row.tiles_spent()))
            .or(row.turn.rack.clone());
        let note = Some(self.shown().entry().note)
            .filter(|note| !note.is_empty())
            .unwrap_or(&row.turn.note);
        game.annotate(index, rack, TextLine::with_line_breaks(note));
    }

    /// Past the last turn is the game as it stands, and past that the first turn again.
    fn stepped(&self, by: isize) -> usize {
        match self.view {
            View::Live(_) if by == 1 => 0,
            View::Live(_) => self.game.rows().len().saturating_add_signed(by),
            View::Browsing(index) | View::Correcting(index, _) => index.saturating_add_signed(by),
        }
    }

    /// Shows a turn, and with its text opens it for correction.
    fn look_at(&mut self, index: usize, text: Option<String>) -> Report {
        let loses_text = matches!(&self.view, View::Live(draft) if !draft.line().is_empty());
        self.view = match text {
            Some(text) => View::Correcting(index, Draft::holding(&text)),
            None if index < self.game.rows().len() => View::Browsing(index),
            None => View::default(),
        };
        Report { step: loses_text.then_some(Step::Clearing), ..Report::default() }.of(Changed::Text)
    }

    pub(super) fn before_last_turn(&self) -> Option<(Step, Self)> {
        let game = &self.game;
        let (row, earlier) = self.last_turn_taken_back()?;
        let name = if row.turn.act.is_ending() {
            "the ending".to_owned()
        } else {
            format!("{}: {}", game.name(row.turn.seat), game.describe(row))
        };
        let rack = row
            .turn
            .rack
            .as_ref()
            .filter(|rack| !self.is_dealt() && !row.tiles_spent().holds(rack));
        let rack = &rack.map(|rack| rack_as_word(rack, &game.rules().tiles)).unwrap_or_default();
        let with_rack_and_note =
            |body: String| Entry { rack, body: &body, points: "", note: &row.turn.note }.to_text();
        let view = View::Live(Draft::holding(
            &typed_form(game, row).map(with_rack_and_note).unwrap_or_default(),
        ));
        let earlier = Self::new(earlier.into(), self.scorer.clone());
        Some((Step::Named(name), Self { view, ..earlier }))
    }
}

/// What would be typed in the box for this row, if it is typed there.
fn typed_form(game: &Game, row: &Row) -> Option<String> {
    let tiles = &game.rules().tiles;
    match &row.turn.act {
        Act::Play(play) | Act::Unlaid(play) => Some(typed_play(play, tiles)),
        // After a rack, bare digits would make the rack a word.
        Act::Points(points) if row.turn.rack.is_some() => Some(format!("+{points}")),
        Act::Points(points) => Some(points.to_string()),
        Act::Written(written) => {
            let paper = written.paper.map(|points| format!(" {points}")).unwrap_or_default();
            Some(marks::write(written, tiles) + &paper)
        }
        Act::Pass => Some("-".to_owned()),
        Act::Exchange(Exchange::Count(count)) => Some(format!("-{count}")),
        Act::Exchange(Exchange::Tiles(rack)) => Some(format!("-{}", rack.to_typed(tiles))),
        Act::Withdrawn
        | Act::ChallengeBonus(_)
        | Act::ChallengePenalty(_)
        | Act::LostTurn
        | Act::Overtime(_)
        | Act::Adjustment { .. }
        | Act::Handicap(_)
        | Act::Joined { .. }
        | Act::Left
        | Act::WentOut(_)
        | Act::LeftWith(_)
        | Act::Resigned => None,
    }
}

/// Names the step after the row at this index.
pub(super) fn added(game: &Game, index: usize) -> Report {
    let name = |row: &Row| {
        let points = counted(row.points(), "point");
        format!("{}: {}, {points}", game.name(row.turn.seat), game.describe(row))
    };
    Report::undoable(game.rows().get(index).map(name).unwrap_or_default())
}

/// Makes a correction, and names the later plays that it changed.
fn corrected(
    game: &mut Game,
    index: usize,
    new: Result<Game, Conflict>,
) -> Result<Report, ChangeError> {
    let new = new.map_err(|conflict| conflict_error(game, conflict))?;
    let summary = |row: &Row| format!("{} {}", new.describe(row), row.points());
    let later = game.rows().iter().zip(new.rows()).skip(index + 1);
    let changed: Vec<String> = later
        .filter(|(old, new)| old.play.is_some() && summary(old) != summary(new))
        .map(|(_, new)| summary(new))
        .collect();
    let makes = if changed.is_empty() { "" } else { ", which makes " };
    let (name, title) = (new.row_name(index), new.row_title(index));
    let (changed, scores) = (changed.join(", "), new.scoreline());
    *game = new;
    Ok(Report::undoable(format!("the correction of {name}"))
        .saying(format!("{title} is corrected{makes}{changed}. Now {scores}.")))
}

fn conflict_error(game: &Game, Conflict { index, cause }: Conflict) -> ChangeError {
    let described = |row: &Row| (game.name(row.turn.seat).to_owned(), game.describe(row));
    let (player, play) = game.rows().get(index).map(described).unwrap_or_default();
    ChangeError::Conflict { row: game.row_name(index), player, play, cause }
}
