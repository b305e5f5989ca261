//! Looks words up in WordNet's files, which are sorted and indexed to be searched where they lie.
//! The `wordnet-db` crate parses them whole instead, in most of a second and 200 MB.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::gloss;
use super::lines::Lines;
use super::suitable::{is_unsuitable_gloss, is_unsuitable_kind, is_unsuitable_label};
use super::synset::Synset;
use crate::core::{PartOfSpeech, Reference, Sense};
use crate::formats::printable::printable;

#[derive(Clone, Copy)]
struct Part {
    of_speech: PartOfSpeech,
    file: &'static str,
    /// The digits that stand for it in a sense key.
    codes: &'static [char],
}

const NOUN: Part = Part { of_speech: PartOfSpeech::Noun, file: "noun", codes: &['1'] };
const PARTS: [Part; 4] = [
    NOUN,
    Part { of_speech: PartOfSpeech::Verb, file: "verb", codes: &['2'] },
    Part { of_speech: PartOfSpeech::Adjective, file: "adj", codes: &['3', '5'] },
    Part { of_speech: PartOfSpeech::Other, file: "adv", codes: &['4'] },
];

/// No sense of WordNet's is a kind of nearly so many others, but a damaged file could go in a circle.
const MOST_KINDS: usize = 100;

/// One of a word's senses, as WordNet lists it.
struct Listed {
    part: Part,
    /// Its place among the word's senses in this part of speech, from 1.
    number: u32,
    synset: Synset,
    /// The word's place among the synset's.
    index: usize,
}

#[derive(Debug)]
pub(super) struct WordNet {
    folder: PathBuf,
}

impl WordNet {
    /// There is none unless the first word of each index leads to a meaning.
    pub(super) fn open(folder: &Path) -> Option<Self> {
        let wordnet = Self { folder: folder.to_owned() };
        for part in PARTS {
            // The licence comes first, on lines that start with a space.
            let entry = wordnet.file(&format!("index.{}", part.file))?.from("!")?.next()?;
            wordnet.synset(part, *offsets(&entry)?.first()?)?;
        }
        Some(wordnet)
    }

    fn file(&self, name: &str) -> Option<Lines> {
        Lines::open(&self.folder.join(name))
    }

    fn lines_starting(&self, name: &str, start: String) -> impl Iterator<Item = String> + use<> {
        let lines = self.file(name).and_then(|file| file.from(&start));
        lines.into_iter().flatten().take_while(move |line| line.starts_with(&start))
    }

    fn synset(&self, part: Part, offset: u64) -> Option<Synset> {
        Synset::parse(&self.file(&format!("data.{}", part.file))?.at(offset)?, offset)
    }

    fn sense_offsets(&self, word: &str, part: Part) -> Vec<u64> {
        let entry = self.lines_starting(&format!("index.{}", part.file), format!("{word} ")).next();
        entry.and_then(|entry| offsets(&entry)).unwrap_or_default()
    }

    /// Names and abbreviations have capitals, so the word is not found among them.
    fn listed(&self, word: &str, part: Part) -> Vec<Listed> {
        let offsets = self.sense_offsets(word, part);
        let listed = offsets.into_iter().zip(1..).filter_map(|(offset, number)| {
            let synset = self.synset(part, offset).filter(|it| !it.is_instance)?;
            let index = synset.words.iter().position(|it| it == word)?;
            Some(Listed { part, number, synset, index })
        });
        listed.collect()
    }

    fn suits_a_child(&self, sense: &Listed) -> bool {
        let Listed { part, number, synset, index } = sense;
        let mut labels =
            synset.usages(*index).filter_map(|it| self.synset(NOUN, it)).flat_map(|it| it.words);
        // A person who is called by the word for something else, such as a toad, is being insulted.
        let is_name_calling = synset.is_person && *number > 1;
        !is_name_calling
            && !is_unsuitable_gloss(&synset.gloss)
            && !labels.any(|label| is_unsuitable_label(&label))
            && !self.is_of_unsuitable_kind(synset, *part)
    }

    fn is_of_unsuitable_kind(&self, synset: &Synset, part: Part) -> bool {
        let is_unsuitable = |it: &Synset| it.words.iter().any(|word| is_unsuitable_kind(word));
        let mut waiting = synset.kinds.clone();
        let mut kinds = std::iter::from_fn(|| {
            let kind = self.synset(part, waiting.pop()?)?;
            waiting.extend(&kind.kinds);
            Some(kind)
        })
        .take(MOST_KINDS);
        is_unsuitable(synset) || kinds.any(|kind| is_unsuitable(&kind))
    }

    /// A line of the counts reads `dog%1:05:00:: 1 42`, for 42 uses of the noun's first sense.
    fn uses(&self, word: &str, part: Part, sense_number: u32) -> u32 {
        let count = |line: String| {
            let mut fields = line.split_once('%')?.1.split_whitespace();
            fields.next().filter(|key| key.starts_with(part.codes))?;
            fields.next().filter(|number| number.parse() == Ok(sense_number))?;
            fields.next()?.parse().ok()
        };
        self.lines_starting("cntlist.rev", format!("{word}%")).find_map(count).unwrap_or(0)
    }
}

impl Reference for WordNet {
    fn senses(&self, word: &str) -> Vec<Sense> {
        let mut by_part = PARTS.map(|part| self.listed(word, part));
        // Most words were never counted. TIDY has more senses as an adjective, so it is mainly one.
        by_part.sort_by_key(|senses| Reverse(senses.len()));
        let mut all = Vec::from_iter(by_part.into_iter().flatten());
        all.sort_by_cached_key(|it| (Reverse(self.uses(word, it.part, it.number)), it.number));
        // A sense with a capital is a rival too: the usual LOAFER is the shoe.
        let is_only = PARTS.iter().flat_map(|&part| self.sense_offsets(word, part)).count() == 1;
        let senses = all.iter().filter(|it| self.suits_a_child(it)).filter_map(|it| {
            let text = gloss::shortened(&it.synset.gloss, it.part.of_speech)?;
            Some(Sense::new(it.part.of_speech, printable(&text).into_owned(), is_only))
        });
        senses.collect()
    }

    fn irregular_stems(&self, word: &str) -> Vec<(String, PartOfSpeech)> {
        let mut stems = Vec::new();
        for part in PARTS {
            for line in self.lines_starting(&format!("{}.exc", part.file), format!("{word} ")) {
                stems.extend(line.split_whitespace().skip(1).map(|it| (it.into(), part.of_speech)));
            }
        }
        stems
    }
}

/// An index's line ends with the places of the word's senses, the commonest first.
fn offsets(entry: &str) -> Option<Vec<u64>> {
    let fields = Vec::from_iter(entry.split_whitespace());
    let first = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
    fields[first..].iter().map(|offset| offset.parse().ok()).collect()
}
