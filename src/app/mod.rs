//! The model of the full-screen program, and how messages change it. Nothing here does I/O.

pub(crate) mod activity;
mod command;
mod effect;
pub(crate) mod features;
mod focus;
mod history;
pub(crate) mod input;
mod message;
mod notice;
pub(crate) mod overlay;
mod task;
mod update;
pub(crate) mod widgets;

use std::time::Duration;

use activity::{Activity, Preview};
pub(crate) use command::{Command, Destination};
pub(crate) use effect::{Effect, Outbox, Setting, WriteRequest};
use features::{
    Algorithms, Autosave, BestPlays, Clock, Files, LookUp, Motion, Opponent, Reviewer, Setup,
    WordJudge,
};
pub(crate) use focus::{Focus, Pane};
use history::History;
pub(crate) use message::{Message, Target};
pub(crate) use notice::{Notice, Tone, sentence};
use overlay::Overlay;
pub(crate) use task::{Answer, Task, TaskKind, Work};
pub(crate) use update::{GAME_LEFT, update};

use crate::core::Rules;

const NEEDS_GAME: &str = "That needs a game. Ctrl+N starts one.";

/// How often a progress bar moves.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

/// Only `update` holds this mutably, and each part keeps its own fields private.
#[derive(Debug)]
pub(crate) struct App {
    pub activity: Activity,
    history: History<Activity>,
    pub focus: Focus,
    pub overlay: Option<Overlay>,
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
    pub look_up: LookUp,
    pub files: Files,
    pub reviewer: Reviewer,
    pub motion: Motion,
    pub clock: Clock,
    opponent: Opponent,
    setup: Setup,
}

/// What the key map and the dialogs may read.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub activity: &'a Activity,
    pub preview: &'a Preview,
    pub focus: Focus,
    pub algorithms: &'a Algorithms,
    pub motion: &'a Motion,
    pub words: &'a WordJudge,
    pub best_plays: &'a BestPlays,
    pub look_up: &'a LookUp,
    pub files: &'a Files,
    pub reviewer: &'a Reviewer,
    pub date: jiff::Timestamp,
}

impl App {
    /// Free scoring under these rules. `run` tells this run's games from those of any other.
    pub(crate) fn new(rules: Rules, run: String) -> Self {
        let (setup, focus, mut algorithms) =
            (Setup::new(&rules), Focus::default(), Algorithms::default());
        algorithms.include(rules.algorithm);
        let activity = Activity::new(rules);
        Self {
            preview: Preview::of(&activity, focus, algorithms.listed(), None),
            algorithms,
            setup,
            motion: Motion::default(),
            clock: Clock::default(),
            opponent: Opponent::default(),
            date: jiff::Timestamp::UNIX_EPOCH,
            activity,
            history: History::default(),
            focus,
            overlay: None,
            warned: false,
            outbox: Outbox::default(),
            now: Duration::ZERO,
            autosave: Autosave::new(run),
            words: WordJudge::default(),
            best_plays: BestPlays::default(),
            look_up: LookUp::default(),
            files: Files::default(),
            reviewer: Reviewer::default(),
        }
    }

    pub(crate) fn context(&self) -> Context<'_> {
        let Self { activity, preview, focus, algorithms, motion, words, best_plays, files, .. } =
            self;
        Context {
            activity,
            preview,
            focus: *focus,
            algorithms,
            motion,
            words,
            best_plays,
            files,
            look_up: &self.look_up,
            reviewer: &self.reviewer,
            date: self.date,
        }
    }

    /// Whether something lies over the panes and takes the keys.
    pub(crate) fn is_covered(&self) -> bool {
        self.overlay.is_some() || self.look_up.prompt().is_some()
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
