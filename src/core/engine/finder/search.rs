//! Walks the word graph along one lane, from one starting square.

use std::cmp::Reverse;

use super::hand::Hand;
use super::lane::{Lane, WordStart};
use super::prefixes::Prefixes;
use super::{Collector, Found, LaneSquares, Speller, bits};
use crate::core::base::{Cancel, Cancelled, Points};
use crate::core::board::{Coordinate, Direction, SIDE};
use crate::core::lexicon::{Node, letters_in};
use crate::core::tiles::{Letter, RACK_SIZE};

pub(super) struct Search<'a, C> {
    speller: &'a Speller<'a>,
    lane: &'a Lane,
    collector: &'a mut C,
    cancel: &'a Cancel,
    start: usize,
    at: Coordinate,
    /// The squares just after a word that is worth finding.
    ends: u32,
    /// The letters tried so far, at their places along the lane.
    letters: [Letter; SIDE + 1 + RACK_SIZE],
}

/// What a square asks of a word that has got as far as it.
struct Gate {
    endings: u16,
    allowed: u64,
    /// The letter that is there already, which needs nothing from the hand.
    on_board: u64,
}

impl Gate {
    /// Whether a word can end here or go on. One test without branches, as most nodes fail it.
    fn admits(&self, node: Node, playable: u64) -> bool {
        let wanted = node.endings & self.endings;
        let can_go_on = node.next & (self.allowed & playable | self.on_board) != 0;
        wanted & (u16::from(can_go_on).wrapping_neg() | 1) != 0
    }
}

/// A word on the lane, and what each new tile in it would lose by being a blank.
struct Candidate {
    found: Found,
    gains: [Points; SIDE + 1],
}

impl<'a, C: Collector> Search<'a, C> {
    pub(super) fn run(
        speller: &'a Speller,
        lane: &'a Lane,
        word_start: &WordStart,
        prefixes: &mut Prefixes,
        collector: &'a mut C,
        cancel: &'a Cancel,
    ) -> Result<(), Cancelled> {
        let (start, direction) = (word_start.start, lane.first.direction);
        let at = Coordinate::new(lane.first.start.slide(direction, start as isize), direction);
        let ends = word_start.ends_reaching(collector.floor());
        let mut search =
            Self { speller, lane, collector, cancel, start, at, ends, letters: Default::default() };
        if lane.is_covered(start) {
            search.extend(speller.graph.root(), start, speller.hands.full);
        } else {
            search.extend_prefixes(prefixes, word_start.anchor)?;
        }
        // A walk that is cancelled just turns back, which spares each step an answer to pass up.
        cancel.check()
    }

    /// Tries each prefix whose last letter falls on the anchor.
    fn extend_prefixes(&mut self, prefixes: &mut Prefixes, anchor: usize) -> Result<(), Cancelled> {
        let (last, next) = (anchor - self.start, anchor + 1);
        let (on_anchor, gate) = (self.lane.cells[anchor].allowed, self.gate(next));
        let hands = &self.speller.hands;
        for prefix in prefixes.of_length(last + 1, self.speller, self.cancel)? {
            if (prefix.letters[last].bit() & on_anchor != 0)
                & gate.admits(prefix.node, hands.playable(prefix.hand))
            {
                self.letters[self.start..self.start + RACK_SIZE].copy_from_slice(&prefix.letters);
                self.extend(prefix.node, next, prefix.hand);
                self.cancel.check()?;
            }
        }
        Ok(())
    }

    fn gate(&self, along: usize) -> Gate {
        let allowed = self.lane.cells[along & 15].allowed;
        let on_board = if self.lane.is_covered(along) { allowed } else { 0 };
        Gate { endings: (self.ends >> along) as u16, allowed, on_board }
    }

    /// Goes on from `node`, which spells the squares before `along`.
    fn extend(&mut self, mut node: Node, mut along: usize, hand: Hand) {
        let (graph, hands) = (self.speller.graph, &self.speller.hands);
        while self.lane.is_covered(along) {
            let cell = &self.lane.cells[along & 15];
            if node.next & cell.allowed == 0 {
                return;
            }
            node = graph.child(node, cell.letter);
            along += 1;
        }
        let wanted = u32::from(node.endings) & self.ends >> along;
        if wanted & 1 != 0 {
            self.record(along, hand);
        }
        if wanted <= 1 || self.cancel.check().is_err() {
            return;
        }
        let gate = self.gate(along + 1);
        for letter in
            letters_in(node.next & self.lane.cells[along & 15].allowed & hands.playable(hand))
        {
            let (child, left) = (graph.child(node, letter), hands.after(hand, letter));
            if gate.admits(child, hands.playable(left)) {
                self.letters[along & 15] = letter;
                self.extend(child, along + 1, left);
            }
        }
    }

