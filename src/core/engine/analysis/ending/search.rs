//! An alpha-beta search to the end of the game. Trying only the likeliest few moves at each turn
//! gives an estimate quickly, and trying them all gives a proof.

use std::cmp::Reverse;

use super::choices::{Choice, PASS};
use super::table::Table;
use crate::core::base::{Cancel, Cancelled, Points, scramble};
use crate::core::board::Board;
use crate::core::engine::finder::{Listed, LiveBoard, PlayCache};
use crate::core::game::Countdown;
use crate::core::lexicon::WordGraph;
use crate::core::scoring::Rules;
use crate::core::tiles::{PARTS, Part, Parts, RACK_SIZE, Rack};

/// Beyond any value, with room to add scores to it.
pub(super) const LIMITLESS: Points = Points::MAX / 8;

/// How far up the order a play goes for having refuted the last move.
const REFUTATION: Points = 10;
/// How far down it goes for each tile that it keeps, since a longer game is slower to prove.
const TILE_KEPT: Points = 10;
/// The steps of work that it takes to look a position up.
const STEPS_TO_LOOK_UP: u64 = 40;

/// How many moves are tried at each turn.
pub(super) type Breadth = u16;
pub(super) const EVERY_MOVE: Breadth = Breadth::MAX;

/// Values at or beyond these cannot change the first move, so only a bound on them is found.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub floor: Points,
    pub ceiling: Points,
}

/// The gain in spread for the player to move, or a bound on it if it lies outside the window.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub value: Points,
    pub is_proved: bool,
}

pub(super) enum Stop {
    Cancelled,
    OutOfWork,
}

/// Whose turn it is, and what each player holds.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub side: usize,
    pub own: Part,
    pub other: Part,
    /// The game ends after this many more passes.
    pub passes_left: usize,
}

pub(super) struct Side<'a> {
    pub cache: PlayCache<'a>,
    values: [Points; PARTS],
    canonical: [Part; PARTS],
    /// By the tiles held, the last play that refuted a move. It will likely refute the next.
    refutations: [u32; RACK_SIZE + 1],
}

