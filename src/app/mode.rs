//! What kind of game is on the screen, and what it permits.

use super::key::NEW_GAME;
use crate::core::game::{Contest, Game};

/// It is derived from the screen whenever it is needed, and never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub kind: Kind,
    pub stage: Stage,
    pub moment: Moment,
    /// The person who is up plays without help.
    refuses_help: bool,
    has_hidden_racks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Free,
    /// The tiles are real ones, or a record's.
    Table,
    /// The tiles are real ones, and only the sums are kept.
    NoBoard,
    Computer,
    EachOther,
    Par,
    Puzzle,
}

/// How far the game has got, whichever of its turns is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    OwnTurn,
    OpponentsTurn,
    /// No rack shows until the next person asks for theirs.
    Handover,
    Over,
}

/// What the panes show. An index is that of a row of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Live,
    Browsing(usize),
    Correcting(usize),
    Trying(usize),
    /// A position that is no part of the game at hand.
    Studying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ability {
    /// To see the sheet, or to export the game.
    Read,
    /// To see the unseen tiles.
    TrackTiles,
    /// To go away from the turn or the game that is shown.
    Leave,
    /// To take up another game, file or algorithm.
    Switch,
    Play,
    Pass,
    Exchange,
    /// To lay a play that breaks a rule, or a word that is not in the list.
    BreakRules,
    /// To correct, challenge, award points, give racks, or enter the ending.
    EditTurns,
    EditSeats,
    EditRules,
    /// To do what only the scorer does: make or change an algorithm, or keep words.
    Invent,
    AddNotes,
    Resign,
    Undo,
    Hint,
    /// To look words up.
    Help,
    /// To list the best plays.
    BestPlays,
    /// To do anything else that has no meaning without a board.
    UseBoard,
    Review,
    /// To play by one's house words and one's own choice about offensive words.
    OwnWords,
    ChooseAdvice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Permit {
    Yes,
    /// It marks the game as one with help.
    AsHelp,
    No(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("That needs a game. {NEW_GAME} starts one.")]
    NoGame,
    #[error("That only works outside a game. Type /free to go back to free scoring.")]
    FreeOnly,
    #[error("The game is over.")]
    GameOver,
    #[error("It is not your turn yet.")]
    NotYourTurn,
    #[error("That only works when you keep score for a game at a table.")]
    TableOnly,
    #[error("That only works in a game where the computer deals the tiles.")]
    DealtOnly,
    #[error("There are no exchanges against par.")]
    NoExchanges,
    #[error("The review opens once the game is over.")]
    UnderWay,
    #[error("The puzzle has no undo.")]
    NoUndo,
    #[error("The puzzle has no hints or look-ups.")]
    NoHelp,
    #[error("The puzzle is the same for everyone, so you cannot change its words.")]
    FixedPar,
    #[error("A try changes nothing in the game. Esc goes back to the review.")]
    Trying,
    #[error("That does not work while you study a position. Esc closes the position.")]
    Studying,
    #[error("That needs the board, and this game is kept without one.")]
    NoBoard,
    #[error("The racks are hidden. Space shows the rack of the person whose turn it is.")]
    Covered,
    #[error("You are playing this game without hints or look-ups.")]
    HelpRefused,
    #[error("You cannot undo now, because everyone has seen all the racks.")]
    RacksShown,
}

impl Mode {
    pub(super) fn of(game: Option<&Game>, moment: Moment) -> Self {
        let stage = match game {
            Some(game) if game.is_over() => Stage::Over,
            Some(game) if game.opponent_to_move().is_some() => Stage::OpponentsTurn,
            _ => Stage::OwnTurn,
        };
        Self {
            kind: game.map_or(Kind::Free, Kind::of),
            stage,
            moment,
            refuses_help: game.is_some_and(|game| {
                game.person_up().is_some_and(|seat| game.help(seat).is_refused)
            }),
            has_hidden_racks: game.is_some_and(Game::has_hidden_racks),
        }
    }

    pub(super) fn covered(self) -> Self {
        Self { stage: Stage::Handover, ..self }
    }

    #[rustfmt::skip]
    pub(crate) fn permit(self, ability: Ability) -> Permit {
        use {Ability::*, Kind::*, Permit::*, Stage::*};
        match (ability, self.kind, self.stage) {
            (TrackTiles | Help | BestPlays | UseBoard, ..) if self.moment == Moment::Studying => Yes,
            _ if self.moment == Moment::Studying => No(Refusal::Studying),

            (Switch | Play | BreakRules | EditRules | Invent | Undo | Help | BestPlays | UseBoard | OwnWords, Free, _) => Yes,
            (_, Free, _) => No(Refusal::NoGame),
            (Invent, ..) => No(Refusal::FreeOnly),

            (TrackTiles | Review | BestPlays | UseBoard | ChooseAdvice, NoBoard, _) => No(Refusal::NoBoard),
            (Read | TrackTiles | UseBoard, ..) | (Review | Help | BestPlays, Table | NoBoard, _) => Yes,
            (Review | Help | BestPlays | ChooseAdvice, _, Over) => Yes,
            (Play | Pass | Exchange | Resign | Hint | Help | BestPlays, _, Handover) => No(Refusal::Covered),
            (Hint | Help | BestPlays, _, OwnTurn | OpponentsTurn) if self.refuses_help => No(Refusal::HelpRefused),
            (Review, ..) => No(Refusal::UnderWay),
            // The puzzle is the same for everyone.
            (Help | BestPlays | OwnWords, Puzzle, _) => No(Refusal::NoHelp),
            (ChooseAdvice, Puzzle, _) => No(Refusal::FixedPar),
            (Help | BestPlays, ..) => AsHelp,
            (OwnWords | ChooseAdvice, ..) => Yes,

            // Everything below could change the game, or lead away from it.
            _ if let Moment::Trying(_) = self.moment => No(Refusal::Trying),
            (Leave | Switch | AddNotes, ..) => Yes,
            (Undo, Puzzle, _) => No(Refusal::NoUndo),
            (Undo, _, Over) if self.has_hidden_racks => No(Refusal::RacksShown),
            (Undo, ..) => Yes,
            (BreakRules | EditTurns | EditSeats | EditRules, Table | NoBoard, _) => Yes,
            (BreakRules | EditTurns | EditSeats | EditRules, ..) => No(Refusal::TableOnly),
            (Resign | Hint, Table | NoBoard, _) => No(Refusal::DealtOnly),
            (Play | Pass | Exchange, ..) if let Moment::Correcting(_) = self.moment => Yes,
            (Play | Pass | Exchange | Resign | Hint, _, Over) => No(Refusal::GameOver),
            (Hint, Puzzle, _) => No(Refusal::NoHelp),
            (Exchange, Par | Puzzle, _) => No(Refusal::NoExchanges),
            (Play | Pass | Exchange | Hint, _, OpponentsTurn) => No(Refusal::NotYourTurn),
            (Play | Pass | Exchange | Hint, _, OwnTurn) | (Resign, ..) => Yes,
        }
    }

    pub(crate) fn permits(self, ability: Ability) -> bool {
        !matches!(self.permit(ability), Permit::No(_))
    }
}

impl Kind {
    pub(super) fn of(game: &Game) -> Self {
        match game.contest() {
            None if game.has_board() => Self::Table,
            None => Self::NoBoard,
            Some(Contest::Match(_))
                if game.players().len() == 2 && game.levels().next().is_some() =>
            {
                Self::Computer
            }
            Some(Contest::Match(_)) => Self::EachOther,
            Some(Contest::Par) => Self::Par,
            Some(Contest::Puzzle(_)) => Self::Puzzle,
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Free => "Free scoring",
            Self::Table | Self::NoBoard => "Keeping score",
            Self::EachOther => "Playing each other",
            Self::Computer => "Playing the computer",
            Self::Par => "Against par",
            Self::Puzzle => "Today's puzzle",
        }
    }
}
