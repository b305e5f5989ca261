//! Enter, and putting turns on the score sheet.

use super::dialog::{Dialog, PageKind};
use super::{App, Intent, Pane, Viewing};
use crate::core::game::{Act, Game, HouseRules, Players, Refusal, Row, Seat, Verdict};
use crate::formats::printable::counted;

impl App {
    pub(super) fn enter(&mut self, insisted: bool) {
        match self.intent() {
            Intent::Wait(_) => {}
            Intent::Keep(kept) => self.keep_word(kept),
            Intent::Refuse(_) => self.insisted = true,
            Intent::GoBackTo(algorithm) => {
                self.algorithm = algorithm;
                self.say(format!(
                    "Back to {}: a game keeps the algorithm of its first play.",
                    algorithm.name()
                ));
            }
            Intent::NameBlank => self.dialog = Some(Dialog::Blank(Default::default())),
            Intent::Lay { infractions, .. } if !infractions.is_empty() && !insisted => {
                self.insisted = true
            }
            Intent::Lay { act, .. } | Intent::Skip(act) => self.write_typed_turn(act),
            Intent::Correct(index) => self.correct(index),
            Intent::OfferEnding => self.ask_ending(),
            Intent::ShowResult => self.show(PageKind::Result),
            Intent::MoveWord(to) => self.move_word(to),
            Intent::FocusWord => self.focus = Pane::Word,
        }
    }

    /// A pass from the menu. A word in the box may be the next player's, so it stays.
    pub(super) fn pass(&mut self) {
        match self.game() {
            Some(_) if matches!(self.viewing, Viewing::Correcting(_)) => {
                self.write_typed_turn(Act::Pass)
            }
            Some(game) if game.is_over() => {
                self.warn("The game is over. Ctrl+Z undoes the ending.")
            }
            Some(game) => self.write_turn(game.to_move(), Act::Pass, None),
            None => {}
        }
    }

    fn write_typed_turn(&mut self, act: Act) {
        let game = match self.game() {
            Some(game) => game.under(self.rules()).unwrap_or_else(|| game.clone()),
            None => Game::new(Players::solo(), self.rules(), HouseRules::default()),
        };
        let index = self.viewing.index();
        let seat = index
            .and_then(|index| game.rows().get(index))
            .map_or(game.to_move(), |row| row.turn.seat);
        let Some((what, game)) = self.with_turn(game, seat, act, index) else { return };
        // Undoing a correction must not leave its text in the box, to be laid as a new turn.
        let typed = index.is_none().then(|| self.entry.clone());
        self.history.record(what, self.table.clone(), typed);
        self.table = game.into();
        self.viewing = Viewing::Latest;
        self.entry.clear(self.cursor);
    }

    /// Adds a line to the sheet, or puts it in place of the row at `replacing`.
    pub(super) fn write_turn(&mut self, seat: Seat, act: Act, replacing: Option<usize>) {
        let changed =
            self.game().cloned().and_then(|game| self.with_turn(game, seat, act, replacing));
        if let Some((what, game)) = changed {
            self.change_game(what, game);
        }
    }

    /// The game with the turn, and what to call that in an undo; or a warning, and nothing.
    fn with_turn(
        &mut self,
        mut game: Game,
        seat: Seat,
        act: Act,
        replacing: Option<usize>,
    ) -> Option<(String, Game)> {
        if let Some(index) = replacing {
            let corrected =
                game.corrected(index, seat, act).map_err(|refusal| self.refuse(&refusal)).ok()?;
            self.say(format!(
                "Turn {} is corrected{}. Now {}.",
                index + 1,
                knock_on(&game, &corrected, index),
                corrected.scoreline()
            ));
            return Some((format!("the correction of turn {}", index + 1), corrected));
        }
        game.add(seat, act).map_err(|error| self.warn(format!("Refused: {error}."))).ok()?;
        let row = game.rows().last()?;
        Some((
            format!(
                "{}: {}, {}",
                game.name(seat),
                game.describe(row),
                counted(row.points(), "point")
            ),
            game,
        ))
    }

    pub(super) fn remove_turn(&mut self, index: usize) {
        match self.game().map(|game| game.without(index)) {
            Some(Ok(game)) => {
                self.change_game(format!("the removal of turn {}", index + 1), game);
                self.say(format!("Turn {} is removed; Ctrl+Z brings it back.", index + 1));
            }
            Some(Err(refusal)) => self.refuse(&refusal),
            None => {}
        }
    }

    pub(super) fn insert_pass(&mut self, index: usize) {
        let Some(game) = self.game().and_then(|game| game.with_pass_before(index)) else {
            return self.say("Choose the play that came just after the forgotten pass.");
        };
        self.say(format!(
            "Turn {} is a pass, and later turns have moved on a player: {}.",
            index + 1,
            game.scoreline()
        ));
        self.change_game("the inserted pass", game);
    }

    pub(super) fn settle_challenge(&mut self, verdict: Verdict) {
        match self.game().map(|game| game.challenged(verdict)) {
            Some(Ok(game)) => self.change_game("the challenge", game),
            Some(Err(error)) => self.warn(format!("Refused: {error}.")),
            None => {}
        }
    }

    pub(super) fn change_game(&mut self, what: impl Into<String>, game: Game) {
        self.change_table(what, game.into());
        self.leave_the_past();
    }

    fn refuse(&mut self, Refusal { index, cause }: &Refusal) {
        let Some((game, row)) = self.game().and_then(|game| Some((game, game.rows().get(*index)?)))
        else {
            return;
        };
        let turn =
            format!("turn {} ({}, {})", index + 1, game.name(row.turn.seat), game.describe(row));
        self.warn(format!("Refused: {turn} would not fit: {cause}."));
    }
}

/// The later plays that a correction changed, as the end of a sentence.
fn knock_on(before: &Game, after: &Game, index: usize) -> String {
    let summary = |game: &Game, row: &Row| format!("{} {}", game.describe(row), row.points());
    let later = before.rows().iter().zip(after.rows()).skip(index + 1);
    let changed = later
        .filter(|(old, new)| old.play.is_some() && summary(before, old) != summary(after, new));
    let changed: Vec<String> = changed.map(|(_, new)| summary(after, new)).collect();
    if changed.is_empty() { String::new() } else { format!(", which makes {}", changed.join(", ")) }
}
