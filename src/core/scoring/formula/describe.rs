//! A formula in plain words.

use super::{Formula, LengthRule, LetterRule, LetterValue, PositionRule, Positions};
use crate::core::base::Points;

impl Formula {
    /// The rule in a few words, leaving out what is as usual.
    pub(crate) fn describe(&self) -> String {
        let mut sentences = kinds(self.vowel, self.consonant);
        sentences.extend(self.letters.iter().map(letter));
        sentences.extend(self.positions.iter().enumerate().map(position));
        sentences.extend(self.lengths.iter().map(length));
        match (sentences.is_empty(), self.awards_bingo) {
            (true, true) => "The values on the tiles.".to_owned(),
            (true, false) => "The values on the tiles, with no bingo bonus.".to_owned(),
            (false, _) => sentences.join(" "),
        }
    }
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
        Positions::Every(1) => format!("{every} letter"),
        Positions::Every(step) => format!("{every} {} letter from the first", ordinal(step.into())),
        Positions::At(0) => "The first letter".to_owned(),
        Positions::At(-1) => "The last letter".to_owned(),
        Positions::At(at @ 1..) => format!("The {} letter", ordinal(i32::from(at) + 1)),
        Positions::At(at) => format!("The {} letter from the end", ordinal(-i32::from(at))),
    };
    match rule.times {
        0 => format!("{subject} counts nothing."),
        1 => format!("{subject} counts once."),
        2 => format!("{subject} counts twice."),
        times => format!("{subject} counts {times} times."),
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

fn ordinal(number: i32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
