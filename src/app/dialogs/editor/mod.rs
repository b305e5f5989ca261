//! The algorithm editor. It takes the picker's place, and the panes score by its formula.

mod clause;
mod keys;
mod letters;
mod offers;
mod sentence;
mod word_search;

use std::ops::RangeInclusive;
use std::path::PathBuf;

pub(crate) use clause::NO_LETTERS;
use letters::Values;
pub(crate) use letters::{COLUMNS, Cell, Grid};
pub(super) use offers::starting_points;
pub(crate) use sentence::{Part, Phrase, Sentence};
use word_search::WordQuery;

use crate::app::features::{AlgorithmCommand, AlgorithmSave, UnsavedAlgorithm};
use crate::app::history::History;
use crate::app::screens::Preview;
use crate::app::widgets::{Picker, TextLine};
use crate::app::{Command, Context, Outbox, QueryJob, sentence};
use crate::core::{Algorithm, Formula, FoundWord, Piece, with_description};

const DEFAULT_NAME: &str = "My rule";
const WHOLE_NUMBERS: &str = "Only whole numbers work here.";

#[derive(Debug)]
pub(crate) struct Editor {
    original: &'static Algorithm,
    /// The original's file, if that is what is being changed.
    pub path: Option<PathBuf>,
    pub draft: Draft,
    history: History<Draft>,
    /// The letter values that the user set, while they try the ready-made ones.
    own_values: Option<Values>,
    /// The last valid draft. The panes score by it, and it is stored for the next launch.
    formula: Formula,
    /// Why the current draft is not valid.
    pub problem: Option<String>,
    pub name: TextLine,
    /// What an empty name means.
    pub default_name: String,
    pub description: Option<TextLine>,
    pub row: Row,
    /// The place of the chosen part among those of its sentence.
    part: usize,
    typing: Typing,
    pub inner: Option<Inner>,
    /// It stays until the next one comes, so that it does not blink at each change.
    pub top_word: Option<FoundWord>,
    top_job: QueryJob<WordQuery>,
    example_job: QueryJob<WordQuery>,
    /// The last key was an Esc that drew a warning, which another overrides.
    is_warned: bool,
    /// The last key was typed into a number or a text, so the next one belongs to the same undo step.
    is_mid_change: bool,
}

/// All that undo restores.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub values: Values,
    /// In the order in which they apply.
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Letters,
    Sentence(usize),
    Add,
    Description,
    Name,
}

/// What has the keys in place of the list of sentences.
#[derive(Debug)]
pub(crate) enum Inner {
    Offers(Box<Picker>),
    Grid(Grid),
}

/// What the user is in the middle of typing. The first key of a number or a text replaces the old one.
#[derive(Debug, Default, PartialEq)]
enum Typing {
    #[default]
    Nothing,
    Number(String),
    /// The part of a number after its decimal point, which is refused.
    Fraction,
    Text,
    /// A word in the box, to try the rules on.
    Word,
}

impl Typing {
    fn is_a_fraction_with(&self, key: &str) -> bool {
        match self {
            Self::Number(_) => [".", ",", "/"].contains(&key),
            Self::Fraction => is_number(key),
            Self::Nothing | Self::Text | Self::Word => false,
        }
    }
}

impl Draft {
    fn of(formula: &Formula) -> Self {
        let Formula { vowel, consonant, letters, .. } = formula.clone();
        Self { values: Values { vowel, consonant, letters }, sentences: Sentence::all_of(formula) }
    }

    fn formula(&self) -> Result<Formula, String> {
        let mut formula = self.values.formula();
        self.sentences.iter().try_for_each(|sentence| sentence.add_to(&mut formula))?;
        formula.check().map(|()| formula)
    }
}

