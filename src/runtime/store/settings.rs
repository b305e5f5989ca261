use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{io, thread};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::state_folder;
use crate::app::Setting;
use crate::app::features::UnsavedAlgorithm;
use crate::core::{HouseWords, Layout, Ruling, TileSet};
use crate::formats::printable::file_name;
use crate::formats::text::{MIB, ReadOptions};
use crate::formats::{FileError, FileProblem};
use crate::runtime::write::write_atomically;
use crate::runtime::{expand_home, files};

const FORMAT: u64 = 1;
/// A copy that is suspended while it holds the lock must not hold up our saves for ever.
const MAX_LOCK_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::runtime) struct SavedSettings {
    format: u64,
    pub marks: bool,
    pub motion: bool,
    pub offensive_words: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<RememberedTiles>,
    /// The text of a board file.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
    /// By the name of the tile set.
    word_lists: BTreeMap<String, RememberedList>,
    /// The names of the tile sets for which the user wants none.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    no_word_list: BTreeSet<String>,
    /// By the name of the tile set: true allows a word, and false forbids it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    house_words: BTreeMap<String, BTreeMap<String, bool>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unsaved_algorithm: Option<UnsavedAlgorithm>,
    /// What a later release has added, kept so that using this one does not erase it.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

#[derive(Debug, Serialize, Deserialize)]
struct RememberedList {
    path: PathBuf,
    encoding: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct RememberedTiles {
    name: String,
    /// The text of the file, for a set that is not built in.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

impl Default for SavedSettings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            marks: true,
            motion: true,
            offensive_words: false,
            tiles: None,
            layout: None,
            word_lists: BTreeMap::new(),
            no_word_list: BTreeSet::new(),
            house_words: BTreeMap::new(),
            unsaved_algorithm: None,
            unknown: serde_json::Map::new(),
        }
    }
}

impl SavedSettings {
    /// The defaults if there is no file. A newer version's file gives what this one understands.
    pub(in crate::runtime) fn read() -> Result<Self, FileError> {
        let Some(path) = path().ok().filter(|path| path.exists()) else {
            return Ok(Self::default());
        };
        let text = files::text(&path, 4 * MIB, ReadOptions::default())?;
        serde_json::from_str(&text).or_else(|error| {
            let format = serde_json::from_str::<serde_json::Value>(&text)
                .ok()
                .and_then(|it| it["format"].as_u64());
            let newer = format
                .filter(|&format| format > FORMAT)
                .map(|format| Self { format, ..Self::default() });
            newer.ok_or_else(|| FileError::new(&path, FileProblem::Settings(error)))
        })
    }

    /// Damaged settings are no reason not to start. They are set aside, and this gives a warning.
    pub(in crate::runtime) fn read_or_set_aside() -> (Self, Option<String>) {
        let error = match Self::read() {
            Ok(settings) => return (settings, None),
            Err(error) => error,
        };
        let set_aside = path().and_then(|path| {
            let name = |nth| {
                path.with_extension(if nth == 1 {
                    "damaged".into()
                } else {
                    format!("damaged-{nth}")
                })
            };
            let free = (1..).map(name).find(|name| !name.exists()).unwrap_or_default();
            fs::rename(&path, &free).map(|()| free)
        });
        let fate = set_aside
            .map_or("left alone".to_owned(), |to| format!("set aside as {}", file_name(&to)));
        (Self::default(), Some(format!("The settings are damaged, and were {fate}. {error}")))
    }

