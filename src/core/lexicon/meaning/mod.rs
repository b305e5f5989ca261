//! Choosing the one line that says what a word means. A wrong meaning is worse than none.

mod form;
mod glossary;

use form::Ending;
pub(crate) use form::PartOfSpeech;
use glossary::Glossary;

use super::{WordList, is_offensive};
use crate::core::tiles::{Letter, TileSet};

/// Shorter words look like forms by chance too often: BED, HIS, RED.
const SHORTEST_FORM: usize = 4;
/// Each can be a form of a short word, but nobody who plays it means that.
const LOOK_ALIKES: [&str; 10] =
    ["alas", "does", "dogged", "ides", "inning", "news", "odds", "offing", "pied", "rugged"];

pub(crate) struct Sense {
    pub part: PartOfSpeech,
    pub text: String,
    /// How often the sense was met in a sample of English, where that is known.
    pub uses: u32,
}

/// An English dictionary beyond the glossary. Words are in lower case.
pub(crate) trait Reference {
    /// The word's commonest sense in each part of speech, the commonest first.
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
    ) -> Option<String> {
        if let Some(&own) = self.definitions(word).first() {
            return Some(own.to_owned());
        }
        if !tiles.is_english() || !self.graph.contains(word) {
            return None;
        }
        let is_listed = |word: &str| tiles.spell(word).is_some_and(|it| self.graph.contains(&it));
        let reference = reference();
        let english = English { glossary: &glossary::BUILT_IN, reference, is_listed: &is_listed };
        english.meaning(&tiles.faces(word).to_lowercase())
    }
}

struct English<'a> {
    glossary: &'a Glossary,
    reference: Option<&'a dyn Reference>,
    is_listed: &'a dyn Fn(&str) -> bool,
}

impl English<'_> {
    fn meaning(&self, word: &str) -> Option<String> {
        if is_offensive(word) {
            return Some("an offensive word".to_owned());
        }
        if let Some(sense) = self.glossary.senses(word).into_iter().next() {
            return Some(sense.text);
        }
        let own = self.referred(word).into_iter().next();
        let form = self.regular_form(word).or_else(|| self.irregular_form(word));
        match (own, form) {
            (Some(own), Some(form)) if own.uses >= form.uses => Some(own.text),
            (own, form) => form.or(own).map(|sense| sense.text),
        }
    }

    fn regular_form(&self, word: &str) -> Option<Sense> {
        if word.len() < SHORTEST_FORM || LOOK_ALIKES.contains(&word) {
            return None;
        }
        let (ending, stems) = Ending::of(word)?;
        // SEED, OFFER and LENS have plurals, so they are words in their own right. Any -ING may.
        if ending != Ending::Ing && self.has_form(word, Ending::S) {
            return None;
        }
        let stems = stems.iter().filter(|stem| (self.is_listed)(stem));
        let mut longest_unknown = 0;
        for stem in stems.filter(|stem| self.has_form(stem, ending.partner())) {
            let mut senses = self.senses_of_stem(stem).peekable();
            // Once a likelier stem is unknown, a shorter one is a guess: PUTTED is not from PUT.
            if stem.len() < longest_unknown {
                break;
            }
            if senses.peek().is_none() {
                longest_unknown = stem.len();
            }
            let form = senses.find_map(|it| Some(form_of(ending.name(it.part)?, stem, it)));
            if let Some(form) = form {
                // EYES is first of all a plural, but BUILDING and TIRED have lives of their own.
                return Some(Sense {
                    uses: if ending == Ending::S { form.uses } else { 0 },
                    ..form
                });
            }
        }
        None
    }

    fn irregular_form(&self, word: &str) -> Option<Sense> {
        self.reference?.irregular_stems(word).into_iter().find_map(|(stem, part)| {
            let sense = self.senses_of_stem(&stem).find(|sense| sense.part == part)?;
            let name = if part == PartOfSpeech::Noun { "plural" } else { "a form" };
            (stem != word && (self.is_listed)(&stem)).then(|| form_of(name, &stem, sense))
        })
    }

    /// The glossary's words are preferred, but only the reference knows how common a sense is.
    fn senses_of_stem(&self, stem: &str) -> impl Iterator<Item = Sense> {
        let (mut ours, theirs) = match is_offensive(stem) {
            true => Default::default(),
            false => (self.glossary.senses(stem), self.referred(stem)),
        };
        for sense in &mut ours {
            sense.uses = theirs.iter().find(|it| it.part == sense.part).map_or(0, |it| it.uses);
        }
        ours.into_iter().chain(theirs)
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

fn form_of(name: &str, stem: &str, sense: Sense) -> Sense {
    Sense { text: format!("{name} of {}, {}", stem.to_uppercase(), sense.text), ..sense }
}

#[cfg(test)]
mod tests;
