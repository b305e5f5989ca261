//! The model of the full-screen program, and how messages change it. Nothing here does I/O.

mod command;
pub(crate) mod dialogs;
mod effect;
pub(crate) mod features;
mod focus;
mod history;
pub(crate) mod input;
mod job;
pub(crate) mod key;
mod message;
mod mode;
mod notice;
mod request;
pub(crate) mod screens;
mod update;
pub(crate) mod widgets;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use command::{Command, Destination};
use dialogs::{Dialog, Dialogs, Editor, RackPrompt};
pub(crate) use effect::{Effect, FileWrite, MayReplace, Outbox, Setting, StoreWork};
use features::{
    Algorithms, Autosave, BestPlays, Clock, Errands, Meaning, Motion, NearQuery, Opponent,
    Placement, Setup, WordJudge, WordsInView,
};
pub(crate) use focus::{Focus, Pane};
use history::History;
pub(crate) use job::{Job, Query, QueryJob, Reply, Worker};
pub(crate) use message::{Message, Target};
pub(crate) use mode::{Ability, Kind, Mode, Moment, Permit, Refusal, Stage};
pub(crate) use notice::{Notice, Tone, sentence, unusual_rules};
pub(crate) use request::{PageKind, PathPurpose, Request};
use screens::{Base, Preview, Scorer, Screen, Shown};
pub(crate) use update::{GAME_LEFT, update};

use widgets::{Keys, ListedMove};

use crate::core::analysis::{Candidate, Ranking};
use crate::core::{Rules, ScoredPlay, TileSet};
use crate::formats::dictionary::Dictionary;

/// How often a progress bar moves.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

/// Only `update` holds this mutably, and each part keeps its own fields private.
pub(crate) struct App {
    pub screen: Screen,
    history: History<Base>,
    pub focus: Focus,
    pub dialogs: Dialogs,
    pub preview: Preview,
    /// The last input was an Enter that drew a warning, so another Enter confirms it.
    pub warned: bool,
    pub outbox: Outbox,
    /// The time since launch.
    pub now: Duration,
    date: jiff::Timestamp,
    pub algorithms: Algorithms,
    pub autosave: Autosave,
    pub words: WordJudge,
    pub best_plays: BestPlays,
    pub meaning: Meaning,
    pub near_words: QueryJob<NearQuery>,
    pub motion: Motion,
    pub clock: Clock,
    opponent: Opponent,
    placement: Placement,
    errands: Errands,
    setup: Setup,
}

/// What the settings and the arguments decide before the first frame.
#[derive(Default)]
pub(crate) struct Preferences {
    pub dictionary: Arc<Dictionary>,
    pub has_motion: bool,
    pub hides_marks: bool,
    pub allows_offensive: bool,
    /// A word list was named for this launch, and wins over any that a record names.
    pub has_given_words: bool,
    /// The layout was named for this launch only.
    pub borrows_layout: bool,
    /// The tiles for a new game, if the user has shown which they want.
    pub language: Option<TileSet>,
    /// The system's, such as `de-AT`.
    pub locale: Option<String>,
    /// The latest first.
    pub recent_words: Vec<String>,
    /// What an earlier run left in the editor.
    pub unsaved_algorithm: Option<features::UnsavedAlgorithm>,
}

/// What the key map and the dialogs may read.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub shown: Shown<'a>,
    pub preview: &'a Preview,
    pub focus: Focus,
    pub algorithms: &'a Algorithms,
    pub motion: &'a Motion,
    pub words: &'a WordJudge,
    pub best_plays: &'a BestPlays,
    pub setup: &'a Setup,
    pub date: jiff::Timestamp,
}

impl App {
    /// Free scoring under these rules. `run` tells this run's games from those of any other.
    pub(crate) fn new(rules: Rules, run: String, mut preferences: Preferences) -> Self {
        let setup = Setup::new(&rules, &preferences);
        let (focus, algorithms) = (
            Focus::default(),
            Algorithms::new(rules.algorithm(), preferences.unsaved_algorithm.take()),
        );
        let screen = Screen::Base(Base::Scorer(Scorer::new(rules, &preferences.recent_words)));
        let placement = Placement::default();
        Self {
            preview: Preview::of(screen.shown(), focus, None, None, placement.habits(), &[]),
            placement,
            algorithms,
            setup,
            motion: Motion::new(preferences.has_motion),
            clock: Clock::default(),
            opponent: Opponent::default(),
            date: jiff::Timestamp::UNIX_EPOCH,
            screen,
            errands: Errands::default(),
            history: History::default(),
            focus,
            dialogs: Dialogs::default(),
            warned: false,
            outbox: Outbox::default(),
            now: Duration::ZERO,
            autosave: Autosave::new(run),
            words: WordJudge::new(preferences),
            best_plays: BestPlays::default(),
            meaning: Meaning::default(),
            near_words: QueryJob::default(),
        }
    }

