//! One rule of an algorithm as a sentence, with parts that can be changed.

use std::ops::RangeInclusive;

use super::clause::{Clause, Form, KINDS, Kind};
use crate::app::widgets::round;
use crate::core::{
    Condition, Count, Factor, Formula, LengthRule, Points, PositionRule, Positions, RACK_SIZE,
    ScoreChange, WordRule, ordinal,
};

/// No rule of a file has more conditions than this.
const MAX_CLAUSES: usize = 40;

/// The variants are in the order in which they apply to a word.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sentence {
    Position(PositionRule),
    Repeats(Points),
    Length(LengthRule),
    Word(WordSentence),
    Bingo,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordSentence {
    name: Option<String>,
    clauses: Vec<Clause>,
    change: ScoreChange,
}

/// A number is the place of a clause in its rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Name,
    Kind(usize),
    Letters(usize),
    Number(usize),
    Count(usize),
    /// Which letter, every how many letters, or from what length.
    Place,
    /// The first letter of every so many.
    Start,
    /// Whether the rule adds or multiplies.
    Operator,
    Amount,
}

pub(crate) struct Phrase {
    pub text: String,
    pub part: Option<Part>,
}

impl Phrase {
    pub(super) fn fixed(text: impl Into<String>) -> Self {
        Self { text: text.into(), part: None }
    }

    pub(super) fn part(text: impl Into<String>, part: Part) -> Self {
        Self { text: text.into(), part: Some(part) }
    }
}

impl Sentence {
    pub(super) fn all_of(formula: &Formula) -> Vec<Self> {
        let of_the_word = |rule: &WordRule| WordSentence {
            name: rule.name.clone(),
            clauses: Clause::all_of(rule),
            change: rule.change,
        };
        (formula.positions.iter().copied().map(Self::Position))
            .chain((formula.repeats != 1).then_some(Self::Repeats(formula.repeats)))
            .chain(formula.lengths.iter().copied().map(Self::Length))
            .chain(formula.rules.iter().map(|rule| Self::Word(of_the_word(rule))))
            .chain(formula.awards_bingo.then_some(Self::Bingo))
            .collect()
    }

