//! One file for each dialog, and the stack that they lie on.

mod annotation;
mod award;
mod best_plays;
mod blank;
mod challenge;
mod editor;
mod ending;
mod export;
mod leaderboard;
mod look_up;
mod new_game;
mod page;
mod path_prompt;
mod pickers;
mod players;
mod review;
mod score_sheet;
mod seats;
mod stack;
mod study;

use std::path::PathBuf;

pub(crate) use best_plays::RackPrompt;
pub(crate) use blank::BlankPrompt;
pub(crate) use editor::{Editor, EditorRow, Knob};
pub(crate) use leaderboard::Leaderboard;
pub(crate) use look_up::{Findings, LookUp};
pub(crate) use page::Page;
pub(crate) use path_prompt::PathPrompt;
pub(crate) use review::ReviewDialog;
pub(super) use score_sheet::correction;
pub(crate) use stack::Dialogs;
pub(crate) use study::{Deck, Exercise, Practice, StudyDialog};

use super::features::cycle_algorithm;
use super::key::LOOK_UP;
use super::widgets::{Form, Gesture, Layer, Outcome, Picker, Selection};
use super::{Ability, Context, PageKind, Refusal, Request};
use crate::core::game::{SeatError, Standing};
use crate::core::review::TooLong;

#[derive(Debug)]
pub(crate) enum Dialog {
    Picker(Picker),
    Form(Form),
    Path(PathPrompt),
    Page(Page),
    Blanks(BlankPrompt),
    BestPlays(Box<RackPrompt>),
    Sheet(Selection),
    Review(Box<ReviewDialog>),
    Study(Box<StudyDialog>),
    LookUp(Box<LookUp>),
    Editor(Box<Editor>),
    Standings(Vec<Standing>, Selection),
    Leaderboard(Leaderboard),
    Progress(PathBuf),
}

