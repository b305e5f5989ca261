//! Writes a formula as an algorithm file, changing as little as it can of one that exists.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Key, Table, TableLike, Value};

use super::file::Definition;
use crate::core::base::plain_lines;
use crate::core::scoring::{
    Face, Formula, LengthRule, LetterRule, LetterValue, PositionRule, Positions,
};

/// The keys and numbers of one entry of `positions` or `lengths`.
type Fields = [(&'static str, i64); 2];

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
        if self.positions != old.positions {
            set_rules(file, "positions", &old.positions, &self.positions, position_fields);
        }
        if self.lengths != old.lengths {
            set_rules(file, "lengths", &old.lengths, &self.lengths, length_fields);
        }
        if self.letters != old.letters {
            set_letters(file, &self.letters);
        }
        document.to_string()
    }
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
    let place = match rule.place {
        Positions::Every(step) => ("every", step.into()),
        Positions::At(at) => ("at", at.into()),
    };
    [place, ("times", rule.times.into())]
}

fn length_fields(rule: &LengthRule) -> Fields {
    [("from", rule.from.into()), ("plus", rule.plus)]
}

/// A value's comment belongs to the value, so the new one takes it over.
fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        table.insert(key, Item::Value(value));
    }
}

fn set_fields(rule: &mut dyn TableLike, fields: Fields) {
    if !rule.contains_key(fields[0].0) {
        rule.clear();
    }
    for (key, number) in fields {
        set(rule, key, number.into());
    }
}

fn set_rules<T: PartialEq>(
    file: &mut Table,
    key: &str,
    old: &[T],
    new: &[T],
    fields: fn(&T) -> Fields,
) {
    // Entries come and go at the first difference, so that the later ones keep their comments.
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (removed, added) = (new.len()..old.len(), old.len()..new.len());
    match file.entry(key).or_insert(Item::Value(Array::new().into())) {
        Item::Value(Value::Array(list)) => {
            for _ in removed {
                list.remove(same);
            }
            for _ in added {
                list.insert(same, InlineTable::new());
            }
            for (entry, rule) in list.iter_mut().filter_map(Value::as_inline_table_mut).zip(new) {
                set_fields(entry, fields(rule));
            }
        }
        Item::ArrayOfTables(list) => {
            for _ in removed {
                list.remove(same);
            }
            list.extend(added.map(|_| Table::new()));
            for (entry, rule) in list.iter_mut().zip(new) {
                set_fields(entry, fields(rule));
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
