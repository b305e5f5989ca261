//! With one or two tiles in the bag there are few draws, and each leads to an ending that can be
//! solved. Many moves get a rough look, and the likeliest of them closer and closer ones.

mod draw;

use std::cmp::Ordering;

use draw::{Draw, Finish, Playout, Scrutiny};
use rayon::prelude::*;

use super::search::{EVERY_MOVE, Stop};
use crate::core::base::{Cancel, Cancelled};
use crate::core::engine::analysis::{
    Action, Analysis, Candidate, Draws, Duel, Effort, Inquiry, Measure, Position, Ranking,
    at_a_glance,
};
use crate::core::engine::finder::Found;
use crate::core::lexicon::WordList;
use crate::core::tiles::RACK_SIZE;

/// No more than this many moves could ever be given a look.
const MAX_ENTRIES: usize = 6_000;
/// A small play that sets up a later one has a poor value, and yet often wins. So the nth best move
/// of each size is surveyed no later than place n times this.
const TURNS_FOR_EACH_SIZE: usize = 4;

struct Plan {
    work: u64,
    /// How many moves are judged in parallel. It is fixed, so that the answer is the same on any
    /// number of cores.
    batch: usize,
    /// How many leading moves are judged in every draw, even once they cannot come first.
    listed: usize,
}

const QUICK: Plan = Plan { work: super::QUICK_WORK, batch: 2, listed: 1 };
const REVIEW: Plan = Plan { work: super::REVIEW_WORK, batch: 4, listed: 3 };
const FULL: Plan = Plan { work: 1_000_000_000, batch: 8, listed: 10 };

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Every move gets a figure.
    Survey,
    /// This many moves are compared with the leader, and the listed ones are judged in every draw.
    Compare(usize),
    /// Every move is compared with the leader.
    Challenge,
}

struct Round {
    aim: Aim,
    scrutiny: Scrutiny,
    /// The round ends once this much of all the work is done.
    percent: u64,
}

const PROOF: Scrutiny = Scrutiny { breadth: EVERY_MOVE, doubt: 1 };
const ROUNDS: [Round; 6] = [
    Round { aim: Aim::Survey, scrutiny: Scrutiny { breadth: 1, doubt: 25 }, percent: 35 },
    Round { aim: Aim::Compare(150), scrutiny: Scrutiny { breadth: 2, doubt: 15 }, percent: 45 },
    Round { aim: Aim::Compare(100), scrutiny: Scrutiny { breadth: 6, doubt: 8 }, percent: 55 },
    Round { aim: Aim::Compare(60), scrutiny: Scrutiny { breadth: 20, doubt: 4 }, percent: 68 },
    Round { aim: Aim::Challenge, scrutiny: PROOF, percent: 92 },
    Round { aim: Aim::Compare(0), scrutiny: PROOF, percent: 100 },
];

/// A move, and what is known of it so far.
struct Entry {
    candidate: Candidate,
    is_offered: bool,
    is_asked: bool,
    /// One for each draw, or none before the survey.
    cells: Vec<Cell>,
    chance: f64,
    /// The average final spread in the survey. It decides between moves that win equally often.
    spread: f64,
}

#[derive(Clone, Copy)]
struct Cell {
    finish: Finish,
    /// The round that gave it.
    round: usize,
}

/// The draws, with what the judging of any move needs to know of them.
struct Bag {
    draws: Vec<Draw>,
    ways: usize,
    /// The mover's result in each draw if both players only ever pass.
    stalls: Vec<f64>,
}

struct Solver<'a> {
    playout: Playout<'a>,
    inquiry: &'a Inquiry,
    plan: Plan,
    bag: Bag,
    /// The leader comes first.
    entries: Vec<Entry>,
    work: u64,
    at_a_glance: Analysis,
}

