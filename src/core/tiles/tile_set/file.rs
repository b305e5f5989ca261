//! The tile set file; docs/file-formats.md describes it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::case::{Case, only};
use super::key::{faces, transform};
use super::value_type::wrong_values;
use super::{Alphabet, Contents, Customs, ENGLISH_CODE, LetterFacts, TileSet};
use crate::core::base::{MAX_VALUE, Points, plain_lines};
use crate::core::tiles::Letter;

/// The names of the files in assets/boards, with commas between them.
const BOARDS: &str = env!("BUILT_IN_BOARDS");
const MAX_FACE_LENGTH: usize = 4;
const MAX_SPELLINGS: usize = 200;
const SETTINGS: [&str; 10] = [
    "name",
    "aliases",
    "lexicons",
    "language",
    "board",
    "words",
    "blanks",
    "vowels",
    "three_passes_end",
    "late_exchanges",
];
/// These have a meaning of their own in plays, racks, records or positions.
const RESERVED: &str = "?.[]|/()#>:,+-";

/// A mistake in a tile set file. It displays as the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TileSetError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Toml(String),
    #[error(
        "this is not a tile set of ours, which is a TOML file with a [points] table; docs/file-formats.md describes it"
    )]
    Foreign,
    #[error(
        "'{0}' could be one tile or several: write [{0}] for one tile, or put commas between its letters"
    )]
    Unbracketed(String),
    #[error("'{0}' is not a whole number from 0 to {MAX_VALUE}")]
    Number(String),
    #[error(
        "'{0}' cannot be a tile: write one letter, or up to {MAX_FACE_LENGTH} in brackets like [CH]"
    )]
    Face(String),
    #[error("{0} is listed twice (a tile of several letters goes in brackets, like [CH])")]
    Twice(String),
    #[error("{0} is not one of the tiles under [points]")]
    Unlisted(String),
    #[error("{0} has no line under [counts]")]
    Uncounted(String),
    #[error("[points] must list from 1 to {} different tiles", Letter::LIMIT)]
    Size,
    #[error("there are more than {MAX_SPELLINGS} spellings")]
    Spellings,
    #[error("'{0}' is not a single character")]
    CasePair(String),
    #[error("there is no built-in board called '{0}'")]
    Board(String),
    #[error("the only built-in word list is \"wordnik\", not '{0}'")]
    Words(String),
    #[error("'{0}' belongs at the top of the file, above [points] and the other tables")]
    Misplaced(String),
}

/// A cause, and the bytes of the file that it is about.
type Mistake = (Range<usize>, Cause);
type Table = BTreeMap<Spanned<String>, Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Option<String>,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    lexicons: Vec<String>,
    language: Option<String>,
    three_passes_end: Option<bool>,
    late_exchanges: Option<bool>,
    board: Option<Spanned<String>>,
    words: Option<Spanned<String>>,
    blanks: Option<Spanned<i64>>,
    vowels: Option<Spanned<String>>,
    points: Spanned<Table>,
    #[serde(default)]
    counts: Table,
    #[serde(default)]
    lower_case: Table,
    #[serde(default)]
    spellings: Table,
}

/// A tile as one line of the file lists it.
struct Listed {
    face: String,
    number: Points,
    span: Range<usize>,
}

impl FromStr for TileSet {
    type Err = TileSetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, "Custom")
    }
}

impl TileSet {
    /// Tile sets and algorithms are both TOML, and only a tile set has points. It may have mistakes.
    pub(crate) fn is_tile_set_text(text: &str) -> bool {
        let source = plain_lines(text);
        let (file, _) = toml::de::DeTable::parse_recoverable(&source);
        file.get_ref().contains_key("points")
    }

    /// Like `parse`, but refuses what is probably a slip. A saved game's tiles are not held to this.
    pub(crate) fn parse_file(text: &str, default_name: &str) -> Result<Self, TileSetError> {
        let tiles = Self::parse(text, default_name)?;
        unbracketed_tile(tiles.source()).map_or(Ok(tiles), Err)
    }

    /// A file without a key of [`Customs`] takes its value from the built-in set of the same name.
    /// So a game that was saved before that key existed is still played by the same rules.
    pub(crate) fn parse(text: &str, default_name: &str) -> Result<Self, TileSetError> {
        Self::parse_among(Self::built_in(), text, default_name)
    }

    pub(super) fn parse_among(
        built_in: &[Self],
        text: &str,
        default_name: &str,
    ) -> Result<Self, TileSetError> {
        let source = plain_lines(text);
        let file = toml::from_str::<File>(&source).map_err(|error| toml_mistake(&source, &error));
        match file.and_then(|file| file.contents(built_in, default_name, &source)) {
            Ok(contents) => Ok(Self(Arc::new(contents))),
            Err((span, cause)) => {
                let before = source.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
                Err(TileSetError {
                    line: before + 1,
                    cause: misplaced(&source, before).unwrap_or(cause),
                })
            }
        }
    }
}

