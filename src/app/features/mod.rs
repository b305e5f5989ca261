//! Each feature keeps its own state, looks at the activity after every command, and asks the
//! outbox for what it needs.

mod algorithms;
mod autosave;
mod best_plays;
mod clock;
mod dealing;
mod files;
mod look_up;
mod motion;
mod opponent;
mod puzzle;
mod review;
mod setup;
mod word_list;

pub(crate) use algorithms::Algorithms;
pub(super) use algorithms::{cycle_algorithm, pick_algorithm};
pub(crate) use autosave::{Autosave, GameId, ListedGame, StoreError};
pub(crate) use best_plays::{BestPlays, Query, to_best_spot};
pub(crate) use clock::Clock;
pub(super) use dealing::{begin_dealt, begin_with, person_in};
pub(crate) use files::{FileCommand, FileKind, Files, OpenedFile, UnknownFormat};
pub(super) use files::{describe_record, export, save_layout, write_page, write_record};
pub(crate) use look_up::{Findings, LookUp, LookUpQuery, Prompt as LookUpPrompt};
pub(crate) use motion::Motion;
pub(super) use opponent::note_help;
pub(crate) use opponent::{Opponent, Question};
pub(super) use puzzle::{barred_by_puzzle, todays_puzzle};
pub(super) use review::open_review;
pub(crate) use review::{ReviewCommand, ReviewQuery, Reviewer};
pub(super) use setup::Setup;
pub(crate) use word_list::{LoadedWords, Supply, WordCommand, WordJudge, WordSource};