pub(in crate::core::engine::analysis) fn solve(
    position: &Position,
    duel: &Duel,
    list: &WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, Cancelled> {
    let (ranking, count) = (Ranking::Value, MAX_ENTRIES);
    let by_value = Inquiry { ranking, count, is_brief: false, ..inquiry.clone() };
    let mut at_a_glance = at_a_glance::rank(position, list, &by_value, cancel)?;
    let entries = entries(std::mem::take(&mut at_a_glance.candidates), &at_a_glance.also);
    let words = super::words_of_both(position, list, inquiry, cancel)?;
    let playout =
        Playout { position, duel, words, cancel, scrutiny: PROOF, work: 0, max_work: u64::MAX };
    let plan = match inquiry.effort {
        Effort::Glance | Effort::Quick => QUICK,
        Effort::Review => REVIEW,
        Effort::Full => FULL,
    };
    let bag = Bag::of(position, duel);
    let mut solver = Solver { playout, inquiry, plan, bag, entries, work: 0, at_a_glance };
    for round in 0..ROUNDS.len() {
        solver.run(round, so_far)?;
    }
    Ok(Analysis { progress: 1.0, ..solver.analysis_led_by(0) })
}

/// The moves in the order in which they are surveyed.
fn entries(by_value: Vec<Candidate>, asked: &[Candidate]) -> Vec<Entry> {
    let new = |candidate, is_offered| Entry {
        candidate,
        is_offered,
        is_asked: false,
        cells: vec![],
        chance: 0.0,
        spread: 0.0,
    };
    let mut of_each_size = [0; RACK_SIZE + 1];
    let mut placed = Vec::from_iter(by_value.into_iter().enumerate().map(|(place, candidate)| {
        let earlier = &mut of_each_size[candidate.leave.len().min(RACK_SIZE)];
        *earlier += 1;
        (place.min(*earlier * TURNS_FOR_EACH_SIZE), candidate)
    }));
    placed.sort_by_key(|&(place, _)| place);
    let mut entries = Vec::from_iter(placed.into_iter().map(|(_, it)| new(it, true)));
    for asked in asked {
        match entries.iter_mut().find(|it| it.candidate.action.is_same_as(&asked.action)) {
            Some(entry) => entry.is_asked = true,
            None => entries.push(Entry { is_asked: true, ..new(asked.clone(), false) }),
        }
    }
    entries
}

impl Bag {
    fn of(position: &Position, duel: &Duel) -> Self {
        let draws = Draw::all(&duel.hidden(), position.bag.unwrap_or(0));
        let stall = |draw: &Draw| {
            duel.result_of_a_stall(
                &position.rules,
                [&position.rack, &duel.unseen.without(&draw.bag)],
            )
        };
        let (ways, stalls) =
            (draws.iter().map(|it| it.ways).sum(), draws.iter().map(stall).collect());
        Self { draws, ways, stalls }
    }

    fn mean(&self, of_draw: impl Fn(usize) -> f64) -> f64 {
        let weighed = self.draws.iter().enumerate().map(|(nth, it)| it.ways as f64 * of_draw(nth));
        weighed.sum::<f64>() / self.ways as f64
    }

    /// The move's chance, given its chance in each draw. After a pass the other player may pass too.
    fn chance(&self, action: &Action, in_draw: impl Fn(usize) -> f64) -> f64 {
        let is_pass = *action == Action::Pass;
        self.mean(|nth| in_draw(nth).min(if is_pass { self.stalls[nth] } else { 1.0 }))
    }
}

impl Solver<'_> {
    fn run(&mut self, round: usize, so_far: &mut dyn FnMut(&Analysis)) -> Result<(), Cancelled> {
        let Round { aim, percent, .. } = ROUNDS[round];
        let (compared, in_full) = match aim {
            Aim::Survey => (usize::MAX, usize::MAX),
            Aim::Compare(count) => (count.max(self.plan.listed), self.plan.listed),
            Aim::Challenge => (usize::MAX, 1),
        };
        let mut queue = Vec::from_iter(0..self.entries.len());
        // The survey keeps its own order, since no move has a figure yet.
        queue.sort_by(|&a, &b| self.entries[a].order(&self.entries[b]));
        queue.retain(|&nth| nth > 0 && !self.entries[nth].is_asked);
        queue.truncate(compared - 1);
        let first = (0..self.entries.len()).filter(|&nth| nth == 0 || self.entries[nth].is_asked);
        let (first, limit) = (Vec::from_iter(first), self.plan.work * percent / 100);
        let (mut leader, mut judged) = (0, 0);
        for batch in [&first[..]].into_iter().chain(queue.chunks(self.plan.batch)) {
            if self.work >= limit && (judged > 0 || aim != Aim::Survey) {
                break;
            }
            let allowance = match aim {
                Aim::Survey => u64::MAX,
                Aim::Compare(_) | Aim::Challenge => (limit - self.work) / batch.len().max(1) as u64,
            };
            let to_beat =
                self.entries.get(leader).map(|it| it.chance).filter(|_| judged >= in_full);
            self.judge(batch, round, to_beat, allowance)?;
            let before = leader;
            leader = self.leader_among(batch, leader, round);
            if judged == 0 || leader != before {
                so_far(&self.analysis_led_by(leader));
            }
            judged += batch.len();
        }
        if !self.entries.is_empty() {
            let leader = self.leader_among(&first, leader, round);
            self.entries[..=leader].rotate_right(1);
        }
        Ok(())
    }

    fn judge(
        &mut self,
        batch: &[usize],
        round: usize,
        to_beat: Option<f64>,
        max_work: u64,
    ) -> Result<(), Cancelled> {
        let playout = Playout { scrutiny: ROUNDS[round].scrutiny, max_work, ..self.playout };
        let judge = |&nth: &usize| match to_beat {
            Some(chance) => self.entries[nth].try_to_beat(chance, &self.bag, playout, round),
            None => self.entries[nth].try_every_draw(&self.bag, playout, round),
        };
        let judged: Vec<_> = batch.par_iter().map(judge).collect::<Result<_, _>>()?;
        for (&nth, (cells, work)) in batch.iter().zip(judged) {
            let entry = &mut self.entries[nth];
            if entry.cells.len() < cells.len() {
                entry.spread = self.bag.mean(|nth| cells[nth].finish.spread);
            }
            if !cells.is_empty() {
                entry.chance =
                    self.bag.chance(&entry.candidate.action, |nth| cells[nth].finish.chance);
            }
            entry.cells = cells;
            self.work += work;
        }
        Ok(())
    }

    /// A move takes the lead only if it has been looked at as closely as the leader.
    fn leader_among(&self, batch: &[usize], leader: usize, round: usize) -> usize {
        batch.iter().fold(leader, |leader, &nth| {
            let (entry, to_beat) = (&self.entries[nth], &self.entries[leader]);
            let is_as_sure = entry.roughest_round() >= to_beat.roughest_round().min(Some(round));
            if entry.is_offered && is_as_sure && entry.order(to_beat).is_lt() {
                nth
            } else {
                leader
            }
        })
    }

    fn analysis_led_by(&self, leader: usize) -> Analysis {
        let mut analysis = Analysis { measure: Measure::Wins, ..self.at_a_glance.clone() };
        analysis.progress = (self.work as f64 / self.plan.work as f64).min(1.0);
        analysis.obstacle = None;
        let Some(best) = self.entries.get(leader) else { return analysis };
        let mut ranked = Vec::from_iter(self.entries.iter().filter(|it| !it.cells.is_empty()));
        ranked.sort_by(|a, b| a.order(b));
        ranked.sort_by_key(|&entry| !std::ptr::eq(entry, best));
        let mut plays: Vec<Found> = Vec::new();
        let is_new = |entry: &&Entry| {
            let play =
                entry.candidate.action.play().map(Found::of).filter(|_| self.inquiry.is_brief);
            let is_new = play.is_none_or(|play| !plays.iter().any(|it| it.is_twin_of(&play)));
            plays.extend(play);
            is_new
        };
        let listed = ranked.into_iter().filter(|it| it.is_offered).filter(is_new);
        analysis.candidates.extend(listed.take(self.inquiry.count).map(|it| self.listed(it, best)));
        if let Some(first) = analysis.candidates.first_mut() {
            first.is_exact = first.draws.is_some_and(|it| it.is_proved) && self.is_unbeaten(best);
        }
        for asked in &mut analysis.also {
            let entry =
                self.entries.iter().find(|it| it.candidate.action.is_same_as(&asked.action));
            *asked = entry.map_or(asked.clone(), |entry| self.listed(entry, best));
        }
        analysis
    }

    fn listed(&self, entry: &Entry, best: &Entry) -> Candidate {
        let (action, countdown) = (&entry.candidate.action, self.playout.duel.countdown);
        let is_last = *action == Action::Pass && countdown.left == 1;
        let empties_the_bag =
            action.play().is_some() && Some(action.spent().len()) >= self.playout.position.bag;
        // The other player was taken to know the bag, so only a sure win is beyond doubt.
        let is_proved = entry.is_proved() && (empties_the_bag || is_last || entry.chance == 1.0);
        let mut chance = entry.chance;
        if *action == Action::Pass && countdown.left > 2 && best.candidate.action != *action {
            // If the other player passes too, the mover can still make the best move.
            let both =
                |nth: usize| entry.cells[nth].finish.chance.min(best.cells[nth].finish.chance);
            chance = chance.max(self.bag.mean(both));
        }
        if entry.is_offered && !is_proved {
            chance = chance.min(best.chance);
        }
        let draws = Some(Draws::new(chance, self.bag.ways, is_proved));
        Candidate { chance: Some(chance), draws, is_exact: false, ..entry.candidate.clone() }
    }

    /// Whether no move could win more often, however its unproved draws came out.
    fn is_unbeaten(&self, best: &Entry) -> bool {
        let is_every_move = self.entries.len() < MAX_ENTRIES;
        let mut offered = self.entries.iter().filter(|entry| entry.is_offered);
        let at_most = |entry: &Entry| entry.at_most(&entry.cells, &self.bag, usize::MAX);
        best.chance == 1.0 || is_every_move && offered.all(|entry| at_most(entry) <= best.chance)
    }
}

