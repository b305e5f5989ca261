//! The model of the full-screen program, and how messages change it. Nothing here does I/O.

mod action;
mod bindings;
pub(crate) mod dialog;
mod effect;
mod entry;
mod history;
mod intent;
mod judge;
mod key;
mod keymap;
mod message;
mod notice;
mod opening;
mod premiums;
mod reading;
mod review;
mod saves;
mod search;
mod status;
mod table;
mod text_line;
mod turns;
mod update;

use std::borrow::Cow;

pub(crate) use action::Action;
pub(crate) use bindings::{BINDINGS, Place};
use dialog::Dialog;
pub(crate) use effect::{Effect, FileKind, Job, WordSource, WriteRequest};
use entry::Entry;
use history::History;
pub(crate) use intent::Intent;
use judge::Judge;
pub(crate) use key::Key;
pub(crate) use keymap::{Hint, hints};
pub(crate) use message::{Message, Opened, ShelvedGame, Target, WriteOutcome};
pub(crate) use notice::{Notice, Tone, sentence};
pub(crate) use opening::file_name;
pub(crate) use reading::{Preview, Reading};
pub(crate) use review::Viewing;
pub(crate) use saves::GameId;
use saves::Saves;
pub(crate) use search::Query;
use search::Search;
pub(crate) use table::GAME_SHELVED;
use table::Table;
pub(crate) use text_line::{MOST_GRAPHEMES, TextLine};
pub(crate) use update::update;

use crate::core::game::Game;
use crate::core::{Algorithm, Board, Points, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pane {
    Word,
    Board,
    Algorithm,
}

impl Pane {
    fn next(self) -> Self {
        match self {
            Self::Word => Self::Board,
            Self::Board => Self::Algorithm,
            Self::Algorithm => Self::Word,
        }
    }
}

/// A word in the recent list of free scoring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptWord {
    pub text: String,
    pub points: Points,
    pub algorithm: &'static Algorithm,
}

#[derive(Debug)]
pub(crate) struct App {
    table: Table,
    /// The one picked in the pane. A game may be scored by another.
    pub algorithm: &'static Algorithm,
    pub focus: Pane,
    pub entry: Entry,
    pub cursor: Square,
    pub symmetry: bool,
    pub recent: Vec<KeptWord>,
    pub viewing: Viewing,
    /// Enter has been pressed on the word as it stands, and was warned or refused.
    pub insisted: bool,
    pub dialog: Option<Dialog>,
    /// Shown until the next key.
    pub notices: Vec<Notice>,
    pub judge: Judge,
    pub saves: Saves,
    search: Option<Search>,
    history: History,
    jobs: u64,
    outbox: Vec<Effect>,
}

impl App {
    /// Free scoring under these rules. `run` tells this run's games from those of any other.
    pub(crate) fn new(rules: Rules, run: String) -> Self {
        Self {
            algorithm: rules.algorithm,
            table: Table::Free(rules),
            focus: Pane::Word,
            entry: Entry::default(),
            cursor: Square::CENTRE,
            symmetry: false,
            recent: Vec::new(),
            viewing: Viewing::Latest,
            insisted: false,
            dialog: None,
            notices: Vec::new(),
            judge: Judge::default(),
            saves: Saves::new(run),
            search: None,
            history: History::default(),
            jobs: 0,
            outbox: Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.table.game().map(|game| &**game)
    }

    /// The table's tiles and layout, under the picked algorithm.
    pub(crate) fn rules(&self) -> Rules {
        Rules { algorithm: self.algorithm, ..self.table.rules().clone() }
    }

    /// The board that the word in the box would be played on.
    pub(crate) fn board(&self) -> Cow<'_, Board> {
        match (self.game(), self.viewing.index()) {
            (None, _) => Cow::Owned(Board::EMPTY),
            (Some(game), None) => Cow::Borrowed(game.board()),
            (Some(game), Some(index)) => Cow::Owned(game.board_before(index)),
        }
    }

    /// Whether a progress bar is on the screen.
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Busy(_))) || self.judge.reading().is_some()
    }

    fn request(&mut self, effect: Effect) {
        self.outbox.push(effect);
    }

    fn new_job(&mut self) -> Job {
        self.jobs += 1;
        Job(self.jobs)
    }
}

#[cfg(test)]
mod tests;
