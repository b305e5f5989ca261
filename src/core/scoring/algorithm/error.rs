//! What can be wrong with an algorithm file.

use std::ops::{Range, RangeInclusive};

use crate::core::base::{MAX_SCORE, MAX_VALUE};
use crate::core::scoring::formula::BadPattern;
use crate::core::scoring::{Count, Face, Formula, Patterns, WordRule};

const MAX_QUOTED_CHARS: usize = 60;

/// Why some text is not an algorithm. Its message names the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {cause}", quoted(.text))]
pub struct AlgorithmError {
    line: usize,
    text: String,
    cause: Cause,
}

/// A cause, and the bytes of the file where it lies.
pub(super) type Mistake = (Option<Range<usize>>, Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    Toml(String),
    #[error(
        "'{0}' is not a key of an algorithm, which has name, description, vowel, consonant, bingo, repeats, positions, lengths, [[rules]] and [letters]"
    )]
    UnknownKey(String),
    #[error("'{}' is not a key of a rule such as {}, which can have {}", .0, .1, .2.join(", "))]
    UnknownRuleKey(String, &'static str, &'static [&'static str]),
    #[error(
        "'{0}' must come before the first [[{1}]] line, because every key after that line belongs to a rule"
    )]
    UnderRule(String, &'static str),
    #[error("'{0}' must be text in quotes, of 1 to {1} characters")]
    Text(&'static str, usize),
    #[error(
        "'{0}' must be \"tile\", in quotes, or a whole number from -{MAX_VALUE} to {MAX_VALUE}"
    )]
    LetterValue(&'static str),
    #[error("'bingo' must be true or false")]
    Bingo,
    #[error("'{0}' must be a list of rules such as [{1}]")]
    Rules(&'static str, &'static str),
    #[error("there can be only {1} rules under '{0}'")]
    TooMany(&'static str, usize),
    #[error("this rule needs '{}', a whole number from {} to {}", .0, .1.start(), .1.end())]
    Rule(&'static str, RangeInclusive<i64>),
    #[error("a rule under 'positions' needs either 'every' or 'at', and not both")]
    EveryOrAt,
    #[error("'from' goes with 'every', as in {{ every = 2, from = 1, times = 2 }}")]
    FromWithAt,
    #[error(
        "this rule needs 'times', a whole number from {} to {}, or \"place\" in quotes",
        Formula::TIMES.start(), Formula::TIMES.end()
    )]
    Factor,
    #[error(
        "'repeats' must be a whole number from {} to {}",
        Formula::REPEATS.start(), Formula::REPEATS.end()
    )]
    Repeats,
    #[error("write [[rules]], with two brackets, above each rule")]
    RulesHeading,
    #[error("a rule needs either 'plus' or 'times', and not both")]
    PlusOrTimes,
    #[error("'{}' must be one of \"{}\", in quotes", .0, .1.join("\", \""))]
    Choice(&'static str, Vec<&'static str>),
    #[error(
        "'{}' must be a table such as {{ vowels = 3 }}, with whole numbers from {} to {} for any of {}",
        .0, WordRule::COUNTS.start(), WordRule::COUNTS.end(), Count::ALL.map(Count::key).join(", ")
    )]
    Counts(&'static str),
    #[error(
        "'{}' must be a pattern in quotes, such as \"*ING\", or a list of 1 to {} of them",
        .0, Patterns::MAX_IN_A_LIST
    )]
    Patterns(&'static str),
    #[error(transparent)]
    Pattern(#[from] BadPattern),
    #[error("the rules can have only {} patterns in all", Patterns::MAX_IN_ALL)]
    TooManyPatterns,
    #[error("a rule can have only one '{0}'")]
    ConditionTwice(String),
    #[error(
        "the rules multiply too much: on a board of triple words, a play could pass the limit of {MAX_SCORE} points; use smaller figures or fewer rules with 'times'"
    )]
    OverflowOnTheBoard,
    #[error(
        "the rules multiply by too many counts: a text of {} tiles could score too much to hold; use fewer rules with both 'each' and 'times'",
        Formula::EXACT_TILES
    )]
    OverflowInText,
    #[error("write [letters] on a line of its own, and under it lines such as Q = 20")]
    Letters,
    #[error("'{0}' cannot be a tile: write one letter, or the letters of one tile, such as CH")]
    Face(String),
    #[error("a blank is always worth 0")]
    Blank,
    #[error(
        "'{0}' must come before the [letters] line, because every key after that line is read as a letter"
    )]
    UnderLetters(String),
    #[error("'{0}' must be a whole number from -{MAX_VALUE} to {MAX_VALUE}")]
    Value(String),
    #[error("'{0}' already has a value, as '{1}'")]
    Twice(String, String),
    #[error("the file sets none of an algorithm's keys, such as vowel, consonant or positions")]
    Empty,
    #[error("the text is longer than 1 MiB")]
    TooLong,
}

impl AlgorithmError {
    /// TOML's own messages do not name the key, so the line is quoted.
    pub(super) fn new(source: &str, (span, cause): Mistake) -> Self {
        let start = span.map_or(0, |span| span.start).min(source.trim_end().len());
        let before = source.bytes().take(start).filter(|&byte| byte == b'\n').count();
        let whole_line = source.lines().nth(before).unwrap_or_default().trim();
        let text: String = whole_line.chars().take(MAX_QUOTED_CHARS).collect();
        let typo =
            if let Cause::Toml(message) = &cause { likely_typo(&text, message) } else { None };
        Self { line: before + 1, text, cause: typo.unwrap_or(cause) }
    }
}

fn quoted(line: &str) -> String {
    if line.is_empty() { String::new() } else { format!(", '{line}'") }
}

/// Says a common slip in the file's own terms, where TOML would speak of its grammar.
fn likely_typo(line: &str, message: &str) -> Option<Cause> {
    let (key, value) = line.split_once('=')?;
    let key = key.trim();
    if message.contains("duplicate key") {
        return Some(Cause::Toml(format!("'{key}' is given twice")));
    }
    if !key.is_ascii() && key.chars().all(char::is_alphabetic) {
        return Some(Cause::Toml(format!("a letter outside A to Z goes in quotes: \"{key}\"")));
    }
    let is_bare_word = !value.contains(|c: char| c.is_ascii_digit() || c == '"');
    if is_bare_word && key.len() == 1 && Face::new(key).is_some() {
        return Some(Cause::Value(key.to_owned()));
    }
    let kind = ["vowel", "consonant"].into_iter().find(|&kind| kind == key && is_bare_word);
    kind.map(Cause::LetterValue)
}
