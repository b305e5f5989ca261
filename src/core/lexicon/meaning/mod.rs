//! Finding what a word means. A wrong meaning is worse than none.

mod familiarity;
mod form;
mod glossary;
mod wording;

pub(crate) use familiarity::Familiarity;
pub(crate) use form::PartOfSpeech;
use form::{Ending, Form};
use glossary::Glossary;
pub(crate) use wording::Meaning;

use super::{Vocabulary, WordList, is_offensive};
use crate::core::base::run_to_end;
use crate::core::tiles::{Letter, TileSet};

/// Shorter words look like forms by chance too often: BED, HIS, RED.
const SHORTEST_FORM: usize = 4;

pub(crate) struct Sense {
    part: PartOfSpeech,
    text: String,
    /// Whether this is known to be what people mean by the word.
    is_sure: bool,
    /// The word is a form of another, which the text explains.
    form: Option<Form>,
}

impl Sense {
    pub(crate) fn new(part: PartOfSpeech, text: String, is_sure: bool) -> Self {
        Self { part, text, is_sure, form: None }
    }
}

/// An English dictionary beyond the glossary. Words are in lower case.
pub(crate) trait Reference {
    /// The senses that suit a child, the likeliest first. One is sure only if the word has no other.
    fn senses(&self, word: &str) -> Vec<Sense>;
    /// The words of which this one is an irregular form.
    fn irregular_stems(&self, word: &str) -> Vec<(String, PartOfSpeech)>;
}

impl WordList {
    /// The tiles are those that the list was read with. Only English asks for the reference.
    pub(crate) fn meaning<'a>(
        &self,
        word: &[Letter],
        tiles: &TileSet,
        reference: impl FnOnce() -> Option<&'a dyn Reference>,
    ) -> Option<Meaning> {
        if let Some(&own) = self.definitions(word).first() {
            return Some(Meaning::own(&tiles.faces(word), own));
        }
        if !tiles.is_english() || !self.graph.contains(word) {
            return None;
        }
        let is_listed = |word: &str| tiles.spell(word).is_some_and(|it| self.graph.contains(&it));
        let is_everyday = |word: &str| {
            let everyday = run_to_end(|cancel| self.words(Vocabulary::Everyday, tiles, cancel));
            tiles.spell(word).is_some_and(|it| everyday.contains(&it))
        };
        let reference = reference();
        let english = English {
            glossary: &glossary::BUILT_IN,
            reference,
            is_listed: &is_listed,
            is_everyday: &is_everyday,
        };
        english.meaning(&tiles.faces(word).to_lowercase())
    }
}

struct English<'a> {
    glossary: &'a Glossary,
    reference: Option<&'a dyn Reference>,
    is_listed: &'a dyn Fn(&str) -> bool,
    is_everyday: &'a dyn Fn(&str) -> bool,
}

impl English<'_> {
    fn meaning(&self, word: &str) -> Option<Meaning> {
        Meaning::of(word, &self.senses(word))
    }

    fn senses(&self, word: &str) -> Vec<Sense> {
        if is_offensive(word) {
            return vec![Sense::new(PartOfSpeech::Other, "an offensive word".to_owned(), true)];
        }
        let ours = self.glossary.senses(word);
        if !ours.is_empty() {
            return ours;
        }
        let mut senses = self.referred(word);
        match self.regular_form(word) {
            // A form with a life of its own, such as BUILDING, has its own line in the glossary.
            Some(form) if self.is_from_glossary(&form) => senses.insert(0, form),
            regular => {
                if let Some(form) = regular.or_else(|| self.irregular_form(word)) {
                    // EYES is first of all a plural, but TIRED is seldom meant as a past tense.
                    let place = if word.ends_with('s') { 0 } else { senses.len().min(1) };
                    senses.insert(place, form);
                }
                if senses.len() > 1 {
                    senses.iter_mut().for_each(|sense| sense.is_sure = false);
                }
            }
        }
        senses
    }

    fn is_from_glossary(&self, sense: &Sense) -> bool {
        sense.form.as_ref().is_some_and(|form| !self.glossary.senses(&form.stem).is_empty())
    }

    fn regular_form(&self, word: &str) -> Option<Sense> {
        if word.len() < SHORTEST_FORM {
            return None;
        }
        let (ending, mut stems) = Ending::of(word)?;
        if (self.is_everyday)(word) && stems.iter().any(|stem| (self.is_everyday)(stem)) {
            // FILLED is from FILL, although the list has FILLE.
            stems.retain(|stem| (self.is_everyday)(stem));
        } else if ending != Ending::Ing && self.has_form(word, Ending::S) {
            // SEED, OFFER and LENS have plurals, so they are words in their own right. Any -ING may.
            return None;
        }
        let stems = stems.iter().filter(|stem| (self.is_listed)(stem));
        let mut longest_unknown = 0;
        for stem in stems.filter(|stem| self.has_form(stem, ending.partner())) {
            // Once a likelier stem is unknown, a shorter one is a guess: PUTTED is not from PUT.
            if stem.len() < longest_unknown {
                break;
            }
            let senses = self.senses_of_stem(stem);
            if senses.is_empty() {
                longest_unknown = stem.len();
            }
            let form =
                senses.into_iter().find_map(|it| Some(form_of(ending.name(it.part)?, stem, it)));
            if form.is_some() {
                return form;
            }
        }
        None
    }

    fn irregular_form(&self, word: &str) -> Option<Sense> {
        self.reference?.irregular_stems(word).into_iter().find_map(|(stem, part)| {
            let sense = self.senses_of_stem(&stem).into_iter().find(|sense| sense.part == part)?;
            let name = if part == PartOfSpeech::Noun { "plural" } else { "a form" };
            (stem != word && (self.is_listed)(&stem)).then(|| form_of(name, &stem, sense))
        })
    }

    fn senses_of_stem(&self, stem: &str) -> Vec<Sense> {
        let ours = self.glossary.senses(stem);
        if ours.is_empty() && !is_offensive(stem) { self.referred(stem) } else { ours }
    }

    fn referred(&self, word: &str) -> Vec<Sense> {
        let mut senses = self.reference.map(|it| it.senses(word)).unwrap_or_default();
        senses.retain(|it| !it.text.split(|c: char| !c.is_alphabetic()).any(is_offensive));
        senses
    }

    fn has_form(&self, stem: &str, ending: Ending) -> bool {
        ending.spells(stem).iter().any(|form| (self.is_listed)(form))
    }
}

fn form_of(name: &'static str, stem: &str, sense: Sense) -> Sense {
    Sense { form: Some(Form { name, stem: stem.to_owned() }), ..sense }
}

#[cfg(test)]
mod tests;
