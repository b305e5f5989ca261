//! The algorithms in the picker: the built-in ones, and those that the user has loaded.

use crate::app::activity::RulesChange;
use crate::app::{Command, Context};
use crate::core::{ALGORITHMS, Algorithm};

/// Each has a digit, and the picker has to fit the smallest screen.
const MAX_LISTED: usize = 8;

#[derive(Debug)]
pub(crate) struct Algorithms(Vec<&'static Algorithm>);

impl Default for Algorithms {
    fn default() -> Self {
        Self(ALGORITHMS.iter().collect())
    }
}

impl Algorithms {
    pub(crate) fn listed(&self) -> &[&'static Algorithm] {
        &self.0
    }

    /// A file that is loaded again takes the place of its older self. In a full list the user's oldest goes.
    pub(in crate::app) fn include(&mut self, algorithm: &'static Algorithm) {
        if !self.0.contains(&algorithm) {
            self.0.retain(|it| it.source().is_none() || it.name() != algorithm.name());
            if self.0.len() == MAX_LISTED {
                self.0.remove(ALGORITHMS.len());
            }
            self.0.push(algorithm);
        }
    }
}

pub(in crate::app) fn pick_algorithm(context: Context, number: usize) -> Command {
    context
        .algorithms
        .0
        .get(number)
        .map_or(Command::NOTHING, |it| RulesChange::Algorithm(it).into())
}

pub(in crate::app) fn cycle_algorithm(context: Context, by: isize) -> Command {
    let listed = &context.algorithms.0;
    let number = listed.iter().position(|&it| it == context.activity.algorithm()).unwrap_or(0);
    pick_algorithm(context, (number + listed.len()).saturating_add_signed(by) % listed.len())
}
