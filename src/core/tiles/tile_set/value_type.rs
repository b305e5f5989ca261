//! Says in a user's words which value of a tile set file is of the wrong kind.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::core::base::MAX_VALUE;

/// A value, by its place in the file, and a sentence that says what it must be.
pub(super) type WrongValue = (Range<usize>, String);

/// Every value of the wrong kind. Text that lacks its quotes is one too.
pub(super) fn wrong_values(source: &str) -> Vec<WrongValue> {
    let (file, _) = DeTable::parse_recoverable(source);
    let mut found = Vec::new();
    for (key, value) in file.get_ref() {
        let key: &str = key.get_ref();
        let (is_right, wanted) = match key {
            "name" => (is_text(value, source), text_like("Tiny")),
            "board" => (is_text(value, source), text_like("standard")),
            "words" => (is_text(value, source), text_like("wordnik")),
            "language" => (is_text(value, source), text_like("en")),
            "three_passes_end" | "late_exchanges" => {
                (value.get_ref().is_bool(), "true or false, without quotes".to_owned())
            }
            "vowels" => (is_text(value, source), text_like("AEIOU")),
            "blanks" => (
                is_whole_number(value),
                format!("a whole number from 0 to {MAX_VALUE}, without quotes"),
            ),
            "aliases" | "lexicons" => (
                is_list_of_texts(value, source),
                r#"a list of names in quotes, such as ["one", "two"]"#.to_owned(),
            ),
            _ if let Some(example) = example_row(key) => {
                let rows = value.get_ref().as_table().into_iter().flat_map(DeTable::values);
                let advice = format!(
                    "a line under [{key}] must have its letters in quotes, such as {example}"
                );
                let wrong = rows.filter(|row| !is_text(row, source));
                found.extend(wrong.map(|row| (row.span(), advice.clone())));
                let wanted = format!("the heading [{key}], above lines such as {example}");
                (value.get_ref().is_table(), wanted)
            }
            _ => continue,
        };
        if !is_right {
            found.push((value.span(), format!("'{key}' must be {wanted}")));
        }
    }
    found
}

fn example_row(table: &str) -> Option<&'static str> {
    match table {
        "points" | "counts" => Some(r#"1 = "AEI""#),
        "lower_case" => Some(r#""I" = "ı""#),
        "spellings" => Some(r#""ŀl" = "L·L""#),
        _ => None,
    }
}

fn text_like(example: &str) -> String {
    format!("text in quotes, such as \"{example}\"")
}

/// The parser recovers from missing quotes by taking the value for text, so the source decides.
fn is_text(value: &Spanned<DeValue>, source: &str) -> bool {
    value.get_ref().is_str()
        && source.get(value.span()).is_some_and(|written| written.starts_with(['"', '\'']))
}

fn is_whole_number(value: &Spanned<DeValue>) -> bool {
    let number = value.get_ref().as_integer();
    number.is_some_and(|number| i64::from_str_radix(number.as_str(), number.radix()).is_ok())
}

fn is_list_of_texts(value: &Spanned<DeValue>, source: &str) -> bool {
    value.get_ref().as_array().is_some_and(|items| items.iter().all(|item| is_text(item, source)))
}
