//! The algorithms in the picker: the built-in ones, the user's folder, and any loaded from elsewhere.

use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::app::focus::FocusChange;
use crate::app::screens::{RulesChange, Shown};
use crate::app::widgets::round;
use crate::app::{Command, Context, Outbox, StoreWork};
use crate::core::{ALGORITHMS, Algorithm};

/// An algorithm that stays picked for less time than this was only scrolled past.
const REST: SignedDuration = SignedDuration::from_secs(1);

pub(crate) type AlgorithmFile = (PathBuf, &'static Algorithm);

#[derive(Clone, Debug)]
pub(crate) enum AlgorithmCommand {
    /// What the folder holds now.
    List(Vec<AlgorithmFile>),
    Save(AlgorithmSave),
    Saved(PathBuf),
    Delete(PathBuf),
}

/// A file to write in the folder, perhaps in place of one that is there.
#[derive(Clone, Debug)]
pub(crate) struct AlgorithmSave {
    pub name: String,
    pub text: String,
    pub replacing: Option<PathBuf>,
    /// The text that the replaced file must still have, unless the user has agreed to lose it.
    pub expected: Option<String>,
}

/// Changes in the editor. They are remembered, so that the next launch can go on with them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnsavedAlgorithm {
    /// As it was typed, so it may be one that cannot be saved.
    pub name: String,
    /// The text of an algorithm's file.
    pub text: String,
    /// The file that was being changed, unless the algorithm is a new one.
    pub path: Option<PathBuf>,
    /// The text of that file when the changes began.
    pub original: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Algorithms {
    files: Vec<AlgorithmFile>,
    /// What files of the folder held before they were changed or deleted.
    former: Vec<AlgorithmFile>,
    /// Algorithms from outside the folder: from a flag, a saved game or another file.
    guests: Vec<&'static Algorithm>,
    listed: Vec<&'static Algorithm>,
    /// The picked algorithm, and when it was picked.
    picked: Option<(&'static Algorithm, Timestamp)>,
    /// The last algorithm that stayed picked for at least `REST`.
    rested_on: Option<&'static Algorithm>,
    unsaved: Option<UnsavedAlgorithm>,
    /// The unsaved changes are an earlier run's, and the editor has not opened on them yet.
    is_unsaved_waiting: bool,
}

impl Algorithms {
    pub(in crate::app) fn new(
        first: &'static Algorithm,
        unsaved: Option<UnsavedAlgorithm>,
    ) -> Self {
        let is_unsaved_waiting = unsaved.is_some();
        let mut algorithms = Self { unsaved, is_unsaved_waiting, ..Self::default() };
        algorithms.include(first);
        algorithms
    }

    pub(crate) fn listed(&self) -> &[&'static Algorithm] {
        &self.listed
    }

    /// Its place in the picker, or the first place if it is not listed.
    pub(crate) fn number_of(&self, algorithm: &Algorithm) -> usize {
        self.listed.iter().position(|&listed| listed == algorithm).unwrap_or(0)
    }

    pub(crate) fn path_of(&self, algorithm: &Algorithm) -> Option<&Path> {
        self.files.iter().find(|(_, own)| *own == algorithm).map(|(path, _)| path.as_path())
    }

    pub(in crate::app) fn at(&self, path: &Path) -> Option<&'static Algorithm> {
        self.files.iter().find(|(own, _)| own == path).map(|&(_, algorithm)| algorithm)
    }

    /// The algorithm as its file has it now, or Scrabble if the file has gone.
    fn latest(&self, algorithm: &'static Algorithm) -> &'static Algorithm {
        match self.former.iter().rfind(|(_, former)| *former == algorithm) {
            Some((path, _)) if self.path_of(algorithm).is_none() => {
                self.at(path).unwrap_or(Algorithm::scrabble())
            }
            _ => algorithm,
        }
    }

    /// Free scoring follows its algorithm's file. A game keeps the rule that it has.
    pub(in crate::app) fn follow_edited_file(&self, shown: Shown) -> Option<Command> {
        let latest = self.latest(shown.algorithm);
        (shown.game.is_none() && latest != shown.algorithm)
            .then(|| RulesChange::Algorithm(latest).into())
    }

    /// New files go last until the next launch, so that no number changes in front of the user.
    pub(in crate::app) fn set_files(&mut self, mut files: Vec<AlgorithmFile>) {
        let place = |path: &PathBuf| self.files.iter().position(|(known, _)| known == path);
        files.sort_by_key(|(path, _)| place(path).unwrap_or(usize::MAX));
        let before = std::mem::replace(&mut self.files, files);
        self.former.extend(before.into_iter().filter(|file| !self.files.contains(file)));
        self.listed.clear();
    }

    pub(in crate::app) fn observe(&mut self, in_use: &'static Algorithm, now: Timestamp) {
        self.include(in_use);
        if self.picked.is_none_or(|(picked, _)| picked != in_use) {
            (self.rested_on, self.picked) =
                (self.chosen(now).or(Some(in_use)), Some((in_use, now)));
        }
    }

    pub(in crate::app) fn remember(
        &mut self,
        unsaved: Option<UnsavedAlgorithm>,
        outbox: &mut Outbox,
    ) {
        if unsaved != self.unsaved && !self.is_unsaved_waiting {
            self.unsaved = unsaved.clone();
            outbox.push(StoreWork::KeepUnsaved(unsaved));
        }
    }

    /// The changes that an earlier run left, the first time that the editor is free to open on them.
    pub(in crate::app) fn take_waiting(&mut self) -> Option<UnsavedAlgorithm> {
        let unsaved =
            std::mem::take(&mut self.is_unsaved_waiting).then(|| self.unsaved.clone())??;
        // A run that was killed just after a save had no time to forget the changes.
        let changed = Algorithm::parse(&unsaved.text, &unsaved.name)
            .ok()
            .map(|it| (it.formula(), it.own_description()));
        let is_saved = self.files.iter().any(|(_, saved)| {
            saved.name() == unsaved.name
                && changed == Some((saved.formula(), saved.own_description()))
        });
        (!is_saved).then_some(unsaved)
    }

    /// The listed or built-in algorithm of this name, in any case.
    pub(in crate::app) fn named(&self, name: &str) -> Option<&'static Algorithm> {
        let has_name = |listed: &&Algorithm| listed.name().to_lowercase() == name.to_lowercase();
        self.listed.iter().copied().find(has_name).or(Algorithm::named(name))
    }

    /// This name, or if it is taken the same with a number after it.
    pub(in crate::app) fn unused_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names.find(|name| self.named(name).is_none()).unwrap_or_default()
    }

    /// The same algorithm for a new file. There is none if a number makes its name too long.
    pub(in crate::app) fn copy_of(&self, save: &AlgorithmSave) -> Option<AlgorithmSave> {
        let name = self.unused_name(&save.name);
        let text =
            Algorithm::parse(&save.text, &name).ok()?.formula().to_file(&name, Some(&save.text));
        Algorithm::parse(&text, &name).ok()?;
        Some(AlgorithmSave { name, text, replacing: None, expected: None })
    }

    fn chosen(&self, now: Timestamp) -> Option<&'static Algorithm> {
        let rested = self.picked.filter(|&(_, since)| now.duration_since(since) >= REST);
        rested.map(|(picked, _)| picked).or(self.rested_on)
    }

    /// Keeps the algorithm in use in the list. One that is loaded again replaces its older self.
    fn include(&mut self, in_use: &'static Algorithm) {
        let is_outdated =
            |guest: &'static Algorithm| guest != in_use && self.latest(guest) != guest;
        if self.listed.contains(&in_use) && !self.guests.iter().copied().any(is_outdated) {
            return;
        }
        let kept = self
            .guests
            .iter()
            .copied()
            .filter(|&guest| !is_outdated(guest) && guest.name() != in_use.name());
        self.guests = kept.chain([in_use]).collect();
        self.listed = ALGORITHMS.iter().collect();
        for algorithm in self.files.iter().map(|&(_, own)| own).chain(self.guests.clone()) {
            if !self.listed.contains(&algorithm) {
                self.listed.push(algorithm);
            }
        }
    }
}

