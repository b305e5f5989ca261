//! One clause of a rule about the whole word, such as "ends in ING".

use unicode_segmentation::UnicodeSegmentation;

use super::sentence::{Part, Phrase};
use crate::core::{Condition, Count, Patterns, ScoreChange, Shape, WordRule};

pub(crate) const NO_LETTERS: &str = "a rule is waiting for its letters";

/// It keeps the letters, the number and the count while its kind is changed, so that nothing is lost on the way.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clause {
    pub kind: Kind,
    /// Several patterns have commas or spaces between them.
    pub letters: String,
    pub number: u16,
    pub count: Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Like(Form),
    Unlike(Form),
    HasAll,
    Shape(Shape),
    AtLeast,
    AtMost,
    Exactly,
    Odd,
    Even,
    Each,
    Always,
}

/// Where in the word some letters must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Start,
    End,
    Inside,
    Whole,
    /// The letters are a pattern as it is written.
    Pattern,
}

#[rustfmt::skip]
pub(super) const KINDS: [Kind; 21] = {
    use {Form::*, Kind::{Always, AtLeast, AtMost, Each, Even, Exactly, HasAll, Like, Odd, Unlike}};
    [
        Like(Start), Like(End), Like(Inside), HasAll, Like(Whole), Like(Pattern),
        Unlike(Start), Unlike(End), Unlike(Inside), Unlike(Whole), Unlike(Pattern),
        Kind::Shape(Shape::Palindrome), Kind::Shape(Shape::SameEnds), Kind::Shape(Shape::Alphabetical),
        AtLeast, AtMost, Exactly, Odd, Even, Each, Always,
    ]
};

impl Form {
    /// What stands before and after the letters in the pattern.
    fn stars(self) -> (&'static str, &'static str) {
        match self {
            Self::Start => ("", "*"),
            Self::End => ("*", ""),
            Self::Inside => ("*", "*"),
            Self::Whole | Self::Pattern => ("", ""),
        }
    }

    /// The simplest form that all these patterns have, and their letters in it.
    fn of(patterns: &[String]) -> (Self, Vec<&str>) {
        let in_form = |form: Self| {
            let (before, after) = form.stars();
            let letters = patterns.iter().map(|pattern| {
                let letters = pattern.strip_prefix(before)?.strip_suffix(after)?;
                (!letters.is_empty() && !letters.contains(['*', '?'])).then_some(letters)
            });
            Some((form, letters.collect::<Option<_>>()?))
        };
        let simplest =
            [Self::Inside, Self::Start, Self::End, Self::Whole].into_iter().find_map(in_form);
        simplest.unwrap_or_else(|| (Self::Pattern, patterns.iter().map(String::as_str).collect()))
    }
}