    /// Reads the file afresh, since another copy may have changed it. Gives any warning.
    pub(super) fn remember(
        setting: Setting,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<Option<String>> {
        let _lock = lock()?;
        let (mut settings, warning) = Self::read_or_set_aside();
        if settings.format > FORMAT {
            return Err(io::Error::other("the settings are from a newer version"));
        }
        match setting {
            Setting::HouseWord(tiles, word, ruling) => {
                let words = settings.house_words.entry(tiles.name().to_owned()).or_default();
                // The file may have been edited by hand, in capitals.
                words.retain(|written, _| tiles.lower(written) != word);
                words.extend(ruling.map(|ruling| (word, ruling == Ruling::Allowed)));
            }
            Setting::UnsavedAlgorithm(unsaved) => settings.unsaved_algorithm = unsaved,
            Setting::Marks(shown) => settings.marks = shown,
            Setting::OffensiveWords(are_allowed) => settings.offensive_words = are_allowed,
            Setting::Motion(is_on) => settings.motion = is_on,
            Setting::Tiles(tiles) => {
                let file =
                    (!TileSet::built_in().contains(&tiles)).then(|| tiles.source().to_owned());
                settings.tiles = Some(RememberedTiles { name: tiles.name().to_owned(), file });
            }
            Setting::Layout(layout) => settings.layout = layout.map(|layout| layout.to_file()),
            Setting::NoWordList(tiles) => {
                settings.word_lists.remove(tiles.name());
                settings.no_word_list.insert(tiles.name().to_owned());
            }
            Setting::WordList(tiles, None) => {
                settings.word_lists.remove(tiles.name());
                settings.no_word_list.remove(tiles.name());
            }
            Setting::WordList(tiles, Some(path)) => {
                settings.no_word_list.remove(tiles.name());
                let list = RememberedList {
                    path: std::path::absolute(expand_home(&path))?,
                    encoding: encoding.map(|encoding| encoding.name().to_owned()),
                };
                settings.word_lists.insert(tiles.name().to_owned(), list);
            }
        }

        // A damaged file that could not be moved must not be written over.
        let may_replace = warning.is_none();
        write_atomically(&path()?, &serde_json::to_vec_pretty(&settings)?, may_replace)
            .map(|()| warning)
    }

    pub(in crate::runtime) fn tiles(&self) -> Option<TileSet> {
        let RememberedTiles { name, file } = self.tiles.as_ref()?;
        file.as_ref().map_or_else(|| TileSet::named(name), |file| TileSet::parse(file, name).ok())
    }

    pub(in crate::runtime) fn layout(&self) -> Option<Layout> {
        self.layout.as_ref()?.parse().ok()
    }

    pub(in crate::runtime) fn house_words(&self, tiles: &TileSet) -> HouseWords {
        let ruling = |&is_allowed| if is_allowed { Ruling::Allowed } else { Ruling::Forbidden };
        let words = self.house_words.get(tiles.name()).into_iter().flatten();
        HouseWords::read(words.map(|(word, is_allowed)| (word.as_str(), ruling(is_allowed))), tiles)
    }

    /// An older release may have remembered a list since, and kept this key without knowing it.
    pub(in crate::runtime) fn wants_no_list(&self, tiles: &TileSet) -> bool {
        self.no_word_list.contains(tiles.name()) && self.word_list(tiles).is_none()
    }

    pub(in crate::runtime) fn word_list(
        &self,
        tiles: &TileSet,
    ) -> Option<(&Path, Option<&'static Encoding>)> {
        let list = self.word_lists.get(tiles.name())?;
        Some((
            &list.path,
            list.encoding.as_ref().and_then(|label| Encoding::for_label(label.as_bytes())),
        ))
    }
}

fn path() -> io::Result<PathBuf> {
    Ok(state_folder()?.join("settings.json"))
}

/// Keeps other copies from changing the settings until it is dropped. The settings file cannot
/// hold the lock itself, since each write replaces it.
pub(super) fn lock() -> io::Result<File> {
    let (folder, began) = (state_folder()?, Instant::now());
    fs::create_dir_all(&folder)?;
    let file = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join("settings.lock"))?;
    // Where the file system has no locks, remembering without one beats not remembering.
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if began.elapsed() > MAX_LOCK_WAIT {
            return Err(io::Error::other("another window is holding the settings"));
        }
        thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}
