//! A few labelled fields, filled in and then submitted. Each form is a struct with a typed field
//! for each question, and this moves among them.

use std::error::Error;
use std::fmt::Debug;

use super::{Gesture, Keys, Layer, Outcome, Popup, TextLine, round};
use crate::app::{Command, Context};
use crate::core::plain;

pub(crate) trait Questions: Debug {
    /// In the order in which they are shown.
    fn fields(&self) -> Vec<&dyn Field>;
    fn fields_mut(&mut self) -> Vec<&mut dyn Field>;
    /// An introduction that depends on the answers, in place of the form's own.
    fn intro(&self) -> Option<String> {
        None
    }
    /// What must not be overlooked about the answers. It stands under the fields.
    fn remark(&self) -> Option<String> {
        None
    }

    /// Goes back to the usual answers.
    fn reset(&mut self) {}

    /// Whether the answers have drawn a warning, which the next Enter overrides from any field.
    fn is_warned(&self) -> bool {
        false
    }
    /// `None` if a field has been given an error.
    fn submit(&mut self, context: Context) -> Option<Command>;
}

/// Writes both listings of a form's fields from one. A field with `if` shows only while that holds.
macro_rules! fields {
    ($form:ident: $($field:ident $(if $condition:expr)?),+) => {
        fn fields(&$form) -> Vec<&dyn Field> {
            let shown = [$(true $(&& $condition)?),+];
            let all: [&dyn Field; _] = [$(&$form.$field),+];
            all.into_iter().zip(shown).filter_map(|(field, is_shown)| is_shown.then_some(field)).collect()
        }

        fn fields_mut(&mut $form) -> Vec<&mut dyn Field> {
            let shown = [$(true $(&& $condition)?),+];
            let all: [&mut dyn Field; _] = [$(&mut $form.$field),+];
            all.into_iter().zip(shown).filter_map(|(field, is_shown)| is_shown.then_some(field)).collect()
        }
    };
}
pub(crate) use fields;

pub(crate) trait Field {
    fn label(&self) -> &str;
    fn view(&self) -> FieldView<'_>;
    fn takes_letters(&self) -> bool {
        matches!(self.view(), FieldView::Text(_))
    }
    /// Gives an outcome if the field has used the gesture up.
    fn handle(&mut self, gesture: &Gesture) -> Option<Outcome>;
}

pub(crate) enum FieldView<'a> {
    Text(&'a TextField),
    Choice(&'a str),
    Button,
}

#[derive(Debug)]
pub(crate) struct Form {
    pub title: &'static str,
    intro: String,
    pub focus: usize,
    pub stops_the_clock: bool,
    /// The first field is a choice that decides what else is asked, and the rest may be left as it is.
    opens_on_choice: bool,
    questions: Box<dyn Questions>,
}

impl Form {
    pub(crate) fn new(
        title: &'static str,
        intro: impl Into<String>,
        questions: impl Questions + 'static,
    ) -> Self {
        let mut form = Self {
            title,
            intro: intro.into(),
            focus: 0,
            stops_the_clock: false,
            opens_on_choice: false,
            questions: Box::new(questions),
        };
        form.focus = form.find_text(0, |_| true).unwrap_or(0);
        form
    }

    pub(crate) fn opening_on_first_choice(self) -> Self {
        Self { focus: 0, opens_on_choice: true, ..self }
    }

    pub(crate) fn intro(&self) -> String {
        self.questions.intro().unwrap_or_else(|| self.intro.clone())
    }

    pub(crate) fn remark(&self) -> Option<String> {
        self.questions.remark()
    }

    pub(crate) fn fields(&self) -> Vec<&dyn Field> {
        self.questions.fields()
    }

    pub(crate) fn error(&self) -> Option<&dyn Error> {
        self.text_at(self.focus)?.error.as_deref()
    }

    fn verb(&self) -> &'static str {
        match self.fields()[self.focus].view() {
            FieldView::Button => "choose",
            _ => self.next_text().map_or("done", |_| "next"),
        }
    }

    /// Enter goes through the fields that are typed in, and then submits.
    fn next_text(&self) -> Option<usize> {
        self.find_text(self.focus + 1, |_| !self.opens_on_choice && !self.questions.is_warned())
    }

    fn find_text(&self, from: usize, is_wanted: impl Fn(&TextField) -> bool) -> Option<usize> {
        (from..self.fields().len()).find(|&row| self.text_at(row).is_some_and(&is_wanted))
    }

    fn text_at(&self, row: usize) -> Option<&TextField> {
        let FieldView::Text(field) = self.fields().get(row).copied()?.view() else { return None };
        Some(field)
    }
}

#[derive(Debug)]
pub(crate) struct TextField {
    label: String,
    pub line: TextLine,
    /// Shown while the field is empty.
    pub placeholder: String,
    error: Option<Box<dyn Error>>,
}

impl TextField {
    pub(crate) fn new(label: &str, text: &str, placeholder: &str) -> Self {
        Self {
            label: label.into(),
            line: TextLine::new(text),
            placeholder: placeholder.into(),
            error: None,
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.line.text().trim()
    }

    pub(crate) fn text_or_placeholder(&self) -> &str {
        if self.text().is_empty() { &self.placeholder } else { self.text() }
    }

    /// The value, or `None` with the error kept for showing beside this field.
    pub(crate) fn checked<T>(&mut self, value: Result<T, impl Error + 'static>) -> Option<T> {
        self.error = None;
        value.map_err(|error| self.error = Some(error.into())).ok()
    }
}

impl Field for TextField {
    fn label(&self) -> &str {
        &self.label
    }

