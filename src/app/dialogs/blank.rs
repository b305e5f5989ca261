//! Asks which letter each blank stands for, and then lays the play.

use super::Outcome;
use crate::app::screens::{DraftChange, GameChange, Intent, Preview, typed_play};
use crate::app::widgets::{Gesture, Keys, Layer, Popup, TextLine};
use crate::app::{Command, Context};
use crate::core::game::Move;
use crate::core::{Play, Slot, Tile, Word};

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

    /// Whether the spot was our guess, and with its letters known the play makes an unlisted cross word.
    fn shows_a_bad_guess(&self, Context { shown, preview, words, .. }: Context) -> bool {
        let is_guess = shown.draft.is_some_and(|draft| !draft.is_placed())
            && preview.word().is_some_and(|typed| !typed.has_coordinate);
        let judged = preview.rules.score(&preview.board, &self.play).ok().zip(words.list());
        is_guess
            && judged.is_some_and(|(play, list)| {
                play.breakdown.words().iter().skip(1).any(|word| list.lacks(word))
            })
    }
}

impl Popup for BlankPrompt {
    fn keeps_the_panes_bright(&self) -> bool {
        true
    }

    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[Layer::Blanks, Layer::Text], None, "cancel")
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (preview, tiles) = (context.preview, &context.preview.rules.tiles);
        self.rejected = None;
        self.typed.handle(gesture);
        let text = self.typed.text().trim().to_owned();
        let is_complete = match gesture {
            Gesture::Type(_) => !tiles.begins_longer_tile(&text),
            _ => matches!(gesture, Gesture::Accept | Gesture::Paste(_)),
        };
        if text.is_empty() || !is_complete {
            return Outcome::STAY;
        }
        self.typed = TextLine::default();
        let mut unnamed =
            self.play.slots.iter_mut().filter(|slot| **slot == Slot::Tile(Tile::BLANK));
        match (tiles.spell(&text).as_deref(), unnamed.next()) {
            (Some(&[letter]), Some(slot)) => *slot = Slot::Tile(Tile::new(letter, true)),
            _ => self.rejected = Some(text),
        }
        if self.rejected.is_some() || unnamed.next().is_some() {
            return Outcome::STAY;
        }
        if self.shows_a_bad_guess(context) {
            let note = Command::say(
                "There it makes a word that is not in the list. Check the spot, then Enter.",
            );
            return Outcome::Pop(
                note.then(DraftChange::Spell(Word::typed_form(&self.play.slots, tiles))),
            );
        }
        // The letters go into the box first, so that a warning or an undo does not ask for them again.
        let named = Command::from(DraftChange::Spell(typed_play(&self.play, tiles)));
        Outcome::Pop(match &preview.intent {
            // In a dealt game the word has yet to be judged.
            _ if !preview.held.is_empty() => named,
            Intent::NameBlanks(infractions) if infractions.is_empty() => {
                named.then(GameChange::Play(Move::Play(self.play.clone()), false))
            }
            _ => named.then(Command::Warn),
        })
    }
}
