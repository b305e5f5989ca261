//! The algorithm editor. It takes the picker's place, and the panes score by its formula.

mod knob;
mod top_word;

use std::mem::{Discriminant, discriminant, take};
use std::path::PathBuf;

pub(crate) use knob::Knob;
use knob::{with_idle_rules, without_idle_rules};
use top_word::TopWordQuery;

use crate::app::features::{AlgorithmCommand, AlgorithmSave, UnsavedAlgorithm};
use crate::app::screens::DraftChange;
use crate::app::widgets::{Edit, Gesture, Layer, Outcome, TextLine};
use crate::app::widgets::{Keys, Popup};
use crate::app::{Command, Context, Outbox, QueryJob, sentence};
use crate::core::{Algorithm, Face, Formula, FoundWord, LetterRule, Positions, Tile};

const DEFAULT_NAME: &str = "My rule";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorRow {
    /// Which algorithm a new one is a copy of.
    Original,
    Number(Knob),
    NewLetter,
    Bingo,
    Name,
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub original: &'static Algorithm,
    /// The original's file, if that is what is being changed.
    pub path: Option<PathBuf>,
    /// With the idle rules that give it a row of each kind.
    pub draft: Formula,
    pub name: TextLine,
    /// What an empty name means.
    pub default_name: String,
    pub row: EditorRow,
    /// The number or the tile that is being typed in this row.
    pub typed: String,
    /// It stays until the next one comes, so that it does not blink at each change.
    pub top_word: Option<FoundWord>,
    job: QueryJob<TopWordQuery>,
    /// The last key drew a warning, which the same key again overrides.
    warned: Option<Discriminant<Gesture>>,
    is_typing_a_word: bool,
}

impl Editor {
    pub(super) fn on_a_copy(context: Context) -> Self {
        let original = context.shown.algorithm;
        Self {
            original,
            path: None,
            draft: with_idle_rules(original.formula()),
            name: TextLine::default(),
            default_name: context.algorithms.unused_name(DEFAULT_NAME),
            row: EditorRow::Number(Knob::Vowels),
            typed: String::new(),
            top_word: None,
            job: QueryJob::default(),
            warned: None,
            is_typing_a_word: false,
        }
    }

    /// An algorithm that has no file in the folder can only be copied.
    pub(super) fn on_the_file(context: Context) -> Self {
        let copy = Self::on_a_copy(context);
        let Some(path) = context.algorithms.path_of(copy.original) else { return copy };
        let name = copy.original.name();
        Self {
            path: Some(path.to_owned()),
            name: TextLine::new(name),
            default_name: name.to_owned(),
            ..copy
        }
    }

    /// If the file has gone since, the changes become a new algorithm.
    pub(super) fn resumed(
        UnsavedAlgorithm { name, text, path, original }: UnsavedAlgorithm,
        context: Context,
    ) -> Self {
        let copy = Self::on_a_copy(context);
        let formula = Algorithm::parse(&text, DEFAULT_NAME).unwrap_or(copy.original).formula();
        let copy = Self { draft: with_idle_rules(formula), name: TextLine::new(&name), ..copy };
        let Some(saved) = path.as_deref().and_then(|path| context.algorithms.at(path)) else {
            return copy;
        };
        let original = original.and_then(|text| Algorithm::parse(&text, saved.name()).ok());
        Self {
            original: original.unwrap_or(saved),
            path,
            default_name: saved.name().into(),
            ..copy
        }
    }

    pub(in crate::app) fn unsaved(&self) -> Option<UnsavedAlgorithm> {
        self.is_changed().then(|| UnsavedAlgorithm {
            name: self.chosen_name().to_owned(),
            text: self.formula().to_file(DEFAULT_NAME, None),
            path: self.path.clone(),
            original: self.text_of_the_file().map(str::to_owned),
        })
    }

