//! Reads the algorithm file; docs/scoring.md describes it.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::error::{Cause, Mistake};
use crate::core::scoring::formula::Overflow;
use crate::core::scoring::{
    Condition, Face, Factor, Formula, LengthRule, LetterRule, LetterValue, Patterns, PositionRule,
    Positions,
};

const MAX_BYTES: usize = 1 << 20;
const MAX_NAME_CHARS: usize = 40;
const MAX_DESCRIPTION_CHARS: usize = 400;
const KEYS: [&str; 10] = [
    "name",
    "description",
    "vowel",
    "consonant",
    "bingo",
    "repeats",
    "positions",
    "lengths",
    "rules",
    "letters",
];

const POSITIONS: RuleKind = RuleKind {
    list: "positions",
    limit: Formula::MAX_POSITIONS,
    keys: &["every", "from", "at", "times"],
    example: "{ every = 3, times = 2 }, { at = 0, times = 3 }",
};
const LENGTHS: RuleKind = RuleKind {
    list: "lengths",
    limit: Formula::MAX_LENGTHS,
    keys: &["from", "plus"],
    example: "{ from = 8, plus = 20 }",
};
const RULES: RuleKind = RuleKind {
    list: "rules",
    limit: Formula::MAX_RULES,
    keys: &[
        "name", "each", "like", "like_all", "unlike", "shape", "at_least", "at_most", "odd",
        "even", "plus", "times",
    ],
    example: "{ like = \"*ING\", plus = 5 }",
};

/// All that a file says.
pub(super) struct Definition {
    pub name: Option<String>,
    pub description: Option<String>,
    pub formula: Formula,
}

struct RuleKind {
    list: &'static str,
    limit: usize,
    keys: &'static [&'static str],
    example: &'static str,
}

/// One entry of `positions`, `lengths` or `rules`.
pub(super) struct WrittenRule<'a> {
    pub fields: &'a dyn TableLike,
    pub span: Option<Range<usize>>,
}

impl Definition {
    pub(super) fn read(source: &str) -> Result<Self, Mistake> {
        if source.len() > MAX_BYTES {
            return Err((None, Cause::TooLong));
        }
        let document = Document::parse(source).map_err(|error| {
            // TOML takes anything that it cannot read as a value for text without its quotes.
            let message = match error.message().contains("must be quoted") {
                true => "after the = comes a number, true or false, or text in quotes",
                false => error.message(),
            };
            (error.span(), Cause::Toml(message.to_owned()))
        })?;
        let file = document.as_table();
        if file.is_empty() {
            return Err((None, Cause::Empty));
        }
        if let Some(key) = unknown_key(file, &KEYS) {
            return Err((key_span(file, key), Cause::UnknownKey(key.to_owned())));
        }
        let bingo = file.get("bingo").map_or(Some(false), Item::as_bool);
        let repeats = file.get("repeats").map_or(Some(1), |it| number_in(it, &Formula::REPEATS));
        let (name, description) = (
            text(file, "name", MAX_NAME_CHARS)?,
            text(file, "description", MAX_DESCRIPTION_CHARS)?,
        );
        let mut formula = Formula {
            vowel: letter_value(file, "vowel")?,
            consonant: letter_value(file, "consonant")?,
            awards_bingo: bingo.ok_or((key_span(file, "bingo"), Cause::Bingo))?,
            repeats: repeats.ok_or((key_span(file, "repeats"), Cause::Repeats))?,
            positions: rules(file, &POSITIONS, WrittenRule::position)?.into(),
            lengths: rules(file, &LENGTHS, WrittenRule::length)?,
            letters: letters(file)?,
            rules: Vec::new(),
        };
        add_word_rules(file, &mut formula)?;
        Ok(Self { name, description, formula })
    }
}