impl Editor {
    pub(super) fn on_a_copy(original: &'static Algorithm, context: Context) -> Self {
        let is_example = offers::examples().any(|example| example == original);
        Self {
            original,
            path: None,
            draft: Draft::of(original.formula()),
            history: History::default(),
            own_values: None,
            formula: original.formula().clone(),
            problem: None,
            name: TextLine::default(),
            default_name: context.algorithms.unused_name(if is_example {
                original.name()
            } else {
                DEFAULT_NAME
            }),
            description: None,
            row: Row::Add,
            part: 0,
            typing: Typing::Nothing,
            inner: None,
            top_word: None,
            top_job: QueryJob::default(),
            example_job: QueryJob::default(),
            is_warned: false,
            is_mid_change: false,
        }
    }

    /// An algorithm that has no file in the folder can only be copied.
    pub(super) fn on_the_file(context: Context) -> Self {
        let original = context.shown.algorithm;
        let copy = Self::on_a_copy(original, context);
        let Some(path) = context.algorithms.path_of(original) else { return copy };
        Self {
            path: Some(path.to_owned()),
            default_name: original.name().to_owned(),
            description: original.own_description().map(|text| TextLine::new(&text)),
            ..copy
        }
    }

    /// If the file has gone since, the changes become a new algorithm.
    pub(super) fn resumed(
        UnsavedAlgorithm { name, text, path, original }: UnsavedAlgorithm,
        context: Context,
    ) -> Self {
        let changed = Algorithm::parse(&text, DEFAULT_NAME).unwrap_or(context.shown.algorithm);
        let copy = Self {
            original: context.shown.algorithm,
            name: TextLine::new(&name),
            description: changed.own_description().map(|text| TextLine::new(&text)),
            row: Row::Name,
            ..Self::on_a_copy(changed, context)
        };
        let Some(saved) = path.as_deref().and_then(|path| context.algorithms.at(path)) else {
            return copy;
        };
        let original =
            original.and_then(|text| Algorithm::parse(&text, saved.name()).ok()).unwrap_or(saved);
        // Unsaved changes that say nothing of the description leave the file its own.
        let description = copy
            .description
            .clone()
            .or(original.own_description().map(|text| TextLine::new(&text)));
        Self { original, path, default_name: saved.name().into(), description, ..copy }
    }

    pub(in crate::app) fn unsaved(&self) -> Option<UnsavedAlgorithm> {
        self.is_changed().then(|| {
            let bare = self.formula.to_file(DEFAULT_NAME, None);
            let described = with_description(&bare, self.chosen_description());
            UnsavedAlgorithm {
                name: self.chosen_name().to_owned(),
                text: if Algorithm::is_valid(&described) { described } else { bare },
                path: self.path.clone(),
                original: self.text_of_the_file().map(str::to_owned),
            }
        })
    }

