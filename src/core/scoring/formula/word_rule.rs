//! Rules that look at the whole word.

use std::ops::RangeInclusive;

use super::Patterns;
use crate::core::base::Points;
use crate::core::tiles::{Letter, Tile, TileSet};

/// Adds to a word's score so far, or multiplies it, if all its conditions hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WordRule {
    pub name: Option<String>,
    /// The figure of the `change` is first multiplied by this count.
    pub each: Option<Count>,
    pub change: ScoreChange,
    /// Their order means nothing. No two may share a [`Condition::slot`].
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreChange {
    Plus(Points),
    Times(Points),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The word fits one of these.
    Like(Patterns),
    /// The word fits each of these.
    LikeAll(Patterns),
    /// The word fits none of these.
    Unlike(Patterns),
    Shape(Shape),
    AtLeast(Count, u16),
    AtMost(Count, u16),
    Odd(Count),
    Even(Count),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Palindrome,
    /// No tile comes before the one to its left.
    Alphabetical,
    SameEnds,
}

/// Each counts tiles. A blank without a letter counts only among the `Letters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Count {
    Letters,
    Vowels,
    Consonants,
    /// Pairs of equal neighbours.
    Doubles,
    Different,
    /// Tiles that the word has already used.
    Repeated,
    /// The longest run of neighbours in alphabetical order.
    Run,
    /// Tiles that equal their opposite from the other end. A middle tile has none.
    Mirrored,
    /// Stretches of vowels, which are roughly the syllables.
    VowelGroups,
}

/// What the rules can ask about a word.
pub(in crate::core) struct WordFacts<'a> {
    tiles: &'a TileSet,
    /// `None` is a tile whose letter nobody has named.
    letters: &'a [Option<Letter>],
    counts: [usize; Count::ALL.len()],
}

impl WordRule {
    pub(crate) const PLUS: RangeInclusive<i64> = -1_000_000..=1_000_000;
    pub(crate) const TIMES: RangeInclusive<i64> = -1000..=1000;
    /// The figures of `at_least` and `at_most`.
    pub(crate) const COUNTS: RangeInclusive<i64> = 0..=100;
    pub(crate) const MAX_NAME_CHARS: usize = 40;

    /// Whether the rule applies to this word. Points for each of something need one of them.
    pub(crate) fn is_met_by(&self, tiles: &TileSet, word: &[Tile]) -> bool {
        let letters = Vec::from_iter(word.iter().map(|tile| tile.letter()));
        WordFacts::of(tiles, &letters).is_some_and(|word| self.change_for(&word).is_some())
    }

    /// What the rule does to this word, with its count multiplied in.
    pub(in crate::core) fn change_for(&self, word: &WordFacts) -> Option<ScoreChange> {
        let count = self.each.map_or(1, |count| word.count(count)) as Points;
        let change = match self.change {
            ScoreChange::Plus(_) if count == 0 => return None,
            ScoreChange::Plus(points) => ScoreChange::Plus(points.saturating_mul(count)),
            ScoreChange::Times(factor) => ScoreChange::Times(factor.saturating_mul(count)),
        };
        self.conditions.iter().all(|condition| condition.holds_for(word)).then_some(change)
    }
}

impl ScoreChange {
    /// The points that this adds to a score, unless they are too many to hold.
    pub(in crate::core) fn added_to(self, score: Points) -> Option<Points> {
        match self {
            Self::Plus(points) => Some(points),
            Self::Times(factor) => score.checked_mul(factor)?.checked_sub(score),
        }
    }
}

impl Condition {
    /// The key that a file writes this under, and the count within that key's table. A rule has
    /// room for one condition in each.
    pub(crate) fn slot(&self) -> (&'static str, Option<Count>) {
        match *self {
            Self::Like(_) => ("like", None),
            Self::LikeAll(_) => ("like_all", None),
            Self::Unlike(_) => ("unlike", None),
            Self::Shape(_) => ("shape", None),
            Self::AtLeast(count, _) => ("at_least", Some(count)),
            Self::AtMost(count, _) => ("at_most", Some(count)),
            Self::Odd(_) => ("odd", None),
            Self::Even(_) => ("even", None),
        }
    }

