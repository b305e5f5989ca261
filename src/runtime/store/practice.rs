//! What practice remembers: the positions that were solved, and the records that were opened.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::settings::lock;
use super::{GameStore, state_folder};
use crate::app::features::{PracticeMaterial, PracticeNote};
use crate::core::practice::{MAX_GAMES, PositionId, REST_DAYS};
use crate::core::{Overrides, TileSet};
use crate::formats::text::{MIB, ReadOptions, io_cause};
use crate::runtime::write::write_atomically;
use crate::runtime::{expand_home, files};

const FORMAT: u64 = 1;
const MAX_SOLVED: usize = 5000;
const REST: SignedDuration = SignedDuration::from_hours(24 * REST_DAYS);

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct PracticeLog {
    format: u64,
    /// When each position was solved, by its name in hexadecimal.
    solved: BTreeMap<String, Timestamp>,
    /// When each record was last opened.
    records: BTreeMap<PathBuf, Timestamp>,
}

/// How the records that were opened are read again.
pub(in crate::runtime) struct Reading {
    pub tiles: TileSet,
    pub overrides: Overrides,
    pub options: ReadOptions,
}

/// The latest games with these tiles, and any warning. A record that has gone is passed over.
pub(super) fn material(store: &GameStore, reading: &Reading) -> (PracticeMaterial, Option<String>) {
    let (Reading { tiles, overrides, options }, now) = (reading, Timestamp::now());
    let read = path().and_then(|path| {
        let _lock = path.exists().then(lock).transpose()?;
        PracticeLog::read(&path, now)
    });
    let (log, warning) = read.unwrap_or_else(|error| {
        let warning = format!("What you have solved could not be read: {}.", io_cause(&error));
        (PracticeLog::default(), Some(warning))
    });
    let saved = store.every_game().map(|(listed, _)| (listed.age, listed.game));
    let saved = saved.filter(|(_, game)| game.rules().tiles == *tiles && game.has_plays());
    let read = |(path, opened): (&PathBuf, &Timestamp)| {
        // Reading a pipe that has taken the file's place would never end.
        let record =
            path.is_file().then(|| files::record(path, overrides, options.clone()))?.ok()?;
        let age = now.duration_since(*opened).try_into().unwrap_or_default();
        (record.game.rules().tiles == *tiles && !record.is_mostly_wrong())
            .then(|| (age, Arc::new(record.game)))
    };
    let mut games =
        Vec::from_iter(saved.take(MAX_GAMES).chain(log.records.iter().filter_map(read)));
    games.sort_by_key(|(age, _)| *age);
    let solved = log.solved.keys().filter_map(|id| u64::from_str_radix(id, 16).ok());
    let games = games.into_iter().map(|(_, game)| game).collect();
    (PracticeMaterial { games, solved: solved.map(PositionId).collect() }, warning)
}

/// Gives any warning. Someone who only opens a record is not told of trouble with practice.
pub(super) fn note(note: PracticeNote) -> Option<String> {
    let is_solution = matches!(note, PracticeNote::Solved(_));
    let noted = lock().and_then(|_lock| PracticeLog::add(&path()?, note, Timestamp::now()));
    let failure = |error| Some(format!("That was not remembered: {}.", io_cause(&error)));
    noted.unwrap_or_else(failure).filter(|_| is_solution)
}

