//! Studying positions, from a file or from one's own misses. As in the review's try, the panes
//! draw the position and take the typing, and the game at hand is left as it was.

mod deck;
mod exercise;
mod misses;
mod position;

pub(crate) use deck::{Deck, Practice};
pub(crate) use exercise::Exercise;
pub(crate) use misses::{PracticeMaterial, PracticeNote};
pub(crate) use position::Study;

use super::{Base, Change, DraftChange, Intent, Lexicon, Preview, Report, Shown};
use crate::app::widgets::{Gesture, Keys, Layer, Outcome};
use crate::app::{Focus, Outbox, Pane, StoreWork};

#[derive(Debug)]
pub(crate) struct StudyScreen {
    pub(super) origin: Base,
    deck: Deck,
    /// There is none while misses are being looked for, or once they have run out.
    exercise: Option<Exercise>,
}

impl StudyScreen {
    pub(super) fn new(origin: Base, deck: Deck) -> Self {
        Self { origin, deck, exercise: None }
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        self.exercise().map_or_else(|| self.origin.shown(), Exercise::shown)
    }

    /// Whether the panes have the keys, which they do until the answer shows and while a try is typed.
    pub(super) fn is_trying(&self) -> bool {
        self.exercise()
            .is_some_and(|exercise| !exercise.shows_answer() || !exercise.shown().text().is_empty())
    }

    pub(super) fn keys(&self) -> Keys {
        let enter = self.deck.has_more().then_some("next position");
        match self.exercise {
            Some(_) => Keys::new(&[Layer::Study, Layer::List, Layer::Ranking], enter, "close"),
            None => Keys::new(&[Layer::Practice], None, "close"),
        }
    }

    /// `None` if the change is for the screen that the study was opened from.
    pub(super) fn edit(&mut self, change: &Change, focus: Focus) -> Option<Report> {
        let exercise = self.exercise.as_mut()?;
        if let Change::Reveal = change {
            exercise.reveal();
            return Some(Report::default());
        }
        let typing = exercise.shown().typing();
        exercise.attempt.edit(change, &typing, focus)
    }

    /// Takes in what has been found, and deals a position if one is wanted. True if it did.
    pub(super) fn deal(&mut self, words: &Lexicon, outbox: &mut Outbox) -> bool {
        self.deck.observe(words, outbox);
        let dealt = self.exercise.is_none().then(|| self.deck.deal()).flatten();
        let has_dealt = dealt.is_some();
        if let Some(study) = dealt {
            study.warnings.iter().for_each(|warning| outbox.warn(warning));
            self.exercise = Some(Exercise::new(study));
        }
        has_dealt
    }

    pub(super) fn observe(&mut self, words: &Lexicon, outbox: &mut Outbox) {
        if let Some(exercise) = &mut self.exercise
            && exercise.observe(words, outbox)
            && let Some(miss) = &exercise.study.miss
        {
            outbox.push(StoreWork::NotePractice(PracticeNote::Solved(miss.id)));
            self.deck.count_solved();
        }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, preview: &Preview, focus: Focus) -> Outcome {
        let (is_trying, has_more) = (self.is_trying(), self.deck.has_more());
        let Some(exercise) = &mut self.exercise else {
            let is_done = matches!(&self.deck, Deck::Practice(it) if !it.is_searching());
            return match gesture {
                Gesture::Cancel | Gesture::ClickOutside => Outcome::CLOSE,
                Gesture::Accept if is_done => Outcome::CLOSE,
                Gesture::Run(command) => Outcome::Stay(command.clone()),
                _ => Outcome::STAY,
            };
        };
        let is_empty = exercise.shown().text().is_empty();
        match (gesture, &preview.intent) {
            (Gesture::Cancel, _) if is_empty => Outcome::CLOSE,
            (Gesture::Accept, Intent::Judge(Some(tried))) => {
                exercise.try_move(tried);
                Outcome::Stay(DraftChange::Escape.into())
            }
            (Gesture::Accept, Intent::Judge(None)) if is_trying => {
                exercise.reveal();
                Outcome::STAY
            }
            (Gesture::Accept, _) if !is_trying && has_more => self.next_position(),
            (Gesture::Cycle(1), _) if is_empty && has_more && focus.pane == Pane::Word => {
                self.next_position()
            }
            (Gesture::Move(_) | Gesture::Click(_), _) if !is_trying => {
                exercise.move_cursor(gesture);
                Outcome::STAY
            }
            (Gesture::Rank, _) if !is_trying => {
                exercise.next_ranking();
                Outcome::STAY
            }
            // The list has the keys, so those that would move about the panes do nothing.
            (Gesture::Nothing | Gesture::Cycle(_) | Gesture::Accept, _) if !is_trying => {
                Outcome::STAY
            }
            _ => Outcome::Pass,
        }
    }

    fn next_position(&mut self) -> Outcome {
        self.exercise = None;
        Outcome::STAY
    }
}
