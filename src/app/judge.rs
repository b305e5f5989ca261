//! The word list in use, and its verdicts.

use std::sync::Arc;

use super::{App, Effect, Job, Notice, WordSource};
use crate::core::{Breakdown, TileSet, WordList, WordScore};
use crate::formats::text::Progress;

#[derive(Debug, Default)]
pub(crate) struct Judge {
    pub list: Option<Arc<WordList>>,
    /// For games played with challenges.
    pub marks_hidden: bool,
    /// The tiles that the list, or the one being loaded, is spelled in.
    tiles: Option<TileSet>,
    loading: Option<(Job, Progress)>,
}

impl Judge {
    /// The list, if words are to be marked as they are typed.
    pub(crate) fn marking(&self) -> Option<&WordList> {
        self.list.as_deref().filter(|_| !self.marks_hidden)
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// How far a list is read, if it comes from a file.
    pub(crate) fn reading(&self) -> Option<u16> {
        self.loading
            .as_ref()
            .filter(|(_, progress)| progress.size().is_some())
            .map(|(_, progress)| progress.percent())
    }
}

impl App {
    pub(super) fn load_words_if_tiles_changed(&mut self) {
        if self.judge.tiles.as_ref() != Some(&self.table.rules().tiles) {
            self.judge.list = None;
            self.load_words(WordSource::Remembered);
        }
    }

    pub(super) fn load_words(&mut self, source: WordSource) {
        let (job, progress, tiles) = (self.new_job(), Progress::default(), self.rules().tiles);
        if let Some((_, outdated)) = self.judge.loading.replace((job, progress.clone())) {
            outdated.cancel();
        }
        self.judge.tiles = Some(tiles.clone());
        self.request(Effect::LoadWords { job, source, tiles, progress });
    }

    pub(super) fn words_loaded(
        &mut self,
        job: Job,
        list: Result<Option<Arc<WordList>>, String>,
        notice: Option<Notice>,
    ) {
        if self.judge.loading.take_if(|(awaited, _)| *awaited == job).is_none() {
            return;
        }
        self.notices.extend(notice);
        match list {
            Ok(list) => self.judge.list = list,
            Err(error) => {
                self.warn(error);
                if self.judge.list.is_none() {
                    self.load_words(WordSource::Remembered);
                }
            }
        }
    }

    pub(super) fn hide_marks(&mut self, hidden: bool) {
        if self.judge.marks_hidden != hidden {
            self.judge.marks_hidden = hidden;
            self.request(Effect::RememberMarks(!hidden));
            self.say(if hidden {
                "Word marks are off. The menu can judge the last play."
            } else {
                "Word marks are on."
            });
        }
    }

    /// What to say where a list is needed and there is none.
    pub(crate) fn no_list(&self) -> String {
        if self.judge.is_loading() {
            return "The word list is still loading.".to_owned();
        }
        format!("No {} word list: the menu loads one.", self.table.rules().tiles.name())
    }

    /// The list's verdict on each word of a play.
    pub(super) fn verdicts(&self, breakdown: &Breakdown) -> String {
        let Some(list) = &self.judge.list else { return self.no_list() };
        let verdict = |word: &WordScore| {
            Some(format!(
                "{} is {}.",
                word.text(&self.table.rules().tiles),
                list.verdict(list.judge(word)?)
            ))
        };
        breakdown.words().iter().filter_map(verdict).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn judge_last_play(&mut self) {
        let last =
            self.game().and_then(|game| game.rows().iter().rev().find_map(|row| row.play.as_ref()));
        self.say(last.map_or_else(
            || "No play has been made yet.".to_owned(),
            |play| self.verdicts(&play.breakdown),
        ));
    }
}
