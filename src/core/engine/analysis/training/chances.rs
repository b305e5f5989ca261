//! Fits a curve from the lead to the chance of winning, for each size of the bag.

use rayon::prelude::*;

use super::{FIRST_SEED, quick_game};
use crate::core::engine::analysis::chances::Curve;
use crate::core::engine::analysis::{Chances, LeaveModel};
use crate::core::game::{Game, Seat};
use crate::core::lexicon::WordList;
use crate::core::scoring::Rules;

/// A curve also learns from bags that differ from its own by up to this share. Near the end each
/// tile matters, and earlier the neighbours keep chance from making the table bumpy.
const REACH: f64 = 0.15;
const NEWTON_STEPS: usize = 12;

/// The player to move, and how the game ended for them: 1, 0, or a half for a draw.
struct Sample {
    bag: usize,
    lead: f64,
    result: f64,
}

pub(super) fn train(games: usize) -> Chances {
    let rules = Rules::default();
    let list = WordList::wordnik(&rules.tiles);
    let play = |nth| quick_game(&rules, &list, LeaveModel::built_in(), 2 * FIRST_SEED + nth as u64);
    let samples: Vec<_> =
        (0..games).into_par_iter().filter_map(play).flat_map(samples_of).collect();
    let fullest = samples.iter().map(|sample| sample.bag).max().unwrap_or(0);
    Chances((0..=fullest).map(|bag| fit(&samples, bag)).collect())
}

fn samples_of(game: Game) -> Vec<Sample> {
    let (mut totals, mut samples) = ([0; 2], Vec::new());
    for (row, bag) in game.rows().iter().zip(game.bag_sizes()) {
        let (own, other) = (row.turn.seat.0, 1 - row.turn.seat.0);
        if let Some(bag) = bag.filter(|_| row.turn.act.is_move()) {
            let spread = game.total(Seat(own)) - game.total(Seat(other));
            let (lead, result) = (totals[own] - totals[other], 1 + spread.signum());
            samples.push(Sample { bag, lead: lead as f64, result: result as f64 / 2.0 });
        }
        totals[own] = row.total;
    }
    samples
}

/// Logistic regression by Newton's method, with the nearer bags counting for more.
fn fit(samples: &[Sample], bag: usize) -> Curve {
    let weight = |it: &Sample| 1.0 - it.bag.abs_diff(bag) as f64 / (REACH * bag as f64).max(1.0);
    let near = Vec::from_iter(samples.iter().filter(|sample| weight(sample) > 0.0));
    let (mut offset, mut slope) = (0.0, 0.0);
    for _ in 0..NEWTON_STEPS {
        let (mut errors, mut moments) = ([0.0; 2], [0.0; 3]);
        for sample in &near {
            let chance = 1.0 / (1.0 + f64::exp(-offset - slope * sample.lead));
            let powers =
                [1.0, sample.lead, sample.lead * sample.lead].map(|it| it * weight(sample));
            (0..2).for_each(|nth| errors[nth] += powers[nth] * (sample.result - chance));
            (0..3).for_each(|nth| moments[nth] += powers[nth] * chance * (1.0 - chance));
        }
        let determinant = moments[0] * moments[2] - moments[1] * moments[1];
        offset += (moments[2] * errors[0] - moments[1] * errors[1]) / determinant;
        slope += (moments[0] * errors[1] - moments[1] * errors[0]) / determinant;
    }
    Curve { tempo: offset / slope, scale: 1.0 / slope }
}
