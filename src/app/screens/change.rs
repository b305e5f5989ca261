//! What can be done to a screen, and what the screen reports of it.

use super::{DealtChange, DraftChange, GameChange, RecentChange, RulesChange};
use crate::app::history::Step;
use crate::app::key::NEW_GAME;
use crate::app::{Ability, Notice, Refusal, Tone};
use crate::core::game::{Illegal, TurnError};
use crate::core::{Rack, Square};

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Draft(DraftChange),
    Recent(RecentChange),
    Rules(RulesChange),
    Game(GameChange),
    Dealt(DealtChange),
    /// Puts the rack that is on the screen in this order.
    Arrange(Rack),
    /// Shows the best moves of the position that is being studied.
    Reveal,
}

/// What the features are told. It is always about the scorer or the game, so nothing that happens
/// in a review or a study can be taken for a change to those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changed {
    /// The text in the box.
    Text,
    /// The scorer's tiles.
    Tiles,
    /// The scorer's layout.
    Layout,
    /// The scorer's algorithm.
    Algorithm,
    /// The scorer's recent words.
    Recent,
    /// The word in the box has gone to the top of those.
    Kept,
    /// The player whose turn it was has made a move.
    Played,
    /// A bonus or a penalty was added.
    Awarded,
    /// Someone else is to move, though no move was made.
    HandedOver,
    /// Anything else that is saved with the game.
    Game,
    /// The play that turned the scorer into a game was undone.
    GameUndone,
}

/// What a change leaves behind: a step to undo, and something to tell the user and the features.
#[derive(Default)]
pub(crate) struct Report {
    pub step: Option<Step>,
    pub notice: Option<Notice>,
    pub changed: Vec<Changed>,
    /// The game ended without anyone entering its ending.
    pub has_ended_itself: bool,
}

/// Why a change that the mode permits could not be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ChangeError {
    #[error("{}", Refusal::NoGame)]
    NoGame,
    #[error("Refused: {0}.")]
    Illegal(#[from] Illegal),
    #[error("Refused: {row} ({player}, {play}) would not fit: {cause}.")]
    Conflict { row: String, player: String, play: String, cause: TurnError },
    #[error("Choose the play that came just after the forgotten pass.")]
    NoMoveAfterPass,
    #[error("{0} has been played on, so its premium stays.")]
    Covered(Square),
    #[error("The premiums are locked once a tile is laid. Type /unlock to change them.")]
    Locked,
    #[error("The tiles cannot change after the first play. {NEW_GAME} starts a new game.")]
    TilesFixed,
}

impl Change {
    pub(in crate::app) fn needs(&self) -> Option<Ability> {
        use {GameChange::*, RulesChange::*};
        Some(match self {
            Self::Draft(_)
            | Self::Arrange(_)
            | Self::Dealt(
                DealtChange::Reply(_) | DealtChange::NoteHints(_) | DealtChange::Uncover,
            ) => return None,
            Self::Recent(_) => Ability::Invent,
            Self::Reveal | Self::Dealt(DealtChange::MarkAided) => Ability::Help,
            Self::Dealt(DealtChange::Resign) => Ability::Resign,
            Self::Rules(Algorithm(_)) => Ability::Switch,
            Self::Rules(Premium(_) | ClearPremiums | Layout(_) | Tiles(_)) => Ability::EditRules,
            Self::Game(Play(..)) => Ability::Play,
            Self::Game(Pass) => Ability::Pass,
            Self::Game(Step(_) | Browse(_)) => Ability::Leave,
            Self::Game(Annotate(..)) => Ability::AddNotes,
            Self::Game(
                Award(..) | Challenge(..) | Replace(..) | Unlock | Remove(_) | InsertPass(_)
                | Correct(_),
            ) => Ability::EditTurns,
        })
    }

    pub(in crate::app) fn shows_in_word_pane(&self) -> bool {
        use {DraftChange::*, GameChange::*};
        match self {
            Self::Draft(Type(_) | Click(_) | Fill(_) | Take(..))
            | Self::Dealt(DealtChange::Uncover)
            | Self::Game(Step(_) | Browse(_) | Correct(_)) => true,
            Self::Draft(Edit(_) | Escape | Spell(_) | Place(_) | StepTo(_))
            | Self::Recent(_)
            | Self::Game(
                Play(..) | Pass | Award(..) | Challenge(..) | Replace(..) | Unlock | Remove(_)
                | InsertPass(_) | Annotate(..),
            )
            | Self::Rules(_)
            | Self::Dealt(_)
            | Self::Arrange(_)
            | Self::Reveal => false,
        }
    }
}

impl Changed {
    pub(in crate::app) fn is_to_the_game(self) -> bool {
        match self {
            Self::Played | Self::Awarded | Self::HandedOver | Self::Game => true,
            Self::Text
            | Self::Tiles
            | Self::Layout
            | Self::Algorithm
            | Self::Recent
            | Self::Kept
            | Self::GameUndone => false,
        }
    }
}

impl Report {
    pub(super) fn undoable(name: impl Into<String>) -> Self {
        Self { step: Some(Step::Named(name.into())), ..Self::default() }
    }

    pub(super) fn saying(self, text: impl Into<String>) -> Self {
        Self { notice: Some(Notice::new(Tone::Plain, text)), ..self }
    }

    pub(super) fn of(mut self, changed: Changed) -> Self {
        self.changed.push(changed);
        self
    }

    /// Reports a change to the game in words, because the review hides the score sheet.
    pub(super) fn with_a_notice(self) -> Self {
        match (&self.step, &self.notice) {
            (Some(step), None) if self.changed.iter().any(|it| it.is_to_the_game()) => {
                let said = format!("Written down: {}.", step.name());
                self.saying(said)
            }
            _ => self,
        }
    }
}
