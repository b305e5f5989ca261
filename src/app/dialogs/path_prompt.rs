//! Asks for a file's path, with completion.

use std::path::{PathBuf, is_separator};

use super::Outcome;
use crate::app::activity::Activity;
use crate::app::features::{
    FileCommand, FileKind, UnknownFormat, WordCommand, WordSource, export, save_layout,
};
use crate::app::widgets::{Edit, Gesture};
use crate::app::widgets::{Selection, TextLine};
use crate::app::{Command, Context, Effect, Outbox, PathPurpose};

#[derive(Debug)]
pub(crate) struct PathPrompt {
    pub purpose: PathPurpose,
    pub line: TextLine,
    /// What an empty line means.
    pub default: String,
    /// Names in the typed folder that go on from what is typed. A folder's ends in a separator.
    pub completions: Vec<String>,
    /// The text that the completions were asked for.
    completed: Option<String>,
    /// A row of the completions.
    pub selected: Option<Selection>,
    was_edited: bool,
    pub error: Option<UnknownFormat>,
}

impl PathPurpose {
    /// The endings of the files worth listing. Any other name can still be typed.
    fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["gcg", "cgp", "txt", "text", "md", "csv", "tsv", "toml", "board"],
            Self::Algorithm | Self::Tiles => &["toml"],
            Self::Layout | Self::SaveLayout => &["board"],
            // The system's dictionaries have no ending.
            Self::Words => &["txt", "dic", "lst", "list", "csv", "tsv", ""],
            Self::Export => &["gcg", "html", "csv"],
        }
    }

    pub(super) fn verb(self) -> &'static str {
        if matches!(self, Self::Export | Self::SaveLayout) { "save" } else { "open" }
    }

    fn command(self, path: PathBuf, activity: &Activity) -> Result<Command, UnknownFormat> {
        Ok(match self {
            Self::Open => FileCommand::open(path, FileKind::Any),
            Self::Algorithm => FileCommand::open(path, FileKind::Algorithm),
            Self::Tiles => FileCommand::open(path, FileKind::Tiles),
            Self::Layout => FileCommand::open(path, FileKind::Layout),
            Self::Words => WordCommand::Load(WordSource::File(path)).into(),
            Self::Export => export(activity, path)?,
            Self::SaveLayout => save_layout(activity, path),
        })
    }
}

impl PathPrompt {
    pub(super) fn new(purpose: PathPurpose, activity: &Activity) -> Self {
        let plain = |name: &str| {
            String::from_iter(name.chars().filter(|c| c.is_alphanumeric()).take(12)).to_lowercase()
        };
        let players = activity.game().into_iter().flat_map(|game| game.players());
        let names: Vec<_> =
            players.map(|player| plain(&player.name)).filter(|it| !it.is_empty()).collect();
        let default = match purpose {
            PathPurpose::Export if names.is_empty() => "game.gcg".to_owned(),
            PathPurpose::Export => format!("{}.gcg", names.join("-")),
            PathPurpose::SaveLayout => "my.board".to_owned(),
            _ => String::new(),
        };
        Self {
            purpose,
            line: TextLine::default(),
            default,
            completions: Vec::new(),
            completed: None,
            selected: None,
            was_edited: false,
            error: None,
        }
    }

    pub(super) fn observe(&mut self, outbox: &mut Outbox) {
        if self.completed.as_deref() != Some(self.line.text()) {
            let typed = self.completed.insert(self.line.text().into());
            outbox.request(Effect::ListFolder(typed.clone(), self.purpose.endings()));
        }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (activity, names) = (context.activity, &self.completions.clone());
        self.error = None;
        let selected = self.selected.and_then(|Selection(row)| names.get(row));
        // Editing an empty line is meant for the name that it shows.
        let edits_default = matches!(
            gesture,
            Gesture::Edit(
                Edit::DeletePrevChar | Edit::GoToPrevChar | Edit::GoToNextChar | Edit::GoToEnd
            )
        );
        if edits_default && self.line.is_empty() && !std::mem::replace(&mut self.was_edited, true) {
            self.line = TextLine::new(&self.default);
        }
        self.was_edited |= !self.line.is_empty();
        match (gesture, self.selected) {
            _ if let Some(edited) = self.line.handle(gesture) => {
                self.selected = None;
                return edited;
            }
            (Gesture::Complete, _) => {
                match selected.cloned().or_else(|| self.common_start(names)) {
                    Some(name) => self.complete(&name),
                    None => self.selected = names.first().map(|_| Selection(0)),
                }
            }
            (Gesture::Move(-1), Some(Selection(0))) => self.selected = None,
            (Gesture::Move(_), None) => self.selected = names.first().map(|_| Selection(0)),
            (&Gesture::Click(row), None) => self.selected = Some(Selection(row)),
            (Gesture::Accept, None) => return self.accept(activity),
            (_, Some(mut selection)) => {
                let accepted = selection.handle(gesture, names.len());
                self.selected = Some(selection);
                if let Some(row) = accepted {
                    self.complete(&names[row]);
                    // Enter on a listed folder goes into it, and only another Enter opens it.
                    if !names[row].ends_with(is_separator) {
                        return self.accept(activity);
                    }
                }
            }
            _ => {}
        }
        Outcome::STAY
    }

    fn accept(&mut self, activity: &Activity) -> Outcome {
        // A file dragged into a terminal arrives in quotes.
        let typed = self.line.text().trim().trim_matches(['"', '\'']);
        let ending = typed.trim_start_matches('.').to_lowercase();
        let path = match self.default.rsplit_once('.') {
            Some((stem, _)) if self.purpose.endings().contains(&&*ending) => {
                format!("{stem}.{ending}")
            }
            _ if typed.is_empty() => self.default.clone(),
            _ => typed.to_owned(),
        };
        let takes_folders = self.purpose == PathPurpose::Open;
        let is_whole = !path.is_empty() && (takes_folders || !path.ends_with(is_separator));
        let command = is_whole.then(|| self.purpose.command(path.into(), activity));
        command.and_then(|it| it.map_err(|error| self.error = Some(error)).ok()).into()
    }

    /// Puts this name after the typed folder.
    fn complete(&mut self, name: &str) {
        let text = self.line.text();
        let folder = &text[..text.rfind(is_separator).map_or(0, |at| at + 1)];
        (self.line, self.selected) = (TextLine::new(&format!("{folder}{name}")), None);
    }

    /// What all the names begin with, if that adds to the typed name.
    fn common_start(&self, names: &[String]) -> Option<String> {
        let (first, others) = names.split_first()?;
        let shared =
            |other: &String| first.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let length = others.iter().map(shared).min().unwrap_or(usize::MAX);
        let typed = self.line.text().rsplit(is_separator).next().unwrap_or_default();
        (length > typed.chars().count()).then(|| first.chars().take(length).collect())
    }
}
