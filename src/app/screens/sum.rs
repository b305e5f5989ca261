//! Points that are typed as a sum: `19+8`, or `(4+5)*3`.

use std::iter::Peekable;

use super::Obstacle;
use crate::core::Points;

/// The most points that can be typed for one line of the sheet.
pub(crate) const MAX_TYPED_POINTS: Points = 1_000_000;
const TIMES: [char; 4] = ['*', '×', 'x', 'X'];

/// Whether the text is a number, a sum, or the beginning of one. A leading minus is an exchange.
pub(super) fn is_sum(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || "+-() ".contains(c) || TIMES.contains(&c);
    text.trim_start().trim_start_matches(['+', '(', ' ']).starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_part)
}

pub(crate) fn points(text: &str) -> Result<Points, Obstacle> {
    let mut reader = Reader(text.trim().chars().peekable());
    reader.takes(&['+']);
    match reader.sum()? {
        _ if reader.0.next().is_some() => Err(Obstacle::UnfinishedSum),
        ..0 => Err(Obstacle::NegativeSum),
        points => within_limit(points),
    }
}

/// Every step is held to the limit, so none can overflow.
fn within_limit(points: Points) -> Result<Points, Obstacle> {
    if points.abs() <= MAX_TYPED_POINTS { Ok(points) } else { Err(Obstacle::TooManyPoints) }
}

/// The box's limit on its text is also the limit on how deep the brackets go.
struct Reader<'a>(Peekable<std::str::Chars<'a>>);

impl Reader<'_> {
    fn takes(&mut self, signs: &[char]) -> bool {
        while self.0.next_if_eq(&' ').is_some() {}
        self.0.next_if(|c| signs.contains(c)).is_some()
    }

    fn sum(&mut self) -> Result<Points, Obstacle> {
        let mut sum = self.product()?;
        loop {
            let sign = if self.takes(&['+']) {
                1
            } else if self.takes(&['-']) {
                -1
            } else {
                return Ok(sum);
            };
            sum = within_limit(sum + sign * self.product()?)?;
        }
    }

    fn product(&mut self) -> Result<Points, Obstacle> {
        let mut product = self.factor()?;
        while self.takes(&TIMES) {
            product = within_limit(product * self.factor()?)?;
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Points, Obstacle> {
        if self.takes(&['(']) {
            let inside = self.sum()?;
            return if self.takes(&[')']) { Ok(inside) } else { Err(Obstacle::UnfinishedSum) };
        }
        let digits = String::from_iter(std::iter::from_fn(|| self.0.next_if(char::is_ascii_digit)));
        match digits.parse() {
            Ok(number) => within_limit(number),
            Err(_) if digits.is_empty() => Err(Obstacle::UnfinishedSum),
            Err(_) => Err(Obstacle::TooManyPoints),
        }
    }
}
