mod error;
mod file;
mod word_rules;
mod write;

use std::sync::{Mutex, PoisonError};

pub use error::AlgorithmError;
use file::Definition;
pub(crate) use write::with_description;

use super::{Factor, Formula, LetterValue, PositionRule, Positions};
use crate::core::base::{Points, plain_lines};
use crate::core::tiles::TileSet;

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
        formula: Formula::built_in(LetterValue::Fixed(1), LetterValue::Fixed(1), &[], false),
        source: None,
    },
    Algorithm {
        name: "Bonus Vowels",
        flag_name: "vowels",
        description: "Vowels are 3 pts, consonants are 1pt.",
        gist: None,
        formula: Formula::built_in(LetterValue::Fixed(3), LetterValue::Fixed(1), &[], false),
        source: None,
    },
    Algorithm {
        name: "Positional",
        flag_name: "positional",
        description: "Scrabble values; counting characters from 0, a position divisible by 4 \
                      doubles, by 9 triples, by both only doubles. Non-letters score 0 but take \
                      a position.",
        gist: Some("1st, 5th, 9th… letters ×2; 10th, 19th… ×3."),
        formula: Formula::built_in(
            LetterValue::Tile,
            LetterValue::Tile,
            &[
                PositionRule { place: Positions::every(4), times: Factor::Times(2) },
                PositionRule { place: Positions::every(9), times: Factor::Times(3) },
            ],
            false,
        ),
        source: None,
    },
];

/// Rules hold their algorithm by a `'static` reference, so each definition is kept here, once.
static LOADED: Mutex<Vec<&'static Algorithm>> = Mutex::new(Vec::new());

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

    /// Reads the text of an algorithm file. One without a `name` is called `Own`.
    ///
    /// Each different text is kept in memory until the program ends.
    ///
    /// ```
    /// use scrabble_tui::core::{Algorithm, TileSet};
    ///
    /// let own = Algorithm::from_toml("vowel = -1\n[letters]\nQ = 20")?;
    /// assert_eq!(own.score(&TileSet::english(), Some("quiz")), 20 - 1 - 1 + 10);
    /// # Ok::<(), scrabble_tui::core::AlgorithmError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is over 1 MiB, is not TOML, has an unknown key or a value outside its limits, or
    /// has rules that could take a score out of range.
    pub fn from_toml(text: &str) -> Result<&'static Self, AlgorithmError> {
        Self::parse(text, "Own")
    }

    pub(crate) fn parse(text: &str, default_name: &str) -> Result<&'static Self, AlgorithmError> {
        let source = plain_lines(text);
        let Definition { name, description, formula } =
            Definition::read(&source).map_err(|mistake| AlgorithmError::new(&source, mistake))?;
        let name = name.unwrap_or_else(|| default_name.to_owned());
        // A saved game or a score must not pass for one by the built-in rule of that name.
        let name = if Self::named(&name).is_some() { format!("{name} (own)") } else { name };

        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) =
            loaded.iter().find(|own| own.name == name && own.source == Some(&source))
        {
            return Ok(same);
        }
        let algorithm = Box::leak(Box::new(Self {
            flag_name: name.to_lowercase().leak(),
            name: name.leak(),
            description: description.unwrap_or_else(|| formula.describe()).leak(),
            gist: None,
            formula,
            source: Some(source.leak()),
        }));
        loaded.push(algorithm);
        Ok(algorithm)
    }

    /// Whether the text would be read. Nothing is kept of it.
    pub(crate) fn is_valid(text: &str) -> bool {
        Definition::read(text).is_ok()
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
    ///
    /// Rules that multiply can take a text of over 2,000 tiles out of range. That gives `Points::MAX`.
    pub fn score(&self, tiles: &TileSet, text: Option<&str>) -> Points {
        self.formula.score(tiles, text.unwrap_or_default())
    }

    /// The description that its file gives, if it gives one.
    pub(crate) fn own_description(&self) -> Option<String> {
        Definition::read(self.source?).ok()?.description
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

#[cfg(test)]
mod tests;
