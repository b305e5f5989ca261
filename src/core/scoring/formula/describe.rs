//! A formula in plain words.

use super::{
    Condition, Count, Factor, Formula, LengthRule, LetterRule, LetterValue, Patterns, PositionRule,
    Positions, ScoreChange, Shape, WordRule,
};
use crate::core::base::Points;

/// Of a longer list of patterns, only the first few are named.
const MAX_PATTERNS_NAMED: usize = 4;
const MAX_LETTERS_FIRST: usize = 4;

impl Formula {
    /// The rule in a few words, leaving out what is as usual.
    pub(crate) fn describe(&self) -> String {
        let mut sentences = kinds(self.vowel, self.consonant);
        // A whole alphabet of values would push the rules out of sight, so a long list goes last.
        let (few, many) = if self.letters.len() <= MAX_LETTERS_FIRST {
            (&self.letters[..], &[][..])
        } else {
            (&[][..], &self.letters[..])
        };
        sentences.extend(few.iter().map(letter));
        sentences.extend(self.positions.iter().enumerate().map(position));
        sentences.extend((self.repeats != 1).then(|| counts("A repeated letter", self.repeats)));
        sentences.extend(self.lengths.iter().map(length));
        sentences.extend(self.rules.iter().map(|rule| rule.describe() + "."));
        sentences.extend(many.iter().map(letter));
        match (sentences.is_empty(), self.awards_bingo) {
            (true, true) => "The values on the tiles.".to_owned(),
            (true, false) => "The values on the tiles, with no bingo bonus.".to_owned(),
            (false, _) => sentences.join(" "),
        }
    }
}

impl WordRule {
    /// Its own name, or else the rule in words.
    pub(crate) fn title(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.describe())
    }

    /// Such as `+5 for each double letter`, or `×2 if it has Q and has no U`.
    pub(crate) fn describe(&self) -> String {
        let change = match (self.change, self.each) {
            (change, None) => change.describe(),
            (ScoreChange::Plus(_), Some(count)) => {
                format!("{} for each {}", self.change.describe(), count.noun(1))
            }
            (ScoreChange::Times(1), Some(count)) => format!("× the number of {}", count.noun(2)),
            (ScoreChange::Times(_), Some(count)) => {
                format!("{} × the number of {}", self.change.describe(), count.noun(2))
            }
        };
        let conditions = Vec::from_iter(self.conditions.iter().map(Condition::describe));
        match (conditions.is_empty(), self.each) {
            (true, None) => format!("{change} for any word"),
            (true, Some(_)) => change,
            (false, _) => format!("{change} if it {}", listed(&conditions, "and")),
        }
    }
}

impl ScoreChange {
    /// Such as `+5`, `−5` or `×2`.
    pub(crate) fn describe(self) -> String {
        match self {
            Self::Plus(points) => format!("{points:+}").replace('-', "−"),
            Self::Times(factor) => format!("×{}", as_factor(factor)),
        }
    }
}

impl Condition {
    /// What follows "if it", such as `ends in ING` or `is a palindrome`.
    pub(crate) fn describe(&self) -> String {
        match *self {
            Self::Like(ref patterns) => fitting(patterns, true),
            Self::LikeAll(ref patterns) => {
                let each =
                    patterns.texts().iter().map(|text| fitting(&Patterns::new([text]), true));
                listed(&Vec::from_iter(each), "and")
            }
            Self::Unlike(ref patterns) => fitting(patterns, false),
            Self::Shape(Shape::Palindrome) => "is a palindrome".to_owned(),
            Self::Shape(Shape::Alphabetical) => "is in alphabetical order".to_owned(),
            Self::Shape(Shape::SameEnds) => "starts and ends with the same letter".to_owned(),
            Self::AtLeast(count, least) => format!("has at least {least} {}", count.noun(least)),
            Self::AtMost(count, 0) => format!("has no {}", count.noun(0)),
            Self::AtMost(count, most) => format!("has at most {most} {}", count.noun(most)),
            Self::Odd(count) => format!("has an odd number of {}", count.noun(2)),
            Self::Even(count) => format!("has an even number of {}", count.noun(2)),
        }
    }
}

