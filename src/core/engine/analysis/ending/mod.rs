//! With the bag empty both racks are known, so the rest of the game can be solved.

mod choices;
pub(super) mod last_tiles;
mod search;
mod sequel;
mod slow_play;
mod table;

use std::cmp::Reverse;

use choices::Choice;
use search::{Breadth, EVERY_MOVE, LIMITLESS, Search, Stop, Window};

use super::chances::Curve;
use super::{
    Action, Analysis, Candidate, Duel, Effort, Inquiry, Measure, Position, Ranking, at_a_glance,
};
use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::engine::finder::{Found, Listed};
use crate::core::lexicon::{Vocabulary, WordGraph, WordList};
use crate::core::scoring::ScoredPlay;

/// The `computer` and `coach` benchmarks time these.
const QUICK_WORK: u64 = 14_000_000;
const REVIEW_WORK: u64 = 80_000_000;
const FULL_WORK: u64 = 1_200_000_000;
/// Once the best move is proved, the rest of the list gets this much of the work allowed.
const PERCENT_FOR_THE_REST: u64 = 5;

/// The search for a slow play follows one line for each this many steps of the work allowed.
const WORK_FOR_A_SLOW_LINE: u64 = 100_000;
const MAX_SLOW_LINES: u64 = 2_000;

/// The estimates that come before the proof: how many first moves, and the breadth after them.
const ESTIMATES: [(usize, Breadth); 2] = [(12, 2), (60, 6)];

/// A first move, and what is known of it so far.
struct First {
    choice: Choice,
    action: Action,
    /// Its value, or the most that it seems to be worth.
    value: Points,
    /// The value comes from playing the game out, and is not just a bound or a guess.
    is_played_out: bool,
    is_exact: bool,
    sequel: Vec<Action>,
    /// What it gains, and how, if the other player is stuck from then on.
    slow_play: Option<(Points, Vec<Action>)>,
}

struct Solver<'a> {
    position: &'a Position,
    duel: &'a Duel,
    inquiry: &'a Inquiry,
    search: Search<'a>,
    /// The best comes first, and so do those whose places are proved.
    firsts: Vec<First>,
    also: Vec<First>,
    may_name: &'a dyn Fn(&ScoredPlay) -> bool,
    top_score: Points,
}

/// The words that both players are taken to know. Advice in everyday words supposes no others.
pub(super) fn words_of_both<'a>(
    position: &Position,
    list: &'a WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
) -> Result<&'a WordGraph, Cancelled> {
    match inquiry.is_everyday() {
        true => list.words(inquiry.vocabulary, &position.rules.tiles, cancel),
        false => Ok(&list.graph),
    }
}

