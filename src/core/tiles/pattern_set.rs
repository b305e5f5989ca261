//! Tries many patterns on one word at once.

use super::{Letter, PatternPart, Places};

/// Where a tile without a letter is looked up.
const UNNAMED: usize = Letter::LIMIT;

/// The shortest patterns come first.
pub(in crate::core) struct PatternSet(Vec<Batch>);

/// Patterns side by side in the bits of one number. Each has a bit for every place between its
/// tiles, which is set if the word so far can reach that place.
struct Batch {
    /// The fewest tiles that fit any of them.
    shortest: usize,
    bits_used: usize,
    starts: Places,
    ends: Places,
    /// The places at a `*`, which any tile may stay in.
    runs: Places,
    /// For each letter, the places that it moves on from.
    steps: [Places; UNNAMED + 1],
}

impl PatternSet {
    /// A pattern of more than 127 tiles fits nothing.
    pub(in crate::core) fn new(mut patterns: Vec<Vec<PatternPart>>) -> Self {
        const BITS: usize = Places::BITS as usize;
        patterns.sort_by_key(|parts| PatternPart::tiles_in(parts));
        let mut batches = Vec::<Batch>::new();
        for parts in &patterns {
            let length = PatternPart::tiles_in(parts);
            match batches.last_mut() {
                _ if length >= BITS => break,
                Some(batch) if batch.bits_used + length < BITS => batch.add(parts),
                _ => batches.push(Batch::starting_with(parts)),
            }
        }
        Self(batches)
    }

    /// A tile without a letter fits only `?` and `*`.
    pub(in crate::core) fn any_fits(&self, word: &[Option<Letter>]) -> bool {
        let mut short_enough = self.0.iter().take_while(|batch| batch.shortest <= word.len());
        short_enough.any(|batch| batch.ends_reached(word) != 0)
    }

    pub(in crate::core) fn all_fit(&self, word: &[Option<Letter>]) -> bool {
        self.0.iter().all(|batch| batch.ends_reached(word) == batch.ends)
    }
}

impl Batch {
    /// The last place of each pattern that the word fits.
    fn ends_reached(&self, word: &[Option<Letter>]) -> Places {
        let after = |places: Places, letter: &Option<Letter>| {
            let steps = self.steps[letter.map_or(UNNAMED, Letter::index)];
            (places & steps) << 1 | places & self.runs
        };
        word.iter().fold(self.starts, after) & self.ends
    }

    fn starting_with(parts: &[PatternPart]) -> Self {
        let shortest = PatternPart::tiles_in(parts);
        let mut batch = Self { shortest, bits_used: 0, starts: 0, ends: 0, runs: 0, steps: [0; _] };
        batch.add(parts);
        batch
    }

    fn add(&mut self, parts: &[PatternPart]) {
        let mut place: Places = 1 << self.bits_used;
        self.starts |= place;
        for &part in parts {
            let letters = match part {
                PatternPart::Letter(letter) => letter.bit(),
                PatternPart::OneOf(letters) => letters,
                PatternPart::AnyTile => u64::MAX,
                PatternPart::AnyRun => {
                    self.runs |= place;
                    continue;
                }
            };
            for (index, steps) in self.steps.iter_mut().enumerate() {
                *steps |= place * Places::from(letters >> index & 1);
            }
            place <<= 1;
        }
        self.ends |= place;
        self.bits_used += PatternPart::tiles_in(parts) + 1;
    }
}