impl Formula {
    /// Why no file can hold this formula, in the words that reading its file would give.
    pub(crate) fn check(&self) -> Result<(), String> {
        for rule in &self.rules {
            let slots = Vec::from_iter(rule.conditions.iter().map(Condition::slot));
            let twice = (1..slots.len()).find(|&nth| slots[..nth].contains(&slots[nth]));
            if let Some((key, count)) = twice.map(|nth| slots[nth]) {
                let key = count.map_or(key.to_owned(), |count| format!("{key}.{}", count.key()));
                return Err(Cause::ConditionTwice(key).to_string());
            }
        }
        let read = Definition::read(&self.to_file("Unsaved", None));
        read.map(drop).map_err(|(_, cause)| cause.to_string())
    }
}

/// These come last, because whether they stay in range depends on all the rest.
fn add_word_rules(file: &dyn TableLike, formula: &mut Formula) -> Result<(), Mistake> {
    if file.get(RULES.list).is_some_and(Item::is_table) {
        return Err((key_span(file, RULES.list), Cause::RulesHeading));
    }
    let (mut spans, mut patterns) = (Vec::new(), 0);
    for (rule, span) in rules(file, &RULES, |it| Ok((it.word_rule()?, it.span.clone())))? {
        let lists = rule.conditions.iter().filter_map(Condition::patterns);
        patterns += lists.map(|list| list.texts().len()).sum::<usize>();
        if patterns > Patterns::MAX_IN_ALL {
            return Err((span, Cause::TooManyPatterns));
        }
        formula.rules.push(Arc::new(rule));
        spans.push(span);
    }
    match formula.overflow() {
        None => Ok(()),
        Some(Overflow::OnTheBoard(rule)) => Err((spans[rule].clone(), Cause::OverflowOnTheBoard)),
        Some(Overflow::InText(rule)) => Err((spans[rule].clone(), Cause::OverflowInText)),
    }
}

pub(super) fn key_span(table: &dyn TableLike, key: &str) -> Option<Range<usize>> {
    table.key(key).and_then(Key::span)
}

fn unknown_key<'a>(table: &'a dyn TableLike, known: &[&str]) -> Option<&'a str> {
    table.iter().map(|(key, _)| key).find(|key| !known.contains(key))
}

pub(super) fn number_in(item: &Item, range: &RangeInclusive<i64>) -> Option<i64> {
    item.as_integer().filter(|number| range.contains(number))
}

pub(super) fn text(
    file: &dyn TableLike,
    key: &'static str,
    limit: usize,
) -> Result<Option<String>, Mistake> {
    let Some(item) = file.get(key).filter(|item| item.as_str() != Some("")) else {
        return Ok(None);
    };
    let text = Vec::from_iter(item.as_str().unwrap_or_default().split_whitespace()).join(" ");
    if !(1..=limit).contains(&text.chars().count()) {
        return Err((key_span(file, key), Cause::Text(key, limit)));
    }
    Ok(Some(text))
}

fn letter_value(file: &dyn TableLike, key: &'static str) -> Result<LetterValue, Mistake> {
    let Some(item) = file.get(key) else { return Ok(LetterValue::Tile) };
    if item.as_str().is_some_and(|word| word.eq_ignore_ascii_case("tile")) {
        return Ok(LetterValue::Tile);
    }
    let points = number_in(item, &Formula::VALUES);
    points.map(LetterValue::Fixed).ok_or((key_span(file, key), Cause::LetterValue(key)))
}

fn letters(file: &dyn TableLike) -> Result<Vec<LetterRule>, Mistake> {
    let mut rules = Vec::<LetterRule>::new();
    let Some(item) = file.get("letters") else { return Ok(rules) };
    let table = item.as_table_like().ok_or((key_span(file, "letters"), Cause::Letters))?;
    for (key, item) in table.iter() {
        let mistake = |cause| (key_span(table, key), cause);
        let rule = letter_rule(key, item).map_err(mistake)?;
        if let Some(earlier) = rules.iter().find(|other| other.face.is_same_letter(&rule.face)) {
            return Err(mistake(Cause::Twice(key.to_owned(), earlier.face.as_str().to_owned())));
        }
        if rules.len() == Formula::MAX_LETTERS {
            return Err(mistake(Cause::TooMany("letters", rules.len())));
        }
        rules.push(rule);
    }
    Ok(rules)
}

