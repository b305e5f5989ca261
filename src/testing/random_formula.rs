use std::ops::RangeInclusive;

use fastrand::Rng;
use proptest::prelude::*;

use crate::core::{Face, Formula, LengthRule, LetterRule, LetterValue, PositionRule, Positions};

const FACES: [&str; 12] = ["A", "e", "Z", "cH", "q", "S", "t", "Ñ", "ı", "İ", "σ", "L·L"];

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
            true => Positions::Every(number(random, 1..=5, Formula::EVERY) as u16),
            false => Positions::At(number(random, -3..=3, Formula::AT) as i16),
        };
        let times = number(random, 0..=4, Formula::TIMES) as u8;
        formula.positions.to_mut().insert(0, PositionRule { place, times });
    }
    for _ in 0..count(random, 2, 3) {
        let from = number(random, 1..=8, Formula::FROM) as u16;
        let plus = number(random, -30..=30, Formula::PLUS);
        formula.lengths.insert(0, LengthRule { from, plus });
    }
    formula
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
