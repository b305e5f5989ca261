use std::path::PathBuf;
use std::sync::Arc;

use super::activity::Change;
use super::features::{FileCommand, GameId, ReviewCommand, WordCommand};
use super::focus::FocusChange;
use super::overlay::Dialog;
use super::{Notice, Tone};
use crate::core::game::Game;
use crate::formats::gcg::Record;
use crate::formats::saved_game::SavedGame;

/// What an input asks for. Keys, clicks, dialogs and the arguments all answer with one.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Change(Change),
    Focus(FocusChange),
    Open(Dialog),
    Switch(Destination),
    Words(WordCommand),
    File(FileCommand),
    Review(ReviewCommand),
    ToggleRanking,
    /// The layout was named for this launch only.
    BorrowLayout,
    RestoreMotion(bool),
    ToggleMotion,
    ToggleClock,
    ListGames,
    ShowStandings,
    TodaysPuzzle,
    Hint,
    LookUp,
    /// Deletes a saved game, or with none the game on the screen.
    Delete(Option<GameId>),
    Reopen(GameId),
    Undo,
    Redo,
    /// Enter was pressed on something that is refused, or that needs a second Enter.
    Warn,
    Say(Notice),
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
    super::activity::DraftChange => |it| Command::Change(Change::Draft(it)),
    super::activity::RulesChange => |it| Command::Change(Change::Rules(it)),
    super::activity::GameChange => |it| Command::Change(Change::Game(it)),
    super::activity::DealtChange => |it| Command::Change(Change::Dealt(it)),
    FocusChange => Command::Focus,
    Dialog => Command::Open,
    Destination => Command::Switch,
    WordCommand => Command::Words,
    ReviewCommand => Command::Review,
    FileCommand => Command::File,
}
