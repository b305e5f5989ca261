//! Ranks the leading moves by how often they win, in trials with the unseen tiles dealt at random.

mod trial;

use rayon::prelude::*;
use trial::Trials;

use super::{
    Action, Analysis, Candidate, Chances, Duel, Effort, Inquiry, Measure, Position, Ranking,
    at_a_glance,
};
use crate::core::base::{Cancel, Cancelled};
use crate::core::lexicon::WordList;
use crate::core::tiles::RACK_SIZE;

/// A move goes on being tried while it is within this many standard errors of the leader.
const DOUBT: f64 = 1.8;
/// The value of a move counts for as much as this many trials, since it is seldom far out.
const WEIGHT_OF_VALUE: f64 = 40.0;
/// With few tiles left, the value says much less about who will win.
const WEIGHT_OF_VALUE_NEAR_THE_END: f64 = 6.0;
const NEAR_THE_END: usize = RACK_SIZE + 3;
/// The most moves that are ever listed.
const MAX_ENTRIES: usize = 100;

struct Plan {
    /// The moves that may come first. Any more that are to be listed get only the first round, so
    /// the length of the list changes nothing else.
    entries: usize,
    first_round: usize,
    /// The trials of all the moves together.
    budget: usize,
}

const QUICK: Plan = Plan { entries: 8, first_round: 12, budget: 600 };
const REVIEW: Plan = Plan { entries: 12, first_round: 40, budget: 2_000 };
const FULL: Plan = Plan { entries: 15, first_round: 100, budget: 30_000 };

/// A move, and its chance of winning in each trial so far. The nth trial of every move has the
/// same tiles, so that luck cancels out of the differences.
struct Entry {
    candidate: Candidate,
    outcomes: Vec<f64>,
    is_offered: bool,
    may_lead: bool,
    /// It is tried only so that a long list has a figure for it.
    is_extra: bool,
    chance: f64,
    is_hopeless: bool,
}

pub(super) fn run(
    position: &Position,
    duel: &Duel,
    list: &WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, Cancelled> {
    let plan = match inquiry.effort {
        Effort::Glance | Effort::Quick => QUICK,
        Effort::Review => REVIEW,
        Effort::Full => FULL,
    };
    let (ranking, count) = (Ranking::Value, MAX_ENTRIES);
    let also = inquiry.also.iter().cloned().chain([Action::Pass]).collect();
    let by_value = Inquiry { ranking, count, also, is_brief: true, ..inquiry.clone() };
    let mut analysis = at_a_glance::rank(position, list, &by_value, cancel)?;
    analysis.measure = Measure::Wins;
    // The value of a move says little once a pass or two would end the game.
    let may_stall = duel.countdown.left <= 2;
    let pass = analysis.also.pop().filter(|_| may_stall && !inquiry.has_plays_only);
    let mut entries = entries(&analysis, pass, plan.entries, inquiry.count);
    let bag = position.bag.unwrap_or(0);
    let weight = match bag {
        _ if may_stall => 0.0,
        ..=NEAR_THE_END => WEIGHT_OF_VALUE_NEAR_THE_END,
        _ => WEIGHT_OF_VALUE,
    };
    let words = super::ending::words_of_both(position, list, inquiry, cancel)?;
    // Left to the trials, this would be built by every core at once.
    words.anagrams(cancel)?;
    let trials = Trials::new(position, duel, words, inquiry.seed);
    let (mut wanted, mut done, mut leader) = (plan.first_round, 0, 0);
    loop {
        done += try_up_to(wanted, &mut entries, &trials, cancel)?;
        leader = estimate(&mut entries, leader, bag, weight);
        let in_doubt = entries.iter().filter(|entry| !entry.is_hopeless).count();
        let is_over = done >= plan.budget || in_doubt <= 1;
        analysis.progress = if is_over { 1.0 } else { done as f64 / plan.budget as f64 };
        fill_in(&mut analysis, &entries, leader, inquiry.count);
        if is_over {
            return Ok(analysis);
        }
        so_far(&analysis);
        let affordable = (plan.budget - done).min(plan.budget / 10).div_ceil(in_doubt);
        wanted += wanted.div_ceil(2).min(affordable);
    }
}

fn entries(
    by_value: &Analysis,
    pass: Option<Candidate>,
    leading: usize,
    listed: usize,
) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut enter = |candidate: &Candidate, is_offered: bool, may_lead: bool| {
        let is_extra = is_offered && !may_lead;
        match entries.iter_mut().find(|it| it.candidate.action.is_same_as(&candidate.action)) {
            Some(entry) => entry.is_extra &= is_extra,
            None => entries.push(Entry {
                candidate: candidate.clone(),
                outcomes: Vec::new(),
                is_offered,
                may_lead,
                is_extra,
                chance: 0.0,
                is_hopeless: false,
            }),
        }
    };
    by_value.candidates.iter().take(leading).chain(&pass).for_each(|it| enter(it, true, true));
    by_value.candidates.iter().take(listed).for_each(|it| enter(it, true, false));
    by_value.also.iter().for_each(|it| enter(it, false, false));
    entries
}

