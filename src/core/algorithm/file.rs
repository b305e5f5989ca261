//! The algorithm file; docs/file-formats.md describes it.

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use toml::{Table, Value};

use super::Algorithm;
use crate::core::formula::{Formula, LetterValue, PositionRule, PositionRules};
use crate::core::{MAX_VALUE, plain_lines};

/// With `MAX_VALUE`, this keeps a play of fifteen triple words far inside a score's range.
const MAX_TIMES: i64 = 100;
const MAX_EVERY: i64 = 1000;
const MAX_RULES: usize = PositionRules::MAX;
const MAX_NAME_CHARS: usize = 40;
const MAX_DESCRIPTION_CHARS: usize = 400;

/// Rules hold their algorithm by a `'static` reference, so each definition is kept here, once.
static LOADED: Mutex<Vec<&'static Algorithm>> = Mutex::new(Vec::new());

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AlgorithmError {
    #[error("line {line}, '{text}': {message}")]
    Toml { line: usize, text: String, message: String },
    #[error(
        "'{0}' is not a key of an algorithm, which has name, description, vowel, consonant, bingo and positions"
    )]
    UnknownKey(String),
    #[error("'{0}' is not a key of a rule under 'positions', which has every and times")]
    UnknownRuleKey(String),
    #[error("'{0}' must be text in quotes, of 1 to {1} characters")]
    Text(&'static str, usize),
    #[error("'{0}' must be \"tile\", in quotes, or a whole number from 0 to {MAX_VALUE}")]
    LetterValue(&'static str),
    #[error("'bingo' must be true or false")]
    Bingo,
    #[error(
        "'positions' must be a list of up to {MAX_RULES} rules such as {{ every = 3, times = 2 }}"
    )]
    Positions,
    #[error("each rule under 'positions' needs '{}', a whole number from {} to {}", .0, .1.start(), .1.end())]
    Rule(&'static str, RangeInclusive<i64>),
    #[error("it sets none of an algorithm's keys, such as vowel, consonant or positions")]
    Empty,
}

impl Algorithm {
    pub(crate) fn parse(text: &str, default_name: &str) -> Result<&'static Self, AlgorithmError> {
        let source = plain_lines(text);
        let mut file: Table = source.parse().map_err(|error| toml_error(&source, &error))?;
        if file.is_empty() {
            return Err(AlgorithmError::Empty);
        }
        let name = take_text(&mut file, "name", MAX_NAME_CHARS)?
            .unwrap_or_else(|| default_name.to_owned());
        // A saved game or a score must not pass for one by the built-in rule of that name.
        let name = if Self::named(&name).is_some() { format!("{name} (own)") } else { name };
        let description = take_text(&mut file, "description", MAX_DESCRIPTION_CHARS)?;
        let (vowel, consonant) =
            (take_value(&mut file, "vowel")?, take_value(&mut file, "consonant")?);
        let awards_bingo = file
            .remove("bingo")
            .map_or(Some(false), |it| it.as_bool())
            .ok_or(AlgorithmError::Bingo)?;
        let positions: Vec<PositionRule> = match file.remove("positions") {
            None => Vec::new(),
            Some(Value::Array(rules)) if rules.len() <= MAX_RULES => {
                rules.into_iter().map(rule).collect::<Result<_, _>>()?
            }
            Some(_) => return Err(AlgorithmError::Positions),
        };
        if let Some(key) = file.keys().next() {
            return Err(AlgorithmError::UnknownKey(key.clone()));
        }

        let positions = PositionRules::new(&positions);
        let formula = Formula { vowel, consonant, positions, awards_bingo };

        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = loaded.iter().find(|it| it.name == name && it.source == Some(&source)) {
            return Ok(same);
        }
        let algorithm = Box::leak(Box::new(Self {
            flag_name: name.to_lowercase().leak(),
            name: name.leak(),
            description: description.unwrap_or_else(|| describe(&formula)).leak(),
            gist: None,
            formula,
            source: Some(source.leak()),
        }));
        loaded.push(algorithm);
        Ok(algorithm)
    }
}

/// TOML's own message does not name the key, so the line is quoted.
fn toml_error(source: &str, error: &toml::de::Error) -> AlgorithmError {
    let start = error.span().map_or(0, |span| span.start);
    let before = source.bytes().take(start).filter(|&byte| byte == b'\n').count();
    let text: String =
        source.lines().nth(before).unwrap_or_default().trim().chars().take(60).collect();
    if let Some(key) = ["vowel", "consonant"].into_iter().find(|key| {
        text.split(['=', ' ']).next() == Some(key)
            && !text.contains(|c: char| c.is_ascii_digit() || c == '"')
    }) {
        return AlgorithmError::LetterValue(key);
    }
    AlgorithmError::Toml { line: before + 1, text, message: error.message().to_owned() }
}

fn take_text(
    file: &mut Table,
    key: &'static str,
    limit: usize,
) -> Result<Option<String>, AlgorithmError> {
    let checked = |value: Value| {
        let text = Vec::from_iter(value.as_str().unwrap_or_default().split_whitespace()).join(" ");
        (1..=limit)
            .contains(&text.chars().count())
            .then_some(text)
            .ok_or(AlgorithmError::Text(key, limit))
    };
    file.remove(key).filter(|value| value.as_str() != Some("")).map(checked).transpose()
}

fn take_value(file: &mut Table, key: &'static str) -> Result<LetterValue, AlgorithmError> {
    match file.remove(key) {
        None => Ok(LetterValue::Tile),
        Some(Value::String(word)) if word.eq_ignore_ascii_case("tile") => Ok(LetterValue::Tile),
        Some(Value::Integer(points @ 0..=MAX_VALUE)) => Ok(LetterValue::Fixed(points)),
        Some(_) => Err(AlgorithmError::LetterValue(key)),
    }
}

fn rule(rule: Value) -> Result<PositionRule, AlgorithmError> {
    let Value::Table(rule) = rule else { return Err(AlgorithmError::Positions) };
    if let Some(key) = rule.keys().find(|key| !["every", "times"].contains(&key.as_str())) {
        return Err(AlgorithmError::UnknownRuleKey(key.clone()));
    }
    let number = |key, range: RangeInclusive<i64>| {
        rule.get(key)
            .and_then(Value::as_integer)
            .filter(|it| range.contains(it))
            .ok_or(AlgorithmError::Rule(key, range))
    };
    Ok(PositionRule {
        every: number("every", 1..=MAX_EVERY)? as u16,
        times: number("times", 0..=MAX_TIMES)? as u8,
    })
}

/// The rule in words, for a file without a description.
fn describe(&Formula { vowel, consonant, positions, .. }: &Formula) -> String {
    let worth = |value| match value {
        LetterValue::Tile => "as on the tile".to_owned(),
        LetterValue::Fixed(points) => points.to_string(),
    };
    let rules = positions.iter().map(|rule| format!(" Every {}: ×{}.", rule.every, rule.times));
    format!("Vowels {}, consonants {}.{}", worth(vowel), worth(consonant), String::from_iter(rules))
}
