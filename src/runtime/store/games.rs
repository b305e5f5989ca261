//! The saved games. Each is `ID.json`. While it is being played there is an `ID.open` beside it,
//! which the running copy keeps locked; one that nobody has locked is a game to resume.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::state_folder;
use crate::app::features::{
    GameId, GameOutline, ListedGame, RecentGame, StoreError, has_chosen_language,
};
use crate::app::{Notice, Tone};
use crate::core::TileSet;
use crate::core::game::{Standing, standings};
use crate::formats::printable::excerpt;
use crate::formats::saved_game::{self, SaveError, SavedGame};
use crate::formats::text::{ReadOptions, TextError, TextReader, io_cause, open_file, read_bytes};
use crate::runtime::batches::read_each;
use crate::runtime::write::{remove_temporary_files, write_atomically};

const MAX_LISTED: usize = 200;
/// The first frame waits for these.
const MAX_READ_FOR_LANGUAGE: usize = 8;

#[derive(Default)]
pub(in crate::runtime) struct GameStore {
    folder: Option<PathBuf>,
    locks: HashMap<GameId, File>,
    /// Games that the disk refused. They can still be reopened, and are tried again.
    unsaved: HashMap<GameId, SavedGame>,
    /// Unsaved games that have been closed. They stay locked until they are written.
    leaving: HashSet<GameId>,
    /// When each file had last changed as this copy read or wrote it.
    seen: HashMap<GameId, SystemTime>,
    notices: Vec<Notice>,
}

impl GameStore {
    pub(in crate::runtime) fn new() -> Self {
        let folder = state_folder().ok().map(|folder| folder.join("games"));
        Self { folder, ..Self::default() }
    }

    pub(super) fn remove_temporary_files(&self) {
        let folders = self.folder.iter().flat_map(|games| games.ancestors().take(2));
        folders.for_each(remove_temporary_files);
    }

    /// What the user should hear about the files met since the last call.
    pub(in crate::runtime) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The latest game that was left in play and is not open in any window.
    pub(in crate::runtime) fn resume(&mut self) -> Option<(GameId, SavedGame)> {
        let mut left = self.saved();
        left.retain(|(id, _)| self.path(id, "open").is_ok_and(|marker| marker.exists()));
        left.into_iter().find_map(|(id, _)| Some((id.clone(), self.reopen(&id)?)))
    }

    /// The tiles of the latest game whose language was chosen.
    pub(in crate::runtime) fn last_language(&self) -> Option<TileSet> {
        let read = |(id, _): (GameId, _)| read_file(&self.path(&id, "json").ok()?).ok()?.ok();
        let mut latest = self.saved().into_iter().take(MAX_READ_FOR_LANGUAGE).filter_map(read);
        latest.find(|it| has_chosen_language(&it.game)).map(|it| it.game.rules().tiles.clone())
    }

    /// Moves the game that would have been resumed to the recent games; true if it had turns.
    pub(in crate::runtime) fn close_last(&mut self) -> bool {
        let Some((id, game)) = self.resume() else { return false };
        self.close(&id);
        game.game.has_begun()
    }

    /// Unlocks a game but leaves it to be resumed.
    pub(in crate::runtime) fn unlock(&mut self, id: &GameId) {
        self.locks.remove(id);
    }

