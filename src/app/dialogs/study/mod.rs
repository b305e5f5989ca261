//! Studying positions, from a file or from one's own misses. As in the review's try, the panes
//! draw the position and take the typing, and the game at hand is left as it was.

mod deck;
mod exercise;

pub(crate) use deck::{Deck, Practice};
pub(crate) use exercise::Exercise;

use crate::app::activity::{Activity, Change, DraftChange, Intent};
use crate::app::features::{PracticeNote, WordJudge};
use crate::app::widgets::{Gesture, Layer, Outcome};
use crate::app::{Context, Effect, Focus, Notice, Outbox, Pane};

#[derive(Debug)]
pub(crate) struct StudyDialog {
    deck: Deck,
    /// There is none while misses are being looked for, or once they have run out.
    exercise: Option<Exercise>,
}

impl StudyDialog {
    pub(super) fn new(deck: Deck) -> Self {
        Self { deck, exercise: None }
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.deck
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn activity(&self) -> Option<&Activity> {
        Some(&self.exercise()?.activity)
    }

    /// Whether the panes have the keys, which they do until the answer shows and while a try is typed.
    pub(super) fn is_trying(&self) -> bool {
        self.exercise().is_some_and(|exercise| {
            !exercise.shows_answer() || !exercise.activity.text().is_empty()
        })
    }

    pub(super) fn layers(&self) -> &'static [Layer] {
        if self.exercise.is_some() { &[Layer::Study, Layer::List, Layer::Ranking] } else { &[] }
    }

    /// The hint line's word for Enter.
    pub(super) fn verb(&self) -> Option<&'static str> {
        (self.exercise.is_some() && self.deck.goes_on()).then_some("next position")
    }

    /// Gives the change back unless it is one to the position's own box or rack.
    pub(in crate::app) fn edit(
        &mut self,
        change: Change,
        focus: Focus,
    ) -> Result<Option<Notice>, Change> {
        match &mut self.exercise {
            Some(exercise) => exercise.edit(change, focus),
            None => Err(change),
        }
    }

    pub(super) fn reveal(&mut self) {
        if let Some(exercise) = &mut self.exercise {
            exercise.reveal();
            _ = exercise.edit(Change::Draft(DraftChange::Escape), Focus::default());
        }
    }

    /// Takes in the misses that have been found, and deals a position if one is wanted. True if it did.
    pub(in crate::app) fn deal(&mut self, words: &WordJudge, outbox: &mut Outbox) -> bool {
        self.deck.observe(words, outbox);
        let Some(study) = self.exercise.is_none().then(|| self.deck.deal()).flatten() else {
            return false;
        };
        study.warnings.iter().for_each(|warning| outbox.warn(warning));
        self.exercise = Some(Exercise::new(study));
        true
    }

    pub(super) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        if let Some(exercise) = &mut self.exercise
            && exercise.observe(context.words, outbox)
            && let Some(miss) = &exercise.study.miss
        {
            outbox.request(Effect::NotePractice(PracticeNote::Solved(miss.id)));
            self.deck.count_solved();
        }
    }

    pub(super) fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (is_trying, goes_on) = (self.is_trying(), self.deck.goes_on());
        let Some(exercise) = &mut self.exercise else {
            let is_done = matches!(&self.deck, Deck::Practice(it) if !it.is_searching());
            return match gesture {
                Gesture::Cancel | Gesture::ClickOutside => Outcome::CLOSE,
                Gesture::Accept if is_done => Outcome::CLOSE,
                _ => Outcome::STAY,
            };
        };
        let is_empty = context.activity.text().is_empty();
        match (gesture, &context.preview.intent) {
            (Gesture::Cancel, _) if is_empty => Outcome::CLOSE,
            (Gesture::Accept, Intent::Judge(Some(tried))) => {
                exercise.try_move(tried);
                Outcome::Stay(DraftChange::Escape.into())
            }
            (Gesture::Accept, Intent::Judge(None)) if is_trying => {
                exercise.reveal();
                Outcome::STAY
            }
            (Gesture::Accept, _) if !is_trying && goes_on => self.go_on(),
            (Gesture::Cycle(1), _) if is_empty && goes_on && context.focus.pane == Pane::Word => {
                self.go_on()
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

    fn go_on(&mut self) -> Outcome {
        self.exercise = None;
        Outcome::STAY
    }
}
