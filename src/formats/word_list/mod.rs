//! A word list as people keep one: a word a line, perhaps with a title, comments or definitions.

mod heading;

use std::ops::ControlFlow;

use heading::{Column, Entry};

use super::printable::counted;
use super::text::{Line, LineProcessor, MIB, TextError, TextReader};
use crate::core::{GraphBuilder, TileSet, WordList};

pub(crate) const MAX_FILE_BYTES: u64 = 256 * MIB;
/// This many entries are held back, to show what an ordinary one looks like beside a title.
const SAMPLE: usize = 24;

#[derive(Debug)]
pub(crate) struct LoadedList {
    pub list: WordList,
    /// Lines with text on them but no playable word.
    pub passed_over: u64,
    pub first_passed_over: Option<u64>,
}

impl LoadedList {
    pub(crate) fn summary(&self) -> String {
        let first = self
            .first_passed_over
            .map(|line| format!(" (the first is line {line})"))
            .unwrap_or_default();
        let (words, lines) =
            (counted(self.list.graph.len(), "word"), counted(self.passed_over, "line"));
        format!("{}: {words}, {lines} passed over{first}", self.list.name)
    }
}

pub(crate) fn read(
    reader: TextReader,
    name: &str,
    tiles: &TileSet,
) -> Result<LoadedList, TextError> {
    let words = GraphBuilder::default();
    reader.process(Loader {
        name,
        tiles,
        words,
        first_entries: Some(Vec::new()),
        column: None,
        passed_over: 0,
        first_passed_over: None,
    })
}

struct Loader<'a> {
    name: &'a str,
    tiles: &'a TileSet,
    words: GraphBuilder,
    first_entries: Option<Vec<Entry>>,
    /// Where the words are, if a header puts them after the first column.
    column: Option<Column>,
    passed_over: u64,
    first_passed_over: Option<u64>,
}

impl LineProcessor for Loader<'_> {
    type Report = LoadedList;

    fn process_line(&mut self, line: Line) -> ControlFlow<()> {
        let text = &*line.text();
        let is_entry =
            text.contains(char::is_alphabetic) && !text.trim_start().starts_with(['#', '/']);

        match &mut self.first_entries {
            Some(held) if is_entry => {
                held.push(Entry { number: line.number, text: text.to_owned(), set_apart: false })
            }
            Some(held) => {
                if let Some(last) = held.last_mut() {
                    last.set_apart |= text.chars().all(|c| is_separator(c) || "-=_*".contains(c));
                }
                self.take(line.number, text);
            }
            None => self.take(line.number, text),
        }
        if self.first_entries.as_ref().is_some_and(|held| held.len() == SAMPLE) {
            self.take_first_entries();
        }
        ControlFlow::Continue(())
    }

    fn report(mut self) -> LoadedList {
        self.take_first_entries();
        let list = WordList { name: self.name.to_owned(), graph: self.words.build() };
        LoadedList {
            list,
            passed_over: self.passed_over,
            first_passed_over: self.first_passed_over,
        }
    }
}

impl Loader<'_> {
    fn take(&mut self, number: u64, text: &str) {
        let cell = self.column.map_or(text, |column| column.cell(text));
        let letters = self.tiles.spell(split(cell.trim_matches(is_separator)).0);
        if !text.trim_matches(is_separator).is_empty()
            && !letters.is_some_and(|letters| self.words.add(&letters))
        {
            self.pass_over(number);
        }
    }

    fn pass_over(&mut self, number: u64) {
        self.passed_over += 1;
        self.first_passed_over =
            Some(self.first_passed_over.map_or(number, |first| first.min(number)));
    }

    fn take_first_entries(&mut self) {
        let held = self.first_entries.take().unwrap_or_default();
        let titles;
        (titles, self.column) = heading::find(&held);
        for (nth, line) in held.iter().enumerate() {
            if nth < titles {
                self.pass_over(line.number)
            } else {
                self.take(line.number, &line.text)
            }
        }
    }
}

/// The word, and whatever follows it.
fn split(text: &str) -> (&str, &str) {
    let (word, rest) =
        text.split_at(text.find(|c| is_separator(c) || ":|=(".contains(c)).unwrap_or(text.len()));
    (word.trim_matches(is_quote), rest)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200b}')
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::reader;

    /// The known words that the list holds, and the lines it passed over.
    fn load(text: &str) -> (String, u64) {
        let tiles = TileSet::english();
        let loaded = read(reader(text), "own", &tiles).unwrap();
        let known = ["cat", "dog", "emu", "my", "word", "cafe"];
        let held: Vec<_> = known
            .into_iter()
            .filter(|word| loaded.list.graph.contains(&tiles.spell(word).unwrap()))
            .collect();
        assert_eq!(held.len(), loaded.list.graph.len(), "{text}");
        (held.join(" "), loaded.passed_over)
    }

    #[test]
    fn order_case_accents_and_repeats_do_not_matter() {
        assert_eq!(load("EMU\r\n\r\n  Café \r\ncat\r\nCAT"), ("cat emu cafe".into(), 0));
    }

    #[test]
    fn a_title_is_not_taken_for_a_word_with_a_definition() {
        for text in [
            "My spelling list\ncat\ndog\nemu",
            "MY LIST\nCAT\nDOG\nEMU",
            "MY LIST\n\nCAT a pet\ndog a pet\nemu a bird",
            "My list\nCat\ta pet\nDog\ta pet\nEmu\ta bird",
            "word,meaning\n\"cat\",\"a pet, small\"\ndog,a pet\nemu,",
            "Word\ncat\ndog\nemu",
            "word,meaning\ncat,a pet\n,\ndog,a pet\nemu,a bird",
            "No.;Pupil;Word\n1;\"Al; Jr\";cat\n2;;dog\n3;Bo;emu",
        ] {
            assert_eq!(load(text), ("cat dog emu".into(), 1), "{text}");
        }
    }

    #[test]
    fn a_first_word_is_kept_whatever_follows_it() {
        for text in [
            "cat a pet\ndog\nemu",
            "CAT a pet\nDOG a pet\nEMU a bird",
            "Cat\ndog\nemu",
            "cat: pet\ndog: pet\nemu",
        ] {
            assert_eq!(load(text), ("cat dog emu".into(), 0), "{text}");
        }
    }

    #[test]
    fn comments_and_unplayable_words_are_counted() {
        assert_eq!(
            load("# pets\ncat\na\ndon't\n// more\nabcdefghijklmnop\ndog"),
            ("cat dog".into(), 5)
        );
    }
}
