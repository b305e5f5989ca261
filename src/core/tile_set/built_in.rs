use std::sync::LazyLock;

use super::TileSet;

const SOURCES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/tiles.rs"));

// English stands apart so that an ordinary launch parses one file and not all of them.
static ENGLISH: LazyLock<TileSet> =
    LazyLock::new(|| embedded(include_str!("../../../assets/tiles/english.toml")));

static ALL: LazyLock<Vec<TileSet>> = LazyLock::new(|| {
    let others = SOURCES.iter().filter(|&&source| source != ENGLISH.source());
    [TileSet::english()].into_iter().chain(others.map(|source| embedded(source))).collect()
});

#[expect(clippy::expect_used, reason = "no input reaches this, and tests parse every asset")]
fn embedded(source: &str) -> TileSet {
    source.parse().expect("a built-in tile set is valid")
}

impl TileSet {
    /// The hundred English tiles.
    pub fn english() -> Self {
        ENGLISH.clone()
    }

    /// A built-in set by its name or language code, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let has_name =
            |set: &&Self| set.name().to_lowercase() == name || set.0.aliases.contains(&name);
        Self::built_in().iter().find(has_name).cloned()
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

    /// The set that a tournament word list such as `OSPS49` is played with.
    pub(crate) fn for_lexicon(lexicon: &str) -> Option<Self> {
        let lexicon = lexicon.to_uppercase();
        let plays_it =
            |set: &&Self| set.0.lexicons.iter().any(|prefix| lexicon.starts_with(prefix));
        Self::built_in().iter().find(plays_it).cloned()
    }

    /// Whether a built-in set has this name and these values. A saved game may carry an older
    /// wording of the same file, so the sources are not compared.
    pub(crate) fn is_built_in(&self) -> bool {
        let key = |set: &Self| -> Vec<_> {
            set.0.letters.iter().map(|it| it.face.clone()).zip(set.0.values).collect()
        };
        Self::named(self.name()).is_some_and(|built_in| key(&built_in) == key(self))
    }
}
