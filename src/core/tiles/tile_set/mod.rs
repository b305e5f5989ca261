mod alphabet;
mod built_in;
mod case;
mod file;
mod key;
mod value_type;

use std::fmt;
use std::sync::Arc;

use alphabet::Alphabet;
pub(in crate::core) use alphabet::Matching;
pub(in crate::core) use case::BothCases;
pub use file::TileSetError;
pub(in crate::core) use file::can_be_face;
pub use key::transform;

use super::{Letter, Tile};
use crate::core::base::Points;

const ENGLISH_CODE: &str = "en";

/// A language's tiles: their values and counts, and how text is matched to them.
///
/// Clones share their data. The text of a tile set file can be parsed into one.
///
/// ```
/// use scrabble_tui::core::{Algorithm, TileSet};
///
/// let spanish = TileSet::named("es").unwrap();
/// assert_eq!(Algorithm::scrabble().score(&spanish, Some("perro")), 13);
///
/// let own: TileSet = "[points]\n1 = 'AB'\n7 = '[CH]'".parse()?;
/// assert_eq!(Algorithm::scrabble().score(&own, Some("Bach")), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct TileSet(Arc<Contents>);

struct Contents {
    name: String,
    aliases: Vec<String>,
    /// Prefixes of the tournament word lists that are played with these tiles.
    lexicons: Vec<String>,
    board: Option<&'static str>,
    /// The code of the language that is played, such as `en`.
    language: Option<String>,
    uses_wordnik: bool,
    customs: Customs,
    blanks: usize,
    letters: Vec<LetterFacts>,
    values: [Points; Letter::LIMIT + 1],
    /// Every text that means a letter, from which the alphabet is made.
    written: Vec<(String, Letter)>,
    alphabet: Alphabet,
    source: String,
}

/// Where those who play with these tiles depart from the usual rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::core) struct Customs {
    /// Three passes running end a game of two, as in Words With Friends.
    pub three_passes_end: bool,
    /// Tournaments allow an exchange for as long as the bag can serve it, as Spanish ones do.
    pub late_exchanges: bool,
}

#[derive(PartialEq)]
struct LetterFacts {
    face: String,
    both_cases: Vec<BothCases>,
    graphemes: usize,
    count: Option<usize>,
    vowel: bool,
}

impl TileSet {
    /// The name shown to people, such as `English`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Other names for the set, its language code first.
    pub(crate) fn aliases(&self) -> &[String] {
        &self.0.aliases
    }

    /// The file that this set was read from, which is how a saved game carries it.
    pub(crate) fn source(&self) -> &str {
        &self.0.source
    }

    /// The built-in board that these tiles bring, if they name one.
    pub(in crate::core) fn board_name(&self) -> Option<&str> {
        self.0.board
    }

    /// The code of the language that is played, if it is known.
    pub(crate) fn language(&self) -> Option<&str> {
        self.0.language.as_deref()
    }

    /// Whether our meanings and learned weights apply. They are English.
    pub(crate) fn is_english(&self) -> bool {
        self.language() == Some(ENGLISH_CODE)
    }

    pub(in crate::core) fn customs(&self) -> Customs {
        self.0.customs
    }

    /// Whether the built-in word list is the one for these tiles.
    pub(crate) fn uses_wordnik(&self) -> bool {
        self.0.uses_wordnik
    }

    /// The letters in alphabetical order.
    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> + use<> {
        (0..self.0.letters.len()).map(Letter::at)
    }

