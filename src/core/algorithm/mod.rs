mod file;

pub(crate) use file::AlgorithmError;

use super::Points;
use super::formula::{Formula, LetterValue, PositionRule, PositionRules};
use super::tile_set::TileSet;

/// A way to give each tile its value. The board then multiplies, so every algorithm works on it.
///
/// ```
/// use scrabble_tui::core::{ALGORITHMS, Algorithm, TileSet};
///
/// let english = TileSet::english();
/// let scores: Vec<_> = ALGORITHMS.iter().map(|it| it.score(&english, Some("JavaScript"))).collect();
/// assert_eq!(scores[..3], [24, 10, 16]);
///
/// let positional = Algorithm::named("positional").unwrap();
/// assert_eq!(positional.score(&english, Some("now is the time")), 29);
/// assert_eq!(positional.score(&english, None), 0);
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Algorithm {
    name: &'static str,
    flag_name: &'static str,
    description: &'static str,
    /// For a narrow pane, where the description is too long.
    gist: Option<&'static str>,
    formula: Formula,
    /// The file that a user's algorithm was read from, which is how a saved game carries it.
    source: Option<&'static str>,
}

/// Every built-in algorithm. Its place in this list is its number.
pub static ALGORITHMS: &[Algorithm] = &[
    Algorithm {
        name: "Scrabble",
        flag_name: "scrabble",
        description: "The traditional scoring algorithm.",
        gist: None,
        formula: Formula::SCRABBLE,
        source: None,
    },
    Algorithm {
        name: "Simple Score",
        flag_name: "simple",
        description: "Each letter is worth 1 point.",
        gist: None,
        formula: Formula {
            vowel: LetterValue::Fixed(1),
            consonant: LetterValue::Fixed(1),
            positions: PositionRules::new(&[]),
            awards_bingo: false,
        },
        source: None,
    },
    Algorithm {
        name: "Bonus Vowels",
        flag_name: "vowels",
        description: "Vowels are 3 pts, consonants are 1pt.",
        gist: None,
        formula: Formula {
            vowel: LetterValue::Fixed(3),
            consonant: LetterValue::Fixed(1),
            positions: PositionRules::new(&[]),
            awards_bingo: false,
        },
        source: None,
    },
    Algorithm {
        name: "Positional",
        flag_name: "positional",
        description: "Scrabble values; counting characters from 0, a position divisible by 4 \
                      doubles, by 9 triples, by both only doubles. Non-letters score 0 but take \
                      a position.",
        gist: Some("From 0, each 4th position doubles, each 9th triples."),
        formula: Formula {
            vowel: LetterValue::Tile,
            consonant: LetterValue::Tile,
            positions: PositionRules::new(&[
                PositionRule { every: 4, times: 2 },
                PositionRule { every: 9, times: 3 },
            ]),
            awards_bingo: false,
        },
        source: None,
    },
];

impl Algorithm {
    /// The traditional algorithm, number 0.
    pub fn scrabble() -> &'static Self {
        &ALGORITHMS[0]
    }

    /// Finds an algorithm by its flag name, its full name or its number, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_named =
            |it: &&Self| [it.flag_name, it.name].iter().any(|own| own.eq_ignore_ascii_case(name));
        let numbered = || ALGORITHMS.get(name.parse::<usize>().ok()?);
        ALGORITHMS.iter().find(is_named).or_else(numbered)
    }

    /// The name shown to people, such as `Simple Score`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name used by `--algorithm` and in JSON, such as `simple`.
    pub fn flag_name(&self) -> &'static str {
        self.flag_name
    }

    /// The rule, in a sentence or two.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// The text's own score, without any board. Absent or empty text scores 0.
    pub fn score(&self, tiles: &TileSet, text: Option<&str>) -> Points {
        self.formula.score(tiles, text.unwrap_or_default())
    }

    pub(crate) fn gist(&self) -> &'static str {
        self.gist.unwrap_or(self.description)
    }

    pub(crate) fn formula(&self) -> &Formula {
        &self.formula
    }

    pub(crate) fn source(&self) -> Option<&'static str> {
        self.source
    }
}