    /// What the file that is being changed held when the editor opened.
    fn text_of_the_file(&self) -> Option<&'static str> {
        self.path.as_ref().and(self.original.source())
    }

    pub(crate) fn formula(&self) -> Formula {
        without_idle_rules(self.draft.clone(), self.original.formula())
    }

    pub(crate) fn rows(&self) -> Vec<EditorRow> {
        let number = EditorRow::Number;
        let mut rows = Vec::from_iter(self.path.is_none().then_some(EditorRow::Original));
        rows.extend([Knob::Vowels, Knob::Consonants].map(number));
        rows.extend((0..self.draft.letters.len()).map(Knob::Letter).map(number));
        rows.push(EditorRow::NewLetter);
        let mut positions = Vec::from_iter(self.draft.positions.iter().enumerate());
        positions.sort_by_key(|(_, rule)| {
            [Positions::At(0), Positions::At(-1)].map(|place| rule.place != place)
        });
        for (index, rule) in positions {
            rows.extend(
                matches!(rule.place, Positions::Every { .. }).then_some(number(Knob::Every(index))),
            );
            rows.push(number(Knob::Times(index)));
        }
        rows.extend(
            (0..self.draft.lengths.len())
                .flat_map(|index| [Knob::From(index), Knob::Plus(index)])
                .map(number),
        );
        rows.extend([EditorRow::Bingo, EditorRow::Name]);
        rows
    }

    pub(crate) fn row_index(&self) -> usize {
        self.rows().iter().position(|&row| row == self.row).unwrap_or(0)
    }

    /// What this gesture would throw away, unless it is given twice.
    fn loss(&self, gesture: &Gesture) -> Option<&'static str> {
        match gesture {
            Gesture::Cancel if self.is_changed() => {
                Some("That key again throws your changes away. Enter saves them.")
            }
            Gesture::Cycle(_)
                if self.row == EditorRow::Original
                    && self.formula() != *self.original.formula() =>
            {
                Some("That key again starts afresh, without your changes.")
            }
            _ => None,
        }
    }

    /// A new algorithm is offered a name before it is saved.
    fn wants_a_name(&self) -> bool {
        self.path.is_none() && self.row != EditorRow::Name
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.job.is_running()
    }

    fn is_changed(&self) -> bool {
        self.formula() != *self.original.formula() || self.chosen_name() != self.default_name
    }

    fn chosen_name(&self) -> &str {
        Some(self.name.text().trim()).filter(|name| !name.is_empty()).unwrap_or(&self.default_name)
    }

    fn go_to(&mut self, index: usize) {
        self.row = self.rows().get(index).copied().unwrap_or(self.row);
    }

    fn turn(&mut self, row: EditorRow, by: isize, context: Context) {
        match row {
            EditorRow::Number(knob) => knob.turn(&mut self.draft, by as i64),
            EditorRow::Bingo => self.draft.awards_bingo = !self.draft.awards_bingo,
            EditorRow::Original => {
                let listed = context.algorithms.listed();
                let place = context.algorithms.number_of(self.original);
                self.original =
                    listed[(place + listed.len()).saturating_add_signed(by) % listed.len()];
                self.draft = with_idle_rules(self.original.formula());
            }
            EditorRow::NewLetter | EditorRow::Name => {}
        }
    }

    fn type_number(&mut self, knob: Knob, so_far: String, added: &str) -> Outcome {
        let (range, text) = (knob.range(), format!("{so_far}{added}"));
        match text.parse() {
            Ok(number) if range.contains(&number) => knob.set(&mut self.draft, number),
            _ if text.is_empty() || text == "-" && *range.start() < 0 => {}
            _ => {
                let (least, most) = range.into_inner();
                self.typed = so_far;
                return Outcome::Stay(Command::warn(format!(
                    "That must be from {least} to {most}."
                )));
            }
        }
        self.typed = text;
        Outcome::STAY
    }

    /// Goes to the tile's own row, which starts on what the tile is worth so far.
    fn add_letter(&mut self, text: &str, context: Context) -> Outcome {
        let tiles = &context.preview.rules.tiles;
        let Some(&[letter]) = tiles.spell(text).as_deref() else {
            return Outcome::Stay(Command::warn(format!(
                "'{text}' is not a letter of the {} tiles.",
                tiles.name()
            )));
        };
        let (tile, count) = (Tile::Letter(letter), self.draft.letters.len());
        let face = Face::new(tiles.face(tile));
        let existing = self
            .draft
            .letters
            .iter()
            .position(|rule| face.is_some_and(|face| rule.face.is_same_letter(&face)));
        let value = self.draft.value(tiles, tile);
        let add = || {
            let face = face.filter(|_| count < Formula::MAX_LETTERS)?;
            self.draft.letters.push(LetterRule { face, value });
            Some(count)
        };
        match existing.or_else(add) {
            Some(index) => self.row = EditorRow::Number(Knob::Letter(index)),
            None => {
                return Outcome::Stay(Command::warn("The algorithm has no room for that letter."));
            }
        }
        Outcome::STAY
    }

    fn save(&mut self, context: Context) -> Command {
        let name = self.chosen_name().to_owned();
        let text = self.formula().to_file(&name, self.text_of_the_file());
        let is_other = |other: &&Algorithm| {
            self.path.is_none() || context.algorithms.path_of(other) != self.path.as_deref()
        };
        // The commands take "all" to mean every algorithm.
        if context.algorithms.named(&name).filter(is_other).is_some()
            || name.eq_ignore_ascii_case("all")
        {
            self.row = EditorRow::Name;
            return Command::warn(format!("The name '{name}' is taken."));
        }
        match Algorithm::parse(&text, &name) {
            Ok(_) => {
                let (replacing, expected) =
                    (self.path.clone(), self.text_of_the_file().map(str::to_owned));
                AlgorithmCommand::Save(AlgorithmSave { name, text, replacing, expected }).into()
            }
            Err(error) => Command::warn(sentence(error)),
        }
    }
}