    /// One of each tile, the blank last.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Tile> + use<> {
        self.letters().map(Tile::Letter).chain([Tile::BLANK])
    }

    pub(crate) fn value(&self, letter: Letter) -> Points {
        self.0.values[letter.index()]
    }

    pub(crate) fn is_vowel(&self, letter: Letter) -> bool {
        self.facts(letter).vowel
    }

    pub(in crate::core) fn has_vowels(&self) -> bool {
        self.letters().any(|letter| self.is_vowel(letter))
    }

    /// A blank without a letter is neither.
    pub(in crate::core) fn vowels_and_consonants(&self, held: &[Tile]) -> (usize, usize) {
        let letters = held.iter().filter_map(|tile| tile.letter());
        let vowels = letters.clone().filter(|&letter| self.is_vowel(letter)).count();
        (vowels, letters.count() - vowels)
    }

    /// How many of this tile the bag starts with, if the set says.
    pub(crate) fn count(&self, tile: Tile) -> Option<usize> {
        match tile {
            Tile::Letter(letter) => self.facts(letter).count,
            Tile::Blank(_) => Some(self.0.blanks),
        }
    }

    /// How many tiles the bag starts with, if the set says.
    pub(crate) fn total(&self) -> Option<usize> {
        self.kinds().map(|tile| self.count(tile)).sum()
    }

    /// The tile's letter in capitals, or `?` for a blank that has none yet.
    pub(crate) fn face(&self, tile: Tile) -> &str {
        tile.letter().map_or("?", |letter| &self.facts(letter).face)
    }

    pub(in crate::core) fn both_cases(&self, letter: Letter) -> &[BothCases] {
        &self.facts(letter).both_cases
    }

    pub(crate) fn faces(&self, word: &[Letter]) -> String {
        word.iter().map(|&letter| self.facts(letter).face.as_str()).collect()
    }

    /// The face as boards and score sheets show it: a blank in lower case.
    pub(crate) fn shown(&self, tile: Tile) -> String {
        let face = self.face(tile);
        if tile.is_blank() { self.lower(face) } else { face.to_owned() }
    }

    pub(crate) fn lower(&self, text: &str) -> String {
        self.0.alphabet.case.lower(text)
    }

    /// The positions that a tile takes up in a word.
    pub(crate) fn graphemes(&self, tile: Tile) -> usize {
        tile.letter().map_or(1, |letter| self.facts(letter).graphemes)
    }

    pub(crate) fn has_long_tiles(&self) -> bool {
        self.0.alphabet.has_long_spellings()
    }

    pub(crate) fn begins_longer_tile(&self, text: &str) -> bool {
        self.0.alphabet.begins_longer_spelling(text)
    }

    pub(crate) fn letter_with_face(&self, face: &str) -> Option<Letter> {
        self.letters().find(|&letter| self.facts(letter).face == face)
    }

    /// The letters of a text that has nothing else in it.
    pub(crate) fn spell(&self, text: &str) -> Option<Vec<Letter>> {
        self.spell_by(text, Matching::Typed)
    }

    /// Like `spell`, but the text of these long tiles is read as single tiles where it can be.
    pub(crate) fn spell_apart(&self, text: &str, long_tiles: &[Letter]) -> Option<Vec<Letter>> {
        let bits = long_tiles.iter().fold(0, |bits, letter| bits | letter.bit());
        self.spell_by(text, Matching::Apart(bits))
    }

    fn spell_by(&self, text: &str, matching: Matching) -> Option<Vec<Letter>> {
        let mut letters = Vec::with_capacity(text.len());
        let mut whole = true;
        self.alphabet().scan(text, matching, |found| match found.letter {
            Some(letter) => letters.push(letter),
            None => whole = false,
        });
        whole.then_some(letters)
    }

    /// Calls `found` with each grapheme of the text that is neither a letter nor a blank.
    pub(crate) fn each_unmatched<'text>(
        &self,
        text: &'text str,
        mut found: impl FnMut(&'text str),
    ) {
        self.alphabet().scan(text, Matching::Typed, |it| {
            if it.letter.is_none() && !matches!(text[it.span.clone()].trim(), "" | "?") {
                found(&text[it.span]);
            }
        });
    }

    pub(in crate::core) fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    fn facts(&self, letter: Letter) -> &LetterFacts {
        &self.0.letters[letter.index()]
    }
}

/// Sets of one name are equal if they play alike, however their files are worded. A saved game has
/// the wording of the release that saved it.
impl PartialEq for TileSet {
    fn eq(&self, other: &Self) -> bool {
        let Contents {
            name,
            board,
            language,
            uses_wordnik,
            customs,
            blanks,
            letters,
            values,
            written,
            alphabet,
            aliases: _,
            lexicons: _,
            source: _,
        } = &*self.0;
        let theirs = &*other.0;
        Arc::ptr_eq(&self.0, &other.0)
            || (name, board, language, uses_wordnik)
                == (&theirs.name, &theirs.board, &theirs.language, &theirs.uses_wordnik)
                && (customs, blanks, letters, values)
                    == (&theirs.customs, &theirs.blanks, &theirs.letters, &theirs.values)
                && (written, &alphabet.case.pairs) == (&theirs.written, &theirs.alphabet.case.pairs)
    }
}

impl Eq for TileSet {}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("TileSet").field(&self.name()).finish()
    }
}
