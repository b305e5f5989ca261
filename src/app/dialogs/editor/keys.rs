//! What each key does in the editor.

use std::mem::take;

use super::offers::{OFFERS, Offer, rules_to_add};
use super::{
    Cell, Editor, Grid, Inner, Part, Row, Sentence, Typing, WHOLE_NUMBERS, is_number, typed_number,
};
use crate::app::history::Step;
use crate::app::key::{SAVE, UNDO};
use crate::app::screens::DraftChange;
use crate::app::widgets::{Edit, Gesture, Keys, Layer, Outcome, Popup, TextLine, round};
use crate::app::{Command, Context, Outbox};
use crate::core::{Algorithm, Patterns, TileSet};

/// Room for the longest list of patterns that a file can have.
const MAX_TEXT_CHARS: usize = Patterns::MAX_IN_A_LIST * (Patterns::MAX_CHARS + 2);

impl Popup for Editor {
    fn keeps_the_panes_bright(&self) -> bool {
        true
    }

    fn keys(&self, context: Context) -> Keys {
        use Layer::{Choice, LetterGrid, List, Text};
        let (layers, enter): (&[Layer], _) = match (&self.inner, self.row) {
            (Some(Inner::Offers(picker)), _) => {
                return Keys { escape: "back", ..picker.keys(context) };
            }
            (Some(Inner::Grid(_)), _) => {
                return Keys::new(&[LetterGrid, Layer::Editor, Text], Some("done"), "back");
            }
            (None, Row::Letters) => (&[Layer::Editor, Choice, Text], "each letter"),
            (None, Row::Sentence(_)) => (&[Layer::Sentence, Layer::Editor, Text], "next"),
            (None, Row::Add) => (&[Layer::Editor, Text, List], "add a rule"),
            (None, Row::Description) => (&[Layer::Editor, Text], "next"),
            (None, Row::Name) => (&[Layer::Editor, Text], "save"),
        };
        Keys::new(layers, Some(enter), "cancel")
    }

    fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        self.look_for_words(context, outbox);
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (before, typing, was_warned) =
            (self.draft.clone(), take(&mut self.typing), take(&mut self.is_warned));
        // The keys of one number or one text are undone together.
        let is_typed = matches!(gesture, Gesture::Type(_) | Gesture::Edit(_));
        let continues_a_change = take(&mut self.is_mid_change) && is_typed;
        let outcome = match gesture {
            Gesture::Save => Outcome::Stay(self.save(context)),
            Gesture::Run(command) => Outcome::Stay(command.clone()),
            // The digits of a fraction would otherwise become the whole number.
            Gesture::Type(key) if typing.is_a_fraction_with(key) => {
                self.typing = Typing::Fraction;
                Outcome::Stay(Command::warn(WHOLE_NUMBERS))
            }
            Gesture::Accept if self.row == Row::Name && self.inner.is_none() => {
                Outcome::Stay(self.save(context))
            }
            Gesture::Undo | Gesture::Redo => {
                let (step, verb) = match gesture {
                    Gesture::Undo => (self.history.undo(&mut self.draft, |_| None), "undo"),
                    _ => (self.history.redo(&mut self.draft), "redo"),
                };
                let nothing = Command::say(format!("There is nothing to {verb}."));
                self.check_draft();
                return Outcome::Stay(step.map_or(nothing, |_| Command::NOTHING));
            }
            _ if self.inner.is_some() => self.handle_inner(gesture, &context.preview.rules.tiles),
            Gesture::Cancel if self.is_changed() && !was_warned => {
                self.is_warned = true;
                Outcome::Stay(Command::warn(format!(
                    "Press Esc again to throw your changes away, or {SAVE} to save them."
                )))
            }
            Gesture::Cancel => Outcome::CLOSE,
            _ => self.handle_in_list(gesture, typing, &context.preview.rules.tiles),
        };
        if self.draft != before {
            if !continues_a_change {
                self.history.record(Step::Named(String::new()), before);
            }
            self.is_mid_change = is_typed;
            self.check_draft();
        }
        outcome
    }

    fn guards_its_changes(&self) -> bool {
        true
    }
}

impl Editor {
    fn check_draft(&mut self) {
        self.problem = self.draft.formula().map(|formula| self.formula = formula).err();
        if !self.rows().contains(&self.row) {
            self.row = Row::Add;
        }
    }

    fn handle_inner(&mut self, gesture: &Gesture, tiles: &TileSet) -> Outcome {
        match (&mut self.inner, gesture) {
            (_, Gesture::Cancel | Gesture::ClickOutside)
            | (Some(Inner::Grid(_)), Gesture::Accept) => self.inner = None,
            (Some(Inner::Offers(picker)), _) => match picker.choose(gesture) {
                Ok(index) => self.take_offer(OFFERS[index].2, tiles),
                Err(outcome) => return outcome,
            },
            (Some(Inner::Grid(grid)), _) => {
                return warn_of_error(grid.handle(gesture, &mut self.draft.values, tiles));
            }
            (None, _) => {}
        }
        Outcome::STAY
    }

