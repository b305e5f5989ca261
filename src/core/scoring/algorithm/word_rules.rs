//! Reads one entry of `[[rules]]`.

use toml_edit::{Item, Value};

use super::error::{Cause, Mistake};
use super::file::{WrittenRule, key_span, number_in, text};
use crate::core::scoring::{Condition, Count, Patterns, ScoreChange, Shape, WordRule};

impl WrittenRule<'_> {
    pub(super) fn word_rule(&self) -> Result<WordRule, Mistake> {
        let change = match (self.fields.contains_key("plus"), self.fields.contains_key("times")) {
            (true, false) => ScoreChange::Plus(self.number("plus", WordRule::PLUS)?),
            (false, true) => ScoreChange::Times(self.number("times", WordRule::TIMES)?),
            _ => return Err((self.span.clone(), Cause::PlusOrTimes)),
        };
        let mut conditions = Vec::new();
        conditions.extend(self.patterns("like")?.map(Condition::Like));
        conditions.extend(self.patterns("like_all")?.map(Condition::LikeAll));
        conditions.extend(self.patterns("unlike")?.map(Condition::Unlike));
        conditions.extend(self.choice("shape", &Shape::ALL, Shape::key)?.map(Condition::Shape));
        conditions.extend(self.limits("at_least", Condition::AtLeast)?);
        conditions.extend(self.limits("at_most", Condition::AtMost)?);
        conditions.extend(self.count("odd")?.map(Condition::Odd));
        conditions.extend(self.count("even")?.map(Condition::Even));
        let name = text(self.fields, "name", WordRule::MAX_NAME_CHARS)?;
        Ok(WordRule { name, each: self.count("each")?, change, conditions })
    }

    fn count(&self, key: &'static str) -> Result<Option<Count>, Mistake> {
        self.choice(key, &Count::ALL, Count::key)
    }

    fn choice<T: Copy>(
        &self,
        key: &'static str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Option<T>, Mistake> {
        let Some(item) = self.fields.get(key) else { return Ok(None) };
        let written = item.as_str().unwrap_or_default();
        let chosen = all.iter().copied().find(|&it| name(it).eq_ignore_ascii_case(written));
        let names = || all.iter().copied().map(name).collect();
        chosen.map(Some).ok_or_else(|| (key_span(self.fields, key), Cause::Choice(key, names())))
    }

    fn patterns(&self, key: &'static str) -> Result<Option<Patterns>, Mistake> {
        let not_patterns = || (key_span(self.fields, key), Cause::Patterns(key));
        let values: Vec<&Value> = match self.fields.get(key) {
            None => return Ok(None),
            Some(Item::Value(Value::Array(list))) => list.iter().collect(),
            Some(item) => item.as_value().into_iter().collect(),
        };
        if !(1..=Patterns::MAX_IN_A_LIST).contains(&values.len()) {
            return Err(not_patterns());
        }
        let mut texts = Vec::new();
        for value in values {
            let text = value.as_str().ok_or_else(not_patterns)?;
            Patterns::check(text).map_err(|bad| (value.span(), bad.into()))?;
            texts.push(text);
        }
        Ok(Some(Patterns::new(texts)))
    }

    fn limits(
        &self,
        key: &'static str,
        condition: fn(Count, u16) -> Condition,
    ) -> Result<Vec<Condition>, Mistake> {
        let Some(item) = self.fields.get(key) else { return Ok(Vec::new()) };
        let table = item.as_table_like().ok_or((key_span(self.fields, key), Cause::Counts(key)))?;
        let mut conditions = Vec::new();
        for (name, item) in table.iter() {
            let count = Count::ALL.into_iter().find(|count| count.key() == name);
            let limit = count.zip(number_in(item, &WordRule::COUNTS));
            let (count, limit) = limit.ok_or((key_span(table, name), Cause::Counts(key)))?;
            conditions.push(condition(count, limit as u16));
        }
        conditions.sort_by_key(Condition::slot);
        Ok(conditions)
    }
}