    fn record(&mut self, end: usize, hand: Hand) {
        let squares = ((1_u32 << end) - (1 << self.start)) as LaneSquares;
        let laid = squares & !self.lane.covered;
        // One tile that makes words both ways is one play, and the row has already found it.
        if self.at.direction == Direction::Down
            && laid.is_power_of_two()
            && laid & self.lane.crossed != 0
        {
            return;
        }
        let candidate = self.score(squares, laid);
        let points = candidate.found.points();
        let hands = &self.speller.hands;
        // A blank raises the score where it stands for a letter that costs points.
        let blanks_may_gain = hands.has_negative_values && hands.has_blanks();
        let allowance = self.speller.allowances[laid.count_ones() as usize];
        if points + allowance < self.collector.floor() && !blanks_may_gain {
            return;
        }
        if !hands.has_blanks() {
            return self.collector.offer(candidate.found);
        }
        let (mut forced, mut left) = (0, hands.full);
        for along in bits(laid.into()) {
            forced |= LaneSquares::from(!hands.holds(left, self.letters[along])) << along;
            left = hands.after(left, self.letters[along]);
        }
        let lost: Points = bits(forced.into()).map(|along| candidate.gains[along]).sum();
        self.place_blanks(&candidate, laid, forced, hands.blanks_in(hand), points - lost);
    }

    /// Scores the word as if none of its new tiles were a blank.
    fn score(&self, squares: LaneSquares, laid: LaneSquares) -> Candidate {
        let cells = &self.lane.cells;
        let (mut multiplier, mut count) = (1, 0);
        for along in bits(laid.into()) {
            multiplier *= Points::from(cells[along].word_multiplier);
            count += 1;
        }
        let old: Points = bits((squares & !laid).into()).map(|along| cells[along].fixed).sum();
        let mut points = old * multiplier + self.speller.rules.bingo_bonus(count == RACK_SIZE);
        points += self.speller.hands.length_bonuses[squares.count_ones() as usize];
        let (mut gains, mut letters) = ([0; SIDE + 1], [Letter::default(); SIDE + 1]);
        for along in bits(laid.into()) {
            let cell = &cells[along];
            let weight =
                Points::from(cell.letter_multiplier) * multiplier + Points::from(cell.cross_weight);
            letters[along] = self.letters[along];
            gains[along] = weight * self.speller.hands.values[self.letters[along].index()];
            points += gains[along] + cell.fixed;
        }
        Candidate {
            found: Found {
                points: Reverse(points),
                at: self.at,
                letters,
                squares,
                laid,
                blanks: 0,
            },
            gains,
        }
    }

    /// Offers the word with these blanks, and with each other choice of blanks among `open`.
    ///
    /// The rack forces blanks onto the last uses of a letter that it is short of. Making an
    /// earlier use a blank frees the first of those; any other tile costs a spare blank.
    fn place_blanks(
        &mut self,
        word: &Candidate,
        open: LaneSquares,
        blanks: LaneSquares,
        spare: u32,
        points: Points,
    ) {
        self.collector.offer(Found { points: Reverse(points), blanks, ..word.found });
        if spare == 0 && open & blanks == 0 {
            return;
        }
        for along in bits((open & !blanks).into()) {
            let later = open & !((2 << along) - 1);
            let same_letter = |&other: &usize| self.letters[other] == self.letters[along];
            let (blanks, points) = (blanks | 1 << along, points - word.gains[along]);
            match bits((later & blanks).into()).find(same_letter) {
                Some(freed) => self.place_blanks(
                    word,
                    later,
                    blanks ^ 1 << freed,
                    spare,
                    points + word.gains[freed],
                ),
                None if spare > 0 => self.place_blanks(word, later, blanks, spare - 1, points),
                None => {}
            }
        }
    }
}