    fn take_offer(&mut self, offer: Offer, tiles: &TileSet) {
        self.inner = None;
        let text = match offer {
            Offer::Rule(keys) => format!("rules = [{{ {keys} }}]"),
            Offer::Line(line) => line.to_owned(),
            Offer::Letters(preset) => {
                (self.draft.values, self.row) = (preset.values(tiles), Row::Letters);
                return;
            }
            Offer::Grid(cell) => {
                (self.inner, self.row) = (Some(Inner::Grid(Grid::at(cell))), Row::Letters);
                return;
            }
            Offer::Description => {
                self.description.get_or_insert_with(TextLine::default);
                self.row = Row::Description;
                return;
            }
        };
        let Some(new) =
            Algorithm::from_toml(&text).ok().and_then(|it| Sentence::all_of(it.formula()).pop())
        else {
            return;
        };
        let sentences = &mut self.draft.sentences;
        let existing = sentences.iter().position(|it| new.is_single() && it.stage() == new.stage());
        let index = existing.unwrap_or_else(|| {
            let index = sentences.partition_point(|it| it.stage() <= new.stage());
            sentences.insert(index, new);
            index
        });
        // The cursor starts on what people most often want to change.
        let parts = sentences[index].parts();
        let typed =
            parts.iter().position(|part| matches!(part, Part::Letters(_) | Part::Number(_)));
        (self.row, self.part) =
            (Row::Sentence(index), typed.unwrap_or(parts.len().saturating_sub(1)));
    }

    fn handle_in_list(&mut self, gesture: &Gesture, typing: Typing, tiles: &TileSet) -> Outcome {
        let (spots, rows) = (self.spots(), self.rows());
        let spot = spots.iter().position(|&it| it == (self.row, self.chosen_part())).unwrap_or(0);
        match (gesture, self.row) {
            (&Gesture::Move(by), row) => {
                let place = rows.iter().position(|&it| it == row).unwrap_or(0);
                let next = rows[round(place, by, rows.len())];
                // On a rule's name, a word that was typed to try the rule would rename it.
                let first =
                    spots.iter().find(|&&(row, part)| row == next && part != Some(Part::Name));
                self.go_to(first.copied().unwrap_or((next, None)));
            }
            (&Gesture::Step(by), _) => self.go_to(spots[round(spot, by, spots.len())]),
            (&Gesture::Click(index), _) if let Some(&(row, part)) = spots.get(index) => {
                self.go_to((row, part));
                match row {
                    Row::Letters | Row::Add => {
                        return self.handle_in_list(&Gesture::Accept, typing, tiles);
                    }
                    Row::Sentence(_) if index == spot => {
                        return self.handle_in_list(&Gesture::Cycle(1), typing, tiles);
                    }
                    Row::Sentence(_) | Row::Description | Row::Name => {}
                }
            }
            (Gesture::Accept, Row::Letters) => {
                self.inner = Some(Inner::Grid(Grid::at(Cell::Tile(0))))
            }
            (Gesture::Accept, Row::Add) => self.inner = Some(Inner::Offers(rules_to_add().into())),
            (Gesture::Accept, Row::Sentence(_)) => {
                let mut later = spots[spot + 1..]
                    .iter()
                    .filter(|&&(row, part)| row == self.row && part != Some(Part::Operator));
                self.go_to(later.next().copied().unwrap_or((Row::Add, None)));
            }
            (Gesture::Accept, Row::Description) => self.row = Row::Name,
            (_, Row::Name) => {
                // Typing replaces the name that is shown, but an arrow or Backspace is meant to edit it.
                if self.name.is_empty()
                    && self.path.is_some()
                    && matches!(gesture, Gesture::Edit(_))
                    && typing != Typing::Text
                {
                    self.name = TextLine::new(&self.default_name);
                }
                self.typing = Typing::Text;
                return self.name.handle(gesture).unwrap_or(Outcome::STAY);
            }
            (_, Row::Description) => {
                return self
                    .description
                    .as_mut()
                    .and_then(|line| line.handle(gesture))
                    .unwrap_or(Outcome::STAY);
            }
            (&Gesture::Cycle(by), Row::Letters) => {
                self.draft.values.cycle(by, &mut self.own_values, tiles)
            }
            (Gesture::Type(_) | Gesture::Paste(_) | Gesture::Edit(_), _)
                if typing == Typing::Word && !starts_a_number(gesture) =>
            {
                self.typing = Typing::Word;
                return Outcome::Pass;
            }
            (_, Row::Sentence(index))
                if let Some(outcome) = self.handle_in_sentence(index, gesture, typing, tiles) =>
            {
                return outcome;
            }
            (Gesture::Type(text), _) if is_number(text) || text == " " => {}
            // Letters begin a new word in the box, so that a rule can be tried while it is made.
            (Gesture::Type(text) | Gesture::Paste(text), _) => {
                self.typing = Typing::Word;
                return Outcome::Stay(DraftChange::Fill(text.clone()).into());
            }
            (Gesture::Edit(_), _) => {
                self.typing = Typing::Word;
                return Outcome::Pass;
            }
            _ => {}
        }
        Outcome::STAY
    }

