use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;

use super::features::{AlgorithmCommand, Errand, GameId, ListedGame, Supply, WordCommand};
use super::focus::FocusChange;
use super::input::Section;
use super::screens::{Change, PracticeNote, Visit};
use super::{Ability, FileWrite, Notice, Request, Tone};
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
    Visit(Visit),
    Words(WordCommand),
    Write(FileWrite),
    Algorithms(AlgorithmCommand),
    Errand(Errand),
    /// Starts this dealt game, now that it is known what words its tiles have.
    BeginDealt(Arc<Game>, Supply),
    /// Starts or resumes the puzzle of this day, given the puzzles that are saved.
    BeginPuzzle(Date, Vec<ListedGame>),
    NotePractice(PracticeNote),
    /// Asks again whose misses the practice on the screen should deal.
    ChoosePupil,
    NextRanking,
    ToggleMotion,
    ToggleClock,
    Hint,
    /// Deletes a saved game, or with none the game on the screen.
    Delete(Option<GameId>),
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

/// What takes the place of the screen.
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
        use Destination::{FreeScoring, NewGame, Record, SavedGame};
        match self {
            Self::Change(change) => change.needs(),
            Self::Open(request) => request.needs(),
            Self::Words(command) => command.needs(),
            Self::Each(commands) => commands.first()?.needs(),
            Self::Require(ability) => Some(*ability),
            Self::Switch(FreeScoring) | Self::Delete(None) => Some(Ability::Leave),
            Self::Switch(NewGame(_) | SavedGame(..) | Record(..))
            | Self::Errand(Errand::RecentGames | Errand::TodaysPuzzle | Errand::Practice) => {
                Some(Ability::Switch)
            }
            Self::Visit(Visit::Review) => Some(Ability::Review),
            Self::Undo | Self::Redo => Some(Ability::Undo),
            Self::Hint => Some(Ability::Hint),
            Self::Errand(
                Errand::Standings
                | Errand::PracticeFrom(_)
                | Errand::Reopen(_)
                | Errand::FindWords(_)
                | Errand::WritePage(_),
            )
            | Self::Visit(Visit::Study(_) | Visit::Practice(..))
            | Self::Focus(_)
            | Self::Menu(_)
            | Self::Write(_)
            | Self::Algorithms(_)
            | Self::BeginDealt(..)
            | Self::BeginPuzzle(..)
            | Self::NotePractice(_)
            | Self::ChoosePupil
            | Self::NextRanking
            | Self::ToggleMotion
            | Self::ToggleClock
            | Self::Delete(Some(_))
            | Self::Warn
            | Self::Say(_)
            | Self::Repaint
            | Self::Quit => None,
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
    super::screens::DraftChange => |change| Command::Change(Change::Draft(change)),
    super::screens::RecentChange => |change| Command::Change(Change::Recent(change)),
    super::screens::RulesChange => |change| Command::Change(Change::Rules(change)),
    super::screens::GameChange => |change| Command::Change(Change::Game(change)),
    super::screens::DealtChange => |change| Command::Change(Change::Dealt(change)),
    FocusChange => Command::Focus,
    Request => Command::Open,
    Destination => Command::Switch,
    WordCommand => Command::Words,
    Visit => Command::Visit,
    Errand => Command::Errand,
    AlgorithmCommand => Command::Algorithms,
}
