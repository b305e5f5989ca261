//! One way round: a message becomes a command, the command changes the model, the preview is
//! computed, and each feature then looks at the result.

use std::sync::Arc;
use std::time::Duration;

use super::activity::{Activity, Change, Preview};
use super::features::{
    LookUp, barred_by_puzzle, begin_with, describe_record, note_help, todays_puzzle, write_page,
};
use super::input::{self, Gesture};
use super::overlay::{Dialog, Outcome, Overlay};
use super::{Answer, App, Command, Destination, Effect, Message, Pane, TaskKind, Work};
use crate::formats::printable::counted;
use crate::formats::saved_game::SavedGame;

pub(crate) const GAME_LEFT: &str = "The game you left is under Recent games in the menu.";

/// Applies one message, and returns the work that it calls for.
pub(crate) fn update(app: &mut App, message: Message) -> Vec<Effect> {
    if let Some(command) = app.receive(message) {
        app.run(command);
        app.algorithms.include(app.activity.algorithm());
        app.preview = Preview::of(
            &app.activity,
            app.focus,
            app.algorithms.listed(),
            app.words.list().map(Arc::as_ref),
        );
        app.observe();
    }
    std::mem::take(&mut app.outbox.effects)
}

impl App {
    /// `None` if the message has been dealt with, and nothing else depends on it.
    fn receive(&mut self, message: Message) -> Option<Command> {
        match message {
            Message::Key(_) | Message::Paste(_) | Message::Click(_) | Message::RightClick(_) => {
                self.outbox.notices.clear();
                // A list of saved games that comes this late would open over what the user does next.
                self.outbox.tasks.cancel(TaskKind::ReadGames);
                return Some(self.route(&message));
            }
            Message::Wheel(by) => return self.ask_overlay(&Gesture::Move(by)),
            Message::Run(command) => return Some(command),
            Message::Done(task, answer) => {
                return self.outbox.tasks.finish(&task).then(|| self.accept(answer));
            }
            Message::Written(request, result) => return Some(request.answered(result)),
            Message::Time(now, date) => {
                self.clock.advance(now.saturating_sub(self.now));
                (self.now, self.date) = (now, date);
                self.autosave.keep_up_with(&self.clock, &mut self.outbox);
                return self.opponent.reply_if_due(now);
            }
            Message::Measured(limit) => {
                self.look_up.scroll().or_else(|| self.overlay.as_mut()?.scroll())?.limit_to(limit)
            }
            Message::FoundWords(game, supply) => return Some(begin_with(game, supply)),
            Message::Listed(names) => self.files.listed(names),
            Message::Saved(id, game, result) => self.autosave.answered(&id, game, result),
        }
        None
    }

    /// The open dialog has the first say on an input, and the panes get what it passes on.
    fn route(&mut self, input: &Message) -> Command {
        let confirmed = std::mem::take(&mut self.warned);
        let for_panes = input::command(input, self.context(), confirmed);
        let gesture = match (&self.overlay, &for_panes) {
            (_, Command::Quit | Command::Repaint) => return for_panes,
            _ if self.look_up.prompt().is_some() => {
                input::gesture(input, LookUp::LAYERS, matches!(for_panes, Command::LookUp))
            }
            (None, _) | (_, Command::LookUp) => return for_panes,
            (Some(overlay), _) => {
                let opens_it = matches!(&for_panes, Command::Open(it) if overlay.shows(it));
                input::gesture(input, overlay.layers(), opens_it)
            }
        };
        self.ask_overlay(&gesture).unwrap_or(for_panes)
    }

    /// `None` if no dialog takes the gesture.
    fn ask_overlay(&mut self, gesture: &Gesture) -> Option<Command> {
        if let Some(command) = self.look_up.handle(gesture, &self.preview.rules.tiles, &self.words)
        {
            return Some(command);
        }
        let mut overlay = self.overlay.take()?;
        match overlay.handle(gesture, self.context()) {
            Outcome::Stay => self.overlay = Some(overlay),
            Outcome::StayAndRun(command) => {
                self.overlay = Some(overlay);
                return Some(command);
            }
            Outcome::Close => {}
            Outcome::Run(command) => return Some(command),
            Outcome::Pass => return None,
        }
        Some(Command::NOTHING)
    }

    fn accept(&mut self, answer: Answer) -> Command {
        match answer {
            Answer::File(path, opened) => {
                self.overlay = None;
                return opened.map_or_else(Dialog::failure, |file| file.into_command(path));
            }
            Answer::Games(mut games) => {
                games.retain(|listed| Some(&listed.id) != self.autosave.id());
                return Dialog::RecentGames(games).into();
            }
            Answer::Reopened(game) => {
                return game
                    .map_or(Command::NOTHING, |it| Destination::SavedGame(it.0, it.1).into());
            }
            Answer::Standings(standings) => return Dialog::Standings(standings).into(),
            Answer::Puzzles(today, earlier) => {
                return todays_puzzle(self.context(), today, &earlier);
            }
            Answer::Move(chosen) => {
                return self.opponent.answered(chosen, self.now).unwrap_or(Command::NOTHING);
            }
            Answer::Words(source, loaded) => {
                self.words.loaded(source, loaded.map(|it| *it), &mut self.outbox)
            }
            Answer::Page(path, page) => return write_page(page, path),
            Answer::Review(review) => self.reviewer.found(review),
            Answer::Findings(findings) => self.look_up.found(*findings),
            Answer::Plays(plays) => self.best_plays.found(plays),
        }
        Command::NOTHING
    }

