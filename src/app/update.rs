//! One way round: a message becomes a command, the command changes the model, the preview is
//! computed, and each feature then looks at the result.

use std::mem::{replace, take};
use std::sync::Arc;
use std::time::Duration;

use super::dialogs::{Dialog, Dialogs, Editor, Page};
use super::features::{
    AlgorithmCommand, Errand, NearQuery, Placement, begin_with, describe_record, note_listed_words,
    todays_puzzle,
};
use super::history::{History, Step};
use super::screens::{
    Base, Change, Changed, DealtChange, PracticeNote, Preview, RulesChange, Screen, Visit,
};
use super::widgets::{Gesture, Keys, Popup};
use super::{
    App, Command, Context, Destination, Effect, Focus, Message, Outbox, PageKind, Pane, Permit,
    Request, StoreWork, input, unusual_rules,
};
use crate::formats::printable::counted;
use crate::formats::saved_game::SavedGame;

pub(crate) const GAME_LEFT: &str = "The game you left is under Recent games in the menu.";

/// Applies one message, and returns the work that it calls for.
pub(crate) fn update(app: &mut App, message: Message) -> Vec<Effect> {
    let mut next = app.receive(message);
    while let Some(command) = next {
        app.run(command);
        app.prepare();
        let (formula, list) =
            (app.editor().map(Editor::formula), app.words.list().map(Arc::as_ref));
        let (habits, algorithms) = (app.placement.habits(), app.algorithms.listed());
        let preview = Preview::of(app.shown(), app.focus, formula, list, habits, algorithms);
        let before = replace(&mut app.preview, preview);
        app.observe(&before);
        next = app.next_command();
    }
    take(&mut app.outbox.effects)
}

impl App {
    /// `None` if the message has been dealt with, and nothing else depends on it.
    fn receive(&mut self, message: Message) -> Option<Command> {
        match message {
            Message::Key(_) | Message::Paste(_) | Message::Click(_) | Message::RightClick(_) => {
                self.outbox.notices.clear();
                self.motion.stop();
                self.errands.abandon_listing();
                return Some(self.route(&message));
            }
            Message::Wheel(by) => return self.offer(&Command::NOTHING, |_, _| Gesture::Move(by)),
            Message::Answered => {
                self.words.receive(&mut self.outbox);
                self.autosave.receive();
                return Some(Command::Each(
                    [self.errands.finished(), self.dialogs.finished()].concat(),
                ));
            }
            Message::Run(command) => return Some(command),
            Message::Written(request, result) => return Some(request.answered(result)),
            Message::Time(now, date) => {
                self.clock.advance(now.saturating_sub(self.now), &mut self.outbox);
                (self.now, self.date) = (now, date);
                self.autosave.save_clock_if_due(&self.clock, &mut self.outbox);
                return self.opponent.take_move(self.screen.base().shown(), &self.motion, now);
            }
            Message::Measured(limit) => self.dialogs.limit_scroll(limit),
            Message::Saved(id, game, result) => self.autosave.answered(&id, game, result),
        }
        None
    }

    fn route(&mut self, input: &Message) -> Command {
        let confirmed = take(&mut self.warned);
        let for_panes = input::command(input, self.context(), confirmed);
        let gesture = |keys, reopens| input::gesture(input, keys, &for_panes, reopens);
        self.offer(&for_panes, gesture).unwrap_or(for_panes)
    }

    /// The top dialog has the first say on an input, or with none the screen. `None` leaves it to the panes.
    fn offer(
        &mut self,
        for_panes: &Command,
        gesture: impl Fn(Keys, bool) -> Gesture,
    ) -> Option<Command> {
        let to_dialog = |top: &dyn Popup, context: Context| {
            gesture(
                top.keys(context),
                matches!(for_panes, Command::Open(it) if top.is_closed_by(it)),
            )
        };
        let taken = self.with_dialogs(|dialogs, context, _| dialogs.handle(to_dialog, context));
        if taken.is_some() || self.dialogs.top().is_some() {
            return taken;
        }
        let gesture =
            gesture(self.screen.keys()?, matches!(for_panes, Command::Visit(Visit::Review)));
        self.screen.handle(
            &gesture,
            &self.preview,
            self.focus,
            self.ranking(),
            &self.words.lexicon(),
        )
    }

    /// Lends the dialogs the rest of the model to read.
    fn with_dialogs<T>(&mut self, work: impl FnOnce(&mut Dialogs, Context, &mut Outbox) -> T) -> T {
        let (mut dialogs, mut outbox) = (take(&mut self.dialogs), take(&mut self.outbox));
        let result = work(&mut dialogs, self.context(), &mut outbox);
        (self.dialogs, self.outbox) = (dialogs, outbox);
        result
    }

