//! Matches a pattern to a word, a tile at a time.

use super::tilings::Tilings;
use crate::core::tile::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Letter(Letter),
    AnyTile,
    /// Any number of tiles, or none.
    AnyRun,
}

/// Bit n is set if the word so far can match the first n parts of the pattern. Following all such
/// places at once visits each word only once, however many `*` there are. Fifteen tiles of four
/// letters, with a `*` around each, make 76 parts.
pub(super) type Places = u128;

pub(super) struct Pattern<'a> {
    parts: Vec<Part>,
    /// With these, the letters of the pattern match any tiles that have their text.
    tilings: Option<&'a Tilings>,
}

impl<'a> Pattern<'a> {
    pub(super) fn new(typed: &[Part], tilings: Option<&'a Tilings>) -> Self {
        let mut parts = Vec::new();
        for &part in typed {
            match (part, tilings) {
                (Part::Letter(letter), Some(tilings)) => {
                    parts.extend(tilings.singles(letter).iter().copied().map(Part::Letter));
                }
                _ => parts.push(part),
            }
        }
        Self { parts, tilings }
    }

    pub(super) fn start(&self) -> Places {
        self.skip_runs(1)
    }

    pub(super) fn is_complete(&self, places: Places) -> bool {
        places >> self.parts.len() != 0
    }

    /// The places that one more tile leads to.
    pub(super) fn after(&self, places: Places, letter: Letter) -> Places {
        let alone = [letter];
        let text = self.tilings.map_or(&alone[..], |tilings| tilings.singles(letter));
        let mut next = 0;
        for (nth, part) in self.parts.iter().enumerate() {
            let here = places & 1 << nth;
            match part {
                _ if here == 0 => {}
                Part::AnyRun => next |= here,
                Part::AnyTile => next |= here << 1,
                Part::Letter(_) if self.has_text_at(nth, text) => next |= here << text.len(),
                Part::Letter(_) => {}
            }
        }
        if next == 0 { 0 } else { self.skip_runs(next) }
    }

    fn has_text_at(&self, nth: usize, text: &[Letter]) -> bool {
        let ahead = self.parts[nth..].iter().copied().take(text.len());
        ahead.eq(text.iter().copied().map(Part::Letter))
    }

    /// A `*` may match nothing, so a place before one is a place after it too.
    fn skip_runs(&self, places: Places) -> Places {
        let runs = self.parts.iter().enumerate().filter(|(_, part)| **part == Part::AnyRun);
        runs.fold(places, |places, (nth, _)| places | (places & 1 << nth) << 1)
    }
}
