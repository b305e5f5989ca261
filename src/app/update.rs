//! One way round: a message becomes a command, the command changes the model, the preview is
//! computed, and each feature then looks at the result.

use std::mem::{replace, take};
use std::sync::Arc;
use std::time::Duration;

use super::activity::{Activity, Change, DealtChange, GameChange, Preview, RulesChange};
use super::dialogs::{Dialog, Dialogs, Editor};
use super::features::{
    AlgorithmCommand, NearQuery, Placement, PracticeNote, begin_with, describe_record,
    todays_puzzle, write_page,
};
use super::widgets::Gesture;
use super::{
    Answer, App, Command, Context, Destination, Effect, Focus, Message, Outbox, Pane, Permit,
    Request, TaskKind, Work, input,
};
use crate::formats::printable::counted;
use crate::formats::saved_game::SavedGame;

pub(crate) const GAME_LEFT: &str = "The game you left is under Recent games in the menu.";

/// Applies one message, and returns the work that it calls for.
pub(crate) fn update(app: &mut App, message: Message) -> Vec<Effect> {
    let mut next = app.receive(message);
    while let Some(command) = next {
        app.run(command);
        app.deal_a_position();
        app.algorithms.observe(app.activity.algorithm(), app.date);
        let list = app.words.list().map(Arc::as_ref);
        app.preview = Preview::of(
            app.shown(),
            app.focus,
            app.dialogs.editor().map(|editor| editor.formula()),
            list,
            app.placement.habits(),
        );
        app.observe();
        next = match app.words.game_list.take_question() {
            true => Some(Request::ConfirmList.into()),
            false => app
                .algorithms
                .catch_up(app.shown())
                .or_else(|| app.resume_the_editor())
                .or_else(|| app.opponent.take_move(&app.activity, app.now)),
        };
    }
    take(&mut app.outbox.effects)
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
            Message::Wheel(by) => return self.offer(|_| Gesture::Move(by)),
            Message::Answered => return Some(Command::NOTHING),
            Message::Run(command) => return Some(command),
            Message::Done(task, answer) => {
                return self.outbox.tasks.finish(&task).then(|| self.accept(answer));
            }
            Message::Written(request, result) => return Some(request.answered(result)),
            Message::Time(now, date) => {
                self.clock.advance(now.saturating_sub(self.now));
                (self.now, self.date) = (now, date);
                self.autosave.keep_up_with(&self.clock, &mut self.outbox);
                return self.opponent.take_move(&self.activity, now);
            }
            Message::Measured(limit) => self.dialogs.limit_scroll(limit),
            Message::Listed(names) => self.dialogs.complete_path(names),
            Message::Saved(id, game, result) => self.autosave.answered(&id, game, result),
        }
        None
    }

    /// The top dialog has the first say on an input, and the panes get what it passes on.
    fn route(&mut self, input: &Message) -> Command {
        let confirmed = take(&mut self.warned);
        let for_panes = input::command(input, self.context(), confirmed);
        let gesture = |top: &Dialog| input::gesture(input, top, &for_panes);
        self.offer(gesture).unwrap_or(for_panes)
    }

    /// `None` if no dialog takes the input.
    fn offer(&mut self, gesture: impl Fn(&Dialog) -> Gesture) -> Option<Command> {
        self.with_dialogs(|dialogs, context, _| dialogs.handle(gesture, context))
    }

    /// Lends the dialogs the rest of the model to read.
    fn with_dialogs<T>(&mut self, work: impl FnOnce(&mut Dialogs, Context, &mut Outbox) -> T) -> T {
        let (mut dialogs, mut outbox) = (take(&mut self.dialogs), take(&mut self.outbox));
        let result = work(&mut dialogs, self.context(), &mut outbox);
        (self.dialogs, self.outbox) = (dialogs, outbox);
        self.reviewed = self.dialogs.follow(&self.activity);
        result
    }

    fn accept(&mut self, answer: Answer) -> Command {
        match answer {
            Answer::File(path, opened) => {
                self.dialogs.close_progress();
                opened.map_or_else(Request::failure, |file| file.into_command(path))
            }
            Answer::Games(mut games) => {
                games.retain(|listed| Some(&listed.id) != self.autosave.id());
                Request::RecentGames(games).into()
            }
            Answer::Reopened(None) => Command::NOTHING,
            Answer::Reopened(Some(saved)) => Destination::SavedGame(saved.0, saved.1).into(),
            Answer::Standings(standings) => Request::Standings(standings).into(),
            Answer::Practice(material, warning) => {
                Command::from(Request::Practice(material.into()))
                    .then(warning.map_or(Command::NOTHING, Command::warn))
            }
            Answer::Puzzles(today, earlier) => todays_puzzle(self.context(), today, &earlier),
            Answer::Supply(game, supply) => begin_with(self.context(), game, supply),
            Answer::Words(source, loaded) => {
                self.words.loaded(source, loaded.map(|words| *words), &mut self.outbox);
                Command::NOTHING
            }
            Answer::Page(path, page) => write_page(page, path),
        }
    }

    /// The one place where a command is refused because of the mode.
    fn run(&mut self, command: Command) {
        match command.needs().map(|ability| self.shown().mode().permit(ability)) {
            Some(Permit::No(refusal)) => return self.outbox.say(refusal.to_string()),
            Some(Permit::AsHelp) => self.change(Change::Dealt(DealtChange::MarkAided)),
            Some(Permit::Yes) | None => {}
        }
        self.carry_out(command);
        self.reviewed = self.dialogs.follow(&self.activity);
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Require(_) => {}
            Command::Hint => {
                self.opponent.ask_for_hint(&self.activity, &self.words, &mut self.outbox)
            }
            Command::TodaysPuzzle => self.outbox.start(Work::FindPuzzles),
            Command::Practise => {
                self.outbox.start(Work::GatherPractice(self.activity.rules().tiles.clone()))
            }
            Command::Change(change) => self.change(change),
            Command::Focus(change) => self.focus.apply(change, &mut self.outbox),
            Command::Open(request) => self.with_dialogs(|dialogs, context, outbox| {
                dialogs.open(request, context).unwrap_or_else(|why| outbox.say(why.to_string()))
            }),
            Command::Menu(section) => {
                self.dialogs.push(Dialog::Picker(input::menu(section, self.context())))
            }
            Command::Switch(destination) => self.switch(destination),
            Command::Words(command) => self.words.run(command, &self.activity, &mut self.outbox),
            Command::File(command) => command.run(&self.activity, &self.words, &mut self.outbox),
            Command::Algorithms(command) => self.tend_algorithms(command),
            Command::NextRanking => self.best_plays.next_ranking(&self.activity),
            Command::ToggleMotion => self.motion.toggle(&mut self.outbox),
            Command::ListGames => self.outbox.start(Work::ListGames),
            Command::ShowStandings => self.outbox.start(Work::Standings),
            Command::Delete(id) => self.autosave.delete(id, &mut self.outbox),
            Command::ToggleClock => self.clock.toggle(&mut self.outbox),
            Command::Reopen(id) => self.outbox.start(Work::Reopen(id)),
            Command::Undo | Command::Redo => self.travel(matches!(command, Command::Undo)),
            Command::Warn => self.warned = true,
            Command::Say(notice) => self.outbox.notices.push(notice),
            Command::Each(commands) => commands.into_iter().for_each(|next| self.run(next)),
            Command::Repaint => self.outbox.request(Effect::Repaint),
            Command::Quit => {
                self.autosave.save_clock(&self.clock, Duration::ZERO, &mut self.outbox);
                self.outbox.request(Effect::Quit);
            }
        }
    }

    /// This comes before the preview, which must be of the new position.
    fn deal_a_position(&mut self) {
        if let Some(study) = self.dialogs.study_mut()
            && study.deal(&self.words, &mut self.outbox)
        {
            self.focus = Focus::default();
            self.reviewed = self.dialogs.follow(&self.activity);
        }
    }

    /// An earlier run's unsaved algorithm waits until the scorer is on the screen.
    fn resume_the_editor(&mut self) -> Option<Command> {
        let is_free = self.shown().game().is_none() && self.dialogs.top().is_none();
        let unsaved = is_free.then(|| self.algorithms.take_waiting())??;
        Some(
            Command::from(Request::ResumeAlgorithm(unsaved))
                .then(Command::say("Your unsaved changes are back.")),
        )
    }

    fn tend_algorithms(&mut self, command: AlgorithmCommand) {
        match command {
            AlgorithmCommand::List(files) => self.algorithms.set_files(files),
            AlgorithmCommand::Save(save) => self.outbox.request(Effect::SaveAlgorithm(save)),
            AlgorithmCommand::Delete(path) => self.outbox.request(Effect::DeleteAlgorithm(path)),
            AlgorithmCommand::Saved(path) => {
                self.dialogs = Dialogs::default();
                if let Some(saved) = self.algorithms.at(&path) {
                    self.change(Change::Rules(RulesChange::Algorithm(saved)));
                }
                self.outbox.say(format!("Saved as {}.", path.display()));
            }
        }
    }

    fn change(&mut self, change: Change) {
        let focus = self.focus;
        self.focus.is_on_new_algorithm = false;
        if change.shows_in_word_pane() {
            self.focus.pane = Pane::Word;
        }
        let change = match self.dialogs.study_mut() {
            Some(study) => match study.edit(change, focus) {
                Ok(notice) => return self.outbox.notices.extend(notice),
                Err(for_the_game) => for_the_game,
            },
            None => change,
        };
        if let (Some(review), Some(reviewed)) = (self.dialogs.review_mut(), &self.reviewed) {
            match change {
                Change::Draft(edit) if review.is_trying() || !change.shows_in_word_pane() => {
                    return self.outbox.notices.extend(review.edit_attempt(edit, reviewed, focus));
                }
                // The box is wanted for the real game, so the review ends where it was.
                _ if change.shows_in_word_pane() => {
                    let row = review.row();
                    self.dialogs = Dialogs::default();
                    self.change(Change::Game(GameChange::Browse(row)));
                }
                _ => {}
            }
        }
        let mut changed = self.activity.clone();
        match changed.apply(change, focus, self.clock.this_turn()) {
            Ok(report) => {
                let before = replace(&mut self.activity, changed);
                self.clock.follow(report.turn);
                if report.has_ended_itself {
                    self.dialogs.announce_result();
                }
                // The review hides the sheet, where a change to the game would otherwise show.
                if let (Some(step), Some(reviewed), None) =
                    (&report.step, &self.reviewed, &report.notice)
                    && reviewed.game() != self.activity.game()
                {
                    self.outbox.say(format!("Written down: {}.", step.name()));
                }
                if let Some(step) = report.step.filter(|_| before != self.activity) {
                    self.history.record(step, before);
                }
                self.outbox.notices.extend(report.notice);
            }
            Err(error) => self.outbox.warn(error.to_string()),
        }
    }

    fn travel(&mut self, is_undo: bool) {
        let before = self.activity.clone();
        let (step, done, wanted) = if is_undo {
            (self.history.undo(&mut self.activity, Activity::before_last_turn), "Undid", "undo")
        } else {
            (self.history.redo(&mut self.activity), "Redid", "redo")
        };
        self.activity.note_undo(&before);
        self.clock.follow(self.activity.keep_clocks(&before, self.clock.this_turn()));
        self.outbox.say(match step {
            Some(step) => format!("{done} {}.", step.name()),
            None => format!("There is nothing to {wanted}."),
        });
        if self.activity.text() != before.text() {
            self.focus.pane = Pane::Word;
        }
    }

    fn switch(&mut self, destination: Destination) {
        let leaves_a_game = self.autosave.id().is_some()
            && self.activity.game().is_some_and(|game| game.has_begun() && !game.is_over());
        let mut resumed = None;
        self.words.switched(&destination);
        let game = match &destination {
            Destination::FreeScoring => None,
            Destination::NewGame(game) => Some(game.clone()),
            Destination::SavedGame(_, SavedGame { game, this_turn, .. }) => {
                resumed = Some(*this_turn);
                let turns = counted(game.turns_played(), "turn");
                self.outbox.say(format!("Resumed after {turns}: {}.", game.scoreline()));
                Some(game.clone())
            }
            Destination::Record(record, path) => {
                self.outbox.notices.extend(describe_record(record, path));
                self.outbox.request(Effect::NotePractice(PracticeNote::Opened(path.clone())));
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
        self.placement = Placement::default();
        self.best_plays.switched();
        self.motion.switched(&self.activity);
        // A dialog holds rows and tiles of the game that it was opened on.
        (self.history, self.focus, self.dialogs) = Default::default();
    }

    fn observe(&mut self) {
        let Self { activity, dialogs, preview, outbox, .. } = self;
        let shown = self.reviewed.as_ref().unwrap_or(activity);
        self.clock.observe(activity, dialogs.stop_the_clock());
        self.words.observe(activity, outbox);
        self.autosave.observe(activity, &self.clock, &self.words, self.date, outbox);
        self.best_plays.observe(activity, preview, &self.words, outbox);
        self.opponent.observe(activity, &self.words, &self.motion, self.now, outbox);
        self.placement.observe(activity, shown, &self.words, outbox);
        self.motion.observe(activity, self.now);
        self.setup.observe(activity, outbox);
        self.algorithms.remember(dialogs.editor().and_then(Editor::unsaved), outbox);
        self.with_dialogs(Dialogs::observe);
        self.near_words.ask(NearQuery::new(self.context(), self.warned), &mut self.outbox);
        let wanted = self.words_in_view();
        self.meaning.observe(wanted, &self.words, &self.preview.rules.tiles, &mut self.outbox);
    }
}
