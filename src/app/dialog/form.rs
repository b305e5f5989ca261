//! A few labelled fields, filled in and then submitted.

use super::game_forms::Purpose;
use crate::app::{Action, App, Key, TextLine};

#[derive(Debug)]
pub(crate) struct Form {
    pub title: &'static str,
    pub intro: String,
    pub fields: Vec<Field>,
    pub focus: usize,
    pub error: Option<String>,
    pub(super) purpose: Purpose,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub label: String,
    pub value: Value,
}

#[derive(Debug)]
pub(crate) enum Value {
    /// With what an empty field means.
    Text(TextLine, String),
    Choice(Vec<String>, usize),
    /// Leaves the form to do something else.
    Button(Action),
}

/// What is wrong, and in which field.
pub(super) type Objection = (usize, String);

impl Field {
    pub(super) fn text(label: &str, text: &str, placeholder: &str) -> Self {
        Self {
            label: label.to_owned(),
            value: Value::Text(TextLine::new(text), placeholder.to_owned()),
        }
    }

    pub(super) fn choice<T: Into<String>>(
        label: &str,
        options: impl IntoIterator<Item = T>,
        chosen: usize,
    ) -> Self {
        Self {
            label: label.to_owned(),
            value: Value::Choice(options.into_iter().map(T::into).collect(), chosen),
        }
    }
}

impl Form {
    pub(super) fn new(
        title: &'static str,
        intro: impl Into<String>,
        fields: Vec<Field>,
        purpose: Purpose,
    ) -> Self {
        let focus =
            fields.iter().position(|field| matches!(field.value, Value::Text(..))).unwrap_or(0);
        Self { title, intro: intro.into(), fields, focus, error: None, purpose }
    }

    pub(super) fn text(&self, index: usize) -> &str {
        match self.fields.get(index).map(|field| &field.value) {
            Some(Value::Text(line, _)) => line.text().trim(),
            _ => "",
        }
    }

    pub(super) fn chosen(&self, index: usize) -> usize {
        match self.fields.get(index).map(|field| &field.value) {
            Some(Value::Choice(_, chosen)) => *chosen,
            _ => 0,
        }
    }

    pub(super) fn text_mut(&mut self) -> Option<&mut TextLine> {
        match &mut self.fields.get_mut(self.focus)?.value {
            Value::Text(line, _) => Some(line),
            _ => None,
        }
    }

    pub(super) fn enter_verb(&self) -> &'static str {
        if self.next_text().is_some() { "next" } else { "done" }
    }

    /// Focuses the field, and gives the key that a click on it stands for.
    pub(super) fn click(&mut self, row: usize) -> Option<Key> {
        let field = self.fields.get(row)?;
        self.focus = row;
        match field.value {
            Value::Text(..) => None,
            Value::Choice(..) => Some(Key::Right),
            Value::Button(_) => Some(Key::Enter),
        }
    }

    fn next_text(&self) -> Option<usize> {
        (self.focus + 1..self.fields.len())
            .find(|&index| matches!(self.fields[index].value, Value::Text(..)))
    }
}

impl App {
    pub(super) fn form_key(&mut self, mut form: Form, key: Key) -> Option<Form> {
        form.error = None;
        let (count, next_text) = (form.fields.len(), form.next_text());
        match (key, &mut form.fields.get_mut(form.focus)?.value) {
            (Key::Down | Key::Tab, _) => form.focus = (form.focus + 1) % count,
            (Key::Up | Key::BackTab, _) => form.focus = (form.focus + count - 1) % count,
            (Key::Enter, &mut Value::Button(action)) => {
                self.perform(action, false);
                return None;
            }
            (Key::Enter, _) => match next_text {
                Some(next) => form.focus = next,
                None => {
                    let (field, error) = self.submit(&form).err()?;
                    (form.focus, form.error) = (field, Some(error));
                }
            },
            (Key::Left, Value::Choice(options, chosen)) => {
                *chosen = (*chosen + options.len() - 1) % options.len()
            }
            (Key::Right | Key::Char(' '), Value::Choice(options, chosen)) => {
                *chosen = (*chosen + 1) % options.len()
            }
            (_, Value::Text(line, _)) => drop(line.edit(key)),
            _ => {}
        }
        Some(form)
    }
}
