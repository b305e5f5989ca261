//! Writing a game or a layout to a file, and the questions on the way.

use std::path::PathBuf;

use super::picker::{Choice, Item};
use super::{PageKind, PathPurpose, Picker};
use crate::app::{App, Effect, WriteOutcome, WriteRequest};
use crate::formats::{csv_sheet, gcg};

impl App {
    pub(super) fn default_file_name(&self, purpose: PathPurpose) -> String {
        match (purpose, self.game()) {
            (PathPurpose::Export, Some(game)) => {
                let plain = |name: &str| {
                    name.chars()
                        .filter(|c| c.is_alphanumeric())
                        .take(12)
                        .collect::<String>()
                        .to_lowercase()
                };
                let names: Vec<_> = game
                    .seats()
                    .map(|seat| plain(game.name(seat)))
                    .filter(|name| !name.is_empty())
                    .collect();
                format!(
                    "{}.gcg",
                    if names.is_empty() { "game".to_owned() } else { names.join("-") }
                )
            }
            (PathPurpose::SaveLayout, _) => "my.board".to_owned(),
            _ => String::new(),
        }
    }

    pub(super) fn export(&mut self, path: PathBuf) {
        let Some(game) = self.game() else { return };
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv")) {
            return match csv_sheet::write(game) {
                Ok(bytes) => self.request(Effect::Write(new_file(path, "csv", bytes))),
                Err(error) => self.show(PageKind::Failure(error.to_string())),
            };
        }
        let request = new_file(path, "gcg", gcg::write(game).into_bytes());
        let caveats: Vec<String> = gcg::caveats(game).into_iter().map(str::to_owned).collect();
        if caveats.is_empty() {
            return self.request(Effect::Write(request));
        }
        let answers = vec![
            Item::new("Yes, write it anyway", "Y", Choice::Write(request)),
            Item::new("No, cancel", "N", Choice::Nothing),
        ];
        self.pick(Picker::question("Export as GCG?", caveats, answers));
    }

    pub(super) fn save_layout(&mut self, path: PathBuf) {
        let mut layout = self.rules().layout;
        layout.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.request(Effect::Write(new_file(path, "board", layout.to_file().into_bytes())));
    }

    pub(in crate::app) fn written(&mut self, request: WriteRequest, outcome: WriteOutcome) {
        let path = request.path.display().to_string();
        match outcome {
            WriteOutcome::Done => self.say(format!("Wrote {path}.")),
            WriteOutcome::Failed(cause) => {
                self.show(PageKind::Failure(format!("Could not write {path}: {cause}")))
            }
            WriteOutcome::Exists => {
                let replace = Choice::Write(WriteRequest { overwrite: true, ..request });
                let answers = vec![
                    Item::new("No, keep it", "N", Choice::Nothing),
                    Item::new("Yes, overwrite it", "Y", replace),
                ];
                self.pick(Picker::question(
                    "Overwrite?",
                    vec![format!("{path} already exists.")],
                    answers,
                ));
            }
        }
    }
}

fn new_file(mut path: PathBuf, default_extension: &str, bytes: Vec<u8>) -> WriteRequest {
    if path.extension().is_none() {
        path.set_extension(default_extension);
    }
    WriteRequest { path, bytes, overwrite: false }
}
