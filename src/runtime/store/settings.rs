//! What the keys of settings.json mean.

use crate::app::screens::MAX_RECENT_WORDS;
use crate::app::widgets::TextLine;
use crate::runtime::algorithm_folder::AlgorithmFolder;
use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::state_folder;
use crate::app::Setting;
use crate::core::{Algorithm, HouseWords, Layout, LexiconName, Ruling, TileSet};
use crate::formats::FileError;
use crate::formats::printable::excerpt;
use crate::runtime::expand_home;

const MARKS: &str = "marks";
const MOTION: &str = "motion";
const OFFENSIVE_WORDS: &str = "offensive_words";
const ALGORITHM: &str = "algorithm";
/// The latest first.
const RECENT_WORDS: &str = "recent_words";
const TILES: &str = "tiles";
/// The text of a board file.
const LAYOUT: &str = "layout";
/// By the name of the tile set.
const WORD_LISTS: &str = "word_lists";
/// By the name that records give a list.
const LEXICONS: &str = "lexicons";
/// The names of the tile sets for which the user wants none.
const NO_WORD_LIST: &str = "no_word_list";
/// By the name of the tile set and then the word: true allows it, and false forbids it.
const HOUSE_WORDS: &str = "house_words";

const MAX_MISTAKES_NAMED: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct SavedSettings(Document);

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

#[derive(Debug, Serialize, Deserialize)]
struct RememberedAlgorithm {
    name: String,
    /// The name of its file in the folder of algorithms, which is read afresh.
    #[serde(skip_serializing_if = "Option::is_none")]
    in_folder: Option<PathBuf>,
    /// The text of a file from elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

impl SavedSettings {
    pub(crate) fn read() -> Result<Self, FileError> {
        path().map_or(Ok(Self::default()), |path| Document::read(&path).map(Self))
    }

    /// Settings that cannot be read are no reason not to start. This gives what to tell the user.
    pub(in crate::runtime) fn read_or_default() -> (Self, Option<String>) {
        match Self::read() {
            Ok(settings) => {
                let warning = settings.warning();
                (settings, warning)
            }
            Err(error) => {
                let warning =
                    format!("Your settings cannot be read, and are left as they are. {error}");
                (Self::default(), Some(warning))
            }
        }
    }

    /// Says what in the file is not used.
    pub(crate) fn warning(&self) -> Option<String> {
        if self.0.is_newer() {
            return Some("settings.json is from a newer version, so this one uses what it knows and changes nothing.".to_owned());
        }
        let mistakes = self.mistakes();
        let (named, others) = mistakes.split_at(mistakes.len().min(MAX_MISTAKES_NAMED));
        let more =
            (!others.is_empty()).then(|| format!("there are {} more mistakes", others.len()));
        let list = Vec::from_iter(named.iter().cloned().chain(more)).join("; ");
        (!list.is_empty()).then(|| format!("In settings.json, {list}. The rest is used."))
    }

    fn mistakes(&self) -> Vec<String> {
        let (file, mut mistakes) = (&self.0, Vec::new());
        let mut check = |keys: &[&str], is_right: bool, wanted: &str| {
            if file.has(keys) && !is_right {
                mistakes.push(format!("\"{}\" must be {wanted}", excerpt(&keys.join("."))));
            }
        };
        let is_switch = |keys: &[&str]| file.get::<bool>(keys).is_some();
        for key in [MARKS, MOTION, OFFENSIVE_WORDS] {
            check(&[key], is_switch(&[key]), "true or false");
        }
        check(
            &[ALGORITHM],
            file.get::<RememberedAlgorithm>(&[ALGORITHM]).is_some(),
            "a table with a name",
        );
        check(
            &[RECENT_WORDS],
            file.get::<Vec<String>>(&[RECENT_WORDS]).is_some(),
            "a list of words",
        );
        check(&[TILES], self.tiles().is_some(), "a tile set");
        check(&[LAYOUT], self.layout().is_some(), "the text of a board file");
        check(&[NO_WORD_LIST], self.without_lists().is_some(), "a list of names");
        for table in [WORD_LISTS, HOUSE_WORDS] {
            check(&[table], file.keys_of(&[table]).is_some(), "a table of tile sets");
        }
        check(&[LEXICONS], file.keys_of(&[LEXICONS]).is_some(), "a table of word lists");
        for table in [WORD_LISTS, LEXICONS] {
            for name in file.keys_of(&[table]).unwrap_or_default() {
                let keys = &[table, &name];
                check(keys, file.get::<RememberedList>(keys).is_some(), "a table with a path");
            }
        }
        for tiles in file.keys_of(&[HOUSE_WORDS]).unwrap_or_default() {
            let words = file.keys_of(&[HOUSE_WORDS, &tiles]);
            check(&[HOUSE_WORDS, &tiles], words.is_some(), "a table of words");
            for word in words.unwrap_or_default() {
                let keys = &[HOUSE_WORDS, &tiles, &word];
                check(keys, is_switch(keys), "true or false");
            }
        }
        mistakes
    }

