//! What practice remembers: the positions that were solved, and the records that were opened.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use jiff::{SignedDuration, Timestamp};

use super::document::Document;
use super::{GameStore, state_folder};
use crate::app::screens::{PracticeMaterial, PracticeNote};
use crate::core::practice::{MAX_GAMES, PositionId, REST_DAYS};
use crate::core::{Overrides, TileSet};
use crate::formats::text::ReadOptions;
use crate::runtime::{expand_home, files};

const MAX_SOLVED: usize = 5000;
const REST: SignedDuration = SignedDuration::from_hours(24 * REST_DAYS);

/// When each position was solved, by its name in hexadecimal.
const SOLVED: &str = "solved";
/// When each record was last opened, by its path.
const RECORDS: &str = "records";

/// The latest games with these tiles, and any warning. A record that has gone is passed over.
pub(super) fn material(
    store: &GameStore,
    tiles: &TileSet,
    overrides: &Overrides,
    options: &ReadOptions,
) -> (PracticeMaterial, Option<String>) {
    let now = Timestamp::now();
    let read = path().map_or(Ok(Document::default()), |path| Document::read(&path));
    let (log, warning) = match read {
        Ok(log) => (log, None),
        Err(error) => {
            (Document::default(), Some(format!("What you have solved cannot be read. {error}")))
        }
    };
    let saved = store.every_game().map(|(listed, _)| (listed.age, listed.game));
    let saved = saved.filter(|(_, game)| game.rules().tiles == *tiles && game.has_plays());
    let read = |(opened, path): (Timestamp, String)| {
        let path = Path::new(&path);
        // Reading a pipe that has taken the file's place would never end.
        let record =
            path.is_file().then(|| files::record(path, overrides, options.clone()))?.ok()?;
        let age = now.duration_since(opened).try_into().unwrap_or_default();
        (record.game.rules().tiles == *tiles && !record.is_mostly_wrong())
            .then(|| (age, Arc::new(record.game)))
    };
    let mut games = Vec::from_iter(
        saved
            .take(MAX_GAMES)
            .chain(latest_first(&log, RECORDS).into_iter().take(MAX_GAMES).filter_map(read)),
    );
    games.sort_by_key(|(age, _)| *age);
    let solved = resting(&log, now).filter_map(|id| u64::from_str_radix(&id, 16).ok());
    let games = games.into_iter().map(|(_, game)| game).collect();
    (PracticeMaterial { games, solved: solved.map(PositionId).collect() }, warning)
}

pub(super) fn note(note: PracticeNote) -> io::Result<()> {
    add(&path()?, note, Timestamp::now())
}

fn add(path: &Path, note: PracticeNote, now: Timestamp) -> io::Result<()> {
    let (table, key, limit) = match note {
        PracticeNote::Solved(PositionId(id)) => (SOLVED, format!("{id:016x}"), MAX_SOLVED),
        PracticeNote::Opened(record) => (
            RECORDS,
            fs::canonicalize(expand_home(&record))?.to_string_lossy().into_owned(),
            MAX_GAMES,
        ),
    };
    Document::change(path, |log| {
        log.set(&[table, &key], Some(now))?;
        let mut oldest = latest_first(log, table).into_iter().skip(limit);
        oldest.try_for_each(|(_, key)| log.set(&[table, &key], None::<Timestamp>))
    })
}

/// The names of the positions that were solved too lately to be shown again.
fn resting(log: &Document, now: Timestamp) -> impl Iterator<Item = String> {
    let solved = latest_first(log, SOLVED).into_iter();
    solved.filter(move |(when, _)| now.duration_since(*when).abs() < REST).map(|(_, id)| id)
}

fn latest_first(log: &Document, table: &str) -> Vec<(Timestamp, String)> {
    let keys = log.keys_of(&[table]).into_iter().flatten();
    let mut dated = Vec::from_iter(keys.filter_map(|key| Some((log.get(&[table, &key])?, key))));
    dated.sort_by_key(|&(when, _)| Reverse(when));
    dated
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

    fn solve(path: &Path, id: u64, now: Timestamp) -> io::Result<()> {
        add(path, PracticeNote::Solved(PositionId(id)), now)
    }

    #[test]
    fn a_solved_position_rests_for_thirty_days() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        solve(&path, 0xa, day(100)).unwrap();
        solve(&path, 0xb, day(110)).unwrap();
        let resting = |now| resting(&Document::read(&path).unwrap(), day(now)).count();
        assert_eq!([resting(129), resting(130), resting(140)], [2, 1, 0]);
    }

    #[test]
    fn only_the_latest_fifty_records_are_remembered() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        for number in 0..52 {
            let record = folder.path().join(format!("{number}.gcg"));
            fs::write(&record, "").unwrap();
            add(&path, PracticeNote::Opened(record), day(number)).unwrap();
        }
        let records = latest_first(&Document::read(&path).unwrap(), RECORDS);
        assert_eq!((records.len(), records[49].0), (50, day(2)));
    }

    #[test]
    fn one_wrong_date_costs_no_other_position() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        fs::write(&path, r#"{"solved": {"a": "today", "b": "1970-01-01T00:00:00Z"}}"#).unwrap();
        solve(&path, 1, day(1)).unwrap();
        let resting = Vec::from_iter(resting(&Document::read(&path).unwrap(), day(1)));
        assert_eq!(resting, ["0000000000000001", "b"]);
    }

    #[test]
    fn a_file_that_is_damaged_or_newer_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("practice.json");
        for (bytes, cause) in [
            (&b"{\"solved\": {\"a"[..], "cannot be read"),
            (b"\0\xff", "cannot be read"),
            (b"{\"solved\": 3}", "not a table"),
            (b"{\"format\": 2}", "newer version"),
        ] {
            fs::write(&path, bytes).unwrap();
            assert!(solve(&path, 1, day(1)).unwrap_err().to_string().contains(cause));
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
}
