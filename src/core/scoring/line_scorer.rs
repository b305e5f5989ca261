//! Scores lines of text at the speed of reading them. Every table here is filled by asking
//! [`Formula::score`]'s own path, and a property test holds the two together.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::formula::{Formula, Position};
use crate::core::base::Points;
use crate::core::tiles::{Matching, Tile, TileSet};

/// Longer lines take the plain path, which keeps the tables small.
const MAX_FAST_LINE: usize = 1 << 16;
const MAX_CACHED_GRAPHEMES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Char {
    Unseen,
    /// A grapheme of its own next to any other such character, and worth this.
    Alone(i16),
    /// It may join a neighbour, as an accent or a part of an emoji does.
    Joining,
}

#[derive(Clone)]
pub(crate) struct LineScorer {
    tiles: TileSet,
    formula: Formula,
    ascii: [Points; 128],
    is_ascii_letter: [bool; 128],
    counts_tiles: bool,
    /// A character's value depends on its neighbours, so no table can be used.
    takes_plain_path: bool,
    eights: Option<Eights>,
    chars: Vec<Char>,
    graphemes: HashMap<Box<str>, Points>,
    factors: Vec<u8>,
}

impl LineScorer {
    pub(crate) fn new(tiles: &TileSet, formula: &Formula) -> Self {
        let ascii = std::array::from_fn(|byte| {
            grapheme_value(tiles, formula, &char::from(byte as u8).to_string())
        });
        let (start, period) = formula.cycle_of_factors();
        let mut factors: Vec<u8> = (0..start.saturating_add(period).min(MAX_FAST_LINE))
            .map(|position| {
                let position =
                    Position { graphemes_before: position, tiles_before: position, length: 0 };
                // Only a tile's place can be more, and a formula that counts tiles has no use for these.
                u8::try_from(formula.factor_at(position)).unwrap_or(u8::MAX)
            })
            .collect();
        while factors.len() < MAX_FAST_LINE {
            factors.extend_from_within(
                start..factors.len().min(start + MAX_FAST_LINE - factors.len()),
            );
        }
        let takes_plain_path = tiles.has_long_tiles() || formula.looks_at_the_word();
        Self {
            tiles: tiles.clone(),
            formula: formula.clone(),
            ascii,
            is_ascii_letter: std::array::from_fn(|byte| {
                tiles.spell(&char::from(byte as u8).to_string()).is_some()
            }),
            counts_tiles: formula.counts_tiles(),
            takes_plain_path,
            eights: if takes_plain_path || formula.counts_tiles() {
                None
            } else {
                Eights::new(&ascii, &factors)
            },
            chars: vec![Char::Unseen; 0x1_0000],
            graphemes: HashMap::new(),
            factors,
        }
    }

    /// The score of a line without line breaks, if it is ASCII that needs no decoding.
    #[inline]
    pub(crate) fn score_ascii(&self, line: &[u8]) -> Option<Points> {
        self.eights.as_ref()?.score(line)
    }

    /// The score of a line without line breaks.
    #[inline(never)]
    pub(crate) fn score(&mut self, line: &str) -> Points {
        let needs_matching = self.takes_plain_path || self.counts_tiles && !line.is_ascii();
        if needs_matching || line.len() > MAX_FAST_LINE {
            return self.formula.score(&self.tiles, line);
        }
        if self.counts_tiles {
            return self.score_counting_tiles(line);
        }
        self.score_chars(line).unwrap_or_else(|| self.score_graphemes(line))
    }

    /// For an ASCII line, where each byte is one tile or none.
    fn score_counting_tiles(&self, line: &str) -> Points {
        let indent = line.len() - line.trim_start().len();
        let is_tile = |&(_, byte): &(usize, u8)| {
            self.is_ascii_letter[usize::from(byte)]
                || byte == b'?'
                || char::from(byte).is_whitespace()
        };
        let tiles = || (indent..).zip(line.trim().bytes()).filter(is_tile);
        let length = tiles().count();
        let value = |(tiles_before, (graphemes_before, byte))| {
            let factor =
                self.formula.factor_at(Position { graphemes_before, tiles_before, length });
            self.ascii[usize::from(byte)] * factor
        };
        tiles().enumerate().map(value).sum::<Points>() + self.formula.length_bonus(length)
    }

    fn score_chars(&mut self, line: &str) -> Option<Points> {
        let mut sum = 0;
        for (c, &factor) in line.chars().zip(&self.factors) {
            let known = self.chars.get_mut(c as usize)?;
            if *known == Char::Unseen {
                *known = classify(&self.tiles, &self.formula, c);
            }
            let Char::Alone(value) = *known else { return None };
            sum += Points::from(value) * Points::from(factor);
        }
        Some(sum)
    }