pub(super) fn solve(
    position: &Position,
    duel: &Duel,
    list: &WordList,
    inquiry: &Inquiry,
    cancel: &Cancel,
    so_far: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, Cancelled> {
    let by_score = Inquiry::new(Ranking::Score, Vocabulary::Whole, Effort::Glance);
    let top_score = at_a_glance::rank(position, list, &by_score, cancel)?.top_score;
    let may_name = &at_a_glance::may_name(position, list, inquiry.vocabulary, cancel)?;
    let words = (&position.rules, words_of_both(position, list, inquiry, cancel)?);
    let racks = [&position.rack, &duel.unseen];
    let search = Search::new(words, &position.board, racks, duel.countdown, cancel);
    let (firsts, also) = Default::default();
    let mut solver = Solver { position, duel, inquiry, search, firsts, also, may_name, top_score };
    match solver.run(so_far) {
        Err(Stop::Cancelled) => Err(Cancelled),
        Ok(()) | Err(Stop::OutOfWork) => Ok(Analysis { progress: 1.0, ..solver.analysis() }),
    }
}

impl Solver<'_> {
    fn max_work(&self) -> u64 {
        match self.inquiry.effort {
            Effort::Glance | Effort::Quick => QUICK_WORK,
            Effort::Review => REVIEW_WORK,
            Effort::Full => FULL_WORK,
        }
    }

    fn run(&mut self, so_far: &mut dyn FnMut(&Analysis)) -> Result<(), Stop> {
        self.list_firsts()?;
        let count = self.inquiry.count.min(self.firsts.len());
        self.play_slowly()?;
        self.search.max_work = self.max_work();
        self.play_out(count)?;
        for (width, breadth) in ESTIMATES {
            so_far(&self.analysis());
            self.judge_also(breadth)?;
            self.promote_best(0, width, breadth)?;
        }
        so_far(&self.analysis());
        self.prove_place(0)?;
        self.judge_also(EVERY_MOVE)?;
        let for_the_rest = self.max_work() * PERCENT_FOR_THE_REST / 100;
        self.search.max_work = self.search.work() + for_the_rest;
        for place in 1..count {
            so_far(&self.analysis());
            self.prove_place(place)?;
        }
        Ok(())
    }

    fn list_firsts(&mut self) -> Result<(), Stop> {
        let (Position { rules, board, .. }, turn) = (self.position, self.search.first_turn());
        self.search.list_plays(turn, LIMITLESS)?;
        for choice in self.search.choices(turn)? {
            self.search.cancel.check()?;
            let action = match choice.play.map(|it| rules.score(board, &it.play.play())) {
                Some(Ok(play)) if (self.may_name)(&play) => Action::Play(play),
                Some(_) => continue,
                None => Action::Pass,
            };
            self.firsts.push(First::new(choice, action));
        }
        self.firsts.sort_by_key(First::order);
        for action in &self.inquiry.also {
            let parts = &self.search.sides[0].cache.parts;
            let play = action.play().map(|play| Listed::new(Found::of(play), turn.own, parts));
            let known = self.firsts.iter().find(|first| first.action.is_same_as(action));
            let unknown = Choice { play, guess: action.points(), limit: LIMITLESS };
            self.also.push(First::new(known.map_or(unknown, |it| it.choice), action.clone()));
        }
        Ok(())
    }

    /// Puts first the move that begins the best line against a player who is stuck.
    fn play_slowly(&mut self) -> Result<(), Stop> {
        let width = (self.max_work() / WORK_FOR_A_SLOW_LINE).min(MAX_SLOW_LINES);
        let Some(line) = self.search.slow_line(width as usize)? else { return Ok(()) };
        let (mut board, mut moves) = (self.position.board.clone(), Vec::new());
        for listed in &line.plays {
            let play = self.position.rules.score(&board, &listed.play.play()).ok();
            let Some(play) = play.filter(self.may_name) else { break };
            board.lay(&play.laying);
            moves.extend([Action::Pass, Action::Play(play)]);
        }
        let [_, action, sequel @ ..] = &moves[..] else { return Ok(()) };
        if let Some(nth) = self.firsts.iter().position(|first| first.action.is_same_as(action)) {
            self.firsts[nth].slow_play = Some((line.value, sequel.to_vec()));
            self.firsts[..=nth].rotate_right(1);
        }
        Ok(())
    }

    /// Gives a first value to each move that will be listed.
    fn play_out(&mut self, count: usize) -> Result<(), Stop> {
        let turn = self.search.first_turn();
        for first in self.also.iter_mut().chain(&mut self.firsts[..count]) {
            first.value = self.search.try_move(turn, &first.choice, Window::WHOLE, 1)?.value;
            first.is_played_out = true;
        }
        self.firsts.sort_by_key(First::order);
        Ok(())
    }

    fn judge_also(&mut self, breadth: Breadth) -> Result<(), Stop> {
        let turn = self.search.first_turn();
        for nth in 0..self.also.len() {
            let choice = self.also[nth].choice;
            let value = self.search.try_move(turn, &choice, Window::WHOLE, breadth)?.value;
            (self.also[nth].value, self.also[nth].is_exact) = (value, breadth == EVERY_MOVE);
            if breadth == EVERY_MOVE {
                self.also[nth].sequel = self.sequel_after(&choice, value)?;
            }
        }
        Ok(())
    }

    fn prove_place(&mut self, place: usize) -> Result<(), Stop> {
        if place >= self.firsts.len() {
            return Ok(());
        }
        self.promote_best(place, usize::MAX, EVERY_MOVE)?;
        self.firsts[place].is_exact = true;
        let First { choice, value, .. } = self.firsts[place];
        if self.inquiry.is_brief {
            self.firsts.retain(|first| first.is_exact || !first.choice.is_twin_of(&choice));
        }
        self.firsts[place].sequel = self.sequel_after(&choice, value)?;
        Ok(())
    }

    /// Compares `width` moves, starting at `place`, and puts the best of them at `place`. If the
    /// work runs out, the best so far is there.
    fn promote_best(&mut self, place: usize, width: usize, breadth: Breadth) -> Result<(), Stop> {
        let (turn, firsts) = (self.search.first_turn(), &mut self.firsts[place..]);
        for nth in 0..firsts.len().min(width) {
            // Of a pass and a play that are worth the same, the play keeps the game moving.
            let floor = firsts[0].value - Points::from(firsts[0].choice.play.is_none());
            let (choice, better) = (&firsts[nth].choice, Window { floor, ..Window::WHOLE });
            let outcome = match nth {
                0 => self.search.try_move(turn, choice, Window::WHOLE, breadth)?,
                _ => self.search.try_later_move(turn, choice, better, breadth)?,
            };
            if nth == 0 || outcome.value > floor {
                (firsts[nth].value, firsts[nth].is_played_out) = (outcome.value, true);
                firsts[..=nth].rotate_right(1);
            } else {
                firsts[nth].value = firsts[nth].value.min(outcome.value);
            }
        }
        firsts[1..].sort_by_key(First::order);
        Ok(())
    }

    fn analysis(&self) -> Analysis {
        let mut candidates: Vec<Candidate> = Vec::new();
        let mut listed: Vec<&First> = Vec::new();
        for first in &self.firsts {
            let is_twin = |other: &&First| first.choice.is_twin_of(&other.choice);
            if candidates.len() == self.inquiry.count {
                break;
            } else if !(self.inquiry.is_brief && listed.iter().any(is_twin)) {
                let most = candidates.last().map_or(LIMITLESS, |better| better.value as Points);
                candidates.push(self.candidate(first, first.value.min(most)));
                listed.push(first);
            }
        }
        let also = self.also.iter().map(|first| self.candidate(first, first.value)).collect();
        let progress = (self.search.work() as f64 / self.max_work() as f64).min(1.0);
        let (measure, top_score) = (Measure::Ending, self.top_score);
        let solved = self.firsts.first().filter(|best| best.is_exact);
        let final_spread = solved.map(|best| self.duel.lead.saturating_add(best.value));
        let is_everyday = self.inquiry.is_everyday();
        Analysis {
            candidates,
            also,
            measure,
            obstacle: None,
            top_score,
            is_everyday,
            final_spread,
            progress,
        }
    }

    fn candidate(&self, first: &First, value: Points) -> Candidate {
        let spread = self.duel.lead.saturating_add(value);
        let chance = if first.is_exact {
            (1 + spread.signum()) as f64 / 2.0
        } else {
            Curve::ESTIMATED_END.at(spread as f64)
        };
        let slow_play = first.slow_play.as_ref().filter(|it| !first.is_exact && it.0 == value);
        Candidate {
            chance: Some(chance),
            is_exact: first.is_exact,
            sequel: slow_play.map_or(&first.sequel, |(_, sequel)| sequel).clone(),
            ..Candidate::new(first.action.clone(), &self.position.rack, value as f64)
        }
    }
}

impl First {
    fn new(choice: Choice, action: Action) -> Self {
        let (value, sequel) = (choice.guess, Vec::new());
        Self {
            choice,
            action,
            value,
            is_played_out: false,
            is_exact: false,
            sequel,
            slow_play: None,
        }
    }

    fn order(&self) -> impl Ord + use<> {
        let play = self.choice.play.map(|listed| listed.play);
        (!self.is_played_out, Reverse(self.value), play.is_none(), play)
    }
}
