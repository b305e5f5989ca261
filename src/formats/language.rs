//! What is known of the languages of the built-in tile sets, for reading their files.

use std::path::{Path, PathBuf};

use super::text::Hint::{self, Country, Western};
use crate::core::{TileSet, WordList};

const SYSTEM_FOLDER: &str = "/usr/share/dict";
/// Even in a list without plurals, a few words are another word and an S, as MES is.
const MAX_CHANCE_PLURAL_PERCENT: usize = 1;
const MAX_SMALL_LIST_WORDS: usize = 200_000;

#[derive(Debug)]
pub(super) struct Language {
    pub code: &'static str,
    pub encoding: Hint,
    /// The language's own heading for a column of words.
    pub word: &'static str,
    /// Letters that the language writes, but plays with the tiles of others.
    pub letters_without_tiles: &'static str,
}

/// Some of these countries' own domains favour ISO 8859-2, which Windows does not save.
const CENTRAL: Hint = Country("cz");
const CYRILLIC: Hint = Country("ru");
const BALTIC: Hint = Country("lt");

const LANGUAGES: [(&str, Hint, &str, &str); 31] = [
    ("bg", CYRILLIC, "дума", "ѝ"),
    ("ca", Western, "paraula", "àèéíïòóúüŀ"),
    ("cs", CENTRAL, "slovo", ""),
    ("cy", Western, "gair", "âêîôûŵŷäëïöáàé"),
    ("da", Western, "ord", "é"),
    ("de", Western, "wort", "ßé"),
    ("el", Country("gr"), "λέξη", "άέήίόύώϊϋΐΰς"),
    ("en", Western, "word", "é"),
    ("es", Western, "palabra", "áéíóúü"),
    ("et", BALTIC, "sõna", ""),
    ("fi", Western, "sana", "šžé"),
    ("fr", Western, "mot", "àâçéèêëîïôùûüÿœæ"),
    ("ga", Western, "focal", ""),
    ("hr", CENTRAL, "riječ", ""),
    ("hu", CENTRAL, "szó", ""),
    ("is", Western, "orð", ""),
    ("it", Western, "parola", "àèéìòóù"),
    ("lt", BALTIC, "žodis", ""),
    ("lv", BALTIC, "vārds", ""),
    ("ms", Western, "kata", ""),
    ("nl", Western, "woord", "éèëïöüĳ"),
    ("no", Western, "ord", "é"),
    ("pl", CENTRAL, "słowo", ""),
    ("pt", Western, "palavra", "áàâãéêíóôõúü"),
    ("ro", CENTRAL, "cuvânt", "ăâîșțşţ"),
    ("ru", CYRILLIC, "слово", ""),
    ("sk", CENTRAL, "slovo", ""),
    ("sl", CENTRAL, "beseda", ""),
    ("sv", Western, "ord", "é"),
    ("tr", Country("tr"), "kelime", "âîû"),
    ("uk", CYRILLIC, "слово", "ʼ"),
];

impl Language {
    pub(super) fn of(tiles: &TileSet) -> Option<Self> {
        // Words With Friends has no language code, but its word list is English.
        let own = tiles.aliases().first().map(String::as_str);
        let wanted = own.or(tiles.uses_wordnik().then_some("en"))?;
        let (code, encoding, word, letters_without_tiles) =
            LANGUAGES.into_iter().find(|&(code, ..)| code == wanted)?;
        Some(Self { code, encoding, word, letters_without_tiles })
    }
}

/// A spelling checker's word list, as Debian and Ubuntu install it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SystemList {
    code: &'static str,
    pub file: &'static str,
    pub package: &'static str,
    /// What a player should know before trusting it.
    pub caveat: &'static str,
}

/// A dictionary of aspell's, which it can expand into every form of its words.
pub(crate) struct AspellDictionary {
    pub code: &'static str,
    pub package: &'static str,
}

const FULL: &str = "It is a spelling list with inflected forms, and not a tournament list.";

