//! Duplicate for one: the person and the top play share each rack, and the top play is laid.

use std::cmp::Ordering;

use jiff::civil::Date;

use super::{Act, CannotDeal, Chance, Contest, Game, HouseRules, Move, Origin, Players, Row};
use crate::core::base::Points;
use crate::core::scoring::{Algorithm, Rules};
use crate::core::tiles::{Rack, Tile, TileSet};

const PUZZLE_TURNS: usize = 5;
/// Through this many turns a rack has two vowels and two consonants, and after that one of each.
const TURNS_WITH_TWO_OF_EACH: usize = 15;
/// The game ends when this many racks in a row have no play.
const MAX_UNPLAYABLE_RACKS: usize = 3;
/// A set with hardly any vowels could otherwise take very long to give a balanced rack.
const MAX_REDRAWS: usize = 10_000;

/// A few turns against par, the same for everyone on this day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub day: Date,
    /// The days in a row that have been played to the end, once this one has.
    pub streak: u32,
}

/// What the person made of one rack, beside the top play.
pub(crate) struct Round<'game> {
    pub own: &'game Row,
    pub top: &'game Row,
}

/// Points as a share of the top, in whole percent. Only matching the top gives 100, and a
/// word that par was not allowed can give more.
pub(in crate::core) fn share(own: Points, top: Points) -> Points {
    let percent = (i128::from(own.max(0)) * 100 / i128::from(top.max(1))) as Points;
    match own.cmp(&top) {
        Ordering::Less => percent,
        Ordering::Greater if top > 0 => percent.max(101),
        Ordering::Equal | Ordering::Greater => 100,
    }
}

impl Round<'_> {
    pub(crate) fn share(&self) -> Points {
        share(self.own.points(), self.top.points())
    }
}

impl Game {
    /// The day's puzzle, on the tiles' own board. The earlier games give the streak.
    pub(crate) fn puzzle<'a>(
        person: &str,
        tiles: &TileSet,
        day: Date,
        earlier: impl IntoIterator<Item = &'a Self>,
    ) -> Result<Self, CannotDeal> {
        let solved = earlier.into_iter().filter_map(Self::solved_puzzle);
        let yesterdays = solved.filter(|puzzle| puzzle.day.tomorrow().is_ok_and(|it| it == day));
        let streak = yesterdays.map(|puzzle| puzzle.streak).max().unwrap_or(0).saturating_add(1);
        let contest = Contest::Puzzle(Puzzle { day, streak });
        let seed =
            i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
        let rules = Rules::new(tiles.clone(), tiles.board(), Algorithm::scrabble());
        Self::dealt(
            Players::against_par(person),
            rules,
            HouseRules::default(),
            contest,
            seed as u64,
        )
    }

    pub(crate) fn as_puzzle(&self) -> Option<Puzzle> {
        if let Contest::Puzzle(puzzle) = self.contest()? { Some(puzzle) } else { None }
    }

    fn solved_puzzle(&self) -> Option<Puzzle> {
        self.as_puzzle().filter(|_| self.is_over() && self.resigner().is_none())
    }

    pub(crate) fn is_duplicate(&self) -> bool {
        self.contest().is_some_and(Contest::is_duplicate)
    }

    /// The move that goes on the board for par. That is the top play, unless the person's own play
    /// ties with it or par has no play.
    pub(crate) fn laid_for(&self, top: Move) -> Move {
        let Some(own) = self.rows().last() else { return top };
        let gives_way = match &top {
            Move::Play(play) => {
                self.rules.score(self.board(), play).is_ok_and(|top| top.points() == own.points())
            }
            Move::Points(_) | Move::Written(_) | Move::Pass | Move::Exchange(_) => true,
        };
        if let Act::Unlaid(own) = &own.turn.act
            && gives_way
        {
            Move::Play(own.clone())
        } else {
            top
        }
    }

    /// The racks whose top play is known.
    pub(crate) fn rounds(&self) -> Vec<Round<'_>> {
        let moves =
            || self.rows().iter().filter(|row| self.is_duplicate() && row.turn.act.is_move());
        moves().zip(moves().skip(1)).step_by(2).map(|(own, top)| Round { own, top }).collect()
    }

    /// Which turn of a puzzle is being played, and of how many.
    pub(crate) fn puzzle_turn(&self) -> Option<(usize, usize)> {
        self.as_puzzle()
            .filter(|_| !self.is_over())
            .map(|_| (self.rounds().len() + 1, PUZZLE_TURNS))
    }

    /// The person's points as a percentage of the top plays', once there are any.
    pub(crate) fn share_of_top(&self) -> Option<Points> {
        let rounds = self.rounds();
        let (own, top) = (rounds.last()?.own.total, rounds.last()?.top.total);
        Some(share(own, top))
    }

    /// A finished puzzle in a line that names no word, tile or score.
    pub(crate) fn line_to_share(&self) -> Option<String> {
        let Puzzle { day, streak } = self.solved_puzzle()?;
        let bar = |round: &Round| match round.share() {
            100.. => '★',
            share => ['▁', '▃', '▅', '▇'][share as usize / 25],
        };
        let bars = String::from_iter(self.rounds().iter().map(bar));
        Some(format!("scrabble-tui {day} {bars} {}% · streak {streak}", self.share_of_top()?))
    }

    /// Gives both seats the next rack, or ends the game if there can be none.
    pub(super) fn deal_shared_rack(&mut self, leave: &Rack) {
        let rounds = self.rounds();
        let unplayable = rounds.iter().rev().take_while(|it| it.top.turn.act == Act::Pass).count();
        let is_done = unplayable >= MAX_UNPLAYABLE_RACKS
            || self.as_puzzle().is_some() && rounds.len() >= PUZZLE_TURNS;
        let wanted = if rounds.len() < TURNS_WITH_TWO_OF_EACH { 2 } else { 1 };
        match self.balanced_rack(leave, wanted, unplayable > 0).filter(|_| !is_done) {
            Some(rack) => self.players.0.iter_mut().for_each(|it| it.rack = Some(rack.clone())),
            None => {
                self.take_racks();
                self.finish(&[Rack::default(), Rack::default()]);
            }
        }
    }

    /// A rack that lacks vowels or consonants goes back whole, and another is drawn.
    fn balanced_rack(&mut self, leave: &Rack, wanted: usize, must_redraw: bool) -> Option<Rack> {
        let mut random = self.random(Chance::Bag);
        let (Origin::Dealt(deal), tiles) = (&mut self.origin, &self.rules.tiles) else {
            return None;
        };
        let left = [deal.bag.tiles(), leave.tiles()].concat();
        let each = match tiles.has_vowels() {
            true => (1..=wanted).rev().find(|&each| is_balanced(&left, each, tiles))?,
            false => 0,
        };
        let mut rack = deal.bag.fill(leave);
        for nth in 0..MAX_REDRAWS {
            if is_balanced(rack.tiles(), each, tiles) && (nth > 0 || !must_redraw) {
                break;
            }
            deal.bag.put_back(&rack, &mut random);
            rack = deal.bag.fill(&Rack::default());
        }
        Some(rack).filter(|rack| !rack.is_empty())
    }
}

/// Whether there are this many vowels and as many consonants. A blank can be either.
fn is_balanced(held: &[Tile], each: usize, tiles: &TileSet) -> bool {
    let (vowels, consonants) = tiles.vowels_and_consonants(held);
    let blanks = held.len() - vowels - consonants;
    each.saturating_sub(vowels) + each.saturating_sub(consonants) <= blanks
}