    fn run(&mut self, command: Command) {
        match command {
            _ if let Some(reason) = barred_by_puzzle(&command, &self.activity) => {
                self.outbox.say(reason)
            }
            Command::Hint => self.opponent.hint(&self.activity, &self.words, &mut self.outbox),
            Command::LookUp => {
                self.look_up.open(&self.activity, &self.preview, &self.words);
                self.run(self.activity.game().map_or(Command::NOTHING, |game| note_help(game)));
            }
            Command::TodaysPuzzle => self.outbox.start(Work::FindPuzzles),
            Command::Change(change) => self.change(change),
            Command::Focus(change) => self.focus.apply(change, &mut self.outbox),
            Command::Open(dialog) => match Overlay::open(dialog, self.context()) {
                Ok(overlay) => self.overlay = Some(overlay),
                Err(reason) => self.outbox.say(reason.to_string()),
            },
            Command::Switch(destination) => self.switch(destination),
            Command::Words(command) => self.words.run(command, &self.activity, &mut self.outbox),
            Command::File(command) => command.run(&self.activity, &mut self.outbox),
            Command::Review(command) => {
                self.reviewer.run(command, &self.activity, &self.words, &mut self.outbox)
            }
            Command::ToggleRanking => self.best_plays.toggle_ranking(),
            Command::BorrowLayout => self.setup.borrow_layout(),
            Command::RestoreMotion(is_on) => self.motion.restore(is_on),
            Command::ToggleMotion => self.motion.toggle(&mut self.outbox),
            Command::ListGames => self.outbox.start(Work::ListGames),
            Command::ShowStandings => self.outbox.start(Work::Standings),
            Command::Delete(id) => self.autosave.delete(id, &mut self.outbox),
            Command::ToggleClock => self.clock.toggle(&mut self.outbox),
            Command::Reopen(id) => self.outbox.start(Work::Reopen(id)),
            Command::Undo | Command::Redo => self.travel(matches!(command, Command::Undo)),
            Command::Warn => self.warned = true,
            Command::Say(notice) => self.outbox.notices.push(notice),
            Command::Each(commands) => commands.into_iter().for_each(|it| self.run(it)),
            Command::Repaint => self.outbox.request(Effect::Repaint),
            Command::Quit => {
                self.autosave.save_clock(&self.clock, Duration::ZERO, &mut self.outbox);
                self.outbox.request(Effect::Quit);
            }
        }
    }

    fn change(&mut self, change: Change) {
        let (mut changed, focus) = (self.activity.clone(), self.focus);
        if change.shows_in_word_pane() {
            self.focus.pane = Pane::Word;
        }
        match changed.apply(change, focus, self.clock.this_turn()) {
            Ok(report) => {
                let before = std::mem::replace(&mut self.activity, changed);
                let is_over = |it: &Activity| it.dealt_game().is_some_and(|game| game.is_over());
                if is_over(&self.activity) && !is_over(&before) {
                    self.overlay.get_or_insert_with(Overlay::result);
                }
                if let Some(step) = report.step.filter(|_| before != self.activity) {
                    self.history.record(step, before);
                }
                self.outbox.notices.extend(report.notice);
            }
            Err(refusal) => self.outbox.warn(refusal.to_string()),
        }
    }

    fn travel(&mut self, is_undo: bool) {
        let (text, dealt) = (self.activity.text().to_owned(), self.activity.dealt_game().cloned());
        let (step, done, wanted) = if is_undo {
            (self.history.undo(&mut self.activity, |it| it.before_last_turn()), "Undid", "undo")
        } else {
            (self.history.redo(&mut self.activity), "Redid", "redo")
        };
        if let Some(before) = dealt {
            self.activity.note_undo(&before);
        }
        self.outbox.say(match step {
            Some(step) => format!("{done} {}.", step.name()),
            None => format!("There is nothing to {wanted}."),
        });
        if self.activity.text() != text {
            self.focus.pane = Pane::Word;
        }
    }

    fn switch(&mut self, destination: Destination) {
        let leaves_a_game = self.autosave.id().is_some()
            && self.activity.game().is_some_and(|game| !game.rows().is_empty() && !game.is_over());
        let mut resumed = None;
        let game = match &destination {
            Destination::FreeScoring => None,
            Destination::NewGame(game) => Some(game.clone()),
            Destination::SavedGame(_, SavedGame { game, this_turn, .. }) => {
                resumed = Some(*this_turn);
                let turns = counted(game.turn_count(), "turn");
                self.outbox.say(format!("Resumed after {turns}: {}.", game.scoreline()));
                Some(game.clone())
            }
            Destination::Record(record, path) => {
                self.outbox.notices.extend(describe_record(record, path));
                Some(record.game.clone().into())
            }
        };
        if leaves_a_game {
            self.outbox.say(GAME_LEFT);
        }
        self.autosave.save_clock(&self.clock, Duration::ZERO, &mut self.outbox);
        self.clock.switched(resumed);
        self.activity.switch_to(game);
        self.autosave.switched(&destination, &self.activity, &mut self.outbox);
        self.motion.switched(&self.activity);
        // A dialog holds rows and tiles of the game that it was opened on.
        (self.history, self.focus, self.overlay, self.look_up) = Default::default();
    }

    fn observe(&mut self) {
        let Self { activity, overlay, preview, outbox, .. } = self;
        self.clock.observe(activity, overlay.as_ref());
        self.autosave.observe(activity, &self.clock, self.date, outbox);
        self.words.observe(activity, outbox);
        self.best_plays.observe(activity, preview, overlay.as_ref(), &self.words, outbox);
        self.look_up.observe(preview, &self.words, outbox);
        self.reviewer.observe(activity, overlay.as_ref(), &self.words, outbox);
        self.opponent.observe(activity, &self.words, &self.motion, self.now, outbox);
        self.motion.observe(activity, self.now);
        self.setup.observe(activity, outbox);
        self.files.observe(overlay.as_ref(), outbox);
    }
}