/// Why a dialog has nothing to offer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unavailable {
    #[error("{}", Refusal::NoGame)]
    NoGame,
    #[error("There are no other games yet.")]
    NoOtherGames,
    #[error("This turn is no play, or has been challenged already. ← and → choose another.")]
    NothingToChallenge,
    #[error("No game has been finished here yet.")]
    NoFinishedGames,
    #[error("The word has no blank to name.")]
    NoBlank,
    #[error("There are no house words. {LOOK_UP} looks a word up, and can allow or forbid it.")]
    NoHouseWords,
    #[error("Only an algorithm that you saved can be deleted.")]
    NotOwnAlgorithm,
    #[error("There are no turns yet.")]
    NoTurns,
    #[error("{}", super::sentence(.0))]
    TooLong(#[from] TooLong),
    #[error("{}", super::sentence(.0))]
    Seats(#[from] SeatError),
}

impl Dialog {
    fn open(request: Request, context: Context) -> Result<Self, Unavailable> {
        let game = || context.activity.game().ok_or(Unavailable::NoGame);
        Ok(match request {
            Request::RecentGames(games) => Self::Picker(pickers::recent_games(games)?),
            Request::FolderGames(games) => Self::Picker(pickers::folder_games(games)),
            Request::ConfirmExport(path) => Self::Picker(export::confirm(game()?, path)),
            Request::ConfirmOverwrite(request) => Self::Picker(pickers::confirm_overwrite(request)),
            Request::Challenge { row, other_rules } => {
                let row = row.or(context.activity.past_turn());
                Self::Picker(challenge::picker(game()?, row, other_rules, context.words)?)
            }
            Request::ConfirmDelete(Some(listed)) => {
                Self::Picker(pickers::confirm_delete(&listed.game, Some(listed.id)))
            }
            Request::ConfirmDelete(None) => Self::Picker(pickers::confirm_delete(game()?, None)),
            Request::OfferWords(game) => Self::Picker(pickers::offer_words(game)),
            Request::ConfirmList => Self::Picker(pickers::confirm_list(
                context.words.doubt().ok_or(Unavailable::NoGame)?,
            )),
            Request::HouseWords => Self::Picker(pickers::house_words(context)?),
            Request::Review => {
                Self::Review(ReviewDialog::new(game()?, context.activity.past_turn())?.into())
            }
            Request::Study(studies) => Self::Study(StudyDialog::new(Deck::File(studies, 0)).into()),
            Request::Practice(material) => {
                Self::Study(StudyDialog::new(Deck::of_misses(material)).into())
            }
            Request::NewAlgorithm => Self::Editor(Editor::on_a_copy(context).into()),
            Request::EditAlgorithm => Self::Editor(Editor::on_the_file(context).into()),
            Request::ResumeAlgorithm(unsaved) => {
                Self::Editor(Editor::resumed(unsaved, context).into())
            }
            Request::ConfirmDeleteAlgorithm => {
                Self::Picker(pickers::confirm_delete_algorithm(context)?)
            }
            Request::ConfirmReplaceAlgorithm(save) => {
                Self::Picker(pickers::confirm_replace_algorithm(save, context))
            }
            Request::LookUp => Self::LookUp(LookUp::new(context).into()),
            Request::Annotation(row) => {
                let row = row.or(context.activity.past_turn()).or(game()?.last_move());
                let form = row.and_then(|row| annotation::form(context.activity, row));
                Self::Form(form.ok_or(Unavailable::NoTurns)?)
            }
            Request::Players => Self::Form(players::form(game()?)),
            Request::Join => Self::Form(seats::join_form(game()?)?),
            Request::Place(index, after) => Self::Form(seats::place_form(game()?, index, after)),
            Request::Leave => Self::Picker(seats::leave_picker(game()?)?),
            Request::Standings(standings) if standings.is_empty() => {
                return Err(Unavailable::NoFinishedGames);
            }
            Request::Standings(standings) => Self::Standings(standings, Selection(0)),
            Request::NewGame(kind) => Self::Form(new_game::form(context, kind)),
            Request::ConfirmResign => Self::Picker(pickers::confirm_resign(game()?)),
            Request::Award(award, replacing) => Self::Form(award::form(game()?, award, replacing)),
            Request::Ending => Self::Form(ending::form(game()?)),
            Request::Sheet => {
                let last = game()?.rows().len().saturating_sub(1);
                Self::Sheet(Selection(context.activity.past_turn().unwrap_or(last)))
            }
            Request::Blanks => {
                Self::Blanks(BlankPrompt::new(context.preview).ok_or(Unavailable::NoBlank)?)
            }
            Request::BestPlays => Self::BestPlays(RackPrompt::new(context.activity).into()),
            Request::Page(kind) => Self::Page(Page::new(kind)),
            Request::Path(purpose) => Self::Path(PathPrompt::new(purpose, context.activity)),
            Request::Progress(path) => Self::Progress(path),
            Request::Leaderboard(path, lines) => {
                Self::Leaderboard(Leaderboard { path, lines, selected: Selection(0) })
            }
        })
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        match self {
            _ if matches!(gesture, Gesture::Urgent) => Outcome::Pass,
            Self::Editor(editor) => editor.handle(gesture, context),
            _ if matches!(gesture, Gesture::Quit) => Outcome::Pass,
            Self::Review(review) => review.handle(gesture, context),
            Self::Study(study) => study.handle(gesture, context),
            _ if matches!(gesture, Gesture::Cancel | Gesture::ClickOutside) => Outcome::CLOSE,
            Self::Picker(picker) => picker.handle(gesture),
            Self::LookUp(look_up) => look_up.handle(gesture, context),
            Self::Form(form) => form.handle(gesture, context),
            Self::Path(prompt) => prompt.handle(gesture, context),
            Self::Page(_) if let Gesture::Cycle(by) = *gesture => {
                Outcome::Stay(cycle_algorithm(context, by))
            }
            Self::Page(page) => page.handle(gesture),
            Self::Blanks(prompt) => prompt.handle(gesture, context),
            Self::BestPlays(prompt) => prompt.handle(gesture, context),
            Self::Sheet(selected) => score_sheet::handle(selected, gesture, context.activity),
            Self::Leaderboard(board) => board.handle(gesture, context),
            Self::Standings(standings, selected) => {
                selected.handle(gesture, standings.len());
                if matches!(gesture, Gesture::Accept) { Outcome::CLOSE } else { Outcome::STAY }
            }
            Self::Progress(_) => Outcome::STAY,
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
            Self::Page(page) if page.kind == PageKind::Comparison => {
                &[Layer::Algorithms, Layer::Page]
            }
            Self::Page(_) => &[Layer::Page],
            Self::Editor(editor) => editor.layers(),
            Self::Blanks(_) => &[Layer::Blanks, Layer::Text],
            Self::BestPlays(_) => &[Layer::BestPlays, Layer::Text, Layer::List, Layer::Ranking],
            Self::Sheet(_) => &[Layer::List, Layer::Sheet],
            Self::Leaderboard(_) => &[Layer::List, Layer::Algorithms],
            Self::Standings(..) => &[Layer::List],
            Self::Review(_) => &[Layer::Review, Layer::Ranking],
            Self::Study(study) => study.layers(),
            Self::LookUp(_) => &[Layer::LookUp, Layer::Text],
            Self::Progress(_) => &[],
        }
    }

    /// The hint line's words for Enter and for Esc.
    pub(super) fn verbs(&self, context: Context) -> (Option<&'static str>, &'static str) {
        match self {
            Self::Picker(_) => (Some("do it"), "close"),
            Self::Editor(editor) => {
                (Some(if editor.wants_a_name() { "name it" } else { "save" }), "cancel")
            }
            Self::Form(form) => (Some(form.verb()), "cancel"),
            Self::Path(prompt) => (Some(prompt.purpose.verb()), "cancel"),
            Self::Page(_) | Self::Standings(..) => (None, "close"),
            Self::Blanks(_) | Self::Progress(_) => (None, "cancel"),
            Self::BestPlays(_) | Self::Leaderboard(_) => (Some("take it"), "close"),
            Self::Review(_) => (Some("try it"), "close"),
            Self::Study(study) => (study.verb(), "close"),
            Self::LookUp(_) => (None, "close"),
            Self::Sheet(_) => {
                (context.activity.permits(Ability::EditTurns).then_some("correct"), "close")
            }
        }
    }

    /// Whether this is what the request would open, among the dialogs that only show something.
    pub(super) fn shows(&self, request: &Request) -> bool {
        match (self, request) {
            (Self::Page(page), Request::Page(PageKind::Help)) => {
                matches!(page.kind, PageKind::Help | PageKind::AllKeys | PageKind::ReviewHelp)
            }
            (Self::Page(page), Request::Page(kind)) => page.kind == *kind,
            (Self::Sheet(_), Request::Sheet)
            | (Self::LookUp(_), Request::LookUp)
            | (Self::Review(_), Request::Review) => true,
            _ => false,
        }
    }

    /// A review or a study that is being tried leaves the screen and the keys to the panes.
    pub(crate) fn covers_the_panes(&self) -> bool {
        match self {
            Self::Review(review) => !review.is_trying(),
            Self::Study(study) => !study.is_trying(),
            _ => true,
        }
    }
}
