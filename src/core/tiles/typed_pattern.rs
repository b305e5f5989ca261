//! Reads the one pattern language, of the look-up, `words` and an algorithm's rules.

use super::{PatternPart, Tile, TileSet, Word};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("brackets come in pairs around some tiles, as in [AEIOU]")]
pub(crate) struct PatternError;

/// `?` is one tile, `*` any number, and `[AEIOU]` one of these.
#[derive(Default)]
pub(in crate::core) struct TypedPattern {
    pub parts: Vec<PatternPart>,
    /// The text parted its tiles, so other tiles with the same text do not fit.
    pub is_parted: bool,
    /// The first text that the set has no tile for. No tile fits in its place.
    pub unmatched: Option<String>,
}

impl TypedPattern {
    pub(in crate::core) fn read(text: &str, tiles: &TileSet) -> Result<Self, PatternError> {
        let mut pattern = Self::default();
        for (stretch, is_bracketed) in Self::stretches(text.trim())? {
            if is_bracketed {
                pattern.add_one_of(stretch, tiles);
            } else {
                pattern.add_in_order(stretch, tiles);
            }
        }
        Ok(pattern)
    }

    /// The text cut at its brackets, and whether each stretch was inside a pair.
    pub(in crate::core) fn stretches(text: &str) -> Result<Vec<(&str, bool)>, PatternError> {
        let mut from_each_bracket = text.split('[');
        let mut stretches = Vec::from_iter(from_each_bracket.next().map(|first| (first, false)));
        for rest in from_each_bracket {
            let (inside, after) = rest.split_once(']').ok_or(PatternError)?;
            stretches.extend([(inside, true), (after, false)]);
        }
        let is_wrong = |&(stretch, is_bracketed): &(&str, bool)| {
            stretch.contains(']') || is_bracketed && stretch.chars().all(Word::is_tile_separator)
        };
        if stretches.iter().any(is_wrong) { Err(PatternError) } else { Ok(stretches) }
    }

    fn add_in_order(&mut self, text: &str, tiles: &TileSet) {
        self.is_parted |= text.contains(Word::is_tile_separator);
        for (nth, run) in text.split('*').enumerate() {
            if nth > 0 && self.parts.last() != Some(&PatternPart::AnyRun) {
                self.parts.push(PatternPart::AnyRun);
            }
            let parts = self.tiles_of(run, tiles);
            self.parts.extend(parts);
        }
    }

    fn add_one_of(&mut self, text: &str, tiles: &TileSet) {
        let choices = self.tiles_of(text, tiles);
        let bit = |part: &PatternPart| match *part {
            PatternPart::Letter(letter) => letter.bit(),
            PatternPart::OneOf(letters) => letters,
            PatternPart::AnyTile | PatternPart::AnyRun => u64::MAX,
        };
        self.is_parted |= choices.len() == 1;
        self.parts.push(match choices[..] {
            [only] => only,
            _ => PatternPart::OneOf(choices.iter().fold(0, |letters, part| letters | bit(part))),
        });
    }

    fn tiles_of(&mut self, text: &str, tiles: &TileSet) -> Vec<PatternPart> {
        let mut parts = Vec::new();
        for word in text.split(Word::is_tile_separator).map(|group| Word::free(group, tiles)) {
            parts.extend(word.pieces().iter().map(|piece| match piece.tile() {
                Some(Tile::Letter(letter)) => PatternPart::Letter(letter),
                Some(Tile::Blank(_)) => PatternPart::AnyTile,
                None => {
                    self.unmatched.get_or_insert_with(|| word.text_of(piece).to_owned());
                    PatternPart::OneOf(0)
                }
            }));
        }
        parts
    }
}
