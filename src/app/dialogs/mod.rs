//! One file for each dialog, and the stack that they lie on.

mod annotation;
mod award;
mod best_plays;
mod blank;
mod challenge;
pub(crate) mod editor;
mod ending;
mod export;
mod leaderboard;
mod look_up;
mod new_game;
mod opening;
mod page;
mod path_prompt;
mod pickers;
mod players;
mod pupil;
mod score_sheet;
mod seats;
mod stack;
mod standings;

pub(crate) use best_plays::RackPrompt;
pub(crate) use blank::BlankPrompt;
pub(crate) use editor::Editor;
pub(crate) use leaderboard::Leaderboard;
pub(crate) use look_up::{Findings, LookUp};
pub(crate) use opening::Opening;
pub(crate) use page::Page;
pub(crate) use path_prompt::PathPrompt;
pub(crate) use score_sheet::ScoreSheet;
pub(super) use score_sheet::correction;
pub(crate) use stack::Dialogs;
pub(crate) use standings::Standings;

use super::features::GameOutline;
use super::key::LOOK_UP;
use super::widgets::{Form, Outcome, Picker, Popup, Selection};
use super::{Context, Outbox, PathPurpose, Refusal, Request};
use crate::core::game::SeatError;

/// Declares the dialogs once, for the enum and for reaching each as a [`Popup`].
macro_rules! dialogs {
    ($($variant:ident($dialog:ty),)*) => {
        #[derive(Debug)]
        pub(crate) enum Dialog {
            $($variant(Box<$dialog>),)*
        }

        impl Dialog {
            pub(crate) fn popup(&self) -> &dyn Popup {
                match self { $(Self::$variant(dialog) => &**dialog,)* }
            }

            fn popup_mut(&mut self) -> &mut dyn Popup {
                match self { $(Self::$variant(dialog) => &mut **dialog,)* }
            }
        }

        $(impl From<$dialog> for Dialog {
            fn from(dialog: $dialog) -> Self {
                Self::$variant(Box::new(dialog))
            }
        })*
    };
}

dialogs! {
    Picker(Picker),
    Form(Form),
    Path(PathPrompt),
    Page(Page),
    Blanks(BlankPrompt),
    BestPlays(RackPrompt),
    Sheet(ScoreSheet),
    LookUp(LookUp),
    Editor(Editor),
    Standings(Standings),
    Leaderboard(Leaderboard),
    Opening(Opening),
}

/// Why a dialog has nothing to offer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unavailable {
    #[error("{}", Refusal::NoGame)]
    NoGame,
    #[error("There are no other games yet.")]
    NoOtherGames,
    #[error("This turn has no word left to challenge. ← and → choose another turn.")]
    NothingToChallenge,
    #[error("No game has been finished here yet.")]
    NoFinishedGames,
    #[error("The word has no blank.")]
    NoBlank,
    #[error("There are no house words. {LOOK_UP} looks a word up, and can allow or forbid it.")]
    NoHouseWords,
    #[error("There are no recent words. Type one, and Enter keeps it.")]
    NoRecentWords,
    #[error("Only an algorithm that you saved can be deleted.")]
    NotOwnAlgorithm,
    #[error("There are no turns yet.")]
    NoTurns,
    #[error("This game does not name a word list. A record does that with #lexicon.")]
    NoLexicon,
    #[error("{}", super::sentence(.0))]
    Seats(#[from] SeatError),
}