    /// The error says why the sentence makes no rule yet.
    pub(super) fn add_to(&self, formula: &mut Formula) -> Result<(), &'static str> {
        match self {
            Self::Position(rule) => formula.positions.to_mut().push(*rule),
            Self::Repeats(times) => formula.repeats = *times,
            Self::Length(rule) => formula.lengths.push(*rule),
            Self::Word(sentence) => formula.rules.push(sentence.rule()?.into()),
            Self::Bingo => formula.awards_bingo = true,
        }
        Ok(())
    }

    /// When it applies. Only sentences of one stage can change places.
    pub(super) fn stage(&self) -> usize {
        match self {
            Self::Position(_) => 0,
            Self::Repeats(_) => 1,
            Self::Length(_) => 2,
            Self::Word(_) => 3,
            Self::Bingo => 4,
        }
    }

    /// Whether an algorithm has at most one of its kind.
    pub(super) fn is_single(&self) -> bool {
        match self {
            Self::Repeats(_) | Self::Bingo => true,
            Self::Position(_) | Self::Length(_) | Self::Word(_) => false,
        }
    }

    /// A rule that is met by exactly the words whose score this sentence changes.
    pub(super) fn as_condition(&self) -> Option<WordRule> {
        let at_least = |letters| vec![Condition::AtLeast(Count::Letters, letters)];
        let conditions = match *self {
            Self::Position(PositionRule { place: Positions::At(at), .. }) => {
                at_least(at.unsigned_abs() + u16::from(at >= 0))
            }
            Self::Position(PositionRule { place: Positions::Every { from, .. }, .. }) => {
                at_least(from + 1)
            }
            Self::Repeats(_) => vec![Condition::AtLeast(Count::Repeated, 1)],
            Self::Length(rule) => at_least(rule.from),
            Self::Word(ref sentence) => {
                let WordRule { each, mut conditions, change, .. } = sentence.rule().ok()?;
                // A count of 0 adds nothing, but it does multiply.
                let each = each.filter(|_| matches!(change, ScoreChange::Plus(_)));
                conditions.extend(each.map(|count| Condition::AtLeast(count, 1)));
                conditions
            }
            Self::Bingo => [Condition::AtLeast, Condition::AtMost]
                .map(|it| it(Count::Letters, RACK_SIZE as u16))
                .into(),
        };
        Some(WordRule { name: None, each: None, change: ScoreChange::Plus(1), conditions })
    }

    pub(crate) fn phrases(&self) -> Vec<Phrase> {
        let (fixed, part) =
            (|text: &str| Phrase::fixed(text), |text: String, part| Phrase::part(text, part));
        let amount = |change: ScoreChange| part(change.describe(), Part::Amount);
        match *self {
            Self::Position(PositionRule { place, times }) => {
                let mut phrases = match place {
                    Positions::At(at) => {
                        let which = match i32::from(at) {
                            0 => "first".to_owned(),
                            -1 => "last".to_owned(),
                            at @ 1.. => ordinal(at + 1),
                            at => format!("{}-last", ordinal(-at)),
                        };
                        vec![fixed("The"), part(which, Part::Place), fixed("letter")]
                    }
                    Positions::Every { step, from } => {
                        let which =
                            if step == 1 { "single".to_owned() } else { ordinal(step.into()) };
                        let start = part(ordinal(i32::from(from) + 1), Part::Start);
                        vec![
                            fixed("Every"),
                            part(which, Part::Place),
                            fixed("letter from the"),
                            start,
                        ]
                    }
                };
                let times = match times {
                    Factor::Times(times) => amount(ScoreChange::Times(times.into())),
                    Factor::Place => part("× its place".to_owned(), Part::Amount),
                };
                phrases.extend([fixed("counts"), times]);
                phrases
            }
            Self::Repeats(times) => {
                vec![fixed("A repeated letter counts"), amount(ScoreChange::Times(times))]
            }
            Self::Length(LengthRule { from, plus }) => {
                vec![
                    fixed("From"),
                    part(from.to_string(), Part::Place),
                    fixed("letters"),
                    amount(ScoreChange::Plus(plus)),
                ]
            }
            Self::Word(ref sentence) => sentence.phrases(),
            Self::Bingo => vec![fixed("Bingo bonus for 7 tiles")],
        }
    }

    pub(super) fn parts(&self) -> Vec<Part> {
        self.phrases().into_iter().filter_map(|phrase| phrase.part).collect()
    }

    /// The part's number as people count, and the range that it may have.
    pub(super) fn number(&self, part: Part) -> Option<(i64, RangeInclusive<i64>)> {
        let from_one = |range: RangeInclusive<i64>| {
            range.start() + i64::from(*range.start() >= 0)..=range.end() + 1
        };
        Some(match (self, part) {
            (Self::Position(rule), Part::Amount) => match rule.times {
                Factor::Times(times) => (times.into(), Formula::TIMES),
                Factor::Place => (-1, Formula::TIMES),
            },
            (Self::Position(rule), _) => match rule.place {
                Positions::At(at) => (i64::from(at) + i64::from(at >= 0), from_one(Formula::AT)),
                Positions::Every { step, .. } if part == Part::Place => {
                    (step.into(), Formula::EVERY)
                }
                Positions::Every { from, .. } => {
                    (i64::from(from) + 1, from_one(Formula::EVERY_FROM))
                }
            },
            (Self::Repeats(times), _) => (*times, Formula::REPEATS),
            (Self::Length(rule), Part::Amount) => (rule.plus, Formula::PLUS),
            (Self::Length(rule), _) => (rule.from.into(), Formula::FROM),
            (Self::Word(sentence), Part::Amount) => match sentence.change {
                ScoreChange::Plus(points) => (points, WordRule::PLUS),
                ScoreChange::Times(factor) => (factor, WordRule::TIMES),
            },
            (Self::Word(sentence), Part::Number(nth)) => {
                (sentence.clauses.get(nth)?.number.into(), WordRule::COUNTS)
            }
            (Self::Word(_) | Self::Bingo, _) => return None,
        })
    }

    /// A number outside the part's range is brought within it.
    pub(super) fn set_number(&mut self, part: Part, number: i64) {
        let Some((_, range)) = self.number(part) else { return };
        let number = number.clamp(*range.start(), *range.end());
        match (self, part) {
            (Self::Position(rule), Part::Amount) => rule.times = Factor::Times(number as u8),
            (Self::Position(rule), _) => match &mut rule.place {
                Positions::At(at) => *at = (number - i64::from(number > 0)) as i16,
                Positions::Every { step, .. } if part == Part::Place => *step = number as u16,
                Positions::Every { from, .. } => *from = number as u16 - 1,
            },
            (Self::Repeats(times), _) => *times = number,
            (Self::Length(rule), Part::Amount) => rule.plus = number,
            (Self::Length(rule), _) => rule.from = number as u16,
            (Self::Word(sentence), Part::Number(nth)) => {
                sentence.clauses[nth].number = number as u16
            }
            (
                Self::Word(WordSentence {
                    change: ScoreChange::Plus(it) | ScoreChange::Times(it),
                    ..
                }),
                _,
            ) => *it = number,
            (Self::Bingo, _) => {}
        }
    }

    /// Goes to the part's next or previous choice.
    pub(super) fn cycle(&mut self, part: Part, by: isize) {
        let number = self.number(part).map(|(number, _)| number + by as i64);
        match (&mut *self, part, number) {
            (Self::Position(rule), Part::Amount, Some(..0)) => rule.times = Factor::Place,
            // There is no letter 0 between the last and the first.
            (
                Self::Position(PositionRule { place: Positions::At(_), .. }),
                Part::Place,
                Some(0),
            ) => self.set_number(part, by as i64),
            (_, _, Some(number)) => self.set_number(part, number),
            (Self::Word(sentence), Part::Operator, _) => {
                let multiplies = matches!(sentence.change, ScoreChange::Times(_));
                self.set_operator(!multiplies);
            }
            (Self::Word(sentence), Part::Kind(nth), _) => sentence.cycle_kind(nth, by),
            (Self::Word(sentence), Part::Count(nth), _) => {
                let count = &mut sentence.clauses[nth].count;
                *count = next_of(&Count::ALL, *count, by);
            }
            _ => {}
        }
    }

    pub(super) fn set_operator(&mut self, multiplies: bool) {
        if let (Some((number, _)), Self::Word(sentence)) = (self.number(Part::Amount), &mut *self) {
            // "Double it for a double letter" must not multiply every other word by a count of 0.
            let counted = sentence.clauses.iter_mut().find(|clause| clause.kind == Kind::Each);
            if let (Some(clause), true, ScoreChange::Plus(_)) =
                (counted, multiplies, sentence.change)
            {
                (clause.kind, clause.number) = (Kind::AtLeast, 1);
            }
            sentence.change =
                if multiplies { ScoreChange::Times(number) } else { ScoreChange::Plus(number) };
            self.set_number(Part::Amount, number);
        }
    }

    /// The text of a part that is typed.
    pub(super) fn text_mut(&mut self, part: Part) -> Option<&mut String> {
        match (self, part) {
            (Self::Word(sentence), Part::Name) => sentence.name.as_mut(),
            (Self::Word(sentence), Part::Letters(nth)) => {
                Some(&mut sentence.clauses.get_mut(nth)?.letters)
            }
            _ => None,
        }
    }

    /// Gives the new part, if the sentence can have one.
    pub(super) fn add_condition(&mut self) -> Option<Part> {
        let Self::Word(WordSentence { clauses, .. }) = self else { return None };
        clauses.retain(|clause| clause.kind != Kind::Always);
        (clauses.len() < MAX_CLAUSES).then(|| {
            clauses.push(Clause::new(Kind::Like(Form::Inside)));
            Part::Kind(clauses.len() - 1)
        })
    }

    pub(super) fn add_name(&mut self) -> Option<Part> {
        let Self::Word(sentence) = self else { return None };
        sentence.name.get_or_insert_default();
        Some(Part::Name)
    }

    /// Removes the name or the clause of this part. False if only the whole sentence could go.
    pub(super) fn remove(&mut self, part: Part) -> bool {
        let Self::Word(sentence) = self else { return false };
        match part {
            Part::Name => sentence.name = None,
            Part::Kind(nth) | Part::Letters(nth) | Part::Number(nth) | Part::Count(nth)
                if sentence.clauses.len() > 1 =>
            {
                sentence.clauses.remove(nth);
            }
            Part::Kind(_) | Part::Letters(_) | Part::Number(_) | Part::Count(_) => return false,
            Part::Place | Part::Start | Part::Operator | Part::Amount => return false,
        }
        true
    }
}

