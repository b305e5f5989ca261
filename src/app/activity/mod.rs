//! What the user is doing: scoring words freely, or keeping a game. Undo restores it whole.

mod dealt;
mod draft;
mod entry;
mod game;
mod intent;
mod preview;
mod rules;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use dealt::{DealtChange, HeldTile};
pub(super) use draft::typed_play;
pub(crate) use draft::{Draft, DraftChange};
use entry::Entry;
pub(crate) use game::{GameChange, OpenGame, View};
pub(crate) use intent::{Intent, Obstacle};
pub(crate) use preview::{MAX_TYPED_POINTS, Preview, Typed, TypedWord};
pub(crate) use rules::{PremiumEdit, RulesChange};

use super::history::Step;
use super::key::{NEW_GAME, UNDO};
use super::{Ability, Focus, Mode, Moment, Notice, Refusal, Tone};
use crate::core::game::{Game, HouseRules, Illegal, Players, Row, TurnError};
use crate::core::{Algorithm, Layout, Rack, Rules, Square};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "either is a few hundred bytes")]
pub(crate) enum Activity {
    Free(FreeScoring),
    Game(OpenGame),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FreeScoring {
    rules: Rules,
    /// The layout as it was before any square was edited.
    chosen_layout: Layout,
    draft: Draft,

    recent: rpds::ListSync<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Draft(DraftChange),
    Rules(RulesChange),
    Game(GameChange),
    Dealt(DealtChange),
}

/// What a change leaves behind: a step to undo, and something to tell the user.
#[derive(Default)]
pub(super) struct Report {
    pub step: Option<Step>,
    pub notice: Option<Notice>,
    /// The game ended without anyone entering its ending.
    pub has_ended_itself: bool,
    pub turn: TurnChange,
}

/// What a change did to the turn that was being played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum TurnChange {
    /// The same player is still to move.
    #[default]
    GoesOn,
    /// Its player made a move.
    Played,
    /// Someone else is to move, though no move was made.
    HandedOver,
}

/// Why a change that the mode permits could not be made.
#[derive(Debug, thiserror::Error)]
pub(super) enum ChangeError {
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
    #[error("A game keeps the tiles of its first play. {NEW_GAME} starts another.")]
    TilesFixed,
}

impl Activity {
    pub(super) fn new(rules: Rules) -> Self {
        let chosen_layout = rules.layout.unedited();
        Self::Free(FreeScoring {
            rules,
            chosen_layout,
            draft: Draft::default(),
            recent: rpds::List::new_sync(),
        })
    }

    /// A position that was set up, with an empty box for a try at it.
    pub(super) fn studying(game: Arc<Game>) -> Self {
        let mut activity = Self::new(game.rules().clone());
        activity.switch_to(Some(game));
        activity.showing(View::Studying(Draft::default()))
    }

    pub(crate) fn mode(&self) -> Mode {
        let moment = match self.open_game().map(|open| &open.view) {
            None | Some(View::Live(_)) => Moment::Live,
            Some(View::Browsing(_)) => Moment::Browsing,
            Some(View::Correcting(..)) => Moment::Correcting,
            Some(View::Trying(..)) => Moment::Trying,
            Some(View::Studying(_)) => Moment::Studying,
        };
        Mode::of(self.game().map(Arc::as_ref), moment)
    }

    pub(crate) fn permits(&self, ability: Ability) -> bool {
        self.mode().permits(ability)
    }

    /// A copy that shows another moment of the game. Nothing that is done to it reaches the game.
    pub(super) fn showing(&self, view: View) -> Self {
        self.open_game()
            .map_or_else(|| self.clone(), |open| Self::Game(OpenGame { view, ..open.clone() }))
    }

    fn open_game(&self) -> Option<&OpenGame> {
        match self {
            Self::Free(_) => None,
            Self::Game(open) => Some(open),
        }
    }

    pub(crate) fn game(&self) -> Option<&Arc<Game>> {
        self.open_game().map(OpenGame::game)
    }

    /// The rules that count, which in a game may not have the picked algorithm.
    pub(crate) fn rules(&self) -> &Rules {
        match self {
            Self::Free(free) => &free.rules,
            Self::Game(open) => open.game().rules(),
        }
    }

    /// The board for a new game, without the edits made in free scoring.
    pub(super) fn unedited_layout(&self) -> Layout {
        match self {
            Self::Free(free) => free.chosen_layout.unedited(),
            Self::Game(open) => open.game().rules().layout.unedited(),
        }
    }

