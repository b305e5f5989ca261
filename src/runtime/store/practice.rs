//! What practice remembers: the positions that were solved, the records that were opened, and whose
//! misses are wanted.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::document::Document;
use super::{GameStore, state_folder};
use crate::app::features::ListedGame;
use crate::app::screens::{PracticeMaterial, PracticeNote};
use crate::core::practice::{MAX_GAMES, PastGame, PositionId, Pupil, REST_DAYS};
use crate::core::{Overrides, TileSet};
use crate::formats::FileError;
use crate::formats::printable::{counted, file_name};
use crate::formats::text::{MIB, ReadOptions};
use crate::runtime::{expand_home, files, game_folder};

const MAX_SOLVED: usize = 5000;
/// The games of a folder are all held while the user says whose they want.
const MAX_FOLDER_GAMES: usize = 500;
const MAX_FOLDER_BYTES: u64 = 8 * MIB;
const REST: SignedDuration = SignedDuration::from_hours(24 * REST_DAYS);

/// When each position was solved, by its name in hexadecimal.
const SOLVED: &str = "solved";
/// When each record was last opened, by its path.
const RECORDS: &str = "records";
/// The names that the user chose to practise.
const PLAYERS: &str = "players";

/// How records are read, and the tiles that they must have.
pub(super) struct Reading<'a> {
    pub tiles: TileSet,
    pub overrides: &'a Overrides,
    pub options: ReadOptions,
}

/// The games of a folder, or else the latest saved games and opened records, and any warnings.
pub(super) fn material(
    store: &GameStore,
    folder: Option<&Path>,
    reading: &Reading,
) -> Result<PracticeMaterial, FileError> {
    let (now, mut warnings) = (Timestamp::now(), Vec::new());
    let read = path().map_or(Ok(Document::default()), |path| Document::read(&path));
    let log = read.unwrap_or_else(|error| {
        warnings.push(format!("What you have solved cannot be read. {error}"));
        Document::default()
    });
    let games = match folder {
        Some(folder) => reading.folder(&expand_home(folder), &mut warnings)?,
        None => reading.latest(store, &log, now),
    };
    let solved = resting(&log, now).filter_map(|id| u64::from_str_radix(&id, 16).ok());
    let mut names: Vec<String> = log.get(&[PLAYERS]).unwrap_or_default();
    names.truncate(Pupil::MAX_NAMES);
    Ok(PracticeMaterial {
        games,
        folder: folder.map(Path::to_owned),
        solved: solved.map(PositionId).collect(),
        remembered: Pupil(names),
        warnings,
    })
}

impl Reading<'_> {
    /// A record that has gone is passed over.
    fn latest(&self, store: &GameStore, log: &Document, now: Timestamp) -> Vec<PastGame> {
        let saved = store.every_game();
        let saved =
            saved.filter(|(it, _)| it.game.rules().tiles == self.tiles && it.game.has_plays());
        let saved = saved.filter(|(it, _)| it.game.check_reviewable().is_ok());
        let saved = saved.take(MAX_GAMES).map(|(ListedGame { age, game, .. }, started)| {
            let date = day(started.or(now.checked_sub(age).ok()).unwrap_or(now));
            (age, PastGame { game, source: format!("Saved game, {date}") })
        });
        let read = |(opened, path): (Timestamp, String)| {
            let age = now.duration_since(opened).try_into().unwrap_or_default();
            Some((age, self.record(Path::new(&path)).ok()?.1))
        };
        let opened = latest_first(log, RECORDS).into_iter().take(MAX_GAMES).filter_map(read);
        let mut games = Vec::from_iter(saved.chain(opened));
        games.sort_by_key(|(age, _)| *age);
        games.into_iter().map(|(_, game)| game).collect()
    }

    fn folder(
        &self,
        folder: &Path,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<PastGame>, FileError> {
        let (paths, mut bytes) = (game_folder::records_in(folder)?, 0);
        let fits = |path: &&PathBuf| {
            bytes += path.metadata().map_or(0, |file| file.len());
            bytes <= MAX_FOLDER_BYTES
        };
        let read = Vec::from_iter(paths.iter().rev().take(MAX_FOLDER_GAMES).take_while(fits));
        if read.len() < paths.len() {
            warnings
                .push(format!("Only the folder's last {} are used.", counted(read.len(), "game")));
        }
        let (mut games, mut left_out) = (Vec::new(), Vec::new());
        for path in read {
            match self.record(path) {
                Ok(game) => games.push(game),
                Err(why) => left_out.push(format!("{}, which {why}", file_name(path))),
            }
        }
        warnings.extend(left_out.last().map(|example| match left_out.len() {
            1 => format!("Practice leaves out {example}."),
            count => format!("Practice leaves out {count} games, such as {example}."),
        }));
        games.sort_by_key(|(date, _)| Reverse(*date));
        Ok(games.into_iter().map(|(_, game)| game).collect())
    }

    /// The error says why the file is of no use, to follow "which".
    fn record(&self, path: &Path) -> Result<(Date, PastGame), String> {
        const UNREADABLE: &str = "cannot be read";
        // Reading a pipe that has taken the file's place would never end.
        let file = path.metadata().ok().filter(|file| file.is_file()).ok_or(UNREADABLE)?;
        let record =
            files::record(path, self.overrides, self.options.clone()).or(Err(UNREADABLE))?;
        let tiles = &record.game.rules().tiles;
        if *tiles != self.tiles {
            return Err(format!("uses the {} tiles", tiles.name()));
        } else if record.is_mostly_wrong() {
            return Err("has scores that mostly differ from ours".to_owned());
        }
        record.game.check_reviewable().or(Err("has too many turns"))?;
        let changed = || Some(day(file.modified().ok()?.try_into().ok()?));
        let (date, of_what) = match game_folder::date_of(&record, path) {
            Some(date) => (date, ""),
            None => (changed().ok_or(UNREADABLE)?, "file of "),
        };
        let name = file_name(path);
        let source = if name.contains(&date.to_string()) {
            name
        } else {
            format!("{name}, {of_what}{date}")
        };
        Ok((date, PastGame { game: Arc::new(record.game), source }))
    }
}

fn day(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
}

pub(super) fn note(note: PracticeNote) -> io::Result<()> {
    add(&path()?, note, Timestamp::now())
}

fn add(path: &Path, note: PracticeNote, now: Timestamp) -> io::Result<()> {
    let (table, key, limit) = match note {
        PracticeNote::Pupil(Pupil(names)) => {
            return Document::change(path, |log| log.set(&[PLAYERS], Some(names)));
        }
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
    use crate::testing::{mutated, mutated_json, seeded};

    const FIXTURE: &str = include_str!("../../../tests/fixtures/state-4/practice.json");

    proptest::proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn fuzz_practice(text in proptest::prop_oneof![mutated(FIXTURE), mutated_json(FIXTURE)]) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("practice.json");
            fs::write(&path, &text).unwrap();
            match solve(&path, 1, day(1)) {
                Ok(()) => assert!(resting(&Document::read(&path).unwrap(), day(1)).any(|id| id == "0000000000000001")),
                Err(_) => assert_eq!(fs::read_to_string(&path).unwrap(), text),
            }
        }
    }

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
