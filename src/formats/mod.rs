//! Bytes to core types and back.

pub(crate) mod best_lines;
pub(crate) mod cgp;
pub(crate) mod csv_sheet;
pub(crate) mod dictionary;
mod file_error;
pub(crate) mod gcg;
pub(crate) mod html;
mod language;
pub(crate) mod position;
pub(crate) mod printable;
pub(crate) mod saved_game;
mod seal;
pub(crate) mod text;
pub(crate) mod typed_path;
pub(crate) mod word_list;

pub(crate) use file_error::{FileError, FileProblem};
pub(crate) use language::SystemList;
pub(crate) use seal::Seal;
