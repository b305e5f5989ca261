//! A word's meaning, as it is put when asked for and when not.

use unicode_width::UnicodeWidthStr;

use super::Sense;

const MOST_SENSES: usize = 3;
/// What follows this in a gloss is a lesser sense, which a line can do without.
const LESSER_SENSE: &str = "; ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Meaning {
    /// The usual one comes first.
    senses: Vec<String>,
    unasked: Unasked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Unasked {
    /// Only its author could shorten the user's own definition.
    Own(String),
    /// Each is whole, and the best comes first.
    Lines(Vec<String>),
    /// The first sense may not be the one that people mean.
    Unsure,
}

impl Meaning {
    pub(super) fn own(word: &str, definition: &str) -> Self {
        let unasked = Unasked::Own(format!("{word}: {definition}"));
        Self { senses: vec![definition.to_owned()], unasked }
    }

    pub(super) fn of(word: &str, senses: &[Sense]) -> Option<Self> {
        let usual = senses.first()?;
        let unasked =
            if usual.is_sure { Unasked::Lines(lines(word, usual)) } else { Unasked::Unsure };
        let senses = senses.iter().take(MOST_SENSES).map(|it| in_full(it, &it.text)).collect();
        Some(Self { senses, unasked })
    }

    /// For somebody who asked.
    pub(crate) fn senses(&self) -> &[String] {
        &self.senses
    }

    /// Whether it may be shown unasked.
    pub(crate) fn is_trusted(&self) -> bool {
        self.unasked != Unasked::Unsure
    }

    /// As in "QAT: a shrub", to be shown unasked. Only the user's own definition may be too wide.
    pub(crate) fn line(&self, width: usize) -> Option<&str> {
        match &self.unasked {
            Unasked::Own(line) => Some(line),
            Unasked::Lines(lines) => {
                lines.iter().map(String::as_str).find(|it| it.width() <= width)
            }
            Unasked::Unsure => None,
        }
    }
}

/// Lesser senses go first to make room. Then a form gives way to its stem.
fn lines(word: &str, sense: &Sense) -> Vec<String> {
    let text = sense.text.as_str();
    let shorter = text.rmatch_indices(LESSER_SENSE).map(|(end, _)| &text[..end]);
    let texts = std::iter::once(text).chain(shorter);
    let word = word.to_uppercase();
    let mut lines =
        Vec::from_iter(texts.clone().map(|text| format!("{word}: {}", in_full(sense, text))));
    if let Some(form) = &sense.form {
        lines.extend(texts.map(|text| format!("{}: {text}", form.stem.to_uppercase())));
    }
    lines
}

fn in_full(sense: &Sense, text: &str) -> String {
    match &sense.form {
        Some(form) => format!("{} of {}, {text}", form.name, form.stem.to_uppercase()),
        None => text.to_owned(),
    }
}