impl Dialog {
    pub(super) fn open(
        request: Request,
        context: Context,
        outbox: &mut Outbox,
    ) -> Result<Self, Unavailable> {
        let game = || context.shown.game.ok_or(Unavailable::NoGame);
        Ok(match request {
            Request::RecentGames(games) => Self::from(pickers::recent_games(games)?),
            Request::FolderGames(folder, games) => Self::from(pickers::folder_games(folder, games)),
            Request::Pupil(material, chosen) => Self::from(pupil::picker(material, chosen)),
            Request::OtherName(material, chosen) => Self::from(pupil::other_name(material, chosen)),
            Request::ConfirmExport(path) => Self::from(export::confirm(game()?, path)),
            Request::ConfirmOverwrite(request) => Self::from(pickers::confirm_overwrite(request)),
            Request::Challenge { row, other_rules } => {
                let row = row.or(context.shown.past_turn());
                Self::from(challenge::picker(game()?, row, other_rules, context.words)?)
            }
            Request::ConfirmDelete(Some(listed)) => {
                Self::from(pickers::confirm_delete(&listed.outline, Some(listed.id)))
            }
            Request::ConfirmDelete(None) => {
                Self::from(pickers::confirm_delete(&GameOutline::new(game()?, None), None))
            }
            Request::OfferWords(game) => Self::from(pickers::offer_words(game)),
            Request::ConfirmList => Self::from(pickers::confirm_list(
                context.words.list_mismatch().ok_or(Unavailable::NoGame)?,
            )),
            Request::HouseWords => Self::from(pickers::house_words(context)?),
            Request::RecentWords(row) => Self::from(pickers::recent_words(context, row)?),
            Request::NewAlgorithm => Self::from(editor::starting_points(context)),
            Request::CopyAlgorithm(original) => Self::from(Editor::on_a_copy(original, context)),
            Request::EditAlgorithm => Self::from(Editor::on_the_file(context)),
            Request::ResumeAlgorithm(unsaved) => Self::from(Editor::resumed(unsaved, context)),
            Request::ConfirmDeleteAlgorithm => {
                Self::from(pickers::confirm_delete_algorithm(context)?)
            }
            Request::ConfirmReplaceAlgorithm(save) => {
                Self::from(pickers::confirm_replace_algorithm(save, context))
            }
            Request::LookUp => Self::from(LookUp::new(context)),
            Request::Annotation(row) => {
                let row = row.or(context.shown.past_turn()).or(game()?.last_move());
                let form = row.and_then(|row| annotation::form(context.shown, row));
                Self::from(form.ok_or(Unavailable::NoTurns)?)
            }
            Request::Players => Self::from(players::form(game()?)),
            Request::Join => Self::from(seats::join_form(game()?)?),
            Request::Place(index, after) => Self::from(seats::place_form(game()?, index, after)),
            Request::Leave => Self::from(seats::leave_picker(game()?)?),
            Request::Standings(standings) if standings.is_empty() => {
                return Err(Unavailable::NoFinishedGames);
            }
            Request::Standings(standings) => {
                Self::from(Standings { all: standings, selected: Selection(0) })
            }
            Request::NewGame(kind) => Self::from(new_game::form(context, kind)),
            Request::ConfirmResign => Self::from(pickers::confirm_resign(game()?)),
            Request::Award(award, replacing) => Self::from(award::form(game()?, award, replacing)),
            Request::Ending => Self::from(ending::form(game()?)),
            Request::Sheet => {
                let last = game()?.rows().len().saturating_sub(1);
                Self::from(ScoreSheet {
                    selected: Selection(context.shown.past_turn().unwrap_or(last)),
                })
            }
            Request::Blanks => {
                Self::from(BlankPrompt::new(context.preview).ok_or(Unavailable::NoBlank)?)
            }
            Request::BestPlays => Self::from(RackPrompt::new(context.shown)),
            Request::Page(kind) => Self::from(Page::new(kind)),
            Request::Path(PathPurpose::Lexicon) if context.words.lexicon_on_offer().is_none() => {
                return Err(Unavailable::NoLexicon);
            }
            Request::Path(purpose) => Self::from(PathPrompt::new(purpose, context.shown)),
            Request::OpenFile(path, kind) => Self::from(Opening::new(path, kind, context, outbox)),
            Request::Leaderboard(path, lines) => {
                Self::from(Leaderboard { path, lines, selected: Selection(0) })
            }
        })
    }
}
