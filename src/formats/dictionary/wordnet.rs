//! Looks words up in WordNet's files, which are sorted and indexed to be searched where they lie.
//! The `wordnet-db` crate parses them whole instead, in most of a second and 200 MB.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::gloss;
use super::lines::Lines;
use super::synset::Synset;
use crate::core::{PartOfSpeech, Reference, Sense};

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

const UNWANTED_USAGES: [&str; 5] =
    ["disparagement", "ethnic_slur", "obscenity", "trade_name", "trademark"];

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

    /// With the number of senses that the word has as this part of speech.
    fn commonest_sense(&self, word: &str, part: Part) -> Option<(Sense, usize)> {
        let entry =
            self.lines_starting(&format!("index.{}", part.file), format!("{word} ")).next()?;
        let offsets = offsets(&entry)?;
        let sense = offsets.iter().zip(1..).find_map(|(&offset, number)| {
            let synset = self.synset(part, offset).filter(|it| self.is_plain_sense(it, word))?;
            let text = gloss::shortened(&synset.gloss, part.of_speech)?;
            Some(Sense { part: part.of_speech, text, uses: self.uses(word, part, number) })
        })?;
        Some((sense, offsets.len()))
    }

    /// Names and abbreviations have capitals, so the word is not found among them.
    fn is_plain_sense(&self, synset: &Synset, word: &str) -> bool {
        let Some(index) = synset.words.iter().position(|it| it == word) else { return false };
        let mut labels =
            synset.usages(index).filter_map(|it| self.synset(NOUN, it)).flat_map(|it| it.words);
        !synset.is_instance
            && !gloss::is_unwanted(&synset.gloss)
            && !labels.any(|label| UNWANTED_USAGES.contains(&label.as_str()))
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
        let mut senses =
            Vec::from_iter(PARTS.iter().filter_map(|&it| self.commonest_sense(word, it)));
        // Most words were never counted. TIDY has more senses as an adjective, so it is mainly one.
        senses.sort_by_key(|(sense, count)| Reverse((sense.uses, *count)));
        senses.into_iter().map(|(sense, _)| sense).collect()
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
