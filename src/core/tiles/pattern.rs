//! Matches a pattern to a word, a tile at a time.

use super::{Letter, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternPart {
    Letter(Letter),
    /// Any of the letters whose bits are set.
    OneOf(u64),
    AnyTile,
    /// Any number of tiles, or none.
    AnyRun,
}

impl PatternPart {
    /// The fewest tiles that fit these parts.
    pub(in crate::core) fn tiles_in(parts: &[Self]) -> usize {
        parts.iter().filter(|&&part| part != Self::AnyRun).count()
    }
}

/// Bit n is set if the word so far can match the first n parts of the pattern. Following all such
/// places at once visits each word only once, however many `*` there are. Fifteen tiles of four
/// letters, with a `*` around each, make 76 parts.
pub(in crate::core) type Places = u128;

/// For each letter, the shortest tiles that spell its face: Hungarian ZS is Z and S.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::core) struct Singles(Vec<Vec<Letter>>);

impl Singles {
    pub(in crate::core) fn new(tiles: &TileSet) -> Self {
        let all = Vec::from_iter(tiles.letters());
        let singles_of = |&letter: &Letter| {
            tiles.spell_apart(&tiles.faces(&[letter]), &all).unwrap_or_else(|| vec![letter])
        };
        Self(all.iter().map(singles_of).collect())
    }

    pub(in crate::core) fn of(&self, letter: Letter) -> &[Letter] {
        &self.0[letter.index()]
    }
}

pub(in crate::core) struct Pattern<'a> {
    parts: Vec<PatternPart>,
    /// With these, the letters of the pattern match any tiles that have their text.
    singles: Option<&'a Singles>,
}

impl<'a> Pattern<'a> {
    pub(in crate::core) fn new(typed: &[PatternPart], singles: Option<&'a Singles>) -> Self {
        let mut parts = Vec::new();
        for &part in typed {
            match (part, singles) {
                (PatternPart::Letter(letter), Some(singles)) => {
                    parts.extend(singles.of(letter).iter().copied().map(PatternPart::Letter));
                }
                _ => parts.push(part),
            }
        }
        Self { parts, singles }
    }

    pub(in crate::core) fn start(&self) -> Places {
        self.skip_runs(1)
    }

    pub(in crate::core) fn is_complete(&self, places: Places) -> bool {
        places >> self.parts.len() != 0
    }

    /// The places that one more tile leads to.
    pub(in crate::core) fn after(&self, places: Places, letter: Letter) -> Places {
        let alone = [letter];
        let text = self.singles.map_or(&alone[..], |singles| singles.of(letter));
        let mut next = 0;
        for (nth, part) in self.parts.iter().enumerate() {
            let here = places & 1 << nth;
            match part {
                _ if here == 0 => {}
                PatternPart::AnyRun => next |= here,
                PatternPart::AnyTile => next |= here << 1,
                PatternPart::Letter(_) if self.has_text_at(nth, text) => next |= here << text.len(),
                PatternPart::OneOf(letters) if letters & letter.bit() != 0 => next |= here << 1,
                PatternPart::Letter(_) | PatternPart::OneOf(_) => {}
            }
        }
        if next == 0 { 0 } else { self.skip_runs(next) }
    }

    fn has_text_at(&self, nth: usize, text: &[Letter]) -> bool {
        let ahead = self.parts[nth..].iter().copied().take(text.len());
        ahead.eq(text.iter().copied().map(PatternPart::Letter))
    }

    /// A `*` may match nothing, so a place before one is a place after it too.
    fn skip_runs(&self, places: Places) -> Places {
        let runs = self.parts.iter().enumerate().filter(|(_, part)| **part == PatternPart::AnyRun);
        runs.fold(places, |places, (nth, _)| places | (places & 1 << nth) << 1)
    }
}
