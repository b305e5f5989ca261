//! Asks for a file's path, with completion.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use super::{Dialog, moved};
use crate::app::{App, Effect, FileKind, Key, TextLine, WordSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PathPurpose {
    Open,
    Tiles,
    Layout,
    Words,
    Export,
    SaveLayout,
}

#[derive(Debug)]
pub(crate) struct PathPrompt {
    pub purpose: PathPurpose,
    pub line: TextLine,
    /// What an empty line means.
    pub default: String,
    /// Names in the folder that go on from what is typed; a folder's ends in a separator.
    pub matches: Vec<String>,
    pub selected: Option<usize>,
    listed: Option<String>,
}

impl PathPurpose {
    /// The dialog's title, and a line of help.
    pub(crate) fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Open => ("Open", "A GCG game record, or a text file to rank its lines."),
            Self::Tiles => ("Load tiles", "A tile set file."),
            Self::Layout => ("Load a board layout", "A board file."),
            Self::Words => {
                ("Load a word list", "A text file with one word a line. It is remembered.")
            }
            Self::Export => {
                ("Export", "End the name in .gcg for a game record, or in .csv for a spreadsheet.")
            }
            Self::SaveLayout => ("Save the board layout", "The menu, or --board, loads it again."),
        }
    }

    pub(super) fn verb(self) -> &'static str {
        if matches!(self, Self::Export | Self::SaveLayout) { "save" } else { "open" }
    }
}

impl PathPrompt {
    /// Puts this name after the typed folder.
    fn complete(&mut self, name: &str) {
        let text = self.line.text();
        let folder = &text[..text.rfind(is_separator).map_or(0, |at| at + 1)];
        self.line = TextLine::new(&format!("{folder}{name}"));
    }

    /// What all the matches begin with, if that adds to the typed name.
    fn common_start(&self) -> Option<String> {
        let (first, others) = self.matches.split_first()?;
        let shared =
            |other: &String| first.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let length = others.iter().map(shared).min().unwrap_or(usize::MAX);
        let typed = self.line.text().rsplit(is_separator).next().unwrap_or_default();
        (length > typed.chars().count()).then(|| first.chars().take(length).collect())
    }
}

impl App {
    pub(in crate::app) fn ask_path(&mut self, purpose: PathPurpose) {
        let default = self.default_file_name(purpose);
        let prompt = PathPrompt {
            purpose,
            line: TextLine::default(),
            default,
            matches: Vec::new(),
            selected: None,
            listed: None,
        };
        self.dialog = Some(Dialog::Path(prompt));
        self.list_folder();
    }

    /// Asks for new completions if the path has changed.
    pub(super) fn list_folder(&mut self) {
        let Some(Dialog::Path(prompt)) = &mut self.dialog else { return };
        let text = prompt.line.text().to_owned();
        if prompt.listed.as_ref() != Some(&text) {
            (prompt.listed, prompt.selected) = (Some(text.clone()), None);
            self.request(Effect::ListFolder(text));
        }
    }

    pub(in crate::app) fn folder_listed(&mut self, names: Vec<String>) {
        if let Some(Dialog::Path(prompt)) = &mut self.dialog {
            prompt.matches = names;
        }
    }

    pub(super) fn path_key(&mut self, mut prompt: PathPrompt, key: Key) -> Option<PathPrompt> {
        let selected = prompt.selected.and_then(|index| prompt.matches.get(index)).cloned();
        match (key, selected) {
            (Key::Tab, Some(name)) => prompt.complete(&name),
            (Key::Tab, None) => match prompt.common_start() {
                Some(start) => prompt.complete(&start),
                None => prompt.selected = (!prompt.matches.is_empty()).then_some(0),
            },
            (Key::Up, _) if prompt.selected == Some(0) => prompt.selected = None,
            (Key::Up | Key::Down | Key::PageUp | Key::PageDown, _)
                if !prompt.matches.is_empty() =>
            {
                prompt.selected = Some(
                    prompt.selected.map_or(0, |index| moved(index, prompt.matches.len(), key)),
                );
            }
            (Key::Enter, selected) => {
                if let Some(name) = selected {
                    prompt.complete(&name);
                }
                // A file dragged into a terminal arrives in quotes.
                let typed = prompt.line.text().trim().trim_matches(['"', '\'']);
                let path = if typed.is_empty() { &prompt.default } else { typed };
                if !path.is_empty() && !path.ends_with(['/', MAIN_SEPARATOR]) {
                    self.use_path(prompt.purpose, path.into());
                    return None;
                }
            }
            _ => drop(prompt.line.edit(key)),
        }
        Some(prompt)
    }

    fn use_path(&mut self, purpose: PathPurpose, path: PathBuf) {
        match purpose {
            PathPurpose::Open => self.open(path, FileKind::Any),
            PathPurpose::Tiles => self.open(path, FileKind::Tiles),
            PathPurpose::Layout => self.open(path, FileKind::Layout),
            PathPurpose::Words => self.load_words(WordSource::File(path)),
            PathPurpose::Export => self.export(path),
            PathPurpose::SaveLayout => self.save_layout(path),
        }
    }
}