impl Popup for Editor {
    fn is_about_the_panes(&self) -> bool {
        true
    }

    fn keys(&self, _: Context) -> Keys {
        let layers: &[Layer] = match self.row {
            EditorRow::Name => &[Layer::Form, Layer::Text],
            _ => &[Layer::Form, Layer::Editor, Layer::Text],
        };
        Keys::new(layers, Some(if self.wants_a_name() { "name it" } else { "save" }), "cancel")
    }

    fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        self.job.ask(TopWordQuery::new(context), outbox);
        self.top_word = self.job.take().unwrap_or(self.top_word.take());
    }

    fn handle(&mut self, gesture: &Gesture, context: Context) -> Outcome {
        let (typed, was_typing_a_word) = (take(&mut self.typed), take(&mut self.is_typing_a_word));
        let is_repeated = self.warned.take() == Some(discriminant(gesture));
        if let Some(loss) = self.loss(gesture).filter(|_| !is_repeated) {
            self.warned = Some(discriminant(gesture));
            return Outcome::Stay(Command::warn(loss));
        }
        let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
        match (gesture, self.row) {
            (Gesture::Cancel, _) => return Outcome::CLOSE,
            (&Gesture::Move(by), _) => {
                let count = self.rows().len();
                self.go_to((self.row_index() + count).saturating_add_signed(by.signum()) % count);
            }
            (&Gesture::Click(index), _) => self.go_to(index),
            (Gesture::Accept, EditorRow::NewLetter) if !typed.is_empty() => {
                return self.add_letter(&typed, context);
            }
            (Gesture::Accept, _) if self.wants_a_name() => self.row = EditorRow::Name,
            (Gesture::Accept, _) => return Outcome::Stay(self.save(context)),
            (_, EditorRow::Name) => return self.name.handle(gesture).unwrap_or(Outcome::STAY),
            (&Gesture::Cycle(by), row) => self.turn(row, by, context),
            (Gesture::Remove, EditorRow::Number(knob)) => {
                let index = self.row_index();
                knob.reset(&mut self.draft);
                self.go_to(index);
            }
            (Gesture::Type(text), EditorRow::NewLetter) if !is_number(text) => {
                let face = typed + text;
                if !context.preview.rules.tiles.begins_longer_tile(&face) {
                    return self.add_letter(&face, context);
                }
                self.typed = face;
            }
            (Gesture::Type(_), EditorRow::NewLetter) if !typed.is_empty() => {
                self.add_letter(&typed, context);
                return self.handle(gesture, context);
            }
            (Gesture::Type(text), EditorRow::Number(knob)) if is_number(text) => {
                return self.type_number(
                    knob,
                    if text == "-" { String::new() } else { typed },
                    text,
                );
            }
            (Gesture::Edit(Edit::DeletePrevChar), EditorRow::Number(knob)) if !typed.is_empty() => {
                return self.type_number(knob, typed[..typed.len() - 1].to_owned(), "");
            }
            (Gesture::Edit(Edit::DeletePrevChar), _) if !typed.is_empty() => {}
            (Gesture::Type(text), _) if is_number(text) => {}
            // Letters begin a new word in the box, so that a rule can be tried while it is made.
            (Gesture::Type(text) | Gesture::Paste(text), _) if !was_typing_a_word => {
                self.is_typing_a_word = true;
                return Outcome::Stay(DraftChange::Fill(text.clone()).into());
            }
            (Gesture::Type(_) | Gesture::Paste(_) | Gesture::Edit(_), _) => {
                self.is_typing_a_word = true;
                return Outcome::Pass;
            }
            _ => {}
        }
        Outcome::STAY
    }

    fn guards_its_changes(&self) -> bool {
        true
    }
}
