//! The name by which a record or a position says which word list it was played to.

use std::fmt;

use crate::core::tiles::TileSet;

const MAX_CHARS: usize = 40;

/// Such as `NWL2020`, which is the same name as `nwl20`.
#[derive(Clone, Debug, Eq)]
pub(crate) struct LexiconName {
    written: String,
    key: String,
}

impl LexiconName {
    /// There is none in a text that names only a language. A longer name is known by its start.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let written = String::from_iter(text.trim().chars().take(MAX_CHARS));
        let mut key = written.to_uppercase();
        key.retain(char::is_alphanumeric);
        let stem = key.trim_end_matches(|c: char| c.is_ascii_digit()).len();
        if key.len() - stem == 4 && ["19", "20"].contains(&&key[stem..stem + 2]) {
            key.replace_range(stem..stem + 2, "");
        }
        // A list's initials could be any language's code, so only a name in full counts.
        let is_language = key.chars().count() > 3 && TileSet::named(&written).is_some();
        (!key.is_empty() && !is_language).then_some(Self { written, key })
    }
}

impl PartialEq for LexiconName {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl fmt::Display for LexiconName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.written)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_same_in_any_case_and_with_a_short_year() {
        let name = |text| LexiconName::new(text).unwrap();
        for (one, other) in [("NWL2020", "nwl20"), ("CSW 21", "csw-2021"), ("TWL1998", "TWL98")] {
            assert_eq!(name(one), name(other));
        }
        for (one, other) in [("NWL2020", "NWL2023"), ("CSW21", "NWL21"), ("OSPS4920", "OSPS20")] {
            assert_ne!(name(one), name(other));
        }
    }

    #[test]
    fn a_language_or_an_empty_text_names_no_list() {
        assert_eq!(["GERMAN", "english", " ", "?"].map(LexiconName::new), [const { None }; 4]);
    }
}