    /// What the file that is being changed held when the editor opened.
    fn text_of_the_file(&self) -> Option<&'static str> {
        self.path.as_ref().and(self.original.source())
    }

    pub(crate) fn formula(&self) -> Formula {
        self.formula.clone()
    }

    pub(crate) fn title(&self) -> String {
        if self.path.is_some() || !self.name.is_empty() || self.default_name == self.original.name()
        {
            self.chosen_name().to_owned()
        } else if self.original == Algorithm::scrabble() {
            "New algorithm".to_owned()
        } else {
            format!("Copy of {}", self.original.name())
        }
    }

    pub(crate) fn rows(&self) -> Vec<Row> {
        let sentences = (0..self.draft.sentences.len()).map(Row::Sentence);
        let description = self.description.as_ref().map(|_| Row::Description);
        [Row::Letters]
            .into_iter()
            .chain(sentences)
            .chain([Row::Add])
            .chain(description)
            .chain([Row::Name])
            .collect()
    }

    /// Every place that can be chosen, in reading order. A click carries a place in this list.
    pub(crate) fn spots(&self) -> Vec<(Row, Option<Part>)> {
        let of_row = |row| match self
            .sentence_at(row)
            .map(Sentence::parts)
            .filter(|parts| !parts.is_empty())
        {
            Some(parts) => parts.into_iter().map(|part| (row, Some(part))).collect(),
            None => vec![(row, None)],
        };
        self.rows().into_iter().flat_map(of_row).collect()
    }

    pub(crate) fn sentence_at(&self, row: Row) -> Option<&Sentence> {
        if let Row::Sentence(index) = row { self.draft.sentences.get(index) } else { None }
    }

    pub(crate) fn chosen_part(&self) -> Option<Part> {
        let parts = self.sentence_at(self.row)?.parts();
        parts.get(self.part).or(parts.last()).copied()
    }

    /// Whether the word in the box meets the row's rule.
    pub(crate) fn is_met(&self, row: Row, preview: &Preview) -> bool {
        let pieces = preview.word().into_iter().flat_map(|typed| typed.word.pieces());
        let word = Vec::from_iter(pieces.filter_map(Piece::tile));
        let condition = self.sentence_at(row).and_then(Sentence::as_condition);
        let counts = self.problem.is_none() || row != self.row;
        counts && condition.is_some_and(|rule| rule.is_met_by(&preview.rules.tiles, &word))
    }

    /// A word that meets the chosen rule, while the one in the box does not. The inner `None` means that the list has none.
    pub(crate) fn example(&self) -> Option<Option<&FoundWord>> {
        self.example_job.latest().map(Option::as_ref)
    }

    /// Whether Space would put the example in the box, and not be typed.
    pub(crate) fn takes_space(&self) -> bool {
        self.typing != Typing::Word
            && !matches!(self.chosen_part(), Some(Part::Letters(_) | Part::Name) if self.typing == Typing::Text)
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.top_job.is_running()
    }

    fn look_for_words(&mut self, context: Context, outbox: &mut Outbox) {
        self.top_job.ask(WordQuery::top_word(context), outbox);
        self.top_word = self.top_job.take().unwrap_or(self.top_word.take());
        let unmet = self
            .sentence_at(self.row)
            .filter(|_| self.problem.is_none() && !self.is_met(self.row, context.preview));
        let query = unmet
            .and_then(Sentence::as_condition)
            .and_then(|rule| WordQuery::example(context, rule));
        self.example_job.ask(query, outbox);
    }

    fn is_changed(&self) -> bool {
        let description =
            self.path.as_ref().and_then(|_| self.original.own_description()).unwrap_or_default();
        self.draft != Draft::of(self.original.formula())
            || self.chosen_name() != self.default_name
            || self.chosen_description() != description
    }

    fn chosen_name(&self) -> &str {
        Some(self.name.text().trim()).filter(|name| !name.is_empty()).unwrap_or(&self.default_name)
    }

    fn chosen_description(&self) -> &str {
        self.description.as_ref().map_or("", |line| line.text().trim())
    }

    fn save(&mut self, context: Context) -> Command {
        if let Some(problem) = &self.problem {
            return Command::warn(sentence(format_args!("it cannot be saved yet: {problem}")));
        }
        let name = self.chosen_name().to_owned();
        let text = with_description(
            &self.formula.to_file(&name, self.text_of_the_file()),
            self.chosen_description(),
        );
        let is_other = |other: &&Algorithm| {
            self.path.is_none() || context.algorithms.path_of(other) != self.path.as_deref()
        };
        // The commands take "all" to mean every algorithm.
        if context.algorithms.named(&name).filter(is_other).is_some()
            || name.eq_ignore_ascii_case("all")
        {
            (self.row, self.inner) = (Row::Name, None);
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

fn is_number(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == '-')
}

/// Adds a key to the number that is being typed, and gives the number once there is one. A minus starts afresh.
fn typed_number(
    so_far: &mut String,
    key: &str,
    range: RangeInclusive<i64>,
) -> Result<Option<i64>, String> {
    let text = if key == "-" { key.to_owned() } else { format!("{so_far}{key}") };
    let number = text.parse().ok().filter(|number| range.contains(number));
    if number.is_none() && (text != "-" || *range.start() >= 0) {
        return Err(format!("That must be from {} to {}.", range.start(), range.end()));
    }
    *so_far = text;
    Ok(number)
}