    fn go_to(&mut self, (row, part): (Row, Option<Part>)) {
        let parts = self.sentence_at(row).map(Sentence::parts).unwrap_or_default();
        (self.row, self.part) = (row, parts.iter().position(|&it| Some(it) == part).unwrap_or(0));
    }

    /// `None` if the gesture is not for the sentence.
    fn handle_in_sentence(
        &mut self,
        index: usize,
        gesture: &Gesture,
        typing: Typing,
        tiles: &TileSet,
    ) -> Option<Outcome> {
        let example = self.example().flatten().map(|word| tiles.lower(&word.text(tiles)));
        let (row, chosen) = (self.row, self.chosen_part());
        let (sentences, part) = (&mut self.draft.sentences, chosen.unwrap_or(Part::Amount));
        let sentence = sentences.get_mut(index)?;
        let is_on_the_change = [Part::Operator, Part::Amount].contains(&part);
        let part = match (part, gesture) {
            // A new condition takes the first letters that are typed.
            (Part::Kind(nth), Gesture::Type(_))
                if sentence.parts().contains(&Part::Letters(nth))
                    && sentence
                        .text_mut(Part::Letters(nth))
                        .is_some_and(|text| text.is_empty()) =>
            {
                Part::Letters(nth)
            }
            _ => part,
        };
        let mut next = Some(part);
        match gesture {
            &Gesture::Cycle(by) => sentence.cycle(part, by),
            Gesture::And => next = sentence.add_condition().or(next),
            Gesture::Annotate => next = sentence.add_name().or(next),
            Gesture::Remove if sentence.remove(part) => next = None,
            Gesture::Remove => {
                sentences.remove(index);
                self.part = 0;
                return Some(Outcome::Stay(Command::say(format!(
                    "The rule is removed. {UNDO} brings it back."
                ))));
            }
            &Gesture::Reorder(by) => {
                let (stage, other) = (sentence.stage(), index.wrapping_add_signed(by));
                if sentences.get(other).is_none_or(|it| it.stage() != stage) {
                    return Some(Outcome::Stay(Command::say(
                        "It cannot move further. A rule only swaps with others of its own kind.",
                    )));
                }
                sentences.swap(index, other);
                self.row = Row::Sentence(other);
                return Some(Outcome::STAY);
            }
            Gesture::Type(text) if text == " " && typing != Typing::Text => {
                return Some(Outcome::Stay(
                    example.map_or(Command::NOTHING, |word| DraftChange::Fill(word).into()),
                ));
            }
            Gesture::Type(text) | Gesture::Paste(text)
                if (part == Part::Name || !is_number(text) && text != "+")
                    && let Some(own) = sentence.text_mut(part) =>
            {
                let mut line = TextLine::with_limit(
                    if typing == Typing::Text { own } else { "" },
                    MAX_TEXT_CHARS,
                );
                let warning = line.insert(text);
                (*own, self.typing) = (line.text().to_owned(), Typing::Text);
                self.go_to((row, next));
                return Some(Outcome::Stay(warning.map_or(Command::NOTHING, Command::Say)));
            }
            Gesture::Edit(edit) if let Some(own) = sentence.text_mut(part) => {
                let mut line = TextLine::with_limit(own, MAX_TEXT_CHARS);
                line.edit(*edit);
                *own = line.text().to_owned();
                self.typing = Typing::Text;
            }
            Gesture::Type(sign)
                if ["+", "*", "×"].contains(&&**sign)
                    || is_on_the_change && sign.eq_ignore_ascii_case("x") =>
            {
                sentence.set_operator(sign != "+");
                self.typing = Typing::Number(String::new());
                next = Some(Part::Amount);
            }
            // A number goes to the amount, unless the chosen part is a number itself.
            Gesture::Type(key) if is_number(key) => {
                let part = if sentence.number(part).is_some() { part } else { Part::Amount };
                if part == Part::Amount && key == "-" && !matches!(typing, Typing::Number(_)) {
                    sentence.set_operator(false);
                }
                let mut so_far =
                    if let Typing::Number(so_far) = typing { so_far } else { String::new() };
                let typed = typed_number(&mut so_far, key, sentence.number(part)?.1);
                typed.iter().flatten().for_each(|&number| sentence.set_number(part, number));
                self.typing = Typing::Number(so_far);
                self.go_to((row, Some(part)));
                return Some(warn_of_error(typed.map(drop)));
            }
            Gesture::Edit(Edit::DeletePrevChar)
                if let Some((number, _)) = sentence.number(part) =>
            {
                sentence.set_number(part, number / 10);
                self.typing = Typing::Number(if number / 10 == 0 {
                    String::new()
                } else {
                    (number / 10).to_string()
                });
            }
            _ => return None,
        }
        self.go_to((row, next));
        Some(Outcome::STAY)
    }
}

/// A digit is never part of a word that is being tried.
fn starts_a_number(gesture: &Gesture) -> bool {
    matches!(gesture, Gesture::Type(text) if is_number(text) || ["+", "*"].contains(&&**text))
}

fn warn_of_error(result: Result<(), String>) -> Outcome {
    Outcome::Stay(result.err().map_or(Command::NOTHING, Command::warn))
}
