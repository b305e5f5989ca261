//! Walks the word graph along one lane, from one starting square.

use std::cmp::Reverse;

use super::hand::Hand;
use super::lane::Lane;
use super::prefixes::Prefixes;
use super::sieve::Sifted;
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

/// The beginning of a word on the lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Stem {
    node: Node,
    hand: Hand,
    /// A byte for each new letter, with the latest lowest.
    laid: u64,
}

fn make_room(stems: &mut Vec<Stem>, count: usize) {
    if stems.len() < count {
        stems.resize(2 * count, Stem::default());
    }
}

/// A word on the lane, and what each new tile in it would lose by being a blank.
struct Candidate {
    found: Found,
    gains: [Points; SIDE + 1],
}

impl<'a, C: Collector> Search<'a, C> {
    pub(super) fn new(
        speller: &'a Speller,
        lane: &'a Lane,
        start: usize,
        collector: &'a mut C,
        cancel: &'a Cancel,
    ) -> Self {
        let direction = lane.first.direction;
        let at = Coordinate::new(lane.first.start.slide(direction, start as isize), direction);
        Self { speller, lane, collector, cancel, start, at, ends: 0, letters: Default::default() }
    }

    /// Looks for words of every length that could reach the floor.
    pub(super) fn run(mut self, prefixes: &mut Prefixes) -> Result<(), Cancelled> {
        let Self { speller, lane, start, .. } = self;
        self.ends = lane.ends_reaching(speller, start, self.collector.floor());
        if lane.is_covered(start) {
            self.extend(speller.graph.root(), start, speller.hands.full);
        } else if self.ends != 0 {
            self.extend_prefixes(prefixes, lane.anchor_from(start))?;
        }
        // A walk that is cancelled just turns back, which spares each step an answer to pass up.
        self.cancel.check()
    }

    /// Looks only for what has passed the sieve, which is too little to be worth listing prefixes.
    /// All the words go forward a square at a time, so that no read of the graph waits for another.
    pub(super) fn run_sifted(
        mut self,
        Sifted { ends, playable }: &Sifted,
        stems: &mut Vec<Stem>,
    ) -> Result<(), Cancelled> {
        let (graph, hands) = (self.speller.graph, &self.speller.hands);
        self.ends = *ends;
        make_room(stems, 1);
        stems[0] = Stem { node: graph.root(), hand: hands.full, laid: 0 };
        let (mut along, mut first, mut count) = (self.start, 0, 1);
        while first < count {
            self.cancel.check()?;
            let (here, next, last) = (self.gate(along), self.gate(along + 1), count);
            for nth in first..last {
                let Stem { node, hand, laid } = stems[nth];
                if node.endings & here.endings & 1 != 0 {
                    self.record_stem(along, hand, laid);
                }
                make_room(stems, count + Letter::LIMIT);
                if here.on_board != 0 {
                    if node.next & here.on_board != 0 {
                        let node = graph.child(node, self.lane.cells[along & 15].letter);
                        stems[count] = Stem { node, hand, laid };
                        count += usize::from(next.admits(node, playable.by(hand)));
                    }
                    continue;
                }
                for letter in letters_in(node.next & here.allowed & playable.by(hand)) {
                    let (node, hand) = (graph.child(node, letter), hands.after(hand, letter));
                    // Every stem is written, and one that fails is written over, to spare a branch.
                    stems[count] = Stem { node, hand, laid: laid << 8 | letter.index() as u64 };
                    count += usize::from(next.admits(node, playable.by(hand)));
                }
            }
            (first, along) = (last, along + 1);
        }
        Ok(())
    }

    /// Few stems are words, so this is kept out of the loop above.
    #[inline(never)]
    fn record_stem(&mut self, end: usize, hand: Hand, laid: u64) {
        let empty = ((1_u32 << end) - (1 << self.start)) & !u32::from(self.lane.covered);
        let letters = &laid.to_be_bytes()[8 - empty.count_ones() as usize..];
        for (along, &letter) in bits(empty).zip(letters) {
            self.letters[along] = Letter::at(letter.into());
        }
        self.record(end, hand);
    }

    /// Tries each prefix whose last letter falls on the anchor.
    fn extend_prefixes(&mut self, prefixes: &mut Prefixes, anchor: usize) -> Result<(), Cancelled> {
        let (last, next) = (anchor - self.start, anchor + 1);
        let (on_anchor, gate) = (self.lane.cells[anchor].allowed, self.gate(next));
        for prefix in prefixes.of_length(last + 1, self.speller, self.cancel)? {
            if (prefix.letters[last].bit() & on_anchor != 0)
                & gate.admits(prefix.node, self.speller.hands.playable.by(prefix.hand))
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
        for letter in letters_in(
            node.next & self.lane.cells[along & 15].allowed & self.speller.hands.playable.by(hand),
        ) {
            let (child, left) = (graph.child(node, letter), hands.after(hand, letter));
            if gate.admits(child, self.speller.hands.playable.by(left)) {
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
            let weight = cell.weight(multiplier);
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
