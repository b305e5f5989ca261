//! Writes a formula as an algorithm file, changing as little as it can of one that exists.

use std::cmp::Reverse;
use std::sync::Arc;

use toml_edit::{
    Array, ArrayOfTables, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value,
};

use super::file::Definition;
use crate::core::base::plain_lines;
use crate::core::scoring::{
    Condition, Face, Factor, Formula, LengthRule, LetterRule, LetterValue, Patterns, PositionRule,
    Positions, ScoreChange, WordRule,
};

/// The keys and values of one entry of `positions`, `lengths` or `rules`.
type Fields = Vec<(&'static str, Value)>;

impl Formula {
    /// The text of a file for this formula, which must not name a letter twice. The comments and
    /// the description of `original` are kept, if it is an algorithm file.
    pub(crate) fn to_file(&self, name: &str, original: Option<&str>) -> String {
        let (mut document, old) = original.and_then(opened).unwrap_or_else(|| {
            (DocumentMut::new(), Self { awards_bingo: false, ..Self::SCRABBLE })
        });
        let file = document.as_table_mut();
        set(file, "name", name.into());
        if self.vowel != old.vowel {
            set(file, "vowel", letter_value(self.vowel));
        }
        if self.consonant != old.consonant {
            set(file, "consonant", letter_value(self.consonant));
        }
        if self.awards_bingo != old.awards_bingo {
            set(file, "bingo", self.awards_bingo.into());
        }
        if self.repeats != old.repeats {
            set(file, "repeats", self.repeats.into());
        }
        if self.positions != old.positions {
            set_rules(file, "positions", &old.positions, &self.positions, position_fields);
        }
        if self.lengths != old.lengths {
            set_rules(file, "lengths", &old.lengths, &self.lengths, length_fields);
        }
        if self.rules != old.rules {
            file.entry("rules").or_insert(ArrayOfTables::new().into());
            set_rules(file, "rules", &old.rules, &self.rules, word_rule_fields);
        }
        if self.letters != old.letters {
            set_letters(file, &self.letters);
        }
        document.to_string()
    }
}

/// The same file with this description, or with an empty one none.
pub(crate) fn with_description(text: &str, description: &str) -> String {
    let Ok(mut document) = text.parse::<DocumentMut>() else { return text.to_owned() };
    match description {
        "" => _ = document.remove("description"),
        _ => set(document.as_table_mut(), "description", description.into()),
    }
    document.to_string()
}

fn opened(original: &str) -> Option<(DocumentMut, Formula)> {
    let source = plain_lines(original);
    Some((source.parse().ok()?, Definition::read(&source).ok()?.formula))
}

fn letter_value(value: LetterValue) -> Value {
    match value {
        LetterValue::Tile => "tile".into(),
        LetterValue::Fixed(points) => points.into(),
    }
}

fn position_fields(rule: &PositionRule) -> Fields {
    let number = |key, number: i64| (key, number.into());
    let mut fields = match rule.place {
        Positions::Every { step, from: 0 } => vec![number("every", step.into())],
        Positions::Every { step, from } => {
            vec![number("every", step.into()), number("from", from.into())]
        }
        Positions::At(at) => vec![number("at", at.into())],
    };
    fields.push(match rule.times {
        Factor::Times(times) => number("times", times.into()),
        Factor::Place => ("times", "place".into()),
    });
    fields
}

fn length_fields(rule: &LengthRule) -> Fields {
    vec![("from", i64::from(rule.from).into()), ("plus", rule.plus.into())]
}

fn word_rule_fields(rule: &Arc<WordRule>) -> Fields {
    let mut fields = Fields::from_iter(rule.name.as_deref().map(|name| ("name", name.into())));
    fields.extend(rule.each.map(|count| ("each", count.key().into())));
    for condition in &rule.conditions {
        let (key, _) = condition.slot();
        let value = match *condition {
            Condition::Like(ref patterns)
            | Condition::LikeAll(ref patterns)
            | Condition::Unlike(ref patterns) => one_or_list(patterns),
            Condition::Shape(shape) => shape.key().into(),
            Condition::Odd(count) | Condition::Even(count) => count.key().into(),
            Condition::AtLeast(count, limit) | Condition::AtMost(count, limit) => {
                InlineTable::from_iter([(count.key(), i64::from(limit))]).into()
            }
        };
        match (fields.iter_mut().find(|(earlier, _)| *earlier == key), value) {
            (Some((_, Value::InlineTable(counts))), Value::InlineTable(more)) => {
                counts.extend(more)
            }
            (_, value) => fields.push((key, value)),
        }
    }
    fields.push(match rule.change {
        ScoreChange::Plus(points) => ("plus", points.into()),
        ScoreChange::Times(factor) => ("times", factor.into()),
    });
    fields
}

fn one_or_list(patterns: &Patterns) -> Value {
    match patterns.texts() {
        [only] => only.into(),
        texts => Array::from_iter(texts).into(),
    }
}

/// A value's comment belongs to the value, so the new one takes it over. What stays of a table or
/// a list keeps its own.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let Some(item) = table.get_mut(key) else { return drop(table.insert(key, value.into())) };
    if let (Some(old), Some(new)) = (item.as_table_like_mut(), value.as_inline_table()) {
        let gone = old.iter().map(|(key, _)| key.to_owned()).filter(|key| !new.contains_key(key));
        Vec::from_iter(gone).iter().for_each(|key| drop(old.remove(key)));
        new.iter().for_each(|(key, value)| set(old, key, value.clone()));
    } else if let Some(old) = item.as_array_mut() {
        let new = value.as_array().map_or(vec![&value], |list| list.iter().collect());
        let as_written =
            |new| old.iter().find(|old| old.as_str() == Value::as_str(new)).unwrap_or(new).clone();
        let values = Vec::from_iter(new.into_iter().map(as_written));
        old.clear();
        values.into_iter().for_each(|value| old.push_formatted(value));
    } else {
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = value.into();
    }
}