    pub(crate) fn shown(&self) -> Shown<'_> {
        self.screen.shown()
    }

    /// The keys of the top dialog, or of a screen's list of moves. Otherwise the panes have the keys.
    pub(crate) fn keys(&self) -> Option<Keys> {
        let of_dialog = self.dialogs.top().map(|top| top.popup().keys(self.context()));
        of_dialog.or(self.screen.keys().filter(|_| self.screen.is_listing()))
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        self.dialogs.all().iter().find_map(|dialog| {
            if let Dialog::Editor(editor) = dialog { Some(&**editor) } else { None }
        })
    }

    /// Whether an answer is on its way that decides what the next key means.
    pub(crate) fn holds_input(&self) -> bool {
        self.errands.are_running()
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let Self { preview, algorithms, motion, words, best_plays, setup, .. } = self;
        let (shown, focus, date) = (self.shown(), self.focus, self.date);
        Context { shown, preview, focus, algorithms, motion, words, best_plays, setup, date }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        self.best_plays.ranking(self.screen.base().shown())
    }

    /// The row that is chosen in a list of best moves.
    pub(crate) fn listed_move(&self) -> Option<ListedMove<'_>> {
        let in_dialog = self.best_plays_dialog().and_then(|it| it.cursor.listed(it.analysis()?));
        in_dialog.or_else(|| self.screen.listed_move(self.ranking()))
    }

    fn best_plays_dialog(&self) -> Option<&RackPrompt> {
        self.dialogs.all().iter().find_map(|dialog| {
            if let Dialog::BestPlays(prompt) = dialog { Some(&**prompt) } else { None }
        })
    }

    /// The play of that row, which the board shows.
    pub(crate) fn suggested(&self) -> Option<&ScoredPlay> {
        self.listed_move()?.action().play()
    }

    /// The best move of the earlier turn that is shown.
    pub(crate) fn best_move(&self) -> Option<&Candidate> {
        match &self.screen {
            Screen::Review(review) => review.best(self.ranking()),
            Screen::Base(_) | Screen::Study(_) => self.best_plays.best(self.words.stand_in()),
        }
    }

    /// The words on the screen whose meaning may be wanted.
    fn words_in_view(&self) -> Option<WordsInView> {
        match (self.dialogs.top(), self.suggested(), self.preview.word()) {
            (Some(Dialog::LookUp(asked)), ..) => {
                asked.word(&self.preview.rules.tiles).map(WordsInView::LookedUp)
            }
            (Some(Dialog::Picker(picker)), ..) => picker.about.as_ref().map(WordsInView::of),
            (_, Some(play), _) => Some(WordsInView::of(play)),
            // People know the words that they type, unless a hint typed one for them.
            (.., Some(typed)) => typed
                .scored()
                .filter(|&play| self.opponent.hinted() == Some(play))
                .map(WordsInView::of),
            // At a table without marks, a meaning would give away that the word is good.
            _ if !self.words.shows_marks()
                && self.shown().permits(Ability::EditTurns)
                && matches!(self.screen, Screen::Base(_)) =>
            {
                None
            }
            _ => {
                let shown = self.shown();
                shown
                    .browsed()
                    .map(|(_, row)| row)
                    .or(shown.latest())?
                    .play
                    .as_ref()
                    .map(WordsInView::of)
            }
        }
    }

    /// When the screen next changes by itself, as a time since launch.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let progress = (self.words.progress().is_some()
            || self.dialogs.any(|it| it.progress().is_some()))
        .then(|| self.now + PROGRESS_INTERVAL);
        let second = self.clock.until_next_second().map(|wait| self.now + wait);
        [progress, second, self.motion.next_frame(self.now)].into_iter().flatten().min()
    }
}

#[cfg(test)]
mod tests;
