use std::path::PathBuf;
use std::sync::Arc;

use super::activity::Change;
use super::features::{AlgorithmCommand, FileCommand, GameId, WordCommand};
use super::focus::FocusChange;
use super::input::Section;
use super::{Ability, Notice, Request, Tone};
use crate::core::game::Game;
use crate::formats::gcg::Record;
use crate::formats::saved_game::SavedGame;

/// What an input asks for. Keys, clicks, dialogs and the arguments all answer with one.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Change(Change),
    Focus(FocusChange),
    Open(Request),
    /// The whole menu, or one section of it.
    Menu(Option<Section>),
    Switch(Destination),
    Words(WordCommand),
    File(FileCommand),
    Algorithms(AlgorithmCommand),

    NextRanking,
    ToggleMotion,
    ToggleClock,
    ListGames,
    ShowStandings,
    TodaysPuzzle,
    Practise,
    Hint,

    /// Deletes a saved game, or with none the game on the screen.
    Delete(Option<GameId>),
    Reopen(GameId),
    Undo,
    Redo,
    /// Enter was pressed on something that is refused, or that needs a second Enter.
    Warn,
    Say(Notice),
    /// Does nothing, but is refused where this is not permitted, and so is what follows it.
    Require(Ability),
    Each(Vec<Command>),
    Repaint,
    Quit,
}

/// What takes the place of the present activity.
#[derive(Clone, Debug)]
pub(crate) enum Destination {
    FreeScoring,
    NewGame(Arc<Game>),
    SavedGame(GameId, SavedGame),
    Record(Arc<Record>, PathBuf),
}

impl Command {
    pub(crate) const NOTHING: Self = Self::Each(Vec::new());

    pub(crate) fn say(text: impl Into<String>) -> Self {
        Self::Say(Notice::new(Tone::Plain, text))
    }

    pub(crate) fn warn(text: impl Into<String>) -> Self {
        Self::Say(Notice::new(Tone::Warning, text))
    }

    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        Self::Each(vec![self, next.into()])
    }

    /// What the mode must permit for the command to run.
    pub(crate) fn needs(&self) -> Option<Ability> {
        match self {
            Self::Change(change) => change.needs(),
            Self::Open(request) => request.needs(),
            Self::Each(commands) => commands.first()?.needs(),
            Self::Require(ability) => Some(*ability),
            Self::Switch(Destination::FreeScoring) | Self::Delete(None) => Some(Ability::Leave),
            Self::Switch(_) | Self::ListGames | Self::TodaysPuzzle | Self::Practise => {
                Some(Ability::Switch)
            }
            Self::Undo | Self::Redo => Some(Ability::Undo),
            Self::Hint => Some(Ability::Hint),
            Self::Words(WordCommand::ToggleAdvice) => Some(Ability::ChooseAdvice),
            _ => None,
        }
    }
}

/// Lets each part's own commands be used wherever a `Command` is wanted.
macro_rules! commands_from {
    ($($part:ty => $wrap:expr),* $(,)?) => {$(
        impl From<$part> for Command {
            fn from(command: $part) -> Self {
                $wrap(command)
            }
        }
    )*};
}

commands_from! {
    super::activity::DraftChange => |change| Command::Change(Change::Draft(change)),
    super::activity::RulesChange => |change| Command::Change(Change::Rules(change)),
    super::activity::GameChange => |change| Command::Change(Change::Game(change)),
    super::activity::DealtChange => |change| Command::Change(Change::Dealt(change)),
    FocusChange => Command::Focus,
    Request => Command::Open,
    Destination => Command::Switch,
    WordCommand => Command::Words,

    FileCommand => Command::File,
    AlgorithmCommand => Command::Algorithms,
}