fn field(fields: &Fields, key: &str) -> Option<String> {
    fields.iter().find(|(other, _)| *other == key).map(|(_, value)| value.to_string())
}

/// Changes an entry that says `old` into one that says `new`.
fn set_fields(entry: &mut dyn TableLike, old: &Fields, new: &Fields) {
    let written = entry.iter().filter_map(|(key, _)| entry.get_key_value(key));
    let written = Vec::from_iter(written.map(|(key, item)| (key.clone(), item.clone())));
    let mut added = Vec::from_iter(new.iter().filter(|(key, _)| !entry.contains_key(key)));
    entry.clear();
    for (key, item) in written {
        if field(new, &key).is_some() {
            entry.entry_format(&key).or_insert(item);
        } else if let Some(nth) = added.iter().position(|(new, _)| stands_in_for(new, &key)) {
            // The line that takes this one's place takes its comments too.
            let (name, value) = added.remove(nth);
            let mut value = value.clone();
            *value.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
            let renamed = Key::new(*name).with_leaf_decor(key.leaf_decor().clone());
            entry.entry_format(&renamed).or_insert(value.into());
        }
    }
    for (key, value) in new.iter().filter(|(key, _)| field(old, key) != field(new, key)) {
        set(entry, key, value.clone());
    }
}

/// Whether both keys say what a rule does, or both say where it applies.
fn stands_in_for(new: &str, old: &str) -> bool {
    let role = |key| (key == "name", ["plus", "times"].contains(&key));
    role(new) == role(old)
}

/// For each new rule, the old one that it was. Rules may have been changed, moved, added and
/// removed all at once, so those that are most alike are paired first.
fn origins(old: &[Fields], new: &[Fields]) -> Vec<Option<usize>> {
    let unlikeness = |&(was, is): &(usize, usize)| {
        let (old, new) = (&old[was], &new[is]);
        let same = Vec::from_iter(
            new.iter().map(|it| it.0).filter(|key| field(old, key) == field(new, key)),
        );
        let is_unchanged = same.len() == old.len().max(new.len());
        let same_places = same.iter().filter(|key| !stands_in_for(key, "plus")).count();
        let same_keys = new.iter().filter(|(key, _)| field(old, key).is_some()).count();
        let likeness = (is_unchanged, same.contains(&"name"), same_places, same.len(), same_keys);
        (Reverse(likeness), was.abs_diff(is))
    };
    let mut pairs =
        Vec::from_iter((0..old.len()).flat_map(|was| (0..new.len()).map(move |is| (was, is))));
    pairs.sort_by_cached_key(unlikeness);
    let mut origins = vec![None; new.len()];
    for (was, is) in pairs {
        if origins[is].is_none() && !origins.contains(&Some(was)) {
            origins[is] = Some(was);
        }
    }
    origins
}

/// Each rule takes its entry, with the comments, wherever it goes.
fn set_rules<T>(file: &mut Table, key: &str, old: &[T], new: &[T], fields: fn(&T) -> Fields) {
    let [old, new] = [old, new].map(|rules| Vec::from_iter(rules.iter().map(fields)));
    let (rules, none) = (origins(&old, &new).into_iter().zip(&new), Fields::new());
    let said = |origin: Option<usize>| origin.map_or(&none, |was| &old[was]);
    match file.entry(key).or_insert(Item::Value(Array::new().into())) {
        Item::Value(Value::Array(list)) => {
            let written = list.clone();
            list.clear();
            for (origin, rule) in rules {
                let entry = origin.and_then(|was| written.get(was)?.as_inline_table().cloned());
                let mut entry = entry.unwrap_or_default();
                set_fields(&mut entry, said(origin), rule);
                list.push_formatted(entry.into());
            }
            if !list.to_string().contains('\n') {
                list.iter_mut().filter_map(Value::as_inline_table_mut).for_each(InlineTable::fmt);
                list.fmt();
            }
        }
        Item::ArrayOfTables(list) => {
            let written = std::mem::take(list);
            // Tables are printed in the order of these numbers, and one without follows the last.
            let mut positions = written.iter().map(Table::position);
            for (origin, rule) in rules {
                let mut entry =
                    origin.and_then(|was| written.get(was).cloned()).unwrap_or_default();
                set_fields(&mut entry, said(origin), rule);
                entry.set_position(positions.next().flatten());
                let inner = entry.iter_mut().filter_map(|(_, item)| item.as_table_mut());
                inner.for_each(|table| table.set_position(None));
                list.push(entry);
            }
        }
        Item::None | Item::Value(_) | Item::Table(_) => {}
    }
}

fn set_letters(file: &mut Table, rules: &[LetterRule]) {
    let item = file.entry("letters").or_insert_with(toml_edit::table);
    let Some(table) = item.as_table_like_mut() else { return };
    let written = |face: Face| {
        let (key, _) = table.iter().find(|(key, _)| Face::new(key) == Some(face))?;
        table.get_key_value(key).map(|(key, item)| (key.clone(), item.clone()))
    };
    let entry = |rule: &LetterRule| {
        written(rule.face).unwrap_or_else(|| (Key::new(rule.face.as_str()), rule.value.into()))
    };
    // The table is filled afresh because the order of the rules is part of the formula.
    let entries: Vec<(Key, Item)> = rules.iter().map(entry).collect();
    table.clear();
    for ((key, item), rule) in entries.into_iter().zip(rules) {
        table.entry_format(&key).or_insert(item);
        set(table, key.get(), rule.value.into());
    }
}
