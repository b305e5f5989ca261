//! Asks for a file's path, with completion.

use std::path::{PathBuf, is_separator};

use super::Outcome;
use crate::app::features::{
    Errand, FileKind, UnknownFormat, WordCommand, WordSource, export, save_layout,
};
use crate::app::screens::Shown;
use crate::app::widgets::{Edit, Gesture};
use crate::app::widgets::{Keys, Layer, Popup};
use crate::app::widgets::{Selection, TextLine};
use crate::app::{Command, Context, Effect, Job, Outbox, PathPurpose, Request};
use crate::formats::typed_path::{unquoted, usable_on_windows};
use crate::platform::Platform;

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
    listing: Job<Vec<String>>,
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
            Self::Words | Self::Lexicon => &["txt", "dic", "lst", "list", "csv", "tsv", ""],
            Self::Practice => &[],
            Self::Export => &["gcg", "html", "csv"],
        }
    }

    fn verb(self) -> &'static str {
        match self {
            Self::Export | Self::SaveLayout => "save",
            Self::Open
            | Self::Algorithm
            | Self::Tiles
            | Self::Layout
            | Self::Words
            | Self::Lexicon
            | Self::Practice => "open",
        }
    }

    fn command(self, path: PathBuf, shown: Shown) -> Result<Command, UnknownFormat> {
        let to_write =
            |path| if Platform::CURRENT.is_windows() { usable_on_windows(path) } else { path };
        Ok(match self {
            Self::Open => Request::OpenFile(path, FileKind::Any).into(),
            Self::Algorithm => Request::OpenFile(path, FileKind::Algorithm).into(),
            Self::Tiles => Request::OpenFile(path, FileKind::Tiles).into(),
            Self::Layout => Request::OpenFile(path, FileKind::Layout).into(),
            Self::Words => WordCommand::Load(WordSource::File(path)).into(),
            Self::Lexicon => WordCommand::LoadNamed(path).into(),
            Self::Practice => Errand::PracticeFrom(Some(path)).into(),
            Self::Export => export(shown, to_write(path))?,
            Self::SaveLayout => save_layout(shown, to_write(path)),
        })
    }
}

impl PathPrompt {
    pub(super) fn new(purpose: PathPurpose, shown: Shown) -> Self {
        let plain = |name: &str| {
            String::from_iter(name.chars().filter(|c| c.is_alphanumeric()).take(12)).to_lowercase()
        };
        let players = shown.game.into_iter().flat_map(|game| game.players());
        let names: Vec<_> =
            players.map(|player| plain(&player.name)).filter(|it| !it.is_empty()).collect();
        let default = match purpose {
            PathPurpose::Export if names.is_empty() => "game.gcg".to_owned(),
            // The record may be sent to someone who has Windows.
            PathPurpose::Export => {
                format!("{}.gcg", usable_on_windows(names.join("-").into()).display())
            }
            PathPurpose::SaveLayout => "my.board".to_owned(),
            PathPurpose::Open
            | PathPurpose::Algorithm
            | PathPurpose::Tiles
            | PathPurpose::Layout
            | PathPurpose::Words
            | PathPurpose::Lexicon
            | PathPurpose::Practice => String::new(),
        };
        Self {
            purpose,
            line: TextLine::default(),
            default,
            completions: Vec::new(),
            completed: None,
            listing: Job::default(),
            selected: None,
            was_edited: false,
            error: None,
        }
    }

    fn accept(&mut self, typed: &str, shown: Shown) -> Outcome {
        let ending = typed.trim_start_matches('.').to_lowercase();
        let path = match self.default.rsplit_once('.') {
            Some((stem, _)) if self.purpose.endings().contains(&&*ending) => {
                format!("{stem}.{ending}")
            }
            _ if typed.is_empty() => self.default.clone(),
            _ => typed.to_owned(),
        };
        let takes_folders = [PathPurpose::Open, PathPurpose::Practice].contains(&self.purpose);
        let is_whole = !path.is_empty() && (takes_folders || !path.ends_with(is_separator));
        let command = is_whole.then(|| self.purpose.command(path.into(), shown));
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

impl Popup for PathPrompt {
    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[Layer::Path, Layer::Text, Layer::List], Some(self.purpose.verb()), "cancel")
    }

    fn observe(&mut self, _: Context, outbox: &mut Outbox) {
        if self.completed.as_deref() != Some(self.line.text()) {
            let typed = self.completed.insert(self.line.text().into());
            outbox.push(Effect::ListFolder(
                typed.clone(),
                self.purpose.endings(),
                self.listing.start(),
            ));
        }
        if let Some(names) = self.listing.finish() {
            self.completions = names;
        }
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (shown, names) = (context.shown, &self.completions.clone());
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
            (Gesture::Accept, None) => {
                return self.accept(&unquoted(self.line.text(), Platform::CURRENT), shown);
            }
            (_, Some(mut selection)) => {
                let accepted = selection.handle(gesture, names.len());
                self.selected = Some(selection);
                if let Some(row) = accepted {
                    self.complete(&names[row]);
                    // Enter on a listed folder goes into it, and only another Enter opens it.
                    if !names[row].ends_with(is_separator) {
                        let listed = self.line.text().to_owned();
                        return self.accept(&listed, shown);
                    }
                }
            }
            _ => {}
        }
        Outcome::STAY
    }
}
