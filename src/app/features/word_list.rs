//! The word list in use, and its verdicts.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::activity::Activity;
use crate::app::{Effect, Outbox, Setting, Work};
use crate::core::{Breakdown, TileSet, Vocabulary, WordList, WordScore};
use crate::formats::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WordSource {
    /// The list last loaded for these tiles, else the built-in one.
    Remembered,
    BuiltIn,
    File(PathBuf),
}

#[derive(Debug, Default)]
pub(crate) struct LoadedWords {
    /// Most tile sets have none until the user gives one.
    pub list: Option<Arc<WordList>>,
    /// What was read, if it came from a file.
    pub summary: Option<String>,
    /// Why the remembered list was not used.
    pub unreadable: Option<FileError>,
}

#[derive(Clone, Debug)]
pub(crate) enum WordCommand {
    Load(WordSource),
    /// Sets the marks as they were remembered, without a word.
    RestoreMarks(bool),
    ShowMarks(bool),
    ToggleMarks,
    RestoreOffensive(bool),
    ToggleOffensive,
    JudgeLastPlay,
}

#[derive(Debug, Default)]
pub(crate) struct WordJudge {
    list: Option<Arc<WordList>>,
    /// The tiles that the list, or the one being loaded, is spelled in.
    tiles: Option<TileSet>,
    is_loading: bool,
    /// For games played with challenges.
    marks_hidden: bool,
    /// Whether the program may offer slurs and obscenities.
    allows_offensive: bool,
}

impl WordJudge {
    pub(crate) fn list(&self) -> Option<&Arc<WordList>> {
        self.list.as_ref()
    }

    pub(crate) fn shows_marks(&self) -> bool {
        !self.marks_hidden
    }

    /// The words that the program may offer of its own accord.
    pub(crate) fn allowed(&self) -> Vocabulary {
        if self.allows_offensive { Vocabulary::Whole } else { Vocabulary::Polite }
    }

    /// Whether these tiles have no list, and none is on its way.
    pub(crate) fn is_missing(&self) -> bool {
        self.list.is_none() && !self.is_loading
    }

    /// The list, if words are to be marked as they are typed.
    pub(crate) fn marking(&self) -> Option<&WordList> {
        self.list.as_deref().filter(|_| !self.marks_hidden)
    }

    /// What to say where a list is needed and there is none.
    pub(crate) fn why_no_list(&self) -> String {
        match &self.tiles {
            Some(tiles) if !self.is_loading => {
                format!("No {} word list: the menu loads one.", tiles.name())
            }
            _ => "The word list is still loading.".to_owned(),
        }
    }

    /// The list's verdict on each word of a play.
    pub(in crate::app) fn verdicts(&self, breakdown: &Breakdown, tiles: &TileSet) -> String {
        let Some(list) = &self.list else { return self.why_no_list() };
        let verdict = |word: &WordScore| {
            Some(format!("{} is {}.", word.text(tiles), list.verdict(list.judge(word)?)))
        };
        breakdown.words().iter().filter_map(verdict).collect::<Vec<_>>().join(" ")
    }

    pub(in crate::app) fn run(
        &mut self,
        command: WordCommand,
        activity: &Activity,
        outbox: &mut Outbox,
    ) {
        let tiles = &activity.rules().tiles;
        match command {
            WordCommand::Load(source) => self.load(source, tiles.clone(), outbox),
            WordCommand::RestoreMarks(shown) => self.marks_hidden = !shown,
            WordCommand::ShowMarks(shown) if shown == self.shows_marks() => {}
            WordCommand::ShowMarks(_) | WordCommand::ToggleMarks => {
                self.marks_hidden = !self.marks_hidden;
                outbox.request(Effect::Remember(Setting::Marks(self.shows_marks())));
                let state =
                    if self.marks_hidden { "off. The menu can judge the last play" } else { "on" };
                outbox.say(format!("Word marks are {state}."));
            }
            WordCommand::RestoreOffensive(are_allowed) => self.allows_offensive = are_allowed,
            WordCommand::ToggleOffensive => {
                self.allows_offensive = !self.allows_offensive;
                outbox.request(Effect::Remember(Setting::OffensiveWords(self.allows_offensive)));
                let can = if self.allows_offensive { "may now include" } else { "leave out" };
                outbox.say(format!("Best plays, hints and the computer {can} offensive words."));
            }
            WordCommand::JudgeLastPlay => {
                let rows = activity.game().into_iter().flat_map(|game| game.rows());
                outbox.say(match rows.rev().find_map(|row| row.play.as_ref()) {
                    Some(play) => self.verdicts(&play.breakdown, tiles),
                    None => "No play has been made yet.".to_owned(),
                });
            }
        }
    }

    pub(in crate::app) fn observe(&mut self, activity: &Activity, outbox: &mut Outbox) {
        let tiles = &activity.rules().tiles;
        if self.tiles.as_ref() != Some(tiles) {
            self.load(WordSource::Remembered, tiles.clone(), outbox);
        }
    }

    pub(in crate::app) fn loaded(
        &mut self,
        source: WordSource,
        loaded: Result<LoadedWords, FileError>,
        outbox: &mut Outbox,
    ) {
        self.is_loading = false;
        let Some(tiles) = self.tiles.clone() else { return };
        let LoadedWords { list, summary, unreadable } = match loaded {
            Ok(loaded) => loaded,
            Err(error) => {
                // Forgetting the tiles makes `observe` fall back on the remembered list.
                self.tiles.take_if(|_| self.list.is_none());
                return outbox.warn(error.to_string());
            }
        };
        match (&source, &list, summary, unreadable) {
            (.., Some(error)) => outbox.warn(format!("Your word list was not loaded. {error}")),
            (WordSource::File(_), _, Some(summary), _) => outbox.say(summary),
            (_, Some(list), Some(_), _) => {
                outbox.say(format!("Judging by {}; the menu changes that.", list.name))
            }
            (WordSource::BuiltIn, Some(list), ..) => {
                outbox.say(format!("Using the {} list.", list.name))
            }
            _ => {}
        }
        self.list = list;
        let path = match source {
            WordSource::Remembered => return,
            WordSource::BuiltIn => None,
            WordSource::File(path) => Some(path),
        };
        outbox.request(Effect::Remember(Setting::WordList(tiles, path)));
    }

    fn load(&mut self, source: WordSource, tiles: TileSet, outbox: &mut Outbox) {
        self.list.take_if(|_| self.tiles.as_ref() != Some(&tiles));
        (self.tiles, self.is_loading) = (Some(tiles.clone()), true);
        outbox.start(Work::LoadWords(source, tiles));
    }
}
