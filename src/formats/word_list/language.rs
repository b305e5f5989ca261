//! What a list in the language of a built-in tile set is expected to hold.

use crate::core::TileSet;

pub(super) struct Language {
    /// The language's own heading for a column of words.
    pub word: &'static str,
    /// Letters that the language writes, but plays with the tiles of others.
    pub letters_without_tiles: &'static str,
}

impl Language {
    pub(super) fn of(tiles: &TileSet) -> Option<Self> {
        // Words With Friends has no language code, but its word list is English.
        let code = if tiles.uses_wordnik() { "en" } else { tiles.aliases().first()? };
        let (word, letters_without_tiles) = match code {
            "ca" => ("paraula", "àèéíïòóúüŀ"),
            "de" => ("wort", "ßé"),
            "el" => ("λέξη", "άέήίόύώϊϋΐΰς"),
            "en" => ("word", "é"),
            "es" => ("palabra", "áéíóúü"),
            "fr" => ("mot", "àâçéèêëîïôùûüÿœæ"),
            "nl" => ("woord", "éèëïöüĳ"),
            "no" | "sv" => ("ord", "é"),
            "pl" => ("słowo", ""),
            "sl" => ("beseda", ""),
            "tr" => ("kelime", "âîû"),
            _ => return None,
        };
        Some(Self { word, letters_without_tiles })
    }
}
