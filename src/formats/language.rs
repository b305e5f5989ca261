//! What is known of the languages of the built-in tile sets, for reading their files.

use std::path::{Path, PathBuf};

use super::text::Hint::{self, Country, Western};
use crate::core::{TileSet, WordList};
use crate::platform::{Package, Packages};

const SYSTEM_FOLDER: &str = "/usr/share/dict";
/// Even in a list without plurals, a few words are another word and an S, as MES is.
const MAX_CHANCE_PLURAL_PERCENT: usize = 1;

#[derive(Debug)]
pub(super) struct Language {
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
        let wanted = tiles.language()?;
        let (_, encoding, word, letters_without_tiles) =
            LANGUAGES.into_iter().find(|&(code, ..)| code == wanted)?;
        Some(Self { encoding, word, letters_without_tiles })
    }
}

/// A spelling checker's word list. Debian has it as a plain file, and any Unix as a dictionary of aspell's.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct SystemList {
    code: &'static str,
    pub file: &'static str,
    /// Debian's best package.
    package: &'static str,
    /// What a player should know before trusting it.
    pub caveat: &'static str,
    /// The caveat is that it refuses good words.
    is_thin: bool,
    /// What tells the package's list from another file of its name.
    sign: Option<Sign>,
    /// The name of aspell's dictionary, where that is not the language's code.
    aspell_name: Option<&'static str>,
    /// aspell's dictionary has far more words than the file.
    pub prefers_aspell: bool,
    /// Nouns have capitals too, so names cannot be told from them.
    pub(super) has_capital_nouns: bool,
}

#[derive(Debug, PartialEq, Eq)]
enum Sign {
    /// Hardly any word is another word and this tile.
    NoPluralsIn(&'static str),
    AtMostWords(usize),
    AtLeastWords(usize),
}

const FULL: SystemList = SystemList {
    code: "",
    file: "",
    package: "",
    caveat: "It is a spelling list with inflected forms, and not a tournament list.",
    is_thin: false,
    sign: None,
    aspell_name: None,
    prefers_aspell: false,
    has_capital_nouns: false,
};
const SMALL: SystemList =
    SystemList { is_thin: true, sign: Some(Sign::AtMostWords(200_000)), ..FULL };

#[rustfmt::skip]
const SYSTEM_LISTS: [SystemList; 14] = [
    SystemList { code: "bg", file: "bulgarian", package: "wbulgarian", ..FULL },
    SystemList { code: "ca", file: "catalan", package: "wcatalan", ..FULL },
    SystemList { code: "da", file: "danish", package: "wdanish", ..FULL },
    SystemList { code: "de", file: "ngerman", package: "wngerman", caveat: "It is a spelling list with inflected forms. Names count as words, since nouns have capitals too.", has_capital_nouns: true, ..FULL },
    SystemList { code: "es", file: "spanish", package: "aspell-es", caveat: "It lacks plurals and verb forms, so it will refuse many good words.", is_thin: true, sign: Some(Sign::NoPluralsIn("S")), prefers_aspell: true, ..FULL },
    SystemList { code: "fr", file: "french", package: "wfrench", ..FULL },
    SystemList { code: "ga", file: "irish", package: "aspell-ga", caveat: "It is small, so it will refuse many good words.", prefers_aspell: true, ..SMALL },
    SystemList { code: "it", file: "italian", package: "aspell-it", caveat: "It is small for Italian, so it will refuse some good words.", prefers_aspell: true, ..SMALL },
    SystemList { code: "nl", file: "dutch", package: "wdutch", ..FULL },
    SystemList { code: "no", file: "bokmaal", package: "wnorwegian", aspell_name: Some("nb"), caveat: "It is a Bokmål spelling list with inflected forms; nynorsk is in the same folder.", ..FULL },
    SystemList { code: "pl", file: "polish", package: "wpolish", caveat: "It is a spelling list of millions of forms, and takes a few seconds to load.", sign: Some(Sign::AtLeastWords(1_000_000)), ..FULL },
    SystemList { code: "pt", file: "portuguese", package: "wportuguese", aspell_name: Some("pt_PT"), caveat: "It is a European spelling list with inflected forms; wbrazilian has Brazil's.", ..FULL },
    SystemList { code: "sv", file: "swedish", package: "wswedish", caveat: "It is small for Swedish, so it will refuse some good words.", ..SMALL },
    SystemList { code: "uk", file: "ukrainian", package: "wukrainian", ..FULL },
];

impl SystemList {
    pub(crate) fn for_tiles(tiles: &TileSet) -> Option<&'static Self> {
        let code = tiles.language()?;
        SYSTEM_LISTS.iter().find(|list| list.code == code)
    }

    pub(crate) fn aspell_dictionary(&self) -> &'static str {
        self.aspell_name.unwrap_or(self.code)
    }

    /// What the list is called when it comes from aspell.
    pub(crate) fn name_from_aspell(&self) -> String {
        format!("aspell-{}", self.code)
    }

    pub(crate) fn package(&self, packages: Packages) -> Option<Package> {
        packages.for_words(self.package, self.aspell_dictionary())
    }

    /// The caveat, if it is that this list refuses good words.
    pub(crate) fn shortcoming(&self, list: &WordList, tiles: &TileSet) -> Option<&'static str> {
        let is_this =
            list.name == self.file || !self.prefers_aspell && list.name == self.name_from_aspell();
        (self.is_thin && is_this && self.is_like(list, tiles)).then_some(self.caveat)
    }

    /// The list that this file is, or is a copy of.
    pub(super) fn named(path: &Path) -> Option<&'static Self> {
        SYSTEM_LISTS.iter().find(|list| path.ends_with(list.file))
    }

    /// Whether the file is a spelling checker's, with names and abbreviations among its words.
    pub(super) fn is_system_list(path: &Path) -> bool {
        path.starts_with(SYSTEM_FOLDER) || Self::named(path).is_some()
    }

    /// Whether the caveat is true of this list, which may share only the name of the package's.
    pub(super) fn is_like(&self, list: &WordList, tiles: &TileSet) -> bool {
        let words = list.graph.len();
        match self.sign {
            Some(Sign::NoPluralsIn(face)) => tiles.letter_with_face(face).is_some_and(|ending| {
                100 * list.count_extended_by(ending) <= MAX_CHANCE_PLURAL_PERCENT * words
            }),
            Some(Sign::AtMostWords(most)) => words <= most,
            Some(Sign::AtLeastWords(least)) => words >= least,
            None => true,
        }
    }

    pub(crate) fn path(&self) -> PathBuf {
        Path::new(SYSTEM_FOLDER).join(self.file)
    }
}