    pub(super) fn reopen(&mut self, id: &GameId) -> Option<SavedGame> {
        // Any other failure to lock means a read-only disk, and the first save will report that.
        if self.lock(id).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock) {
            self.notices.push(Notice::new(
                Tone::Plain,
                "A game is open in another window, and stays there.",
            ));
            return None;
        }
        if !self.leaving.remove(id) {
            self.note_change_time(id);
        }
        let game = self.read(id);
        if game.is_none() {
            self.unlock(id);
        }
        game
    }

    pub(super) fn save(&mut self, id: &GameId, game: &SavedGame) -> Result<(), StoreError> {
        self.unsaved.insert(id.clone(), game.clone());
        self.flush().map_err(|error| self.explain(error))
    }

    /// A game that the disk has refused, to try again.
    pub(super) fn any_unsaved(&self) -> Option<(GameId, SavedGame)> {
        self.unsaved.iter().next().map(|(id, game)| (id.clone(), game.clone()))
    }

    /// The last try, as the program ends.
    pub(super) fn finish(mut self) -> io::Result<()> {
        self.flush().map_err(|error| {
            io::Error::other(format!("the game was not saved: {}", self.explain(error)))
        })
    }

    pub(super) fn close(&mut self, id: &GameId) {
        if self.unsaved.contains_key(id) {
            self.leaving.insert(id.clone());
        } else if self.locks.contains_key(id) {
            if self.read(id).is_some_and(|saved| !saved.game.has_begun()) {
                self.path(id, "json").and_then(fs::remove_file).ok();
            }
            self.unmark(id);
        }
    }

    pub(super) fn delete(&mut self, id: &GameId) {
        self.unsaved.remove(id);
        self.leaving.remove(id);
        let deleted = self.lock(id).and_then(|()| fs::remove_file(self.path(id, "json")?));
        let cause = match deleted.map_err(|error| (error.kind(), error)) {
            Ok(()) | Err((io::ErrorKind::NotFound, _)) => return self.unmark(id),
            Err((io::ErrorKind::WouldBlock, _)) => "it is open in another window".to_owned(),
            Err((_, error)) => io_cause(&error),
        };
        self.unlock(id);
        self.notices
            .push(Notice::new(Tone::Warning, format!("The game was not deleted: {cause}.")));
    }

    /// The games that have turns, latest first. Only one of them is in memory at a time.
    pub(super) fn list(&mut self) -> Vec<RecentGame> {
        let mut ids: Vec<_> = self.unsaved.keys().map(|id| (id.clone(), Duration::ZERO)).collect();
        let on_disk = self.saved().into_iter().filter(|(id, _)| !self.unsaved.contains_key(id));
        ids.extend(on_disk.map(|(id, changed)| (id, changed.elapsed().unwrap_or_default())));
        let recent = |(id, age)| {
            let game = self.read(&id)?.game;
            game.has_begun().then(|| RecentGame { id, outline: GameOutline::new(&game, None), age })
        };
        ids.into_iter().filter_map(recent).take(MAX_LISTED).collect()
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        let now = Timestamp::now();
        // Format 1 has no date, so the time of the file stands in for it.
        let dated = |(listed, started): (ListedGame, Option<Timestamp>)| {
            (started.or(now.checked_sub(listed.age).ok()).unwrap_or_default(), listed.game)
        };
        // Versions of one game have the same start, and the one that changed last comes first.
        let mut starts = HashSet::new();
        let is_latest = |(listed, started): &(ListedGame, Option<Timestamp>)| {
            listed.game.is_over() && started.is_none_or(|started| starts.insert(started))
        };
        standings(self.every_game().filter(is_latest).map(dated))
    }

    pub(super) fn puzzles(&self) -> Vec<ListedGame> {
        self.every_game()
            .map(|(listed, _)| listed)
            .filter(|listed| listed.game.as_puzzle().is_some())
            .collect()
    }

    /// Each game, and when it started. One that cannot be read is left out; the list of recent
    /// games is where that is reported.
    pub(super) fn every_game(&self) -> impl Iterator<Item = (ListedGame, Option<Timestamp>)> {
        let mut on_disk = self.saved();
        on_disk.retain(|(id, _)| !self.unsaved.contains_key(id));
        let bytes = |(id, _): &(GameId, _)| {
            self.path(id, "json").and_then(fs::metadata).map_or(0, |file| file.len())
        };
        let read = move |(id, changed): (GameId, SystemTime)| {
            let SavedGame { game, started, .. } =
                read_file(&self.path(&id, "json").ok()?).ok()?.ok()?;
            let age = changed.elapsed().unwrap_or_default();
            Some((ListedGame { id, game, age }, started))
        };
        let unsaved = self.unsaved.iter().map(|(id, saved)| {
            let listed =
                ListedGame { id: id.clone(), game: saved.game.clone(), age: Duration::ZERO };
            (listed, saved.started)
        });
        unsaved.chain(read_each(on_disk, bytes, read).flatten())
    }

    /// A game that cannot be written does not hold up the others.
    fn flush(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        for (id, game) in self.unsaved.clone() {
            outcome = outcome.and(self.write(&id, &game));
        }
        outcome
    }

    fn write(&mut self, id: &GameId, game: &SavedGame) -> io::Result<()> {
        self.lock(id)?;
        self.keep_foreign_changes(id)?;
        let bytes = saved_game::write(game).map_err(io::Error::other)?;
        write_atomically(&self.path(id, "json")?, &bytes, true)?;
        self.note_change_time(id);
        self.unsaved.remove(id);
        if self.leaving.remove(id) {
            self.close(id);
        }
        Ok(())
    }

    /// Where a lock could not be had, another copy may have played on. Its game becomes one of its own.
    fn keep_foreign_changes(&mut self, id: &GameId) -> io::Result<()> {
        let Some(changed) =
            self.change_time(id).filter(|changed| self.seen.get(id) != Some(changed))
        else {
            return Ok(());
        };
        let stamp = changed.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis();
        fs::copy(self.path(id, "json")?, self.path(&GameId(format!("{}-{stamp}", id.0)), "json")?)?;
        self.seen.insert(id.clone(), changed);
        self.notices.push(Notice::new(
            Tone::Warning,
            "This game was also changed elsewhere. That version is under Recent games.",
        ));
        Ok(())
    }

    fn change_time(&self, id: &GameId) -> Option<SystemTime> {
        self.path(id, "json").and_then(fs::metadata).and_then(|file| file.modified()).ok()
    }

    fn note_change_time(&mut self, id: &GameId) {
        self.seen.extend(self.change_time(id).map(|changed| (id.clone(), changed)));
    }

    fn unmark(&mut self, id: &GameId) {
        if let (Some(_lock), Ok(marker)) = (self.locks.remove(id), self.path(id, "open")) {
            fs::remove_file(marker).ok();
        }
    }

    fn lock(&mut self, id: &GameId) -> io::Result<()> {
        let marker = self.path(id, "open")?;
        if self.locks.contains_key(id) && marker.exists() {
            return Ok(());
        }
        marker.parent().map(fs::create_dir_all).transpose()?;
        // Windows cannot lock a file that is open only for appending.
        let file = File::options()
            .write(true)
            .truncate(false)
            .create(true)
            .open(&marker)
            .or_else(|error| File::open(&marker).map_err(|_| error))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(busy @ TryLockError::WouldBlock) => return Err(busy.into()),
            // Where the file system has no locks, saving without one beats not saving.
            Err(TryLockError::Error(error)) => self.notices.push(Notice::new(
                Tone::Warning,
                format!(
                    "This game could not be locked ({}), so keep it to one window.",
                    io_cause(&error)
                ),
            )),
        }
        self.locks.insert(id.clone(), file);
        Ok(())
    }

    fn read(&mut self, id: &GameId) -> Option<SavedGame> {
        if let Some(game) = self.unsaved.get(id) {
            return Some(game.clone());
        }
        let path = self.path(id, "json").ok()?;
        let text = match read_file(&path) {
            Ok(Ok(saved)) => {
                // A game from format 1 gets the only date that there is for it.
                let started = saved.started.or_else(|| self.change_time(id)?.try_into().ok());
                return Some(SavedGame { started, ..saved });
            }
            Ok(Err(newer @ SaveError::Newer(_))) => format!("A game was left alone: {newer}."),
            Err(TextError::Io(error)) => {
                format!("A saved game could not be read: {}: {}.", path.display(), io_cause(&error))
            }
            Ok(Err(damage)) => self.set_aside(id, &damage.to_string()).ok()?,
            Err(damage) => self.set_aside(id, &damage.to_string()).ok()?,
        };
        self.notices.push(Notice::new(Tone::Warning, text));
        None
    }

    /// Gives what to tell the user.
    fn set_aside(&mut self, id: &GameId, damage: &str) -> io::Result<String> {
        let (path, aside) = (self.path(id, "json")?, self.path(id, "damaged")?);
        if aside.exists() || fs::rename(&path, &aside).is_err() {
            return Ok(format!(
                "A damaged save was left as {}: {}.",
                path.display(),
                excerpt(damage)
            ));
        }
        self.unmark(id);
        Ok(format!("A damaged save was set aside as {}: {}.", aside.display(), excerpt(damage)))
    }

    /// Every saved game and when it last changed, latest first.
    fn saved(&self) -> Vec<(GameId, SystemTime)> {
        let game = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            Some((GameId(id), entry.metadata().ok()?.modified().ok()?))
        };
        let entries =
            self.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let mut games: Vec<_> = entries.filter_map(game).collect();
        games.sort_by_cached_key(|(id, changed)| Reverse((*changed, id.0.clone())));
        games
    }

    fn path(&self, id: &GameId, extension: &str) -> io::Result<PathBuf> {
        let folder = self.folder.clone().map_or_else(state_folder, Ok)?;
        Ok(folder.join(format!("{}.{extension}", id.0)))
    }

    fn explain(&self, cause: io::Error) -> StoreError {
        StoreError { cause, folder: self.folder.clone() }
    }
}

