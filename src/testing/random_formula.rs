use std::ops::RangeInclusive;

use fastrand::Rng;
use proptest::prelude::*;

use crate::core::{
    Condition, Count, Face, Factor, Formula, LengthRule, LetterRule, LetterValue, Patterns,
    PositionRule, Positions, ScoreChange, Shape, WordRule,
};

const FACES: [&str; 12] = ["A", "e", "Z", "cH", "q", "S", "t", "Ñ", "ı", "İ", "σ", "L·L"];
const PATTERN_PARTS: [&str; 10] = ["a", "E", "z", "ch", "T", "?", "?", "[AEIOU]", "[ZST]", "[CH]"];

/// A formula that a file can hold. Each kind of rule is often absent, so that the fast paths
/// which need it to be absent are tried too.
pub(crate) fn any_formula() -> impl Strategy<Value = Formula> {
    any::<u64>().prop_map(|seed| random_formula(&mut Rng::with_seed(seed)))
}

fn random_formula(random: &mut Rng) -> Formula {
    let mut kind = || match random.bool() {
        true => LetterValue::Tile,
        false => LetterValue::Fixed(number(random, -5..=9, Formula::VALUES)),
    };
    let (vowel, consonant) = (kind(), kind());
    let mut formula =
        Formula { vowel, consonant, awards_bingo: random.bool(), ..Formula::SCRABBLE };
    let letters = count(random, 2, 6);
    for face in random.choose_multiple(FACES, letters) {
        let value = number(random, -20..=20, Formula::VALUES);
        let rule = LetterRule { face: Face::new(face).unwrap(), value };
        formula.letters.insert(random.usize(..4).min(formula.letters.len()), rule);
    }
    for _ in 0..count(random, 3, 3) {
        let place = match random.bool() {
            true => Positions::Every {
                step: number(random, 1..=5, Formula::EVERY) as u16,
                from: number(random, -2..=3, Formula::EVERY_FROM).max(0) as u16,
            },
            false => Positions::At(number(random, -3..=3, Formula::AT) as i16),
        };
        let times = match random.u8(..5) {
            0 => Factor::Place,
            _ => Factor::Times(number(random, 0..=4, Formula::TIMES) as u8),
        };
        formula.positions.to_mut().insert(0, PositionRule { place, times });
    }
    for _ in 0..count(random, 2, 3) {
        let from = number(random, 1..=8, Formula::FROM) as u16;
        let plus = number(random, -30..=30, Formula::PLUS);
        formula.lengths.insert(0, LengthRule { from, plus });
    }
    if random.u8(..5) == 0 {
        formula.repeats = number(random, -2..=3, Formula::REPEATS);
    }
    for _ in 0..count(random, 2, 5) {
        formula.rules.push(random_rule(random).into());
    }
    while formula.check().is_err_and(|cause| cause.starts_with("the rules multiply")) {
        formula.rules.pop();
    }
    formula
}

fn random_rule(random: &mut Rng) -> WordRule {
    let any_count = |random: &mut Rng| random.choice(Count::ALL).unwrap();
    let limit = |random: &mut Rng| number(random, 0..=4, WordRule::COUNTS) as u16;
    let mut all = vec![
        Condition::Like(random_patterns(random)),
        Condition::LikeAll(random_patterns(random)),
        Condition::Unlike(random_patterns(random)),
        Condition::Shape(random.choice(Shape::ALL).unwrap()),
        Condition::AtLeast(Count::Letters, limit(random)),
        Condition::AtLeast(*random.choice(&Count::ALL[1..]).unwrap(), limit(random)),
        Condition::AtMost(any_count(random), limit(random)),
        Condition::Odd(any_count(random)),
        Condition::Even(any_count(random)),
    ];
    all.retain(|_| random.u8(..6) == 0);
    WordRule {
        name: random.bool().then(|| format!("It's \"{}\"", random.u8(..3))),
        each: (random.u8(..3) == 0).then(|| any_count(random)),
        change: match random.bool() {
            true => ScoreChange::Plus(number(random, -30..=30, WordRule::PLUS)),
            false => ScoreChange::Times(number(random, -2..=5, WordRule::TIMES)),
        },
        conditions: all,
    }
}

fn random_patterns(random: &mut Rng) -> Patterns {
    Patterns::new((0..random.usize(1..=3)).map(|_| {
        let [before, after] = [(); 2].map(|()| if random.u8(..4) == 0 { "" } else { "*" });
        let parts = (0..random.usize(1..=2)).map(|_| random.choice(PATTERN_PARTS).unwrap());
        format!("{before}{}{after}", String::from_iter(parts))
    }))
}

/// Up to `most` in one case of `odds`, and otherwise none.
fn count(random: &mut Rng, odds: u8, most: usize) -> usize {
    if random.u8(..odds) == 0 { random.usize(1..=most) } else { 0 }
}

fn number(random: &mut Rng, usual: RangeInclusive<i64>, limits: RangeInclusive<i64>) -> i64 {
    match random.u8(..24) {
        0 => *limits.start(),
        1 => *limits.end(),
        _ => random.i64(usual),
    }
}
