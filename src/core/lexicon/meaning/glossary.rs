//! The built-in meanings. The files, and how to read them, are in assets/glossary/.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{PartOfSpeech, Sense};

pub(super) const FILES: [&str; 2] = [
    include_str!("../../../../assets/glossary/short.txt"),
    include_str!("../../../../assets/glossary/long.txt"),
];

pub(super) static BUILT_IN: LazyLock<Glossary> = LazyLock::new(|| Glossary::read(&FILES));

pub(super) struct Glossary(HashMap<&'static str, Vec<(PartOfSpeech, &'static str)>>);

impl Glossary {
    pub(super) fn read(files: &[&'static str]) -> Self {
        let mut all = HashMap::<_, Vec<_>>::new();
        for (word, part, gloss) in files.iter().flat_map(|file| lines(file)).filter_map(entry) {
            all.entry(word).or_default().push((part, gloss));
        }
        Self(all)
    }

    /// The main sense comes first.
    pub(super) fn senses(&self, word: &str) -> Vec<Sense> {
        let senses = self.0.get(word).into_iter().flatten();
        senses.map(|&(part, text)| Sense::new(part, text.to_owned(), true)).collect()
    }
}

pub(super) fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub(super) fn entry(line: &str) -> Option<(&str, PartOfSpeech, &str)> {
    let (word, rest) = line.split_once('\t')?;
    let (part, gloss) = rest.split_once('\t')?;
    let part = match part {
        "n" => PartOfSpeech::Noun,
        "v" => PartOfSpeech::Verb,
        "a" => PartOfSpeech::Adjective,
        "-" => PartOfSpeech::Other,
        _ => return None,
    };
    Some((word, part, gloss))
}
