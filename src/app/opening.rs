//! Bringing files and saved games to the table.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::{Busy, Dialog, Leaderboard, PageKind};
use super::table::Table;
use super::{App, Effect, FileKind, GameId, Job, Opened};
use crate::core::game::Game;
use crate::formats::gcg::{Figure, Record};
use crate::formats::printable::counted;
use crate::formats::text::Progress;

impl App {
    pub(super) fn open(&mut self, path: PathBuf, kind: FileKind) {
        let (job, progress) = (self.new_job(), Progress::default());
        self.dialog =
            Some(Dialog::Busy(Busy { job, path: path.clone(), progress: progress.clone() }));
        self.request(Effect::Open { job, path, kind, rules: Box::new(self.rules()), progress });
    }

    pub(super) fn opened(&mut self, job: Job, opened: Result<Opened, String>) {
        let awaited = |dialog: &mut Dialog| matches!(dialog, Dialog::Busy(busy) if busy.job == job);
        let Some(Dialog::Busy(Busy { path, .. })) = self.dialog.take_if(awaited) else { return };
        match opened {
            Ok(Opened::Record(record)) => self.show_record(*record, &path),
            Ok(Opened::Lines(lines)) if lines.is_empty() => {
                self.warn(format!("{} is empty.", file_name(&path)))
            }
            Ok(Opened::Lines(lines)) => {
                self.dialog = Some(Dialog::Leaderboard(Leaderboard { path, lines, selected: 0 }))
            }
            Ok(Opened::Tiles(tiles)) => self.use_tiles(tiles),
            Ok(Opened::Layout(layout)) => self.use_layout(*layout),
            Err(error) => self.show(PageKind::Failure(error)),
        }
    }

    pub(super) fn show_record(&mut self, record: Record, path: &Path) {
        let differing = |figure| record.mismatches.iter().filter(|it| it.figure == figure).count();
        let (scores, totals, is_mostly_wrong) =
            (differing(Figure::Score), differing(Figure::Total), record.is_mostly_wrong());
        let tiles = record.game.rules().tiles.name();
        self.say(format!(
            "{}: {}, {tiles} tiles. ← and → step through it.",
            file_name(path),
            counted(record.plays(), "play")
        ));
        self.lay_table(record.game.into());
        if is_mostly_wrong {
            self.warn("Most scores differ from ours: try opening it with --tiles.");
        } else if scores > 0 {
            self.warn(format!(
                "We make {} different: see ≠ in the sheet (F2).",
                counted(scores, "score")
            ));
        }
        if totals > 0 {
            self.warn(format!(
                "The record has {} that we add up differently.",
                counted(totals, "total")
            ));
        }
    }

    pub(super) fn resume(&mut self, id: GameId, game: Arc<Game>) {
        self.say(format!(
            "Resumed after {}: {}.",
            counted(game.rows().len(), "turn"),
            game.scoreline()
        ));
        self.lay_table(Table::Game(game.clone()));
        self.saves.adopt(id, game);
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