pub(super) struct Search<'a> {
    pub board: LiveBoard,
    pub sides: [Side<'a>; 2],
    pub cancel: &'a Cancel,
    pub max_work: u64,
    /// The work done outside the two caches.
    pub steps: u64,
    /// These two are kept only so that each turn need not allocate them.
    pub plays: Vec<Listed>,
    pub replies: Vec<(Points, Listed)>,
    countdown: Countdown,
    pub table: Table,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Window {
    pub(super) const WHOLE: Self = Self { floor: -LIMITLESS, ceiling: LIMITLESS };

    /// Asks only whether the value is more than this.
    pub(super) fn above(floor: Points) -> Self {
        Self { floor, ceiling: floor + 1 }
    }

    /// The same window for the other player, after a move for these points.
    pub(super) fn after(self, points: Points) -> Self {
        Self { floor: points - self.ceiling, ceiling: points - self.floor }
    }
}

impl Turn {
    /// If both pass, the same player faces the same choice again. So a second round of passes
    /// decides nothing new.
    pub(super) fn with_one_round_of_passes(self) -> Self {
        Self { passes_left: self.passes_left.min(2), ..self }
    }
}

impl Outcome {
    pub(super) fn proved(value: Points) -> Self {
        Self { value, is_proved: true }
    }
}

impl<'a> Side<'a> {
    fn new(rules: &'a Rules, words: &'a WordGraph, rack: &Rack) -> Self {
        let (parts, mut values, mut canonical) =
            (Parts::new(rack), [0; PARTS], [Part::EMPTY; PARTS]);
        for part in parts.whole().subsets() {
            values[part.index()] = rules.rack_value(&parts.rack(part));
            canonical[part.index()] = parts.canonical(part);
        }
        Self {
            cache: PlayCache::new(rules, words, parts),
            values,
            canonical,
            refutations: [PASS; _],
        }
    }

    pub(super) fn value(&self, part: Part) -> Points {
        self.values[part.index()]
    }

    pub(super) fn canonical(&self, part: Part) -> Part {
        self.canonical[part.index()]
    }
}

impl<'a> Search<'a> {
    pub(super) fn new(
        (rules, words): (&'a Rules, &'a WordGraph),
        board: &Board,
        racks: [&Rack; 2],
        countdown: Countdown,
        cancel: &'a Cancel,
    ) -> Self {
        let (board, sides) = (LiveBoard::new(board), racks.map(|it| Side::new(rules, words, it)));
        let (plays, replies, table) = Default::default();
        Self {
            board,
            sides,
            cancel,
            max_work: u64::MAX,
            steps: 0,
            plays,
            replies,
            countdown,
            table,
        }
    }

    pub(super) fn first_turn(&self) -> Turn {
        let [own, other] = self.sides.each_ref().map(|side| side.cache.parts.whole());
        Turn { side: 0, own, other, passes_left: self.countdown.left }
    }

    pub(super) fn work(&self) -> u64 {
        self.steps + self.sides[0].cache.work + self.sides[1].cache.work
    }

    /// The turn after a play, or after a pass.
    pub(super) fn turn_after(&self, turn: Turn, play: Option<&Listed>) -> Turn {
        Turn {
            side: 1 - turn.side,
            own: turn.other,
            other: play.map_or(turn.own, |listed| listed.leave),
            passes_left: if play.is_none() { turn.passes_left - 1 } else { self.countdown.full },
        }
    }

    /// The value of a move that ends the game.
    pub(super) fn value_if_last(&self, turn: Turn, play: Option<&Listed>) -> Option<Points> {
        let next = self.turn_after(turn, play);
        let theirs = self.sides[next.side].value(next.own);
        let points = play.map_or(0, |listed| listed.play.points());
        if next.other.is_empty() {
            Some(points + 2 * theirs)
        } else {
            (next.passes_left == 0).then(|| theirs - self.sides[turn.side].value(next.other))
        }
    }

    /// The gain in spread from making this move.
    pub(super) fn try_move(
        &mut self,
        turn: Turn,
        choice: &Choice,
        window: Window,
        breadth: Breadth,
    ) -> Result<Outcome, Stop> {
        let play = choice.play.as_ref();
        if let Some(value) = self.value_if_last(turn, play) {
            return Ok(Outcome::proved(value));
        }
        if choice.limit <= window.floor {
            return Ok(Outcome::proved(choice.limit));
        }
        let (next, points) = (self.turn_after(turn, play), play.map_or(0, |it| it.play.points()));
        let laid = play.map(|listed| (listed.play, self.board.lay(&listed.play)));
        let reply = self.best(next, window.after(points), breadth);
        if let Some((play, before)) = laid {
            self.board.lift(&play, before);
        }
        reply.map(|reply| Outcome { value: points - reply.value, ..reply })
    }

    /// Most moves are no better than the best so far, which is quicker to show than their value.
    pub(super) fn try_later_move(
        &mut self,
        turn: Turn,
        choice: &Choice,
        window: Window,
        breadth: Breadth,
    ) -> Result<Outcome, Stop> {
        match self.try_move(turn, choice, Window::above(window.floor), breadth)? {
            better if better.value > window.floor && better.value < window.ceiling => {
                self.try_move(turn, choice, window, breadth)
            }
            outcome => Ok(outcome),
        }
    }

    pub(super) fn key(&self, turn: Turn) -> u64 {
        let racks = turn.own.index() << 8 | turn.other.index();
        self.board.key()
            ^ scramble((((turn.passes_left << 1 | turn.side) << 16 | racks) as u64) << 32)
    }

    pub(super) fn best(
        &mut self,
        turn: Turn,
        window: Window,
        breadth: Breadth,
    ) -> Result<Outcome, Stop> {
        let (key, work_before) = (self.key(turn), self.work());
        self.steps += STEPS_TO_LOOK_UP;
        if work_before > self.max_work {
            return Err(Stop::OutOfWork);
        }
        self.cancel.check()?;
        let entry = self.table.get(key);
        if let Some(outcome) = entry.and_then(|entry| entry.answer(window, breadth)) {
            return Ok(outcome);
        }
        let earlier_best = entry.map(|entry| entry.best);
        if let Some(value) = self.list_plays(turn, window.ceiling)? {
            return Ok(Outcome::proved(value));
        }
        let mut choices = self.choices(turn)?;
        let turn = turn.with_one_round_of_passes();
        let refutation = self.sides[turn.side].refutations[turn.own.len()];
        for choice in &mut choices {
            choice.guess -= TILE_KEPT * choice.play.map_or(turn.own, |it| it.leave).len() as Points;
            if Some(choice.id()) == earlier_best {
                choice.guess = LIMITLESS;
            } else if choice.id() == refutation && refutation != PASS {
                choice.guess += REFUTATION;
            }
        }
        let best = self.best_of(turn, choices, window, breadth)?;
        self.table.note(key, best, (window, breadth), self.work() - work_before);
        Ok(best.0)
    }

    /// Also gives the id of the best move.
    fn best_of(
        &mut self,
        turn: Turn,
        mut choices: Vec<Choice>,
        mut window: Window,
        breadth: Breadth,
    ) -> Result<(Outcome, u32), Stop> {
        let (mut best, mut id, mut tried) = (Outcome::proved(-LIMITLESS), PASS, 0_usize);
        choices.retain(|choice| {
            let is_hopeless = choice.limit <= window.floor;
            best.value = if is_hopeless { best.value.max(choice.limit) } else { best.value };
            !is_hopeless
        });
        let order = |choice: &Choice| (Reverse(choice.guess), choice.id());
        for nth in 0..choices.len() {
            // The first move is often enough, so the others are not sorted until they are needed.
            match nth {
                0 => _ = choices.select_nth_unstable_by_key(0, order),
                1 => choices[1..].sort_unstable_by_key(order),
                _ => {}
            }
            let choice = &choices[nth];
            if choice.limit > window.floor && tried == usize::from(breadth) && breadth != EVERY_MOVE
            {
                best.is_proved = false;
                break;
            }
            tried += usize::from(choice.limit > window.floor);
            let outcome = match nth {
                0 => self.try_move(turn, choice, window, breadth)?,
                _ => self.try_later_move(turn, choice, window, breadth)?,
            };
            if outcome.value >= window.ceiling {
                self.sides[turn.side].refutations[turn.own.len()] = choice.id();
                return Ok((outcome, choice.id()));
            }
            best.is_proved &= outcome.is_proved;
            if outcome.value > best.value {
                (best.value, id) = (outcome.value, choice.id());
                window.floor = window.floor.max(outcome.value);
            }
        }
        Ok((best, id))
    }
}