impl Entry {
    /// The better move is the lesser. Of two that win as often, a play keeps the game moving.
    fn order(&self, other: &Self) -> Ordering {
        let merits = |it: &Self| {
            let is_sure = it.chance == 1.0 && it.is_proved();
            (is_sure, it.candidate.action.play().is_some())
        };
        (self.cells.is_empty().cmp(&other.cells.is_empty()))
            .then(other.chance.total_cmp(&self.chance))
            .then_with(|| merits(other).cmp(&merits(self)))
            .then(other.spread.total_cmp(&self.spread))
    }

    fn is_proved(&self) -> bool {
        self.cells.iter().all(|cell| cell.finish.is_proved)
    }

    fn roughest_round(&self) -> Option<usize> {
        self.cells.iter().map(|it| if it.finish.is_proved { usize::MAX } else { it.round }).min()
    }

    /// The chance if every draw that this round has not settled were won.
    fn at_most(&self, cells: &[Cell], bag: &Bag, round: usize) -> f64 {
        let settled = |nth: usize| cells.get(nth).filter(|cell| cell.is_settled(round));
        bag.chance(&self.candidate.action, |nth| settled(nth).map_or(1.0, |it| it.finish.chance))
    }

    /// Gives the cells, and the work that they took.
    fn try_every_draw(
        &self,
        bag: &Bag,
        playout: Playout,
        round: usize,
    ) -> Result<(Vec<Cell>, u64), Cancelled> {
        // Most draws need far less than their share, so each may take a few times as much.
        let max_work = playout.max_work / (bag.draws.len() as u64).div_ceil(3);
        let try_draw = |(nth, draw)| {
            let mut playout = Playout { max_work, ..playout };
            let cell = self.try_draw(self.cells.get(nth).copied(), draw, &mut playout, round)?;
            Ok((cell, playout.work))
        };
        let tried: Vec<(Option<Cell>, u64)> =
            bag.draws.par_iter().enumerate().map(try_draw).collect::<Result<_, _>>()?;
        let cells: Option<_> = tried.iter().map(|&(cell, _)| cell).collect();
        Ok((cells.unwrap_or_default(), tried.iter().map(|(_, work)| work).sum()))
    }

