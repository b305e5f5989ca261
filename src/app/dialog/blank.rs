//! Asks which letter a blank stands for.

use crate::app::{App, Key, Reading, TextLine};
use crate::core::Tile;

#[derive(Debug, Default)]
pub(crate) struct BlankPrompt {
    /// Letters that may yet become a longer tile.
    pub typed: String,
    pub rejected: Option<String>,
}

impl App {
    pub(super) fn blank_key(&mut self, mut prompt: BlankPrompt, key: Key) -> Option<BlankPrompt> {
        let tiles = self.rules().tiles;
        match key {
            Key::Char(c) => prompt.typed.push(c),
            Key::Backspace => drop(prompt.typed.pop()),
            Key::Enter if !prompt.typed.is_empty() => {}
            _ => return Some(prompt),
        }
        if key == Key::Backspace || key != Key::Enter && tiles.begins_longer_tile(&prompt.typed) {
            return Some(BlankPrompt { rejected: None, ..prompt });
        }
        if tiles.spell(&prompt.typed).is_none_or(|letters| letters.len() != 1) {
            return Some(BlankPrompt { typed: String::new(), rejected: Some(prompt.typed) });
        }
        self.name_blank(&prompt.typed);
        None
    }

    /// Gives the first unnamed blank this letter, and goes on as Enter would.
    pub(super) fn name_blank(&mut self, text: &str) {
        let tiles = self.rules().tiles;
        let (Some(&[letter]), Reading::Word(preview)) =
            (tiles.spell(text).as_deref(), self.reading())
        else {
            return;
        };
        let Some(blank) =
            preview.word.pieces().iter().find(|piece| piece.tile() == Some(Tile::BLANK))
        else {
            return;
        };
        let named = preview.word.naming_blank(blank, letter, &tiles);
        self.entry.line = TextLine::new(&if preview.has_coordinate {
            format!("{} {named}", preview.at)
        } else {
            named
        });
        self.dialog = None;
        self.enter(false);
    }
}