    /// The one place where a command is refused because of the mode.
    fn run(&mut self, command: Command) {
        match command.needs().map(|ability| self.shown().mode().permit(ability)) {
            Some(Permit::No(refusal)) => return self.outbox.say(refusal.to_string()),
            Some(Permit::AsHelp) => self.change(Change::Dealt(DealtChange::MarkAided)),
            Some(Permit::Yes) | None => {}
        }
        self.carry_out(command);
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Require(_) => {}
            Command::Hint => self.opponent.ask_for_hint(&self.words, &mut self.outbox),
            Command::Change(change) => self.change(change),
            Command::Focus(change) => {
                let has_board = self.shown().has_board();
                self.focus.apply(change, has_board, &mut self.outbox)
            }
            Command::Open(request) => self.open(request),
            Command::Menu(section) => self.dialogs.push(input::menu(section, self.context())),
            Command::Switch(destination) => self.switch(destination),
            // A dialog holds rows and tiles of the board that it was opened on.
            Command::Visit(visit) => match self.screen.visit(visit) {
                Ok(()) => self.dialogs = Dialogs::default(),
                Err(why) => self.outbox.say(why.to_string()),
            },
            Command::Words(command) => {
                self.words.run(command, self.screen.base().shown(), &mut self.outbox)
            }
            Command::Write(file) => self.outbox.push(Effect::Write(file)),
            Command::Algorithms(command) => self.run_algorithm_command(command),
            Command::Errand(errand) => self.start(errand),
            Command::BeginDealt(game, supply) => self.run(begin_with(self.context(), game, supply)),
            Command::BeginPuzzle(today, earlier) => {
                self.run(todays_puzzle(self.context(), today, &earlier))
            }
            Command::NotePractice(note) => self.outbox.push(StoreWork::NotePractice(note)),
            Command::ChoosePupil => match self.screen.practice() {
                Some(practice) => self.open(practice.pupil_picker()),
                None => self.run(Errand::Practice.into()),
            },
            Command::NextRanking => self.best_plays.next_ranking(self.screen.base().shown()),
            Command::ToggleMotion => self.motion.toggle(&mut self.outbox),
            Command::Delete(id) => self.autosave.delete(id, &mut self.outbox),
            Command::ToggleClock => self.clock.toggle(&mut self.outbox),
            Command::Undo => self.restore("undo", "Undid", |history, base| {
                history.undo(base, Base::before_last_turn)
            }),
            Command::Redo => self.restore("redo", "Redid", History::redo),
            Command::Warn => self.warned = true,
            Command::Say(notice) => self.outbox.notices.push(notice),
            Command::Each(commands) => commands.into_iter().for_each(|next| self.run(next)),
            Command::Repaint => self.outbox.push(Effect::Repaint),
            Command::Quit => {
                self.autosave.save_clock(&self.clock, Duration::ZERO, &mut self.outbox);
                self.outbox.push(Effect::Quit);
            }
        }
    }

    fn open(&mut self, request: Request) {
        // The result is of the whole game, and a review would have it show one moment.
        if let Request::Page(PageKind::Result) = request {
            self.screen.close();
        }
        self.with_dialogs(|dialogs, context, outbox| match Dialog::open(request, context, outbox) {
            Ok(dialog) => dialogs.push(dialog),
            Err(why) => outbox.say(why.to_string()),
        })
    }

    fn start(&mut self, errand: Errand) {
        let mut errands = take(&mut self.errands);
        let effect = errands.start(errand, self.context(), self.autosave.id().cloned());
        self.errands = errands;
        self.outbox.effects.extend(effect);
    }

    /// What the model does next of its own accord.
    fn next_command(&mut self) -> Option<Command> {
        if self.words.game_list.should_ask() {
            return Some(Request::ConfirmList.into());
        }
        // An earlier run's unsaved algorithm waits until the scorer is on the screen.
        if matches!(self.screen, Screen::Base(Base::Scorer(_)))
            && self.dialogs.top().is_none()
            && let Some(unsaved) = self.algorithms.take_waiting()
        {
            let resume = Command::from(Request::ResumeAlgorithm(unsaved));
            return Some(resume.then(Command::say("Your unsaved changes are back.")));
        }
        let base = self.screen.base().shown();
        self.algorithms
            .follow_edited_file(self.shown())
            .or_else(|| note_listed_words(self.best_plays_dialog()?.analysis()?, self.context()))
            .or_else(|| self.opponent.take_move(base, &self.motion, self.now))
    }

    fn run_algorithm_command(&mut self, command: AlgorithmCommand) {
        match command {
            AlgorithmCommand::List(files) => self.algorithms.set_files(files),
            AlgorithmCommand::Save(save) => self.outbox.push(Effect::SaveAlgorithm(save)),
            AlgorithmCommand::Delete(path) => self.outbox.push(Effect::DeleteAlgorithm(path)),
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
        let (focus, before) = (self.focus, self.screen.base().clone());
        self.focus.is_on_new_algorithm = false;
        if change.shows_in_word_pane() {
            self.focus.pane = Pane::Word;
        }
        let report = match self.screen.apply(change, focus, self.clock.this_turn()) {
            Ok(report) => report,
            Err(error) => return self.outbox.warn(error.to_string()),
        };
        if report.has_ended_itself
            && let Screen::Base(_) = self.screen
        {
            self.dialogs.announce(Page::new(PageKind::Result));
        }
        if let Some(step) = report.step.filter(|_| before != *self.screen.base()) {
            self.history.record(step, before);
        }
        self.outbox.notices.extend(report.notice);
        self.outbox.changed.extend(report.changed);
    }

    fn restore(
        &mut self,
        verb: &str,
        done: &str,
        step: impl FnOnce(&mut History<Base>, &mut Base) -> Option<Step>,
    ) {
        let (step, changed) = self.screen.change_base(|base| {
            let replaced = base.clone();
            (step(&mut self.history, base), base.restored(&replaced, self.clock.this_turn()))
        });
        self.outbox.say(match step {
            Some(step) => format!("{done} {}.", step.name()),
            None => format!("There is nothing to {verb}."),
        });
        if changed.contains(&Changed::Text) {
            self.focus.pane = Pane::Word;
        }
        self.outbox.changed.extend(changed);
    }

    fn switch(&mut self, destination: Destination) {
        let leaves_a_game = self.autosave.id().is_some()
            && self
                .screen
                .base()
                .shown()
                .game
                .is_some_and(|game| game.has_begun() && !game.is_over());
        let mut resumed = None;
        self.words.switched(&destination);
        let game = match &destination {
            Destination::FreeScoring => None,
            Destination::NewGame(game) => {
                self.outbox.changed.push(Changed::Game);
                Some(game.clone())
            }
            Destination::SavedGame(_, SavedGame { game, this_turn, .. }) => {
                resumed = Some(*this_turn);
                let turns = counted(game.turns_played(), "turn");
                self.outbox.say(format!("Resumed after {turns}: {}.", game.scoreline()));
                Some(game.clone())
            }
            Destination::Record(record, path) => {
                self.outbox.notices.extend(describe_record(record, path));
                self.outbox.push(StoreWork::NotePractice(PracticeNote::Opened(path.clone())));
                Some(record.game.clone().into())
            }
        };
        let under_way = game.as_ref().filter(|game| !game.is_over());
        if let Some(unusual) = under_way.and_then(|game| unusual_rules(game.rules())) {
            self.outbox.say(format!("This game is {unusual}."));
        }
        if leaves_a_game {
            self.outbox.say(GAME_LEFT);
        }
        self.autosave.save_clock(&self.clock, Duration::ZERO, &mut self.outbox);
        self.clock.switched(resumed);
        self.screen.close();
        self.screen.change_base(|base| base.switch_to(game));
        self.autosave.switched(&destination, self.screen.shown(), &mut self.outbox);
        self.setup.note_language(self.screen.shown());
        self.opponent.forget_the_hint();
        self.placement = Placement::default();
        self.best_plays.switched();
        self.motion.stop();
        // A dialog holds rows and tiles of the game that it was opened on.
        (self.history, self.focus, self.dialogs) = Default::default();
    }

    /// Brings up to date what the preview is computed from.
    fn prepare(&mut self) {
        self.words.observe(self.screen.base().shown(), &mut self.outbox);
        self.words.observe_names(&self.screen, &mut self.outbox);
        self.algorithms.observe(self.screen.base().shown().algorithm, self.date);
        if self.screen.deal(&self.words.lexicon(), &mut self.outbox) {
            self.focus = Focus::default();
            self.words.observe_names(&self.screen, &mut self.outbox);
        }
        self.screen.observe(self.ranking(), &self.words.lexicon(), &mut self.outbox);
        if self.focus.pane == Pane::Board && !self.shown().has_board() {
            self.focus.pane = Pane::Word;
        }
    }

    /// The features look at the scorer or the game, even while a review or a study hides it.
    fn observe(&mut self, before: &Preview) {
        let (base, outbox) = (self.screen.base().shown(), &mut self.outbox);
        for changed in take(&mut outbox.changed) {
            self.clock.follow(changed);
            // The set-up stores the recent words, so it comes before the autosave that waits for them.
            self.setup.follow(changed, base, &self.algorithms, outbox);
            self.autosave.follow(changed, base, &self.clock, &self.words, self.date, outbox);
            self.motion.follow(changed, base, before, self.now);
            self.opponent.forget_the_hint();
        }
        let is_hidden = matches!(self.screen, Screen::Study(_)) || base.is_covered;
        self.clock.observe(base, is_hidden || self.dialogs.any(|it| it.stops_the_clock()));
        self.autosave.save_clock_if_due(&self.clock, outbox);
        self.best_plays.observe(base, &self.preview, &self.words, outbox);
        self.opponent.observe(base, &self.words, outbox);
        self.placement.observe(&self.screen, &self.words, outbox);
        self.algorithms.remember(self.editor().and_then(Editor::unsaved), &mut self.outbox);
        self.with_dialogs(Dialogs::observe);
        self.near_words.ask(NearQuery::new(self.context(), self.warned), &mut self.outbox);
        let wanted = self.words_in_view();
        let game = self.screen.shown().game.map(AsRef::as_ref);
        self.meaning.observe(
            wanted,
            game,
            &self.words,
            &self.preview.rules.tiles,
            &mut self.outbox,
        );
    }
}