impl Clause {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, letters: String::new(), number: 5, count: Count::Letters }
    }

    pub(super) fn all_of(rule: &WordRule) -> Vec<Self> {
        let fitting = |kind: fn(Form) -> Kind, patterns: &[String]| {
            let (form, letters) = Form::of(patterns);
            Self { letters: letters.join(", "), ..Self::new(kind(form)) }
        };
        let counting = |kind, count, number| Self { count, number, ..Self::new(kind) };
        let mut clauses =
            Vec::from_iter(rule.each.map(|count| Self { count, ..Self::new(Kind::Each) }));
        for condition in &rule.conditions {
            let has = |other| rule.conditions.contains(&other);
            clauses.push(match *condition {
                Condition::Like(ref patterns) => fitting(Kind::Like, patterns.texts()),
                Condition::Unlike(ref patterns) => fitting(Kind::Unlike, patterns.texts()),
                Condition::LikeAll(ref patterns) => match Form::of(patterns.texts()) {
                    (Form::Inside, letters)
                        if letters.iter().all(|it| it.graphemes(true).count() == 1) =>
                    {
                        Self { letters: letters.concat(), ..Self::new(Kind::HasAll) }
                    }
                    _ => {
                        clauses
                            .extend(patterns.texts().chunks(1).map(|one| fitting(Kind::Like, one)));
                        continue;
                    }
                },
                Condition::Shape(shape) => Self::new(Kind::Shape(shape)),
                Condition::AtLeast(count, number) if has(Condition::AtMost(count, number)) => {
                    counting(Kind::Exactly, count, number)
                }
                Condition::AtMost(count, number) if has(Condition::AtLeast(count, number)) => {
                    continue;
                }
                Condition::AtLeast(count, number) => counting(Kind::AtLeast, count, number),
                Condition::AtMost(count, number) => counting(Kind::AtMost, count, number),
                Condition::Odd(count) => Self { count, ..Self::new(Kind::Odd) },
                Condition::Even(count) => Self { count, ..Self::new(Kind::Even) },
            });
        }
        if clauses.is_empty() { vec![Self::new(Kind::Always)] } else { clauses }
    }

    /// The conditions that these clauses make together. A file has one list of each kind of pattern.
    pub(super) fn conditions(clauses: &[Self]) -> Result<Vec<Condition>, &'static str> {
        let (mut choices, mut all, mut none, mut others) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for clause in clauses {
            let (count, number) = (clause.count, clause.number);
            match clause.kind {
                Kind::Like(form) => choices.push(clause.patterns(form)?),
                Kind::Unlike(form) => none.extend(clause.patterns(form)?),
                Kind::HasAll => {
                    let letters = clause.patterns(Form::Whole)?.concat();
                    all.extend(letters.graphemes(true).map(|letter| format!("*{letter}*")));
                }
                Kind::Shape(shape) => others.push(Condition::Shape(shape)),
                Kind::AtLeast => others.push(Condition::AtLeast(count, number)),
                Kind::AtMost => others.push(Condition::AtMost(count, number)),
                Kind::Exactly => others
                    .extend([Condition::AtLeast, Condition::AtMost].map(|it| it(count, number))),
                Kind::Odd => others.push(Condition::Odd(count)),
                Kind::Even => others.push(Condition::Even(count)),
                Kind::Each | Kind::Always => {}
            }
        }
        choices.sort_by_key(|patterns| patterns.len() == 1);
        if choices.get(1).is_some_and(|patterns| patterns.len() > 1) {
            return Err("only one condition of a rule can have a choice of letters");
        }
        all.extend(choices.drain(choices.len().min(1)..).flatten());
        let kinds = [Condition::Like, Condition::LikeAll, Condition::Unlike];
        let lists = [choices.concat(), all, none];
        let lists = lists.into_iter().zip(kinds).filter(|(texts, _)| !texts.is_empty());
        // This is the order in which a file is read, so that a saved rule equals the edited one.
        let order = ["shape", "at_least", "at_most", "odd", "even"];
        others.sort_by_key(|it| (order.iter().position(|key| *key == it.slot().0), it.slot().1));
        Ok(lists.map(|(texts, condition)| condition(Patterns::new(texts))).chain(others).collect())
    }

    fn patterns(&self, form: Form) -> Result<Vec<String>, &'static str> {
        let ((before, after), mut in_brackets) = (form.stars(), false);
        let parts_patterns = |mark: char| {
            in_brackets = mark == '[' || in_brackets && mark != ']';
            !in_brackets && (mark == ',' || mark.is_whitespace())
        };
        let texts = self.letters.split(parts_patterns).filter(|text| !text.is_empty());
        let patterns = Vec::from_iter(texts.map(|text| format!("{before}{text}{after}")));
        if patterns.is_empty() { Err(NO_LETTERS) } else { Ok(patterns) }
    }

    /// `nth` is its place in its rule, and `follows_a_condition` whether an "if" came before it.
    pub(super) fn phrases(
        &self,
        nth: usize,
        follows_a_condition: bool,
        change: ScoreChange,
    ) -> Vec<Phrase> {
        let multiplies = matches!(change, ScoreChange::Times(_));
        let letters = || Phrase::part(self.letters.to_uppercase(), Part::Letters(nth));
        let number = || Phrase::part(self.number.to_string(), Part::Number(nth));
        let count = |many| Phrase::part(self.count.noun(many), Part::Count(nth));
        let (verb, rest) = match self.kind {
            Kind::Like(Form::Start) => ("starts with", vec![letters()]),
            Kind::Like(Form::End) => ("ends in", vec![letters()]),
            Kind::Like(Form::Inside) => ("has", vec![letters()]),
            Kind::Like(Form::Whole) => ("is", vec![letters()]),
            Kind::Like(Form::Pattern) => ("fits", vec![letters()]),
            Kind::Unlike(Form::Start) => ("does not start with", vec![letters()]),
            Kind::Unlike(Form::End) => ("does not end in", vec![letters()]),
            Kind::Unlike(Form::Inside) => ("has no", vec![letters()]),
            Kind::Unlike(Form::Whole) => ("is not", vec![letters()]),
            Kind::Unlike(Form::Pattern) => ("does not fit", vec![letters()]),
            Kind::HasAll => ("has all of", vec![letters()]),
            Kind::Shape(Shape::Palindrome) => ("is a palindrome", vec![]),
            Kind::Shape(Shape::SameEnds) => ("starts and ends alike", vec![]),
            Kind::Shape(Shape::Alphabetical) => ("is in alphabetical order", vec![]),
            Kind::AtLeast => ("has at least", vec![number(), count(self.number)]),
            Kind::AtMost => ("has at most", vec![number(), count(self.number)]),
            Kind::Exactly => ("has exactly", vec![number(), count(self.number)]),
            Kind::Odd => ("has an odd number of", vec![count(2)]),
            Kind::Even => ("has an even number of", vec![count(2)]),
            Kind::Each if multiplies => {
                (["Times the number of", "times the number of"][nth.min(1)], vec![count(2)])
            }
            Kind::Each => (["For each", "for each"][nth.min(1)], vec![count(1)]),
            Kind::Always => (["For any word", "for any word"][nth.min(1)], vec![]),
        };
        let lead = match nth {
            _ if !self.is_a_condition() => None,
            0 => Some("If it"),
            _ => Some(if follows_a_condition { "and" } else { "if it" }),
        };
        lead.map(Phrase::fixed)
            .into_iter()
            .chain([Phrase::part(verb, Part::Kind(nth))])
            .chain(rest)
            .collect()
    }

    pub(super) fn is_a_condition(&self) -> bool {
        ![Kind::Each, Kind::Always].contains(&self.kind)
    }
}
