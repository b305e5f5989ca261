//! The model of the full-screen program, and how messages change it. Nothing here does I/O.

pub(crate) mod activity;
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
mod task;
mod update;
pub(crate) mod widgets;

use std::sync::Arc;
use std::time::Duration;

use activity::{Activity, Preview};
pub(crate) use command::{Command, Destination};
use dialogs::{Dialog, Dialogs};
pub(crate) use effect::{Effect, MayReplace, Outbox, Setting, WriteRequest};
use features::{
    Algorithms, Autosave, BestPlays, Clock, Meaning, Motion, NearQuery, Opponent, Placement, Setup,
    WordJudge, WordsInView,
};
pub(crate) use focus::{Focus, Pane};
use history::History;
pub(crate) use job::{Job, Query, Worker};
pub(crate) use message::{Message, Target};
pub(crate) use mode::{Ability, Kind, Mode, Moment, Permit, Refusal, Stage};
pub(crate) use notice::{Notice, Tone, sentence};
pub(crate) use request::{PageKind, PathPurpose, Request};
pub(crate) use task::{Answer, Task, TaskKind, Work};
pub(crate) use update::{GAME_LEFT, update};

use widgets::ListedMove;

use crate::core::analysis::{Candidate, Ranking};
use crate::core::{Rules, ScoredPlay, TileSet};
use crate::formats::dictionary::Dictionary;

/// How often a progress bar moves.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

/// Only `update` holds this mutably, and each part keeps its own fields private.
#[derive(Debug)]
pub(crate) struct App {
    activity: Activity,
    /// While a review or a study is open, the activity as it looks from there. It is derived, like the preview.
    reviewed: Option<Activity>,
    history: History<Activity>,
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
    pub near_words: Job<NearQuery>,
    pub motion: Motion,
    pub clock: Clock,
    opponent: Opponent,
    placement: Placement,
    setup: Setup,
}

/// What the settings and the arguments decide before the first frame.
#[derive(Default)]
pub(crate) struct Preferences {
    pub dictionary: Arc<Dictionary>,
    pub has_motion: bool,
    pub hides_marks: bool,
    pub allows_offensive: bool,
    /// The layout was named for this launch only.
    pub borrows_layout: bool,
    /// The tiles for a new game, if the user has shown which they want.
    pub language: Option<TileSet>,
    /// The system's, such as `de-AT`.
    pub locale: Option<String>,
    /// What an earlier run left in the editor.
    pub unsaved_algorithm: Option<features::UnsavedAlgorithm>,
}

/// What the key map and the dialogs may read.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    /// As the panes show it.
    pub activity: &'a Activity,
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
        let activity = Activity::new(rules);
        let placement = Placement::default();
        Self {
            preview: Preview::of(&activity, focus, None, None, placement.habits()),
            placement,
            algorithms,
            setup,
            motion: Motion::new(preferences.has_motion),
            clock: Clock::default(),
            opponent: Opponent::default(),
            date: jiff::Timestamp::UNIX_EPOCH,
            activity,
            history: History::default(),
            focus,
            reviewed: None,
            dialogs: Dialogs::default(),
            warned: false,
            outbox: Outbox::default(),
            now: Duration::ZERO,
            autosave: Autosave::new(run),
            words: WordJudge::new(preferences),
            best_plays: BestPlays::default(),
            meaning: Meaning::default(),
            near_words: Job::default(),
        }
    }

    /// The activity as the panes show it.
    pub(crate) fn shown(&self) -> &Activity {
        self.reviewed.as_ref().unwrap_or(&self.activity)
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let Self { preview, algorithms, motion, words, best_plays, setup, .. } = self;
        let (activity, focus, date) = (self.shown(), self.focus, self.date);
        Context { activity, preview, focus, algorithms, motion, words, best_plays, setup, date }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        self.best_plays.ranking(&self.activity)
    }

    /// The row that is chosen in a list of best moves.
    pub(crate) fn listed_move(&self) -> Option<ListedMove<'_>> {
        self.dialogs.covering().rev().find_map(|dialog| match dialog {
            Dialog::BestPlays(prompt) => Some(prompt.cursor.listed(prompt.analysis()?)),
            Dialog::Review(review) => Some(review.cursor.listed(review.answer(self.ranking())?)),
            Dialog::Study(study) => Some(study.exercise()?.listed_move()),
            _ => None,
        })?
    }

    /// The play of that row, which the board shows.
    pub(crate) fn suggested(&self) -> Option<&ScoredPlay> {
        self.listed_move()?.action().play()
    }

    /// The best move of the earlier turn that is shown.
    pub(crate) fn best_move(&self) -> Option<&Candidate> {
        let in_review = self.dialogs.covering().find_map(|dialog| match dialog {
            Dialog::Review(review) => Some(review.answer(self.ranking())),
            _ => None,
        });
        in_review.map_or(self.best_plays.best(), |answer| answer?.candidates.first())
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
                && self.reviewed.is_none() =>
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
        let progress = self.outbox.tasks.is_reading_a_file().then(|| self.now + PROGRESS_INTERVAL);
        let second = self.clock.until_next_second().map(|wait| self.now + wait);
        [progress, second, self.motion.next_frame(self.now), self.opponent.next_wake()]
            .into_iter()
            .flatten()
            .min()
    }
}

#[cfg(test)]
mod tests;