    /// The algorithm that the picker shows.
    pub(crate) fn algorithm(&self) -> &'static Algorithm {
        self.open_game().and_then(|open| open.compared).unwrap_or(self.rules().algorithm())
    }

    /// There is none while an earlier turn is being looked at.
    pub(crate) fn draft(&self) -> Option<&Draft> {
        match self {
            Self::Free(FreeScoring { draft, .. })
            | Self::Game(OpenGame {
                view:
                    View::Live(draft)
                    | View::Correcting(_, draft)
                    | View::Trying(_, draft)
                    | View::Studying(draft),
                ..
            }) => Some(draft),
            Self::Game(_) => None,
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.draft().map_or("", |draft| draft.line().text())
    }

    /// The text in its parts. A rack is typed only for real tiles, and a note only in a game.
    fn entry(&self) -> Entry<'_> {
        match self.game() {
            Some(_) => Entry::split(self.text(), self.permits(Ability::EditTurns)),
            None => Entry::whole(self.text()),
        }
    }

    /// The rack of the earlier turn, or of the position, that is being tried.
    pub(crate) fn tried_rack(&self) -> Option<&Rack> {
        let OpenGame { game, view, .. } = self.open_game()?;
        match *view {
            View::Trying(index, _) => game.rows().get(index)?.turn.rack.as_ref(),
            View::Studying(_) => game.rack(game.to_move()),
            _ => None,
        }
    }

    /// The rack that is on the screen, and must pay for the word.
    pub(crate) fn rack_in_hand(&self) -> Option<&Rack> {
        self.tried_rack().or(self.own_rack())
    }

    /// The words kept in free scoring, the latest first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = &str> {
        let kept = if let Self::Free(free) = self { Some(&free.recent) } else { None };
        kept.into_iter().flatten().map(String::as_str)
    }

    /// The earlier turn that is being looked at or corrected.
    pub(crate) fn past_turn(&self) -> Option<usize> {
        match self.open_game()?.view {
            View::Live(_) | View::Studying(_) => None,
            View::Browsing(index) | View::Correcting(index, _) | View::Trying(index, _) => {
                Some(index)
            }
        }
    }

    /// The earlier turn that is being looked at.
    pub(crate) fn browsed(&self) -> Option<(usize, &Row)> {
        let index = self.past_turn().filter(|_| self.draft().is_none())?;
        Some((index, self.game()?.rows().get(index)?))
    }

    /// The game's last row, unless an earlier turn is shown.
    pub(crate) fn latest(&self) -> Option<&Row> {
        self.game()?.rows().last().filter(|_| self.past_turn().is_none())
    }

    /// Whether a stray key could otherwise change the scores of a real game.
    pub(crate) fn is_board_locked(&self) -> bool {
        let is_locked = |open: &OpenGame| open.game.has_plays() && !open.is_unlocked;
        self.open_game().is_some_and(is_locked) || !self.permits(Ability::EditRules)
    }

    /// Leaves the model in any state on a refusal, so the caller applies it to a copy.
    pub(super) fn apply(
        &mut self,
        change: Change,
        focus: Focus,
        this_turn: Duration,
    ) -> Result<Report, ChangeError> {
        if let (Self::Free(free), Change::Game(GameChange::Play(..))) = (&*self, &change) {
            let solo = Game::new(Players::solo(), free.rules.clone(), HouseRules::default());
            self.switch_to(Some(solo.into()));
            let said = format!("This is now a game for one. {UNDO} goes back to free scoring.");
            return Ok(self.apply(change, focus, this_turn)?.saying(said));
        }
        match (change, self) {
            (Change::Draft(change), this) => Ok(draft::apply(this, change, focus)),
            (Change::Rules(change), this) => rules::apply(this, change, focus),
            (Change::Game(change), Self::Game(open)) => open.apply(change, this_turn),
            (Change::Dealt(change), Self::Game(open)) => open.apply_dealt(change, this_turn),
            (Change::Game(_) | Change::Dealt(_), Self::Free(_)) => Err(ChangeError::NoGame),
        }
    }

    /// What the draft would be after this change, and anything to say about that.
    pub(super) fn draft_after(
        &self,
        change: DraftChange,
        focus: Focus,
    ) -> (Option<Draft>, Option<Notice>) {
        let mut copy = self.clone();
        let report = draft::apply(&mut copy, change, focus);
        (copy.draft().cloned(), report.notice)
    }

    /// Opens a game, or with none goes back to free scoring as it was left.
    pub(super) fn switch_to(&mut self, game: Option<Arc<Game>>) {
        let free = match self {
            Self::Free(free) => Arc::new(FreeScoring { draft: Draft::default(), ..free.clone() }),
            Self::Game(open) => open.free_scoring.clone(),
        };
        *self = match game {
            Some(game) => Self::Game(OpenGame::new(game, free)),
            None => Self::Free(Arc::unwrap_or_clone(free)),
        };
    }

    /// Undo and redo bring back an earlier copy of the game, but not the time that has passed since.
    pub(super) fn keep_clocks(&mut self, before: &Self, this_turn: Duration) -> TurnChange {
        match (self, before.game()) {
            (Self::Game(open), Some(before)) => open.keep_clocks(before, this_turn),
            (Self::Game(_) | Self::Free(_), _) => TurnChange::GoesOn,
        }
    }

    /// A resumed or opened game has no history, but its turns can still be taken back.
    pub(super) fn before_last_turn(&self) -> Option<(Step, Self)> {
        self.open_game()?.before_last_turn().map(|(step, open)| (step, Self::Game(open)))
    }
}

impl Change {
    pub(super) fn needs(&self) -> Option<Ability> {
        use GameChange::*;
        Some(match self {
            Self::Draft(_) | Self::Dealt(DealtChange::Reply(_) | DealtChange::Arrange(_)) => {
                return None;
            }
            Self::Dealt(DealtChange::MarkAided) => Ability::Help,
            Self::Dealt(DealtChange::Resign) => Ability::Resign,
            Self::Rules(RulesChange::Algorithm(_)) => Ability::Switch,
            Self::Rules(_) => Ability::EditRules,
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
    pub(super) fn shows_in_word_pane(&self) -> bool {
        use {DraftChange::*, GameChange::*};
        matches!(
            self,
            Self::Draft(Type(_) | Click(_) | Fill(_) | Take(..))
                | Self::Game(Step(_) | Browse(_) | Correct(_))
        )
    }
}

impl Report {
    fn undoable(name: impl Into<String>) -> Self {
        Self { step: Some(Step::Named(name.into())), ..Self::default() }
    }

    fn played(self) -> Self {
        Self { turn: TurnChange::Played, ..self }
    }

    fn saying(self, text: impl Into<String>) -> Self {
        Self { notice: Some(Notice::new(Tone::Plain, text)), ..self }
    }
}