#[cfg(feature = "unstable-internals")]
impl Position {
    /// The chance of the move with the best value, from so many trials on this thread.
    pub(crate) fn mean_of_trials(&self, list: &WordList, count: usize) -> Option<f64> {
        let inquiry =
            Inquiry::new(Ranking::Value, crate::core::lexicon::Vocabulary::Whole, Effort::Glance);
        let cancel = Cancel::default();
        let best = at_a_glance::rank(self, list, &inquiry, &cancel).ok()?.candidates.pop()?;
        let trials = Trials::new(self, self.duel.as_ref().ok()?, &list.graph, 0);
        let outcomes = (0..count).map(|number| trials.outcome(&best, number, &cancel).ok());
        Some(outcomes.sum::<Option<f64>>()? / count as f64)
    }
}

/// Gives the number of trials made. They are kept in order, however the cores shared them.
fn try_up_to(
    wanted: usize,
    entries: &mut [Entry],
    trials: &Trials,
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    let try_entry = |entry: &mut Entry| {
        let numbers = (entry.outcomes.len()..wanted).into_par_iter();
        let outcomes = numbers.map(|number| trials.outcome(&entry.candidate, number, cancel));
        let outcomes: Vec<f64> = outcomes.collect::<Result<_, _>>()?;
        entry.outcomes.extend(&outcomes);
        Ok(if entry.is_extra { 0 } else { outcomes.len() })
    };
    entries.par_iter_mut().filter(|entry| !entry.is_hopeless).map(try_entry).sum()
}

/// Measures each move against the leader so far, over the trials that both have had. Gives the
/// new leader.
fn estimate(entries: &mut [Entry], leader: usize, bag: usize, weight: f64) -> usize {
    let (base, base_value) = (entries[leader].outcomes.clone(), entries[leader].candidate.value);
    let base_chance = base.iter().sum::<f64>() / base.len() as f64;
    let base_odds = base_chance / (1.0 - base_chance).max(f64::EPSILON);
    let mut errors = Vec::new();
    for entry in entries.iter_mut() {
        let gains = || entry.outcomes.iter().zip(&base).map(|(own, base)| own - base);
        let (count, sum) = (gains().count() as f64, gains().sum::<f64>());
        let squares: f64 = gains().map(|gain| (gain - sum / count).powi(2)).sum();
        let points = entry.candidate.value - base_value;
        let odds = base_odds * (points / Chances::built_in().curve(bag).scale).min(9.0).exp();
        let gain_by_value = odds / (1.0 + odds) - base_chance;
        let gain = (sum + weight * gain_by_value) / (count + weight);
        entry.chance = (base_chance + gain).clamp(0.0, 1.0);
        errors.push((squares / (count - 1.0) / (count + weight)).sqrt());
    }
    let offered = (0..entries.len()).rev().filter(|&nth| entries[nth].may_lead);
    let best =
        offered.max_by(|&a, &b| entries[a].chance.total_cmp(&entries[b].chance)).unwrap_or(0);
    let (to_beat, error_of_best) = (entries[best].chance, errors[best]);
    for (nth, (entry, error)) in entries.iter_mut().zip(errors).enumerate() {
        let is_behind = nth != best && entry.chance + DOUBT * error.max(error_of_best) <= to_beat;
        entry.is_hopeless = entry.is_extra || is_behind;
    }
    best
}

fn fill_in(analysis: &mut Analysis, entries: &[Entry], leader: usize, count: usize) {
    // A move that has had only a few trials is not put ahead of the leader by its luck in them.
    let chance = |entry: &Entry| entry.chance.min(entries[leader].chance);
    let judged =
        |entry: &Entry| Candidate { chance: Some(chance(entry)), ..entry.candidate.clone() };
    let mut offered = Vec::from_iter(entries.iter().filter(|entry| entry.is_offered));
    offered.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
    analysis.candidates = offered.into_iter().take(count).map(judged).collect();
    for asked in &mut analysis.also {
        let entry = entries.iter().find(|entry| entry.candidate.action.is_same_as(&asked.action));
        asked.chance = entry.map(|entry| entry.chance);
    }
}
