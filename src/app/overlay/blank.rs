//! Asks which letter each blank stands for, and then lays the play.

use super::Outcome;
use crate::app::Command;
use crate::app::activity::{DraftChange, GameChange, Intent, Preview};
use crate::app::input::Gesture;
use crate::app::widgets::TextLine;
use crate::core::game::Move;
use crate::core::{Play, Slot, Tile};

#[derive(Debug)]
pub(crate) struct BlankPrompt {
    /// Letters that may yet become a longer tile.
    pub typed: TextLine,
    pub rejected: Option<String>,
    play: Play,
}

impl BlankPrompt {
    pub(super) fn new(preview: &Preview) -> Option<Self> {
        // A `?` over a blank that is already on the board has its letter in this form of the word.
        let typed = preview.word()?;
        Some(Self {
            typed: TextLine::default(),
            rejected: None,
            play: typed.word.play_at(typed.at).ok()?,
        })
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, preview: &Preview) -> Outcome {
        let tiles = &preview.rules.tiles;
        self.rejected = None;
        self.typed.handle(gesture);
        let text = self.typed.text().trim().to_owned();
        let is_complete = match gesture {
            Gesture::Type(_) => !tiles.begins_longer_tile(&text),
            _ => matches!(gesture, Gesture::Accept | Gesture::Paste(_)),
        };
        if text.is_empty() || !is_complete {
            return Outcome::Stay;
        }
        self.typed = TextLine::default();
        let mut unnamed =
            self.play.slots.iter_mut().filter(|slot| **slot == Slot::Tile(Tile::BLANK));
        match (tiles.spell(&text).as_deref(), unnamed.next()) {
            (Some(&[letter]), Some(slot)) => *slot = Slot::Tile(Tile::new(letter, true)),
            _ => self.rejected = Some(text),
        }
        if self.rejected.is_some() || unnamed.next().is_some() {
            return Outcome::Stay;
        }
        // The letters go into the box first, so that a warning or an undo does not ask for them again.
        let named = Command::from(DraftChange::Spell(self.play.clone()));
        Outcome::Run(match &preview.intent {
            // In a dealt game the word has yet to be judged.
            _ if !preview.held.is_empty() => named,
            Intent::NameBlanks(infractions) if infractions.is_empty() => {
                named.then(GameChange::Play(Move::Play(self.play.clone()), false))
            }
            _ => named.then(Command::Warn),
        })
    }
}