    /// Tries the worst draws first, and stops once too many are lost.
    fn try_to_beat(
        &self,
        chance: f64,
        bag: &Bag,
        mut playout: Playout,
        round: usize,
    ) -> Result<(Vec<Cell>, u64), Cancelled> {
        let mut cells = self.cells.clone();
        let mut order = Vec::from_iter(0..cells.len());
        order.sort_by(|&a, &b| cells[a].finish.spread.total_cmp(&cells[b].finish.spread));
        for nth in order {
            if self.at_most(&cells, bag, round) <= chance {
                break;
            }
            let cell = self.try_draw(Some(cells[nth]), &bag.draws[nth], &mut playout, round)?;
            cells[nth] = cell.unwrap_or(cells[nth]);
        }
        Ok((cells, playout.work))
    }

    /// If the work runs out, what was known before stands.
    fn try_draw(
        &self,
        known: Option<Cell>,
        draw: &Draw,
        playout: &mut Playout,
        round: usize,
    ) -> Result<Option<Cell>, Cancelled> {
        if known.is_some_and(|cell| cell.is_settled(round)) {
            return Ok(known);
        }
        match playout.finish(&self.candidate.action, draw) {
            Ok(finish) => Ok(Some(Cell { finish, round })),
            Err(Stop::OutOfWork) => Ok(known),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }
}

impl Cell {
    fn is_settled(&self, round: usize) -> bool {
        self.finish.is_proved || self.round >= round
    }
}
