//! Reads a dictionary in sections: `[Header]`, `[Replace]`, `[Categories]` and `[Words]`.

use std::ops::Range;

use super::entry::{Content, Entry, Gap, split};
use super::error::{ListError, Quote};
use super::sample::Sample;
use crate::core::{Letter, Tile, TileSet};

pub(super) const MAX_REPLACEMENTS: usize = 64;
pub(super) const MAX_REPLACEMENT_CHARS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Header,
    Categories,
    Replace,
    Words,
    Unknown,
}

pub(super) struct Sections {
    tiles: TileSet,
    current: Section,
    has_words: bool,
    replacements: Vec<Replacement>,
    /// The tiles that have a character of their own. Where their text is spelt out, it is not them.
    long_tiles: Vec<Letter>,
    word: String,
}

/// A character that stands for other text, as `2` does for LL.
struct Replacement {
    from: char,
    to: String,
    long_tile: Option<Letter>,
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
        "header" => Section::Header,
        "categories" => Section::Categories,
        "replace" => Section::Replace,
        "words" => Section::Words,
        _ => Section::Unknown,
    })
}

impl Sections {
    pub(super) fn new(tiles: &TileSet) -> Self {
        Self {
            tiles: tiles.clone(),
            current: Section::Unknown,
            has_words: false,
            replacements: Vec::new(),
            long_tiles: Vec::new(),
            word: String::new(),
        }
    }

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
            Section::Header if gives_key(line) => return Err(ListError::Encrypted(number)),
            Section::Header | Section::Categories => Content::Structure,
            Section::Unknown => Content::Misfit,
            Section::Replace if self.has_words => {
                return Err(ListError::LateReplacement(Quote::new(number, line)));
            }
            Section::Replace => {
                let replacement = replacement(line, &self.tiles)
                    .filter(|_| self.replacements.len() < MAX_REPLACEMENTS)
                    .ok_or_else(|| ListError::Replacement(Quote::new(number, line)))?;
                self.long_tiles.extend(replacement.long_tile);
                self.replacements.push(replacement);
                Content::Structure
            }
            Section::Words => self.entry(line),
        })
    }

    fn entry<'a>(&'a mut self, line: &'a str) -> Content<'a> {
        let Entry { word, rest } = split(line, Some(Gap::Mark));
        self.has_words = true;
        self.word.clear();
        let mut placed = Vec::new();
        for c in word.chars() {
            let start = self.word.len();
            match self.replacements.iter().find(|replacement| replacement.from == c) {
                Some(Replacement { to, long_tile, .. }) => {
                    self.word.push_str(to);
                    placed.extend(long_tile.map(|tile| (start..self.word.len(), tile)));
                }
                None => self.word.push(c),
            }
        }
        let entry = Entry { word: &self.word, rest };
        if self.long_tiles.is_empty() {
            Content::Entry(entry)
        } else {
            Content::Tiled(entry, self.letters_around(&placed))
        }
    }

    /// The text between the placed tiles is spelt by itself, so that S before ZS is never SZ.
    fn letters_around(&self, placed: &[(Range<usize>, Letter)]) -> Option<Vec<Letter>> {
        let spell = |text| self.tiles.spell_apart(text, &self.long_tiles);
        let (mut letters, mut start) = (Vec::new(), 0);
        for (span, tile) in placed {
            letters.extend(spell(&self.word[start..span.start])?);
            letters.push(*tile);
            start = span.end;
        }
        letters.extend(spell(&self.word[start..])?);
        Some(letters)
    }
}

/// A list that is not encrypted may still have the line, with nothing after the sign.
fn gives_key(line: &str) -> bool {
    line.split_once('=').is_some_and(|(name, key)| {
        name.trim().eq_ignore_ascii_case("key") && !key.trim().is_empty()
    })
}

fn replacement(line: &str, tiles: &TileSet) -> Option<Replacement> {
    let (from, to) = line.split_once('=')?;
    let (from, to) = (from.trim().parse().ok()?, to.trim());
    if !(1..=MAX_REPLACEMENT_CHARS).contains(&to.chars().count()) {
        return None;
    }
    let long_tile = match tiles.spell(to).as_deref() {
        Some(&[letter]) if tiles.graphemes(Tile::Letter(letter)) > 1 => Some(letter),
        _ => None,
    };
    Some(Replacement { from, to: to.to_owned(), long_tile })
}
