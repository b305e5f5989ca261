//! Dialogs. At most one is open, and it is offered every input before the panes are.

mod annotation;
mod award;
mod best_plays;
mod blank;
mod challenge;
mod ending;
mod leaderboard;
mod menu;
mod new_game;
mod page;
mod path_prompt;
mod pickers;
mod players;
mod review;
mod score_sheet;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use best_plays::RackPrompt;
pub(crate) use blank::BlankPrompt;
pub(crate) use leaderboard::Leaderboard;
pub(crate) use new_game::GameKind;
pub(crate) use page::{Page, PageKind};
pub(crate) use path_prompt::{PathPrompt, PathPurpose};

use super::features::{ListedGame, open_review};
use super::input::{Gesture, Layer, Section};
use super::widgets::{Form, Picker, Scroll, Selection};
use super::{Command, Context, NEEDS_GAME, WriteRequest};
use crate::core::game::{Award, Game, Standing};
use crate::formats::SystemList;
use crate::formats::best_lines::RankedLine;

/// Names a dialog to open.
#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    /// The whole menu, or one section of it.
    Menu(Option<Section>),
    RecentGames(Vec<ListedGame>),
    /// The form for this kind of game, or else for the kind that is on the screen.
    NewGame(Option<GameKind>),
    ConfirmResign,
    /// Offers the system's word list, so that this game can begin.
    OfferWords(Arc<Game>, &'static SystemList),
    HouseWords,
    /// An award of this kind, perhaps in place of the row at this index.
    Award(Award, Option<usize>),
    /// A challenge to this row, or else to the turn being looked at or the last one.
    Challenge {
        row: Option<usize>,
        other_rules: bool,
    },
    /// The rack and note of this row, or else of the turn being looked at or the last move.
    Annotation {
        row: Option<usize>,
        in_review: bool,
    },
    Review,
    Players,
    Standings(Vec<Standing>),
    /// Asks before deleting a saved game, or with none the game on the screen.
    ConfirmDelete(Option<ListedGame>),
    Ending,
    Sheet,
    Blanks,
    BestPlays,
    Page(PageKind),
    Path(PathPurpose),
    /// The progress of a file that is being read.
    Progress(PathBuf),
    Leaderboard(PathBuf, Vec<RankedLine>),
    /// Says what the record will lose, or other programs refuse, before it is written.
    ConfirmExport(PathBuf),
    ConfirmOverwrite(WriteRequest),
}

/// The dialog that is open.
#[derive(Debug)]
pub(crate) enum Overlay {
    Picker(Picker),
    Form(Form),
    Path(PathPrompt),
    Page(Page),
    Blanks(BlankPrompt),
    BestPlays(RackPrompt),
    Sheet(Selection),
    Review,
    Standings(Vec<Standing>, Selection),
    Leaderboard(Leaderboard),
    Progress(PathBuf),
}

/// How a dialog answers an input. It closes unless it says to stay.
pub(crate) enum Outcome {
    Stay,
    StayAndRun(Command),
    Close,
    Run(Command),
    /// The input is for the panes.
    Pass,
}

/// Why a dialog has nothing to offer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unavailable {
    #[error("{NEEDS_GAME}")]
    NoGame,
    #[error("There are no other games yet.")]
    NoOtherGames,
    #[error("This turn is no play, or has been challenged already. ← and → choose another.")]
    NothingToChallenge,
    #[error("No game has been finished here yet.")]
    NoFinishedGames,
    #[error("The word has no blank to name.")]
    NoBlank,
    #[error("There are no house words. Ctrl+F looks a word up, and can allow or forbid it.")]
    NoHouseWords,
    #[error("There are no turns yet.")]
    NoTurns,
    #[error("That is for a game at a table.")]
    Dealt,
}

impl Dialog {
    pub(crate) fn failure(error: impl ToString) -> Command {
        Self::Page(PageKind::Failure(error.to_string())).into()
    }
}

impl Overlay {
    pub(super) fn open(dialog: Dialog, context: Context) -> Result<Self, Unavailable> {
        let game = || context.activity.game().ok_or(Unavailable::NoGame);
        Ok(match dialog {
            Dialog::Challenge { .. } | Dialog::Players | Dialog::Award(..) | Dialog::Ending
                if context.activity.dealt_game().is_some() =>
            {
                return Err(Unavailable::Dealt);
            }
            Dialog::Menu(section) => Self::Picker(menu::picker(section, context)),
            Dialog::RecentGames(games) => Self::Picker(pickers::recent_games(games)?),
            Dialog::ConfirmExport(path) => Self::Picker(pickers::confirm_export(game()?, path)),
            Dialog::ConfirmOverwrite(request) => Self::Picker(pickers::confirm_overwrite(request)),
            Dialog::Challenge { row, other_rules } => {
                let row = row.or(context.activity.past_turn());
                Self::Picker(challenge::picker(game()?, row, other_rules, context.words)?)
            }
            Dialog::ConfirmDelete(Some(listed)) => {
                Self::Picker(pickers::confirm_delete(&listed.game, Some(listed.id)))
            }
            Dialog::ConfirmDelete(None) => Self::Picker(pickers::confirm_delete(game()?, None)),
            Dialog::OfferWords(game, list) => Self::Picker(pickers::offer_words(game, list)),
            Dialog::HouseWords => Self::Picker(pickers::house_words(context)?),
            Dialog::Review => Self::Review,
            Dialog::Annotation { row, in_review } => {
                let row = row.or(context.activity.past_turn()).or(game()?.last_move());
                let then = if in_review { open_review(context) } else { Command::NOTHING };
                Self::Form(
                    row.and_then(|row| annotation::form(game().ok()?, row, then))
                        .ok_or(Unavailable::NoTurns)?,
                )
            }
            Dialog::Players => Self::Form(players::form(game()?)),
            Dialog::Standings(standings) if standings.is_empty() => {
                return Err(Unavailable::NoFinishedGames);
            }
            Dialog::Standings(standings) => Self::Standings(standings, Selection(0)),
            Dialog::NewGame(kind) => Self::Form(new_game::form(context, kind)),
            Dialog::ConfirmResign => Self::Picker(pickers::confirm_resign(game()?)),
            Dialog::Award(award, replacing) => Self::Form(award::form(game()?, award, replacing)),
            Dialog::Ending => Self::Form(ending::form(game()?)),
            Dialog::Sheet => {
                let last = game()?.rows().len().saturating_sub(1);
                Self::Sheet(Selection(context.activity.past_turn().unwrap_or(last)))
            }
            Dialog::Blanks => {
                Self::Blanks(BlankPrompt::new(context.preview).ok_or(Unavailable::NoBlank)?)
            }
            Dialog::BestPlays => Self::BestPlays(RackPrompt::new(context.activity)),
            Dialog::Page(kind) => Self::Page(Page::new(kind)),
            Dialog::Path(purpose) => Self::Path(PathPrompt::new(purpose, context.activity)),
            Dialog::Progress(path) => Self::Progress(path),
            Dialog::Leaderboard(path, lines) => {
                Self::Leaderboard(Leaderboard { path, lines, selected: Selection(0) })
            }
        })
    }

