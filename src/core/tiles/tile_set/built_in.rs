use std::sync::LazyLock;

use super::TileSet;
use crate::core::base::plain;
use crate::core::tiles::Letter;

const SOURCES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/tiles.rs"));

// English stands apart so that an ordinary launch parses one file and not all of them.
static ENGLISH: LazyLock<TileSet> =
    LazyLock::new(|| embedded(include_str!("../../../../assets/tiles/english.toml")));

static ALL: LazyLock<Vec<TileSet>> = LazyLock::new(|| {
    let others = SOURCES.iter().filter(|&&source| source != ENGLISH.source());
    [TileSet::english()].into_iter().chain(others.map(|source| embedded(source))).collect()
});

#[expect(clippy::expect_used, reason = "no input reaches this, and tests parse every asset")]
fn embedded(source: &str) -> TileSet {
    TileSet::parse_among(&[], source, "").expect("a built-in tile set is valid")
}

impl TileSet {
    /// The hundred English tiles.
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// A built-in set by its English name, its own name or its language code, in any case and with
    /// or without accents.
    pub fn named(name: &str) -> Option<Self> {
        let name = plain(name);
        let has_name = |set: &&Self| {
            plain(set.name()) == name || set.aliases().iter().any(|alias| plain(alias) == name)
        };
        Self::built_in().iter().find(has_name).cloned()
    }

    /// The set for the language of a locale such as `de-AT` or `fr_FR`.
    pub(crate) fn for_locale(locale: &str) -> Option<Self> {
        Self::named(locale.split(['_', '-']).next()?)
    }

    /// Every built-in set, English first.
    pub(crate) fn built_in() -> &'static [Self] {
        &ALL
    }

    /// The built-in set that has exactly this file.
    pub(crate) fn with_source(source: &str) -> Option<Self> {
        let english = (ENGLISH.source() == source).then(Self::english);
        english.or_else(|| Self::built_in().iter().find(|set| set.source() == source).cloned())
    }

    /// The set that a word list such as `OSPS49` or `Deutsch2020` is played with.
    pub(crate) fn for_lexicon(lexicon: &str) -> Option<Self> {
        // A list's initials could be any language's code, so only a name in full counts.
        let language = lexicon.split(|c: char| !c.is_alphabetic()).next();
        let named = language.filter(|name| name.chars().count() > 3).and_then(Self::named);
        let lexicon = lexicon.to_uppercase();
        let plays_it =
            |set: &&Self| set.0.lexicons.iter().any(|prefix| lexicon.starts_with(prefix));
        named.or_else(|| Self::built_in().iter().find(plays_it).cloned())
    }

    /// Whether a built-in set has this name and these values. A saved game may carry an older
    /// wording of the same file, or one without the letters that only a blank can be.
    pub(crate) fn is_built_in(&self) -> bool {
        let Some(built_in) = Self::named(self.name()) else { return false };
        let key = |set: &Self, letter| (set.faces(&[letter]), set.value(letter));
        let own = Vec::from_iter(self.letters().map(|letter| key(self, letter)));
        let is_needed = |&letter: &Letter| {
            built_in.facts(letter).count != Some(0) || own.contains(&key(&built_in, letter))
        };
        let needed = built_in.letters().filter(is_needed).map(|letter| key(&built_in, letter));
        own == Vec::from_iter(needed)
    }
}