impl Count {
    /// What this many of them are called.
    pub(crate) fn noun(self, many: u16) -> String {
        let (noun, after) = match self {
            Self::Letters => ("letter", ""),
            Self::Vowels => ("vowel", ""),
            Self::Consonants => ("consonant", ""),
            Self::Doubles => ("double letter", ""),
            Self::Different => ("different letter", ""),
            Self::Repeated => ("repeated letter", ""),
            Self::Mirrored => ("mirrored letter", ""),
            Self::VowelGroups => ("vowel group", ""),
            Self::Run => ("letter", " in its longest alphabetical run"),
        };
        format!("{noun}{}{after}", if many == 1 { "" } else { "s" })
    }
}

/// Patterns that all have their stars in the same places are said without them.
fn fitting(patterns: &Patterns, must_fit: bool) -> String {
    const FORMS: [(&str, &str, &str, &str); 4] = [
        ("*", "*", "has", "has no"),
        ("*", "", "ends in", "does not end in"),
        ("", "*", "starts with", "does not start with"),
        ("", "", "is", "is not"),
    ];
    let in_form = |(before, after, does, does_not): (&str, &str, _, _)| {
        let letters = |text: &String| {
            let letters = text.strip_prefix(before)?.strip_suffix(after)?;
            (!letters.is_empty() && !letters.contains(['*', '?'])).then(|| letters.to_uppercase())
        };
        Some((does, does_not, patterns.texts().iter().map(letters).collect::<Option<_>>()?))
    };
    let whole = || patterns.texts().iter().map(|text| text.to_uppercase()).collect();
    let (does, does_not, mut named): (_, _, Vec<String>) =
        FORMS.into_iter().find_map(in_form).unwrap_or_else(|| ("fits", "does not fit", whole()));
    if named.len() > MAX_PATTERNS_NAMED {
        let others = named.split_off(MAX_PATTERNS_NAMED - 1).len();
        named.push(format!("{others} others"));
    }
    format!("{} {}", if must_fit { does } else { does_not }, listed(&named, "or"))
}

fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

/// A negative factor takes brackets, so that its sign is not read as a subtraction.
pub(in crate::core) fn as_factor(factor: Points) -> String {
    if factor < 0 { format!("({})", signed(factor)) } else { factor.to_string() }
}

fn kinds(vowel: LetterValue, consonant: LetterValue) -> Vec<String> {
    let sentence = |(subject, value)| match value {
        LetterValue::Tile => None,
        LetterValue::Fixed(points) => Some(format!("{subject} {}.", signed(points))),
    };
    if vowel == consonant {
        return Vec::from_iter(sentence(("Each letter is", vowel)));
    }
    [("Vowels are", vowel), ("Consonants are", consonant)]
        .into_iter()
        .filter_map(sentence)
        .collect()
}

fn letter(rule: &LetterRule) -> String {
    format!("{} is {}.", rule.face.as_str(), signed(rule.value))
}

fn position((nth, rule): (usize, &PositionRule)) -> String {
    // The first rule that matches wins, and a later one of this kind may share letters with it.
    let every = if nth == 0 { "Every" } else { "Otherwise every" };
    let subject = match rule.place {
        Positions::Every { step, from } => {
            let start = if from == 0 { "first".to_owned() } else { ordinal(i32::from(from) + 1) };
            match (step, from) {
                (1, 0) => format!("{every} letter"),
                (1, _) => format!("{every} letter from the {start}"),
                _ => format!("{every} {} letter from the {start}", ordinal(step.into())),
            }
        }
        Positions::At(0) => "The first letter".to_owned(),
        Positions::At(-1) => "The last letter".to_owned(),
        Positions::At(at @ 1..) => format!("The {} letter", ordinal(i32::from(at) + 1)),
        Positions::At(at) => format!("The {} letter from the end", ordinal(-i32::from(at))),
    };
    match rule.times {
        Factor::Times(times) => counts(&subject, times.into()),
        Factor::Place => format!("{subject} is multiplied by its place in the word."),
    }
}

fn counts(subject: &str, times: Points) -> String {
    match times {
        -1 => format!("{subject} counts against the word."),
        0 => format!("{subject} counts nothing."),
        1 => format!("{subject} counts once."),
        2 => format!("{subject} counts twice."),
        times => format!("{subject} counts {} times.", signed(times)),
    }
}

fn length(rule: &LengthRule) -> String {
    let change = if rule.plus < 0 { "less" } else { "more" };
    match rule.from {
        1 => format!("{} {change} for any word.", rule.plus.abs()),
        from => format!("{} {change} for {from} letters.", rule.plus.abs()),
    }
}

fn signed(points: Points) -> String {
    points.to_string().replace('-', "−")
}

pub(crate) fn ordinal(number: i32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
