//! Where a word list can come from, and what loading one gives.

use std::path::PathBuf;
use std::sync::Arc;

use crate::core::{HouseWords, ListMark, TileSet, WordList};
use crate::formats::{FileError, SystemList};
use crate::platform::{Package, Packages};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WordSource {
    /// The list last loaded for these tiles, else the built-in one, else on the screen this computer's.
    Remembered,
    BuiltIn,
    /// The built-in list without our supplement. It lasts for one run.
    Wordnik,
    /// The list that is installed on this computer, for tiles without a built-in one.
    System,
    NoList,
    File(PathBuf),
}

#[derive(Debug, Default)]
pub(crate) struct LoadedWords {
    /// Most tile sets have none until one is installed or given.
    pub list: Option<Arc<WordList>>,
    /// Only the full-screen program needs it.
    pub mark: Option<ListMark>,
    /// Without a list, the words that the lower levels can still play from.
    pub everyday: Option<Arc<WordList>>,
    pub house: HouseWords,
    /// Where a list could come from, if there is none.
    pub supply: Supply,
    /// What was read, if it came from a file.
    pub summary: Option<String>,
    /// Whether the file had words that were left out or misread.
    pub has_lost_words: bool,
    /// Why the remembered list was not used.
    pub unreadable: Option<FileError>,
    /// What to say of this computer's list, if that is what was loaded.
    pub introduction: Option<String>,
    /// Why this computer's list, or the best of them, was not used.
    pub failure: Option<String>,
}

/// What this machine has for a tile set, short of reading it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Supply {
    /// A list that the screen uses without being asked.
    Ready,
    /// One is built in or installed, but is not in use.
    Unused,
    /// The user wants none.
    Declined,
    /// One is installed, but could not be loaded.
    Broken,
    NotInstalled(Package),
    #[default]
    Nothing,
}

impl LoadedWords {
    /// Adds what only the full-screen program needs.
    pub(crate) fn for_the_screen(self, tiles: &TileSet) -> Self {
        let mark = self.list.as_ref().map(|list| list.mark());
        let has_none = self.list.is_none() && !tiles.uses_wordnik();
        let everyday = has_none.then(|| WordList::only_everyday(tiles)).flatten();
        let everyday = everyday.map(|list| Arc::new(list).with_house_words(self.house.clone()));
        Self { mark, everyday, ..self }
    }
}

impl Supply {
    pub(crate) fn to_install(list: &SystemList, packages: Packages) -> Self {
        list.package(packages).map_or(Self::Nothing, Self::NotInstalled)
    }

    /// What to say where a list is needed and these tiles have none.
    pub(super) fn explain_lack(self, tiles: &TileSet) -> String {
        let remedy = match self {
            Self::Declined => ", as you chose. You can turn one on in the menu.".to_owned(),
            Self::Broken => {
                ": this computer's failed to load. You can try again from the menu.".to_owned()
            }
            Self::NotInstalled(package) => format!(": install {package}."),
            Self::Ready | Self::Unused | Self::Nothing => {
                ": you can load one from the menu.".to_owned()
            }
        };
        format!("No {} word list{remedy}", tiles.name())
    }
}