impl WordSentence {
    fn rule(&self) -> Result<WordRule, &'static str> {
        Ok(WordRule {
            name: self
                .name
                .as_deref()
                .map(str::trim)
                .filter(|name| !name.is_empty())
                .map(String::from),
            each: self
                .clauses
                .iter()
                .find(|clause| clause.kind == Kind::Each)
                .map(|clause| clause.count),
            change: self.change,
            conditions: Clause::conditions(&self.clauses)?,
        })
    }

    fn phrases(&self) -> Vec<Phrase> {
        let mut phrases =
            Vec::from_iter(self.name.iter().map(|name| Phrase::part(name, Part::Name)));
        for (nth, clause) in self.clauses.iter().enumerate() {
            let follows_a_condition =
                self.clauses[..nth].last().is_some_and(Clause::is_a_condition);
            phrases.extend(clause.phrases(nth, follows_a_condition, self.change));
        }
        let change = self.change.describe();
        let (operator, amount) = change.split_at(change.ceil_char_boundary(1));
        phrases
            .extend([Phrase::part(operator, Part::Operator), Phrase::part(amount, Part::Amount)]);
        phrases
    }

    /// A rule counts one thing at most, and "any word" says nothing beside another clause.
    fn cycle_kind(&mut self, nth: usize, by: isize) {
        let own = self.clauses[nth].kind;
        let is_open = |kind: &Kind| match kind {
            _ if *kind == own => true,
            Kind::Each => self.clauses.iter().all(|clause| clause.kind != Kind::Each),
            kind => *kind != Kind::Always || self.clauses.len() == 1,
        };
        self.clauses[nth].kind =
            next_of(&Vec::from_iter(KINDS.into_iter().filter(is_open)), own, by);
    }
}

fn next_of<T: Copy + PartialEq>(all: &[T], now: T, by: isize) -> T {
    let place = all.iter().position(|it| *it == now).unwrap_or(0);
    all[round(place, by, all.len())]
}