    pub(crate) fn remember(
        setting: Setting,
        encoding: Option<&'static Encoding>,
    ) -> io::Result<()> {
        Document::change(&path()?, |file| match setting {
            Setting::HouseWord(tiles, word, ruling) => {
                // The file may have been edited by hand, in capitals.
                let written = file.keys_of(&[HOUSE_WORDS, tiles.name()]).unwrap_or_default();
                for same in written.iter().filter(|written| tiles.lower(written) == word) {
                    file.set(&[HOUSE_WORDS, tiles.name(), same], None::<bool>)?;
                }
                let is_allowed = ruling.map(|ruling| ruling == Ruling::Allowed);
                file.set(&[HOUSE_WORDS, tiles.name(), &word], is_allowed)
            }
            Setting::Algorithm(algorithm, path) => {
                let in_folder = path.and_then(|path| path.file_name().map(PathBuf::from));
                let text = algorithm.source().filter(|_| in_folder.is_none()).map(String::from);
                let name = algorithm.name().to_owned();
                file.set(&[ALGORITHM], Some(RememberedAlgorithm { name, in_folder, file: text }))
            }
            Setting::RecentWords { before, now } => {
                let stored: Vec<String> = file.get(&[RECENT_WORDS]).unwrap_or_default();
                let others = stored.iter().filter(|it| !before.contains(it) && !now.contains(it));
                let words = Vec::from_iter(now.iter().chain(others).take(MAX_RECENT_WORDS));
                file.set(&[RECENT_WORDS], Some(words))
            }
            Setting::Marks(shown) => file.set(&[MARKS], Some(shown)),
            Setting::OffensiveWords(are_allowed) => file.set(&[OFFENSIVE_WORDS], Some(are_allowed)),
            Setting::Motion(is_on) => file.set(&[MOTION], Some(is_on)),
            Setting::Tiles(tiles) => {
                let text =
                    (!TileSet::built_in().contains(&tiles)).then(|| tiles.source().to_owned());
                file.set(
                    &[TILES],
                    Some(RememberedTiles { name: tiles.name().to_owned(), file: text }),
                )
            }
            Setting::Layout(layout) => file.set(&[LAYOUT], layout.map(|layout| layout.to_file())),
            Setting::NoWordList(tiles) => choose_list(file, &tiles, None, true),
            Setting::WordList(tiles, path) => {
                choose_list(file, &tiles, RememberedList::new(path, encoding)?, false)
            }
            Setting::Lexicon(lexicon, path) => {
                for same in spellings(file, &lexicon) {
                    file.set(&[LEXICONS, &same], None::<RememberedList>)?;
                }
                file.set(&[LEXICONS, &lexicon.to_string()], RememberedList::new(path, encoding)?)
            }
        })
    }

    pub(in crate::runtime) fn shows_marks(&self) -> bool {
        self.0.get(&[MARKS]).unwrap_or(true)
    }

    pub(in crate::runtime) fn has_motion(&self) -> bool {
        self.0.get(&[MOTION]).unwrap_or(true)
    }

    pub(in crate::runtime) fn allows_offensive(&self) -> bool {
        self.0.get(&[OFFENSIVE_WORDS]).unwrap_or(false)
    }

    pub(in crate::runtime) fn tiles(&self) -> Option<TileSet> {
        let RememberedTiles { name, file } = self.0.get(&[TILES])?;
        file.map_or_else(|| TileSet::named(&name), |file| TileSet::parse(&file, &name).ok())
    }

    /// There is none if its file has gone from the folder, or can no longer be read.
    pub(in crate::runtime) fn algorithm(
        &self,
        folder: &AlgorithmFolder,
    ) -> Option<&'static Algorithm> {
        match self.0.get(&[ALGORITHM])? {
            RememberedAlgorithm { in_folder: Some(name), .. } => folder.read_one(&name),
            RememberedAlgorithm { file: Some(text), name, .. } => {
                Algorithm::parse(&text, &name).ok()
            }
            RememberedAlgorithm { name, .. } => Algorithm::named(&name),
        }
    }

    /// Each is made into what the box would hold of it, since the file can be edited by hand.
    pub(in crate::runtime) fn recent_words(&self) -> Vec<String> {
        let stored: Vec<String> = self.0.get(&[RECENT_WORDS]).unwrap_or_default();
        let as_typed = |word: &String| {
            let mut line = TextLine::default();
            line.insert(word);
            Some(line.text().trim_end().to_owned()).filter(|word| !word.is_empty())
        };
        stored.iter().take(MAX_RECENT_WORDS).filter_map(as_typed).collect()
    }

    pub(in crate::runtime) fn layout(&self) -> Option<Layout> {
        self.0.get::<String>(&[LAYOUT])?.parse().ok()
    }