/// The library's own words for a value of the wrong kind are a programmer's.
fn toml_mistake(source: &str, error: &toml::de::Error) -> Mistake {
    let span = error.span().unwrap_or(0..0);
    if !TileSet::is_tile_set_text(source) {
        return (span, Cause::Foreign);
    }
    let line_start = source.get(..span.start).and_then(|text| text.rfind('\n')).unwrap_or(0);
    let line_end =
        span.start + source.bytes().skip(span.start).take_while(|&byte| byte != b'\n').count();
    let is_on_the_line = |value: &Range<usize>| value.start <= line_end && value.end > line_start;
    let wrong = wrong_values(source).into_iter().find(|(value, _)| is_on_the_line(value));
    (span, Cause::Toml(wrong.map_or_else(|| error.message().to_owned(), |(_, advice)| advice)))
}

/// In a file that parts single letters by commas, `CH` between commas was meant as one tile.
fn unbracketed_tile(source: &str) -> Option<TileSetError> {
    let file = toml::from_str::<File>(source).ok()?;
    let with_commas = file.points.get_ref().values().filter(|line| line.get_ref().contains(','));
    let groups: Vec<_> = with_commas
        .flat_map(|line| line.get_ref().split(',').map(|it| (it.trim(), line.span())))
        .collect();
    let length = |group: &str| faces(group).count();
    let is_doubtful = |group: &str| (2..=3).contains(&length(group)) && !group.contains([' ', '[']);
    let (group, span) = groups.iter().find(|(group, _)| is_doubtful(group))?;
    let line = source[..span.start].matches('\n').count() + 1;
    let error = TileSetError { line, cause: Cause::Unbracketed((*group).to_owned()) };
    groups.iter().any(|(group, _)| length(group) == 1).then_some(error)
}

/// TOML takes a setting under a table for one of its rows, and its own error would mislead.
fn misplaced(source: &str, line: usize) -> Option<Cause> {
    let key = source.lines().nth(line)?.split_once('=')?.0.trim();
    let is_under_a_table = source.lines().take(line).any(|line| line.trim_start().starts_with('['));
    (is_under_a_table && SETTINGS.contains(&key)).then(|| Cause::Misplaced(key.to_owned()))
}

impl File {
    fn contents(
        self,
        built_in: &[TileSet],
        default_name: &str,
        source: &str,
    ) -> Result<Contents, Mistake> {
        let case = Case { pairs: self.lower_case.iter().map(case_pair).collect::<Result<_, _>>()? };
        let mut priced = listed(self.points.get_ref(), &case)?;
        if !(1..=Letter::LIMIT).contains(&priced.len()) {
            return Err((self.points.span(), Cause::Size));
        }
        priced.sort_by_cached_key(|tile| tile.face.nfd().collect::<String>());
        let letters = self.letters(&priced, &case)?;
        let written = self.written_forms(&priced, &case)?;
        let board = self.board.as_ref().map(board).transpose()?;
        let uses_wordnik = self.words.as_ref().map(wordnik).transpose()?.is_some();
        let implied = if uses_wordnik {
            Some(ENGLISH_CODE)
        } else {
            self.aliases.first().map(String::as_str)
        };
        let name = self.name.unwrap_or_else(|| default_name.to_owned());
        let namesake = built_in.iter().find(|set| set.name() == name);
        let usual = namesake.map(TileSet::customs).unwrap_or_default();
        Ok(Contents {
            board,
            language: self.language.or(implied.map(str::to_owned)),
            uses_wordnik,
            customs: Customs {
                three_passes_end: self.three_passes_end.unwrap_or(usual.three_passes_end),
                late_exchanges: self.late_exchanges.unwrap_or(usual.late_exchanges),
            },
            blanks: self.blanks.map_or(Ok(2), |it| number(&it.get_ref().to_string(), it.span()))?
                as usize,
            name,
            aliases: self.aliases,
            lexicons: self.lexicons,
            letters,
            values: values(&priced),
            alphabet: Alphabet::new(case, &written),
            written,
            source: source.to_owned(),
        })
    }

    fn letters(&self, priced: &[Listed], case: &Case) -> Result<Vec<LetterFacts>, Mistake> {
        let bare = |tile: &Listed| LetterFacts {
            face: tile.face.clone(),
            both_cases: case.both(&tile.face),
            graphemes: tile.face.graphemes(true).count(),
            count: None,
            vowel: false,
        };
        let mut letters: Vec<_> = priced.iter().map(bare).collect();
        for tile in listed(&self.counts, case)? {
            letters[find(priced, &tile.face, tile.span)?.index()].count =
                Some(tile.number as usize);
        }
        let uncounted = letters.iter().zip(priced).find(|(letter, _)| letter.count.is_none());
        if let Some((_, tile)) = uncounted.filter(|_| !self.counts.is_empty()) {
            return Err((tile.span.clone(), Cause::Uncounted(tile.face.clone())));
        }
        if let Some(vowels) = &self.vowels {
            for face in faces(vowels.get_ref()) {
                letters[find(priced, &case.upper(face), vowels.span())?.index()].vowel = true;
            }
        }
        Ok(letters)
    }