#[rustfmt::skip]
const SYSTEM_LISTS: [SystemList; 14] = [
    SystemList { code: "bg", file: "bulgarian", package: "wbulgarian", caveat: FULL },
    SystemList { code: "ca", file: "catalan", package: "wcatalan", caveat: FULL },
    SystemList { code: "da", file: "danish", package: "wdanish", caveat: FULL },
    SystemList { code: "de", file: "ngerman", package: "wngerman", caveat: "It is a spelling list with inflected forms. Names count as words, since nouns have capitals too." },
    SystemList { code: "es", file: "spanish", package: "wspanish", caveat: "It lacks plurals and verb forms, so it will refuse many good words." },
    SystemList { code: "fr", file: "french", package: "wfrench", caveat: FULL },
    SystemList { code: "ga", file: "irish", package: "wirish", caveat: "It is small, so it will refuse many good words." },
    SystemList { code: "it", file: "italian", package: "witalian", caveat: "It is small for Italian, so it will refuse some good words." },
    SystemList { code: "nl", file: "dutch", package: "wdutch", caveat: FULL },
    SystemList { code: "no", file: "bokmaal", package: "wnorwegian", caveat: "It is a Bokmål spelling list with inflected forms; nynorsk is in the same folder." },
    SystemList { code: "pl", file: "polish", package: "wpolish", caveat: "It is a spelling list of millions of forms, and takes a few seconds to load." },
    SystemList { code: "pt", file: "portuguese", package: "wportuguese", caveat: "It is a European spelling list with inflected forms; wbrazilian has Brazil's." },
    SystemList { code: "sv", file: "swedish", package: "wswedish", caveat: "It is small for Swedish, so it will refuse some good words." },
    SystemList { code: "uk", file: "ukrainian", package: "wukrainian", caveat: FULL },
];

impl SystemList {
    pub(crate) fn for_tiles(tiles: &TileSet) -> Option<&'static Self> {
        let code = Language::of(tiles)?.code;
        SYSTEM_LISTS.iter().find(|list| list.code == code)
    }

    /// The dictionary to prefer, where the file has only stems.
    pub(crate) fn aspell(&self) -> Option<AspellDictionary> {
        (self.code == "es").then_some(AspellDictionary { code: self.code, package: "aspell-es" })
    }

    pub(crate) fn best_package(&self) -> &'static str {
        self.aspell().map_or(self.package, |dictionary| dictionary.package)
    }

    /// The caveat, if it is that this list refuses good words.
    pub(crate) fn shortcoming(&self, list: &WordList, tiles: &TileSet) -> Option<&'static str> {
        let is_thin = matches!(self.code, "es" | "ga" | "it" | "sv");
        (is_thin && list.name == self.file && self.is_like(list, tiles)).then_some(self.caveat)
    }

    /// The list that this file is, or is a copy of.
    pub(super) fn named(path: &Path) -> Option<&'static Self> {
        SYSTEM_LISTS.iter().find(|list| path.ends_with(list.file))
    }

    /// Whether the file is a spelling checker's, with names and abbreviations among its words.
    pub(super) fn is_one(path: &Path) -> bool {
        path.starts_with(SYSTEM_FOLDER) || Self::named(path).is_some()
    }

    /// Whether the caveat is true of this list, which may share only the name of the package's.
    pub(super) fn is_like(&self, list: &WordList, tiles: &TileSet) -> bool {
        let words = list.graph.len();
        match self.code {
            "es" => tiles.letter_with_face("S").is_some_and(|ending| {
                100 * list.count_extended_by(ending) <= MAX_CHANCE_PLURAL_PERCENT * words
            }),
            "ga" | "it" | "sv" => words <= MAX_SMALL_LIST_WORDS,
            "pl" => words >= 1_000_000,
            _ => true,
        }
    }

    pub(crate) fn path(&self) -> PathBuf {
        Path::new(SYSTEM_FOLDER).join(self.file)
    }
}
