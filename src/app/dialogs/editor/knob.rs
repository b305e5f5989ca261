//! The numbers of a formula that the editor can turn.

use std::ops::RangeInclusive;

use crate::core::{Factor, Formula, LengthRule, LetterValue, PositionRule, Positions};

/// An index is that of a rule in the formula's list of such rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knob {
    Vowels,
    Consonants,
    Letter(usize),
    Every(usize),
    Times(usize),
    From(usize),
    Plus(usize),
}

impl Knob {
    /// `None` for letters that are worth what their tiles say.
    pub(crate) fn get(self, formula: &Formula) -> Option<i64> {
        let fixed =
            |value| if let LetterValue::Fixed(points) = value { Some(points) } else { None };
        match self {
            Self::Vowels => fixed(formula.vowel),
            Self::Consonants => fixed(formula.consonant),
            Self::Letter(index) => Some(formula.letters[index].value),
            Self::Every(index) => match formula.positions[index].place {
                Positions::Every { step, .. } => Some(step.into()),
                Positions::At(_) => None,
            },
            Self::Times(index) => match formula.positions[index].times {
                Factor::Times(times) => Some(times.into()),
                Factor::Place => None,
            },
            Self::From(index) => Some(formula.lengths[index].from.into()),
            Self::Plus(index) => Some(formula.lengths[index].plus),
        }
    }

    pub(super) fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::Vowels | Self::Consonants | Self::Letter(_) => Formula::VALUES,
            Self::Every(_) => Formula::EVERY,
            Self::Times(_) => Formula::TIMES,
            Self::From(_) => Formula::FROM,
            Self::Plus(_) => Formula::PLUS,
        }
    }

    /// A number outside the range is brought within it.
    pub(super) fn set(self, formula: &mut Formula, number: i64) {
        let number = number.clamp(*self.range().start(), *self.range().end());
        match self {
            Self::Vowels => formula.vowel = LetterValue::Fixed(number),
            Self::Consonants => formula.consonant = LetterValue::Fixed(number),
            Self::Letter(index) => formula.letters[index].value = number,
            Self::Every(index) => {
                if let Positions::Every { step, .. } = &mut formula.positions.to_mut()[index].place
                {
                    *step = number as u16;
                }
            }
            Self::Times(index) => {
                formula.positions.to_mut()[index].times = Factor::Times(number as u8)
            }
            Self::From(index) => formula.lengths[index].from = number as u16,
            Self::Plus(index) => formula.lengths[index].plus = number,
        }
    }

    /// The tiles' own values lie between 1 and 2, so that the first step up always shows.
    pub(super) fn turn(self, formula: &mut Formula, by: i64) {
        match (self, self.get(formula), by) {
            (Self::Vowels | Self::Consonants, Some(1), 1)
            | (Self::Vowels | Self::Consonants, Some(2), -1) => self.reset(formula),
            (_, None, _) => self.set(formula, if by > 0 { 2 } else { 1 }),
            (_, Some(number), _) => self.set(formula, number + by),
        }
    }

    /// Makes the rule count for nothing. A letter's rule goes altogether.
    pub(super) fn reset(self, formula: &mut Formula) {
        match self {
            Self::Vowels => formula.vowel = LetterValue::Tile,
            Self::Consonants => formula.consonant = LetterValue::Tile,
            Self::Letter(index) => _ = formula.letters.remove(index),
            Self::Every(index) | Self::Times(index) => Self::Times(index).set(formula, 1),
            Self::From(index) | Self::Plus(index) => Self::Plus(index).set(formula, 0),
        }
    }
}

/// The formula with an idle rule of each kind that it lacks, so that there is a knob to turn.
pub(super) fn with_idle_rules(formula: &Formula) -> Formula {
    let mut formula = formula.clone();
    let idle = |place| PositionRule { place, times: Factor::Times(1) };
    let has_room = |formula: &Formula| formula.positions.len() < Formula::MAX_POSITIONS;
    for place in [Positions::At(-1), Positions::At(0)] {
        if has_room(&formula) && formula.positions.iter().all(|rule| rule.place != place) {
            formula.positions.to_mut().insert(0, idle(place));
        }
    }
    if has_room(&formula)
        && !formula.positions.iter().any(|rule| matches!(rule.place, Positions::Every { .. }))
    {
        formula.positions.to_mut().push(idle(Positions::every(2)));
    }
    if formula.lengths.is_empty() {
        formula.lengths.push(LengthRule { from: 8, plus: 0 });
    }
    formula
}

/// An idle rule would shield letters from later rules, so it stays only if the original had it.
pub(super) fn without_idle_rules(mut formula: Formula, original: &Formula) -> Formula {
    formula
        .positions
        .to_mut()
        .retain(|rule| rule.times != Factor::Times(1) || original.positions.contains(rule));
    formula.lengths.retain(|rule| rule.plus != 0 || original.lengths.contains(rule));
    formula
}
