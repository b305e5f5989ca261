use super::Points;
use super::tile::{Letter, Tile};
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
#[derive(Debug)]
pub struct Algorithm {
    name: &'static str,
    flag_name: &'static str,
    description: &'static str,
    /// For a narrow pane, where the description is too long.
    gist: Option<&'static str>,
    letter_value: fn(&TileSet, Letter) -> Points,
    /// Multiplies a letter by its place in the text. With one, text is taken literally.
    position_factor: Option<fn(usize) -> u8>,
    awards_bingo: bool,
}

/// Every algorithm. Its place in this list is its number.
pub static ALGORITHMS: &[Algorithm] = &[
    Algorithm {
        name: "Scrabble",
        flag_name: "scrabble",
        description: "The traditional scoring algorithm.",
        gist: None,
        letter_value: TileSet::value,
        position_factor: None,
        awards_bingo: true,
    },
    Algorithm {
        name: "Simple Score",
        flag_name: "simple",
        description: "Each letter is worth 1 point.",
        gist: None,
        letter_value: |_, _| 1,
        position_factor: None,
        awards_bingo: false,
    },
    Algorithm {
        name: "Bonus Vowels",
        flag_name: "vowels",
        description: "Vowels are 3 pts, consonants are 1pt.",
        gist: None,
        letter_value: |tiles, letter| if tiles.is_vowel(letter) { 3 } else { 1 },
        position_factor: None,
        awards_bingo: false,
    },
    Algorithm {
        name: "Positional",
        flag_name: "positional",
        description: "Scrabble values; counting characters from 0, a position divisible by 4 \
                      doubles, by 9 triples, by both only doubles. Non-letters score 0 but take \
                      a position.",
        gist: Some("From 0, each 4th position doubles, each 9th triples."),
        letter_value: TileSet::value,
        position_factor: Some(fourths_double_ninths_triple),
        awards_bingo: false,
    },
];

fn fourths_double_ninths_triple(position: usize) -> u8 {
    match (position % 4, position % 9) {
        (0, _) => 2,
        (_, 0) => 3,
        _ => 1,
    }
}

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
        let mut sum = 0;
        let add = |letter, position| sum += self.value_at(tiles, Tile::Letter(letter), position);
        tiles.each_letter(text.unwrap_or_default(), add);
        sum
    }

    pub(crate) fn gist(&self) -> &'static str {
        self.gist.unwrap_or(self.description)
    }

    pub(crate) fn value_at(&self, tiles: &TileSet, tile: Tile, position: usize) -> Points {
        self.value(tiles, tile) * Points::from(self.factor_at(position))
    }

    /// A tile's value wherever it is, as on a rack.
    pub(crate) fn value(&self, tiles: &TileSet, tile: Tile) -> Points {
        match tile {
            Tile::Letter(letter) => (self.letter_value)(tiles, letter),
            Tile::Blank(_) => 0,
        }
    }

    pub(super) fn factor_at(&self, position: usize) -> u8 {
        self.position_factor.map_or(1, |factor| factor(position))
    }

    pub(crate) fn counts_positions(&self) -> bool {
        self.position_factor.is_some()
    }

    pub(crate) fn awards_bingo(&self) -> bool {
        self.awards_bingo
    }

    pub(crate) fn number(&self) -> usize {
        ALGORITHMS.iter().position(|it| it == self).unwrap_or_default()
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.flag_name == other.flag_name
    }
}

impl Eq for Algorithm {}