    pub(crate) fn patterns(&self) -> Option<&Patterns> {
        match self {
            Self::Like(patterns) | Self::LikeAll(patterns) | Self::Unlike(patterns) => {
                Some(patterns)
            }
            Self::Shape(_)
            | Self::AtLeast(..)
            | Self::AtMost(..)
            | Self::Odd(_)
            | Self::Even(_) => None,
        }
    }

    fn holds_for(&self, word: &WordFacts) -> bool {
        match *self {
            Self::Like(ref patterns) => patterns.set_for(word.tiles).any_fits(word.letters),
            Self::LikeAll(ref patterns) => patterns.set_for(word.tiles).all_fit(word.letters),
            Self::Unlike(ref patterns) => !patterns.set_for(word.tiles).any_fits(word.letters),
            Self::Shape(shape) => word.has(shape),
            Self::AtLeast(count, least) => word.count(count) >= least.into(),
            Self::AtMost(count, most) => word.count(count) <= most.into(),
            Self::Odd(count) => !word.count(count).is_multiple_of(2),
            Self::Even(count) => word.count(count).is_multiple_of(2),
        }
    }
}

impl Shape {
    pub(crate) const ALL: [Self; 3] = [Self::Palindrome, Self::Alphabetical, Self::SameEnds];

    /// As a file writes it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Palindrome => "palindrome",
            Self::Alphabetical => "alphabetical",
            Self::SameEnds => "same-ends",
        }
    }
}

impl Count {
    pub(crate) const ALL: [Self; 9] = [
        Self::Letters,
        Self::Vowels,
        Self::Consonants,
        Self::Doubles,
        Self::Different,
        Self::Repeated,
        Self::Run,
        Self::Mirrored,
        Self::VowelGroups,
    ];

    /// As a file writes it.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::Vowels => "vowels",
            Self::Consonants => "consonants",
            Self::Doubles => "doubles",
            Self::Different => "different",
            Self::Repeated => "repeated",
            Self::Run => "run",
            Self::Mirrored => "mirrored",
            Self::VowelGroups => "vowel_groups",
        }
    }
}

impl<'a> WordFacts<'a> {
    /// `None` if there are no tiles, since no rule applies where there is no word.
    pub(in crate::core) fn of(tiles: &'a TileSet, letters: &'a [Option<Letter>]) -> Option<Self> {
        if letters.is_empty() {
            return None;
        }
        let (mut named, mut vowels, mut doubles, mut used) = (0, 0, 0, 0_u64);
        let (mut run, mut longest_run, mut last) = (0, 0, None);
        let (mut vowel_groups, mut follows_a_vowel) = (0, false);
        for &tile in letters {
            if let Some(letter) = tile {
                named += 1;
                vowels += usize::from(tiles.is_vowel(letter));
                doubles += usize::from(last == tile);
                used |= letter.bit();
                run = if last.is_some_and(|last| last <= letter) { run + 1 } else { 1 };
                longest_run = longest_run.max(run);
            }
            let is_vowel = tile.is_some_and(|letter| tiles.is_vowel(letter));
            vowel_groups += usize::from(is_vowel && !follows_a_vowel);
            (last, follows_a_vowel) = (tile, is_vowel);
        }
        let pairs = letters.iter().zip(letters.iter().rev()).take(letters.len() / 2);
        let mirrored = 2 * pairs.filter(|(own, opposite)| own.is_some() && own == opposite).count();
        let different = used.count_ones() as usize;
        let counts = Count::ALL.map(|count| match count {
            Count::Letters => letters.len(),
            Count::Vowels => vowels,
            Count::Consonants => named - vowels,
            Count::Doubles => doubles,
            Count::Different => different,
            Count::Repeated => named - different,
            Count::Run => longest_run,
            Count::Mirrored => mirrored,
            Count::VowelGroups => vowel_groups,
        });
        Some(Self { tiles, letters, counts })
    }

    fn count(&self, count: Count) -> usize {
        self.counts[count as usize]
    }

    fn has(&self, shape: Shape) -> bool {
        let letters = self.letters;
        let is_mirrored =
            |nth: usize| letters[nth].is_some() && letters[nth] == letters[letters.len() - 1 - nth];
        match shape {
            Shape::Palindrome => self.count(Count::Mirrored) == letters.len() / 2 * 2,
            Shape::Alphabetical => self.count(Count::Run) == letters.len(),
            Shape::SameEnds => is_mirrored(0),
        }
    }
}
