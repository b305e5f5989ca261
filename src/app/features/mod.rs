//! Each feature keeps its own state, is told what has changed, and asks the outbox for what
//! it needs.

mod advice;
mod algorithms;
mod autosave;
mod best_plays;
mod clock;
mod dealing;
mod errands;
mod files;
mod game_folder;
mod game_list;
mod hints;
mod meaning;
mod motion;
mod named_lists;
mod near_words;
mod opponent;
mod placement;
mod setup;
mod word_list;
mod word_supply;

pub(crate) use algorithms::{AlgorithmCommand, AlgorithmSave, Algorithms, UnsavedAlgorithm};
pub(super) use algorithms::{cycle_algorithm, pick_algorithm, step_picker};
pub(crate) use autosave::{Autosave, GameId, ListedGame, StoreError};
pub(crate) use best_plays::{BestPlays, to_best_spot};
pub(crate) use clock::Clock;
pub(crate) use dealing::has_chosen_language;
pub(super) use dealing::{
    begin_dealt, begin_with, cost_of_resigning, person_in, rematch, todays_puzzle,
};
pub(crate) use errands::Errand;
pub(super) use errands::Errands;
pub(crate) use files::{FileKind, OpenedFile, UnknownFormat};
pub(super) use files::{describe_record, export, save_layout, write_page, write_record};
pub(crate) use game_folder::{FolderGame, GameOutline, RecentGame};
pub(crate) use game_list::{GameList, ListMismatch};
pub(super) use hints::note_listed_words;
pub(crate) use meaning::{Explanation, Meaning, WordsInView};
pub(crate) use motion::{Motion, News};
pub(crate) use near_words::NearQuery;
pub(crate) use opponent::Opponent;
pub(super) use placement::Placement;
pub(crate) use setup::Setup;
pub(crate) use word_list::{WordCommand, WordJudge};
pub(crate) use word_supply::{LoadedWords, Supply, WordSource};
