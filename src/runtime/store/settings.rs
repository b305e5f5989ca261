use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::state_folder;
use crate::app::Setting;
use crate::core::TileSet;
use crate::formats::text::{MIB, ReadOptions};
use crate::runtime::{expand_home, files};

const FORMAT: u64 = 1;
const FILE: &str = "settings.json";

#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::runtime) struct Settings {
    format: u64,
    pub marks: bool,
    /// By the name of the tile set.
    word_lists: BTreeMap<String, RememberedList>,
}

#[derive(Debug, Serialize, Deserialize)]
struct RememberedList {
    path: PathBuf,
    encoding: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { format: FORMAT, marks: true, word_lists: BTreeMap::new() }
    }
}

impl Settings {
    /// Settings that are missing or unreadable are no reason not to start.
    pub(in crate::runtime) fn load() -> Self {
        Self::text().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// Reads the file afresh, since another copy may have changed it.
    pub(super) fn remember(
        setting: Setting,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<()> {
        let format = Self::text().and_then(|text| {
            serde_json::from_str::<serde_json::Value>(&text).ok()?["format"].as_u64()
        });
        if format.is_some_and(|format| format > FORMAT) {
            return Err(io::Error::other("the settings are from a newer version"));
        }
        let mut settings = Self::load();
        match setting {
            Setting::Marks(shown) => settings.marks = shown,
            Setting::WordList(tiles, None) => _ = settings.word_lists.remove(tiles.name()),
            Setting::WordList(tiles, Some(path)) => {
                let list = RememberedList {
                    path: std::path::absolute(expand_home(&path))?,
                    encoding: encoding.map(|encoding| encoding.name().to_owned()),
                };
                settings.word_lists.insert(tiles.name().to_owned(), list);
            }
        }
        let folder = state_folder()?;
        fs::create_dir_all(&folder)?;
        files::write_atomically(&folder.join(FILE), &serde_json::to_vec_pretty(&settings)?, true)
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

    fn text() -> Option<String> {
        files::text(&state_folder().ok()?.join(FILE), MIB, ReadOptions::default()).ok()
    }
}