fn letter_rule(key: &str, item: &Item) -> Result<LetterRule, Cause> {
    if KEYS.contains(&key) {
        return Err(Cause::UnderLetters(key.to_owned()));
    }
    if key == "?" {
        return Err(Cause::Blank);
    }
    Ok(LetterRule {
        face: Face::new(key).ok_or_else(|| Cause::Face(key.to_owned()))?,
        value: number_in(item, &Formula::VALUES).ok_or_else(|| Cause::Value(key.to_owned()))?,
    })
}

fn rules<'a, T>(
    file: &'a dyn TableLike,
    kind: &RuleKind,
    read: fn(&WrittenRule<'a>) -> Result<T, Mistake>,
) -> Result<Vec<T>, Mistake> {
    let not_rules = |span| (span, Cause::Rules(kind.list, kind.example));
    let inline = |value: &'a Value| match value.as_inline_table() {
        Some(fields) => Ok(WrittenRule { fields, span: value.span() }),
        None => Err(not_rules(value.span())),
    };
    let written: Vec<WrittenRule> = match file.get(kind.list) {
        None => Vec::new(),
        Some(Item::Value(Value::Array(list))) => {
            list.iter().map(inline).collect::<Result<_, _>>()?
        }
        Some(Item::ArrayOfTables(list)) => {
            list.iter().map(|fields| WrittenRule { fields, span: fields.span() }).collect()
        }
        Some(_) => return Err(not_rules(key_span(file, kind.list))),
    };
    let mut rules = Vec::new();
    for rule in written {
        if let Some(key) = unknown_key(rule.fields, kind.keys) {
            let is_under_a_heading = file.get(kind.list).is_some_and(Item::is_array_of_tables);
            let cause = match is_under_a_heading && KEYS.contains(&key) && key != "letters" {
                true => Cause::UnderRule(key.to_owned(), kind.list),
                false => Cause::UnknownRuleKey(key.to_owned(), kind.example, kind.keys),
            };
            return Err((key_span(rule.fields, key), cause));
        }
        rules.push(read(&rule)?);
        if rules.len() > kind.limit {
            return Err((rule.span, Cause::TooMany(kind.list, kind.limit)));
        }
    }
    Ok(rules)
}

impl WrittenRule<'_> {
    fn position(&self) -> Result<PositionRule, Mistake> {
        let has = |key| self.fields.contains_key(key);
        let place = match (has("every"), has("at"), has("from")) {
            (true, false, has_from) => Positions::Every {
                step: self.number("every", Formula::EVERY)? as u16,
                from: if has_from { self.number("from", Formula::EVERY_FROM)? as u16 } else { 0 },
            },
            (false, true, false) => Positions::At(self.number("at", Formula::AT)? as i16),
            (false, true, true) => return Err((key_span(self.fields, "from"), Cause::FromWithAt)),
            _ => return Err((self.span.clone(), Cause::EveryOrAt)),
        };
        let times = match self.fields.get("times").and_then(Item::as_str) {
            Some(word) if word.eq_ignore_ascii_case("place") => Factor::Place,
            _ => match self.number("times", Formula::TIMES) {
                Ok(times) => Factor::Times(times as u8),
                Err((span, _)) => return Err((span, Cause::Factor)),
            },
        };
        Ok(PositionRule { place, times })
    }

    fn length(&self) -> Result<LengthRule, Mistake> {
        let from = self.number("from", Formula::FROM)? as u16;
        Ok(LengthRule { from, plus: self.number("plus", Formula::PLUS)? })
    }

    pub(super) fn number(
        &self,
        key: &'static str,
        range: RangeInclusive<i64>,
    ) -> Result<i64, Mistake> {
        let number = self.fields.get(key).and_then(|item| number_in(item, &range));
        let span = key_span(self.fields, key).or(self.span.clone());
        number.ok_or((span, Cause::Rule(key, range)))
    }
}
