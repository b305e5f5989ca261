//! Reads a dictionary in sections: `[Header]`, `[Replace]`, `[Categories]` and `[Words]`.

use super::entry::{Content, Entry, Gap, split};
use super::error::{ListError, Quote};
use super::sample::Sample;

pub(super) const MAX_REPLACEMENTS: usize = 64;
pub(super) const MAX_REPLACEMENT_CHARS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    /// `[Header]` and `[Categories]`, which describe the list.
    About,
    Replace,
    Words,
    #[default]
    Unknown,
}

#[derive(Default)]
pub(super) struct Sections {
    current: Section,
    has_words: bool,
    /// Characters that stand for tiles of several letters, as `2` does for LL.
    replacements: Vec<(char, String)>,
    word: String,
}

/// A list may group its words under names in brackets, so only the first such name decides.
pub(super) fn are_in(sample: &Sample) -> bool {
    let mut names = sample.lines.iter().filter_map(|line| section_named(line.text));
    match names.next() {
        Some(Section::Unknown) | None => false,
        Some(Section::Words) => true,
        Some(_) => !sample.is_whole || names.any(|it| it == Section::Words),
    }
}

fn section_named(line: &str) -> Option<Section> {
    Some(match line.strip_prefix('[')?.strip_suffix(']')?.trim().to_lowercase().as_str() {
        "header" | "categories" => Section::About,
        "replace" => Section::Replace,
        "words" => Section::Words,
        _ => Section::Unknown,
    })
}

impl Sections {
    pub(super) fn read<'a>(
        &'a mut self,
        number: u64,
        line: &'a str,
    ) -> Result<Content<'a>, ListError> {
        if let Some(section) = section_named(line) {
            self.current = section;
            return Ok(if section == Section::Unknown {
                Content::Remark
            } else {
                Content::Structure
            });
        }
        Ok(match self.current {
            Section::About => Content::Structure,
            Section::Unknown => Content::Misfit,
            Section::Replace if self.has_words => {
                return Err(ListError::LateReplacement(Quote::new(number, line)));
            }
            Section::Replace => {
                let replacement = replacement(line)
                    .filter(|_| self.replacements.len() < MAX_REPLACEMENTS)
                    .ok_or_else(|| ListError::Replacement(Quote::new(number, line)))?;
                self.replacements.push(replacement);
                Content::Structure
            }
            Section::Words => Content::Entry(self.entry(line)),
        })
    }

    fn entry<'a>(&'a mut self, line: &'a str) -> Entry<'a> {
        let Entry { word, rest } = split(line, Some(Gap::Mark));
        self.has_words = true;
        self.word.clear();
        for c in word.chars() {
            match self.replacements.iter().find(|(from, _)| *from == c) {
                Some((_, letters)) => self.word.push_str(letters),
                None => self.word.push(c),
            }
        }
        Entry { word: &self.word, rest }
    }
}

fn replacement(line: &str) -> Option<(char, String)> {
    let (from, to) = line.split_once('=')?;
    let (from, to) = (from.trim().parse().ok()?, to.trim());
    (1..=MAX_REPLACEMENT_CHARS).contains(&to.chars().count()).then(|| (from, to.to_owned()))
}
