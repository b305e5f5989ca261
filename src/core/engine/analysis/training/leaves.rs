//! Learns the leave model from self-play; docs/strategy.md describes the method.

use rayon::prelude::*;

use super::{FIRST_SEED, quick_game};
use crate::core::engine::analysis::LeaveModel;
use crate::core::engine::analysis::leave_model::{FEATURES, Features, PAIRS};
use crate::core::lexicon::WordList;
use crate::core::scoring::Rules;
use crate::core::tiles::Parts;

/// How hard a weight is pulled to zero. Most pairs are rare, and should count only with good evidence.
const RIDGE: f64 = 10.0;
const RIDGE_FOR_PAIRS: f64 = 200.0;
/// Each fit looks one turn further ahead, and a leave is forgotten within a few turns.
const FITS: usize = 12;
const SWEEPS_A_FIT: usize = 300;
/// The weight after the model's own is the score of an average turn.
const AVERAGE_TURN: usize = FEATURES;

/// A leave, and the score and the leave of the same player's next turn.
struct Sample {
    features: Vec<usize>,
    next_score: f64,
    next_features: Vec<usize>,
}

pub(super) fn train(rounds: u64, games: usize) -> LeaveModel {
    let (rules, mut samples) = (Rules::default(), Vec::new());
    let (list, mut model) = (WordList::wordnik(&rules.tiles), LeaveModel(vec![0.0; FEATURES]));
    for round in 0..rounds {
        let seed = |game| FIRST_SEED + round * games as u64 + game as u64;
        let play = |game| samples_of(&rules, &list, &model, seed(game));
        let played: Vec<_> = (0..games).into_par_iter().map(play).collect();
        // The first round is played with no values at all, so later rounds do without it.
        samples.drain(..if round == 1 { samples.len() } else { 0 });
        samples.extend(played.into_iter().flatten().flatten());
        model = fit(&samples);
    }
    model
}

fn samples_of(
    rules: &Rules,
    list: &WordList,
    model: &LeaveModel,
    seed: u64,
) -> Option<Vec<Sample>> {
    let game = quick_game(rules, list, model, seed)?;
    let with_a_bag = game.rows().iter().zip(game.bag_sizes()).filter(|(_, bag)| *bag != Some(0));
    let mut turns = Vec::new();
    for (row, _) in with_a_bag.filter(|(row, _)| row.turn.act.is_move()) {
        let leave = Parts::new(&row.turn.rack.as_ref()?.without(&row.tiles_spent()));
        let mut features = Vec::new();
        Features::of(&rules.tiles, leave.tiles())?.each_in(leave.whole(), |it| features.push(it));
        turns.push((row.points() as f64, features));
    }
    let sample = |three: &[(f64, Vec<usize>)]| Sample {
        features: [&three[0].1[..], &[AVERAGE_TURN]].concat(),
        next_score: three[2].0,
        next_features: three[2].1.clone(),
    };
    Some(turns.windows(3).map(sample).collect())
}

/// Ridge regression of `value(leave) + c = next score + value(next leave)`, repeated with the
/// right side taken from the last fit.
fn fit(samples: &[Sample]) -> LeaveModel {
    let mut products = vec![[0.0; FEATURES + 1]; FEATURES + 1];
    for Sample { features, .. } in samples {
        features.iter().for_each(|&a| features.iter().for_each(|&b| products[a][b] += 1.0));
    }
    (0..FEATURES)
        .for_each(|it| products[it][it] += if it < PAIRS { RIDGE } else { RIDGE_FOR_PAIRS });
    let mut weights = [0.0; FEATURES + 1];
    for _ in 0..FITS {
        let mut targets = [0.0; FEATURES + 1];
        for sample in samples {
            let target =
                sample.next_score + sample.next_features.iter().map(|&it| weights[it]).sum::<f64>();
            sample.features.iter().for_each(|&it| targets[it] += target);
        }
        // Gauss-Seidel: each weight in turn is set to what fits best, given the others.
        for feature in (0..SWEEPS_A_FIT).flat_map(|_| (0..=FEATURES).rev()) {
            let fitted: f64 = products[feature].iter().zip(weights).map(|(a, b)| a * b).sum();
            weights[feature] += (targets[feature] - fitted) / products[feature][feature];
        }
    }
    LeaveModel(weights[..FEATURES].iter().map(|&weight| weight as f32).collect())
}