    fn view(&self) -> FieldView<'_> {
        FieldView::Text(self)
    }

    fn handle(&mut self, gesture: &Gesture) -> Option<Outcome> {
        self.error = None;
        self.line.handle(gesture)
    }
}

/// One of several values. There is at least one.
#[derive(Debug)]
pub(crate) struct Choice<T> {
    label: &'static str,
    options: Vec<(String, T)>,
    chosen: usize,
    /// In a long list, the start of a name that has been typed.
    typed: Option<String>,
    /// What else an option answers to, when it is typed.
    aliases: fn(&T) -> &[String],
}

impl<T: Clone + PartialEq> Choice<T> {
    /// The value that it starts on is put first if it is not among the options.
    pub(crate) fn new<N: Into<String>>(
        label: &'static str,
        value: T,
        options: impl IntoIterator<Item = T>,
        name: impl Fn(&T) -> N,
    ) -> Self {
        let mut values = Vec::from_iter(options);
        let chosen = values.iter().position(|option| *option == value).unwrap_or_else(|| {
            values.insert(0, value);
            0
        });
        Self {
            label,
            options: values.into_iter().map(|it| (name(&it).into(), it)).collect(),
            chosen,
            typed: None,
            aliases: |_| &[],
        }
    }

    pub(crate) fn found_by_typing(self, aliases: fn(&T) -> &[String]) -> Self {
        Self { typed: Some(String::new()), aliases, ..self }
    }

    /// A value that is not among the options changes nothing.
    pub(crate) fn choose(&mut self, value: &T) {
        self.chosen = self.options.iter().position(|(_, it)| it == value).unwrap_or(self.chosen);
    }

    pub(crate) fn value(&self) -> T {
        self.options[self.chosen].1.clone()
    }
}

impl<T> Field for Choice<T> {
    fn label(&self) -> &str {
        self.label
    }

    fn view(&self) -> FieldView<'_> {
        FieldView::Choice(&self.options[self.chosen].0)
    }

    fn takes_letters(&self) -> bool {
        self.typed.is_some()
    }

    fn handle(&mut self, gesture: &Gesture) -> Option<Outcome> {
        match (gesture, &mut self.typed) {
            (Gesture::Type(letter), Some(typed)) => {
                // A letter that continues no name starts another.
                let starts = [format!("{typed}{letter}"), letter.clone()].map(|it| plain(&it));
                let named = |start: String| {
                    let goes_on = |name: &String| plain(name).starts_with(&start);
                    let by_name = self.options.iter().position(|(name, _)| goes_on(name));
                    let has_alias = |(_, it): &(_, T)| (self.aliases)(it).iter().any(goes_on);
                    Some((by_name.or_else(|| self.options.iter().position(has_alias))?, start))
                };
                if let Some(found) = starts.into_iter().find_map(named) {
                    (self.chosen, *typed) = found;
                }
            }
            (_, typed) => typed.iter_mut().for_each(String::clear),
        }
        let by = match *gesture {
            Gesture::Cycle(by) => by,
            Gesture::Click(_) => 1,
            _ => 0,
        };
        self.chosen = round(self.chosen, by, self.options.len());
        None
    }
}

#[derive(Debug)]
pub(crate) struct Button {
    label: &'static str,
    /// With a command it leaves the form. Without one, the form reads `was_pressed`.
    command: Option<Command>,
    pub was_pressed: bool,
}

impl Button {
    pub(crate) fn new(label: &'static str, command: Option<Command>) -> Self {
        Self { label, command, was_pressed: false }
    }
}

impl Field for Button {
    fn label(&self) -> &str {
        self.label
    }

    fn view(&self) -> FieldView<'_> {
        FieldView::Button
    }

    fn handle(&mut self, gesture: &Gesture) -> Option<Outcome> {
        self.was_pressed = match gesture {
            Gesture::Cycle(_) => self.command.is_none(),
            _ => matches!(gesture, Gesture::Accept | Gesture::Click(_)),
        };
        self.was_pressed.then(|| self.command.clone().map_or(Outcome::STAY, Outcome::Pop))
    }
}

impl Popup for Form {
    fn keys(&self, _: Context) -> Keys {
        let layers: &[Layer] = if self.text_at(self.focus).is_some() {
            &[Layer::Form, Layer::Text]
        } else {
            &[Layer::Form, Layer::Choice]
        };
        Keys::new(layers, Some(self.verb()), "cancel")
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let count = self.fields().len();
        match *gesture {
            Gesture::Move(by) => self.focus = round(self.focus, by, count),
            Gesture::Reset => {
                self.questions.reset();
                return Outcome::STAY;
            }
            Gesture::Click(row) if row < count => self.focus = row,
            // Typing on a choice is meant for the first field that takes text.
            Gesture::Type(_) | Gesture::Paste(_)
                if !self.fields()[self.focus].takes_letters() && self.opens_on_choice =>
            {
                self.focus = self.find_text(0, |_| true).unwrap_or(self.focus)
            }
            _ => {}
        }
        if let Some(outcome) = self.questions.fields_mut()[self.focus].handle(gesture) {
            return outcome;
        }
        match (gesture, self.next_text()) {
            (Gesture::Accept, Some(next)) => self.focus = next,
            (Gesture::Accept, None) => match self.questions.submit(context) {
                Some(command) => return Outcome::Pop(command),
                None => {
                    self.focus = self.find_text(0, |it| it.error.is_some()).unwrap_or(self.focus)
                }
            },
            _ => {}
        }
        Outcome::STAY
    }

    fn stops_the_clock(&self) -> bool {
        self.stops_the_clock
    }
}