    fn score_graphemes(&mut self, line: &str) -> Points {
        let mut sum = 0;
        for (grapheme, &factor) in line.graphemes(true).zip(&self.factors) {
            let value = match (grapheme.as_bytes(), &mut self.graphemes) {
                (&[byte], _) => self.ascii[usize::from(byte)],
                (_, cache) => cache.get(grapheme).copied().unwrap_or_else(|| {
                    let value = grapheme_value(&self.tiles, &self.formula, grapheme);
                    if cache.len() < MAX_CACHED_GRAPHEMES {
                        cache.insert(grapheme.into(), value);
                    }
                    value
                }),
            };
            sum += value * Points::from(factor);
        }
        sum
    }
}

/// Scores ASCII eight bytes at a time. With a value in each byte of one number, and the positions'
/// factors in reverse order in another, the top byte of their product is the sum of value × factor.
#[derive(Clone)]
struct Eights {
    /// The values of two bytes at once.
    pairs: Box<[u16; 0x1_0000]>,
    factors: Vec<u64>,
}

impl Eights {
    /// `None` if a sum might not fit its byte, because a value is large or negative.
    fn new(ascii: &[Points; 128], factors: &[u8]) -> Option<Self> {
        if ascii.iter().any(|&value| value < 0) {
            return None;
        }
        let eights = factors.as_chunks::<8>().0;
        let heaviest: Points =
            eights.iter().map(|eight| eight.iter().copied().map(Points::from).sum()).max()?;
        u8::try_from(heaviest * ascii.iter().max()?).ok()?;
        let value = |byte: u8| ascii.get(usize::from(byte)).map_or(0, |&value| value as u8);
        let pairs: Box<[u16]> =
            (0..=u16::MAX).map(|pair| u16::from_le_bytes(pair.to_le_bytes().map(value))).collect();
        Some(Self {
            pairs: pairs.try_into().ok()?,
            factors: eights.iter().map(|&eight| u64::from_be_bytes(eight)).collect(),
        })
    }

    #[inline]
    fn score(&self, line: &[u8]) -> Option<Points> {
        let (eights, rest) = line.as_chunks::<8>();
        let (last_factors, factors) = self.factors.get(..=eights.len())?.split_last()?;
        // Reading the last eight bytes again and shifting spares a loop of unpredictable length.
        let last = match line.last_chunk::<8>() {
            Some(&last) => u64::from_le_bytes(last) >> 8 >> (56 - 8 * rest.len()),
            None => rest.iter().rev().fold(0, |bytes, &byte| bytes << 8 | u64::from(byte)),
        };
        let (mut sum, mut seen) = (self.dot(last, *last_factors), last);
        for (&eight, &factors) in eights.iter().zip(factors) {
            let bytes = u64::from_le_bytes(eight);
            seen |= bytes;
            sum += self.dot(bytes, factors);
        }
        (seen & 0x8080_8080_8080_8080 == 0).then_some(sum as Points)
    }

    #[inline]
    fn dot(&self, bytes: u64, factors: u64) -> u64 {
        let pair =
            |shift: u32| u64::from(self.pairs[usize::from((bytes >> shift) as u16)]) << shift;
        (pair(0) | pair(16) | pair(32) | pair(48)).wrapping_mul(factors) >> 56
    }
}

fn grapheme_value(tiles: &TileSet, formula: &Formula, grapheme: &str) -> Points {
    let mut value = 0;
    tiles.alphabet().scan(grapheme, Matching::Typed, |found| {
        value += found.letter.map_or(0, |letter| formula.value(tiles, Tile::Letter(letter)));
    });
    value
}

#[cold]
fn classify(tiles: &TileSet, formula: &Formula, c: char) -> Char {
    // Hangul syllables stand alone next to these too, and only jamo, which do not, join them.
    let stands_alone = format!("a{c}{c}a").graphemes(true).count() == 4;
    let value = i16::try_from(grapheme_value(tiles, formula, &c.to_string())).ok();
    value.filter(|_| stands_alone).map_or(Char::Joining, Char::Alone)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::scoring::ALGORITHMS;
    use crate::testing::{any_formula, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_fast_paths_agree_with_the_plain_one(
            set in prop::sample::select(TileSet::built_in()),
            formula in prop_oneof![(0..ALGORITHMS.len()).prop_map(|nth| ALGORITHMS[nth].formula().clone()), any_formula()],
            lines in prop::collection::vec(prop_oneof![
                "[ -~\t]{0,200}",
                "[aeqZ ?!\t\x0b]{0,10}",
                "[a-zA-Z éßœŀ·İı’“Σςﬃ]{0,60}",
                "[ae\u{301}\u{308}\u{200d}👩🇫\u{600}\u{1100}\u{1161}\u{11a8}가각\u{94d}क]{0,30}",
                "\\PC{0,40}",
            ], 12),
        ) {
            let mut scorer = LineScorer::new(&set, &formula);
            for line in lines {
                let plain = formula.score(&set, &line);
                prop_assert_eq!(scorer.score(&line), plain, "{}", line);
                prop_assert_eq!(scorer.score_ascii(line.as_bytes()).unwrap_or(plain), plain);
            }
        }
    }
}