fn read_file(path: &Path) -> Result<Result<SavedGame, SaveError>, TextError> {
    let options = ReadOptions { limit: Some(saved_game::MAX_FILE_BYTES), ..ReadOptions::default() };
    // What we wrote is not read as lines, because one long note can be over the limit for a line.
    let text = match String::from_utf8(read_bytes(open_file(path, &options)?, options.clone())?) {
        Ok(text) if text.starts_with('{') => text,
        Ok(_) | Err(_) => TextReader::open(path, options)?.into_string()?,
    };
    Ok(saved_game::read(&text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game_of;

    /// JSON spells each of these controls in six bytes.
    fn with_a_note_of(controls: usize) -> SavedGame {
        let mut game = game_of("Ann,Bo", &["8F horn"]);
        game.annotate(0, None, "\x01".repeat(controls));
        game.into()
    }

    #[test]
    fn a_save_reads_back_and_is_never_replaced_by_one_that_would_not() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = GameStore { folder: Some(folder.path().into()), ..GameStore::default() };
        let [first, second] = ["first", "second"].map(|id| GameId(id.to_owned()));
        let (long, short) = (with_a_note_of(3 << 20), with_a_note_of(1));
        store.save(&first, &long).unwrap();
        let refusal = store.save(&first, &with_a_note_of(8 << 20)).unwrap_err();
        assert!(refusal.to_string().contains("48 MiB"), "{refusal}");
        store.save(&second, &short).unwrap_err();
        let on_disk = |id| read_file(&store.path(id, "json").unwrap()).unwrap().unwrap();
        assert!(on_disk(&first) == long && on_disk(&second) == short);
    }
}