    /// Every text that means a letter: the faces, then the other spellings.
    fn written_forms(
        &self,
        priced: &[Listed],
        case: &Case,
    ) -> Result<Vec<(String, Letter)>, Mistake> {
        let own =
            priced.iter().enumerate().map(|(index, tile)| (tile.face.clone(), Letter::at(index)));
        let mut written: Vec<_> = own.collect();
        for (nth, (text, face)) in self.spellings.iter().enumerate() {
            if nth == MAX_SPELLINGS {
                return Err((text.span(), Cause::Spellings));
            }
            let letter =
                find(priced, &case.upper(face.get_ref().trim_matches(['[', ']'])), face.span())?;
            written.push((checked_face(text.get_ref(), text.span(), case)?, letter));
        }
        Ok(written)
    }
}

fn values(priced: &[Listed]) -> [Points; Letter::LIMIT + 1] {
    let bracketed: Vec<_> = priced.iter().map(|tile| format!("[{}]", tile.face)).collect();
    let key: Vec<_> =
        priced.iter().zip(&bracketed).map(|(tile, face)| (tile.number, face.as_str())).collect();
    let points = transform(&key);
    let value_of = |tile: &Listed| points.get(&tile.face.to_lowercase()).copied();
    std::array::from_fn(|index| priced.get(index).and_then(value_of).unwrap_or(0))
}

/// The tiles of a number → letters table, in the file's order so that a repeat is the later line.
fn listed(table: &Table, case: &Case) -> Result<Vec<Listed>, Mistake> {
    let mut lines: Vec<_> = table.iter().collect();
    lines.sort_by_key(|(key, _)| key.span().start);
    let mut tiles: Vec<Listed> = Vec::new();
    for (key, letters) in lines {
        let number = number(key.get_ref(), key.span())?;
        for face in faces(letters.get_ref()) {
            let face = checked_face(face, letters.span(), case)?;
            if tiles.iter().any(|tile| case.lower(&tile.face) == case.lower(&face)) {
                return Err((letters.span(), Cause::Twice(face)));
            }
            if tiles.len() == Letter::LIMIT {
                return Err((letters.span(), Cause::Size));
            }
            tiles.push(Listed { face, number, span: letters.span() });
        }
    }
    Ok(tiles)
}

fn checked_face(text: &str, span: Range<usize>, case: &Case) -> Result<String, Mistake> {
    let face = case.upper(text);
    if can_be_face(&face) { Ok(face) } else { Err((span, Cause::Face(text.to_owned()))) }
}

pub(in crate::core) fn can_be_face(face: &str) -> bool {
    let forbidden =
        |c: char| c.is_whitespace() || c.is_control() || c.is_numeric() || RESERVED.contains(c);
    let short = face.graphemes(true).count() <= MAX_FACE_LENGTH
        && face.chars().count() <= 4 * MAX_FACE_LENGTH;
    // Ukrainian has a tile for the apostrophe.
    let is_letter = face.starts_with(char::is_alphabetic) || matches!(face, "'" | "’");
    short && is_letter && !face.contains(forbidden)
}

fn find(priced: &[Listed], face: &str, span: Range<usize>) -> Result<Letter, Mistake> {
    let index = priced.iter().position(|tile| tile.face == face);
    index.map(Letter::at).ok_or_else(|| (span, Cause::Unlisted(face.to_owned())))
}

fn number(text: &str, span: Range<usize>) -> Result<Points, Mistake> {
    let number = text.parse().ok().filter(|number| (0..=MAX_VALUE).contains(number));
    number.ok_or_else(|| (span, Cause::Number(text.to_owned())))
}

fn case_pair(
    (upper, lower): (&Spanned<String>, &Spanned<String>),
) -> Result<(char, char), Mistake> {
    let single = |text: &Spanned<String>| {
        only(text.get_ref().nfc())
            .ok_or_else(|| (text.span(), Cause::CasePair(text.get_ref().clone())))
    };
    Ok((single(upper)?, single(lower)?))
}

fn board(name: &Spanned<String>) -> Result<&'static str, Mistake> {
    let known = BOARDS.split(',').find(|board| board.eq_ignore_ascii_case(name.get_ref()));
    known.ok_or_else(|| (name.span(), Cause::Board(name.get_ref().clone())))
}

fn wordnik(name: &Spanned<String>) -> Result<(), Mistake> {
    let known = name.get_ref().eq_ignore_ascii_case("wordnik");
    known.then_some(()).ok_or_else(|| (name.span(), Cause::Words(name.get_ref().clone())))
}