    pub(in crate::runtime) fn house_words(&self, tiles: &TileSet) -> HouseWords {
        let words = self.0.keys_of(&[HOUSE_WORDS, tiles.name()]).unwrap_or_default();
        let rulings = words.iter().filter_map(|word| {
            let is_allowed = self.0.get(&[HOUSE_WORDS, tiles.name(), word])?;
            Some((word.as_str(), if is_allowed { Ruling::Allowed } else { Ruling::Forbidden }))
        });
        HouseWords::read(rulings, tiles)
    }

    pub(in crate::runtime) fn wants_no_list(&self, tiles: &TileSet) -> bool {
        self.without_lists().is_some_and(|names| names.contains(tiles.name()))
            && self.word_list(tiles).is_none()
    }

    fn without_lists(&self) -> Option<BTreeSet<String>> {
        self.0.get(&[NO_WORD_LIST])
    }

    pub(in crate::runtime) fn word_list(
        &self,
        tiles: &TileSet,
    ) -> Option<(PathBuf, Option<&'static Encoding>)> {
        self.list_at(&[WORD_LISTS, tiles.name()])
    }

    pub(in crate::runtime) fn lexicon(
        &self,
        lexicon: &LexiconName,
    ) -> Option<(PathBuf, Option<&'static Encoding>)> {
        spellings(&self.0, lexicon).iter().find_map(|name| self.list_at(&[LEXICONS, name]))
    }

    fn list_at(&self, keys: &[&str]) -> Option<(PathBuf, Option<&'static Encoding>)> {
        let RememberedList { path, encoding } = self.0.get(keys)?;
        Some((path, encoding.and_then(|label| Encoding::for_label(label.as_bytes()))))
    }
}

impl RememberedList {
    fn new(path: Option<PathBuf>, encoding: Option<&'static Encoding>) -> io::Result<Option<Self>> {
        let path = path.map(|path| std::path::absolute(expand_home(&path))).transpose()?;
        Ok(path.map(|path| Self { path, encoding: encoding.map(|it| it.name().to_owned()) }))
    }
}

/// The keys under which the file has this list.
fn spellings(file: &Document, lexicon: &LexiconName) -> Vec<String> {
    let mut names = file.keys_of(&[LEXICONS]).unwrap_or_default();
    names.retain(|name| LexiconName::new(name).as_ref() == Some(lexicon));
    names
}

fn choose_list(
    file: &mut Document,
    tiles: &TileSet,
    list: Option<RememberedList>,
    wants_none: bool,
) -> io::Result<()> {
    let mut names: BTreeSet<String> = file.get(&[NO_WORD_LIST]).unwrap_or_default();
    names.remove(tiles.name());
    names.extend(wants_none.then(|| tiles.name().to_owned()));
    file.set(&[NO_WORD_LIST], Some(names).filter(|names| !names.is_empty()))?;
    file.set(&[WORD_LISTS, tiles.name()], list)
}

pub(super) fn path() -> io::Result<PathBuf> {
    Ok(state_folder()?.join("settings.json"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::saved_game;
    use crate::testing::{mutated, mutated_json, seeded};

    const FIXTURES: [&str; 2] = [
        include_str!("../../../tests/fixtures/state-2/settings.json"),
        include_str!("../../../tests/fixtures/state-4/settings.json"),
    ];

    proptest::proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn fuzz_settings(text in proptest::strategy::Union::new(FIXTURES.map(|it| proptest::prop_oneof![mutated(it), mutated_json(it)]))) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("settings.json");
            std::fs::write(&path, &text).unwrap();
            let used = || Document::read(&path).ok().map(SavedSettings).map(|it| {
                let (tiles, lexicon) = (TileSet::english(), LexiconName::new("nwl20").unwrap());
                (it.warning(), it.tiles(), it.layout(), it.recent_words(), it.house_words(&tiles), it.lexicon(&lexicon))
            });
            let before = used();
            if Document::change(&path, |file| file.set(&["later"], Some(1))).is_err() {
                assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
            }
            assert_eq!(used(), before);
        }
    }

    #[test]
    fn settings_for_a_set_hold_for_an_old_saves_wording_of_it() {
        let save = include_str!("../../../tests/fixtures/state-3/games/1798599668217-10593-1.json");
        let old = saved_game::read(save).unwrap().game.rules().tiles.clone();
        let (spanish, mut file) = (TileSet::named("es").unwrap(), Document::default());
        let remembered =
            RememberedTiles { name: "Spanish".into(), file: Some(old.source().into()) };
        file.set(&[TILES], Some(remembered)).unwrap();
        choose_list(&mut file, &spanish, None, true).unwrap();
        let settings = SavedSettings(file);
        assert!(settings.wants_no_list(&old));
        assert_eq!(settings.tiles(), Some(spanish));
    }
}