pub(in crate::app) fn pick_algorithm(context: Context, number: usize) -> Command {
    match context.algorithms.listed.get(number) {
        Some(algorithm) => RulesChange::Algorithm(algorithm).into(),
        None => Command::NOTHING,
    }
}

fn number_picked(context: Context) -> usize {
    context.algorithms.number_of(context.shown.algorithm)
}

pub(in crate::app) fn cycle_algorithm(context: Context, by: isize) -> Command {
    let count = context.algorithms.listed.len();
    pick_algorithm(context, round(number_picked(context), by, count))
}

/// Moves through the picker. Reaching "New algorithm" means scrolling past other entries, so it picks
/// again the one that the user last stayed on, which is what they will want to copy.
pub(in crate::app) fn step_picker(context: Context, by: isize) -> Command {
    let last = context.algorithms.listed.len();
    let from = if context.focus.is_on_new_algorithm { last } else { number_picked(context) };
    match round(from, by, last + 1) {
        entry if entry == last => {
            let chosen = context.algorithms.chosen(context.date).unwrap_or(Algorithm::scrabble());
            Command::from(RulesChange::Algorithm(context.algorithms.latest(chosen)))
                .then(FocusChange::NewAlgorithm)
        }
        entry => pick_algorithm(context, entry),
    }
}