    pub(super) fn result() -> Self {
        Self::Page(Page::new(PageKind::Result))
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        match self {
            Self::Review => review::handle(gesture, context),
            Self::Page(Page { kind: PageKind::ReviewHelp, .. })
                if !matches!(gesture, Gesture::Move(_)) =>
            {
                Outcome::Run(open_review(context))
            }
            _ if matches!(gesture, Gesture::Cancel) => Outcome::Close,
            Self::Picker(picker) => picker.handle(gesture),
            Self::Form(form) => form.handle(gesture, context),
            Self::Path(prompt) => prompt.handle(gesture, context),
            Self::Page(page) => page.handle(gesture),
            Self::Blanks(prompt) => prompt.handle(gesture, context),
            Self::BestPlays(prompt) => prompt.handle(gesture, context),
            Self::Sheet(selected) => score_sheet::handle(selected, gesture, context.activity),
            Self::Leaderboard(board) => board.handle(gesture, context),
            Self::Standings(standings, selected) => {
                selected.handle(gesture, standings.len());
                if matches!(gesture, Gesture::Accept) { Outcome::Close } else { Outcome::Stay }
            }
            Self::Progress(_) => Outcome::Stay,
        }
    }

    /// The sets of keys that the dialog answers to.
    pub(super) fn layers(&self) -> &'static [Layer] {
        match self {
            Self::Picker(picker) => picker.layers(),
            Self::Form(form) => form.layers(),
            Self::Path(_) => &[Layer::Path, Layer::Text, Layer::List],
            Self::Page(page) if page.kind == PageKind::Result => &[Layer::Result],
            Self::Page(page) if page.kind == PageKind::Help => &[Layer::Help],
            Self::Page(_) => &[Layer::Page],
            Self::Blanks(_) => &[Layer::Blanks, Layer::Text],
            Self::BestPlays(_) => &[Layer::BestPlays, Layer::Text, Layer::List, Layer::Ranking],
            Self::Sheet(_) => &[Layer::List, Layer::Sheet],
            Self::Leaderboard(_) => &[Layer::List, Layer::Leaderboard],
            Self::Standings(..) => &[Layer::List],
            Self::Review => &[Layer::Review, Layer::Ranking],
            Self::Progress(_) => &[],
        }
    }

    /// The hint line's words for Enter and for Esc.
    pub(super) fn verbs(&self) -> (Option<&'static str>, &'static str) {
        match self {
            Self::Picker(_) => (Some("do it"), "close"),
            Self::Form(form) => (Some(form.next_text().map_or("done", |_| "next")), "cancel"),
            Self::Path(prompt) => (Some(prompt.purpose.verb()), "cancel"),
            Self::Page(_) | Self::Standings(..) => (None, "close"),
            Self::Blanks(_) | Self::Progress(_) => (None, "cancel"),
            Self::BestPlays(_) | Self::Leaderboard(_) => (Some("take it"), "close"),
            Self::Review => (Some("try it"), "close"),
            Self::Sheet(_) => (Some("correct"), "close"),
        }
    }

    /// Whether this is what the request would open, among the dialogs that only show something.
    pub(super) fn shows(&self, dialog: &Dialog) -> bool {
        match (self, dialog) {
            (Self::Page(page), Dialog::Page(PageKind::Help)) if page.kind == PageKind::AllKeys => {
                true
            }
            (Self::Page(page), Dialog::Page(kind)) => page.kind == *kind,
            _ => matches!((self, dialog), (Self::Sheet(_), Dialog::Sheet)),
        }
    }

    /// Nobody is charged for the time that it takes to settle a challenge or count the leftovers.
    pub(super) fn stops_the_clock(&self) -> bool {
        matches!(
            self,
            Self::Picker(Picker { stops_the_clock: true, .. })
                | Self::Form(Form { stops_the_clock: true, .. })
        )
    }

    pub(super) fn scroll(&mut self) -> Option<&mut Scroll> {
        if let Self::Page(page) = self { Some(&mut page.scroll) } else { None }
    }
}

impl<T: Into<Command>> From<Option<T>> for Outcome {
    fn from(command: Option<T>) -> Self {
        command.map_or(Self::Stay, |command| Self::Run(command.into()))
    }
}