impl PracticeLog {
    /// A damaged file is set aside, and this gives a warning.
    fn read(path: &Path, now: Timestamp) -> io::Result<(Self, Option<String>)> {
        // A file that cannot be opened just now may be a good one.
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Default::default()),
            opened => drop(opened?),
        }
        let text = files::text(path, MIB, ReadOptions::default()).unwrap_or_default();
        let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        let newer = json["format"].as_u64().filter(|&format| format > FORMAT);
        Ok(match (Self::deserialize(&json), newer) {
            (Ok(mut log), _) => {
                log.solved.retain(|_, solved| now.duration_since(*solved).abs() < REST);
                log.keep_the_latest();
                (log, None)
            }
            (_, Some(format)) => (Self { format, ..Self::default() }, None),
            (Err(_), None) => {
                let fate = match fs::rename(path, path.with_extension("damaged")) {
                    Ok(()) => "was set aside as practice.damaged",
                    Err(_) => "was left alone",
                };
                let warning = format!(
                    "The list of solved positions and opened records is damaged, and {fate}."
                );
                (Self::default(), Some(warning))
            }
        })
    }

    /// Reads the file afresh, since another copy may have changed it.
    fn add(path: &Path, note: PracticeNote, now: Timestamp) -> io::Result<Option<String>> {
        let (mut log, warning) = Self::read(path, now)?;
        if log.format > FORMAT {
            return Err(io::Error::other("practice.json is from a newer version"));
        }
        match note {
            PracticeNote::Solved(PositionId(id)) => log.solved.insert(format!("{id:016x}"), now),
            PracticeNote::Opened(record) => {
                log.records.insert(fs::canonicalize(expand_home(&record))?, now)
            }
        };
        log.format = FORMAT;
        log.keep_the_latest();
        // A damaged file that could not be moved must not be written over.
        write_atomically(path, &serde_json::to_vec_pretty(&log)?, warning.is_none())?;
        Ok(warning)
    }

    fn keep_the_latest(&mut self) {
        keep_the_latest(&mut self.solved, MAX_SOLVED);
        keep_the_latest(&mut self.records, MAX_GAMES);
    }
}

fn keep_the_latest<K: Ord>(dated: &mut BTreeMap<K, Timestamp>, count: usize) {
    let mut all = Vec::from_iter(std::mem::take(dated));
    all.sort_by_key(|(_, date)| *date);
    dated.extend(all.into_iter().rev().take(count));
}

fn path() -> io::Result<PathBuf> {
    Ok(state_folder()?.join("practice.json"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: i64) -> Timestamp {
        Timestamp::from_second(number * 24 * 3600).unwrap()
    }

    fn solve(path: &Path, id: u64, now: Timestamp) -> io::Result<Option<String>> {
        PracticeLog::add(path, PracticeNote::Solved(PositionId(id)), now)
    }

    #[test]
    fn a_solved_position_rests_for_thirty_days() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        solve(&path, 0xa, day(100)).unwrap();
        solve(&path, 0xb, day(110)).unwrap();
        let resting = |now| PracticeLog::read(&path, day(now)).unwrap().0.solved.len();
        assert_eq!([resting(129), resting(130), resting(140)], [2, 1, 0]);
    }

    #[test]
    fn only_the_latest_fifty_records_are_remembered() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        for number in 0..52 {
            let record = folder.path().join(format!("{number}.gcg"));
            fs::write(&record, "").unwrap();
            PracticeLog::add(&path, PracticeNote::Opened(record), day(number)).unwrap();
        }
        let records = PracticeLog::read(&path, day(52)).unwrap().0.records;
        assert_eq!((records.len(), records.values().min()), (50, Some(&day(2))));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        for damage in [&b"{\"solved\": {\"a"[..], b"", b"\0\xff", b"{\"solved\": 3}"] {
            fs::write(&path, damage).unwrap();
            assert!(solve(&path, 1, day(1)).unwrap().unwrap().contains("set aside"));
            assert_eq!(fs::read(path.with_extension("damaged")).unwrap(), damage);
            assert_eq!(PracticeLog::read(&path, day(1)).unwrap().0.solved.len(), 1);
        }
        let newer = r#"{"format": 2, "solved": 3}"#;
        fs::write(&path, newer).unwrap();
        assert!(solve(&path, 1, day(1)).unwrap_err().to_string().contains("newer version"));
        assert_eq!(fs::read_to_string(&path).unwrap(), newer);
    }
}
