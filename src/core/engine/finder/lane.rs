//! A row or column as the search sees it: what each square allows, and what it pays.

use super::cross_checks::CrossCheck;
use super::grid::{Grid, LaneId};
use super::hand::Hands;
use super::{LaneSquares, Speller, bits};
use crate::core::base::Points;
use crate::core::board::{Coordinate, Direction, Premium, SIDE};
use crate::core::lexicon::Jumble;
use crate::core::tiles::{Letter, Tile};

pub(super) struct Lane {
    pub first: Coordinate,
    /// With one more square past the edge, which allows nothing.
    pub cells: [Cell; SIDE + 1],
    pub covered: LaneSquares,
    /// Empty squares where a tile joins the game.
    anchors: LaneSquares,
    /// Empty squares where a tile forms a cross word.
    pub crossed: LaneSquares,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// The tile that is here, or the letters of the rack that make a good cross word here.
    pub allowed: u64,
    /// The value of the tile that is here, or what the cross word will score without its new tile.
    pub fixed: Points,
    pub letter_multiplier: u8,
    pub word_multiplier: u8,
    /// How many times a tile laid here counts in its cross word.
    pub cross_weight: u8,
    pub letter: Letter,
    /// The most that a tile of the rack can add here to the main word, before its multiplier.
    most_in_main: Points,
    /// The most that the cross word can score.
    most_in_cross: i32,
}

/// The squares of a word that could be played, and what it could score.
pub(super) struct Span {
    /// The square after the word.
    pub end: usize,
    pub laid: usize,
    pub on_board: Jumble,
    /// The most that any tiles of the rack could score here.
    pub bound: Points,
    pub multiplier: Points,
    /// The score without the new tiles and the cross words.
    pub fixed: Points,
}

impl Lane {
    /// Every lane that a play can lie on.
    pub(super) fn all(speller: &Speller, grid: &Grid) -> Vec<Self> {
        let mut lanes = Vec::with_capacity(LaneId::COUNT);
        lanes.extend(LaneId::all().filter_map(|id| Self::new(speller, grid, id)));
        lanes
    }

    /// `None` if no play can lie on the lane.
    pub(super) fn new(speller: &Speller, grid: &Grid, id: LaneId) -> Option<Self> {
        const ON_BOARD: LaneSquares = (1 << SIDE) - 1;
        let (covered, crossed) = (grid.covered(id), grid.crossed(id));
        // An opening play down only mirrors one across, unless the layout is lopsided.
        let opens = id.number() == SIDE / 2
            && grid.is_empty()
            && (id.direction() == Direction::Across
                || !speller.rules.layout.is_diagonally_symmetric());
        let centre = LaneSquares::from(opens) << (SIDE / 2);
        let anchors = (crossed | covered << 1 | covered >> 1 | centre) & !covered & ON_BOARD;
        if anchors == 0 {
            return None;
        }
        let first = id.first();
        let mut cells = [Cell::default(); SIDE + 1];
        for along in bits(covered.into()) {
            cells[along] = Cell::covered(speller, grid.tiles(id)[along]);
        }
        for along in bits((ON_BOARD & !covered).into()) {
            cells[along] = Cell::empty(speller, speller.rules.layout.premium(id.square(along)));
        }
        for along in bits(crossed.into()) {
            let cell = &mut cells[along];
            let known = speller.earlier.and_then(|earlier| earlier.still_true(grid, id, along));
            let check = known.unwrap_or_else(|| {
                let value = |tile| value(speller, tile);
                CrossCheck::new(speller.graph, grid, (id, along), cell.allowed, value)
            });
            cell.cross(speller, &check);
        }
        Some(Self { first, cells, covered, anchors, crossed })
    }

    pub(super) fn is_covered(&self, along: usize) -> bool {
        self.covered >> (along & 15) & 1 != 0
    }

    /// The squares that a word could start on.
    pub(super) fn starts(&self, speller: &Speller) -> impl Iterator<Item = usize> + use<> {
        let within_reach =
            (0..speller.hands.size).fold(self.covered, |near, back| near | self.anchors >> back);
        bits((within_reach & !(self.covered << 1)).into())
    }

    /// The first square from `start` that takes a tile joining the game.
    pub(super) fn anchor_from(&self, start: usize) -> usize {
        start + (self.anchors >> start).trailing_zeros() as usize
    }

    /// The squares just after the words from `start` that could reach the floor.
    pub(super) fn ends_reaching(&self, speller: &Speller, start: usize, floor: Points) -> u32 {
        let mut ends = 0;
        self.each_span(speller, start, |span| {
            ends |= u32::from(span.bound + speller.allowances[span.laid] >= floor) << span.end;
        });
        ends
    }

    /// Bounds each word from `start` by putting the most valuable tiles on the best squares.
    #[inline]
    pub(super) fn each_span(&self, speller: &Speller, start: usize, mut visit: impl FnMut(Span)) {
        let Hands { highest_sums, length_bonuses, bingo_bonuses, size, .. } = &speller.hands;
        let shortest_end = self.anchor_from(start).max(start + 1) + 1;
        let (mut old, mut multiplier, mut each_at_best, mut crosses) = (0, 1, 0, 0);
        let (mut laid, mut doubled, mut tripled, mut on_board) = (0, 0, 0, Jumble::default());
        for along in start..SIDE + 1 {
            let cell = &self.cells[along];
            if self.is_covered(along) {
                old += cell.fixed;
                on_board = on_board + Jumble::of(cell.letter);
                continue;
            }
            if along >= shortest_end {
                // The masks spare the bounds checks.
                let by_rank = [laid, doubled, tripled].map(|count| highest_sums[count & 7]);
                let new = each_at_best.min(by_rank.iter().sum());
                let bonus = length_bonuses[(along - start) & 15] + bingo_bonuses[laid & 7];
                let bound = (old + new) * multiplier + crosses + bonus;
                let fixed = old * multiplier + bonus;
                visit(Span { end: along, laid: laid & 7, on_board, bound, multiplier, fixed });
            }
            if cell.allowed == 0 || laid == *size {
                break;
            }
            laid += 1;
            doubled += usize::from(cell.letter_multiplier > 1);
            tripled += usize::from(cell.letter_multiplier > 2);
            multiplier *= Points::from(cell.word_multiplier);
            each_at_best += cell.most_in_main;
            crosses += Points::from(cell.most_in_cross);
        }
    }
}

impl Cell {
    /// How many times a tile laid here counts, where the main word has this multiplier.
    pub(super) fn weight(&self, multiplier: Points) -> Points {
        Points::from(self.letter_multiplier) * multiplier + Points::from(self.cross_weight)
    }

    fn covered(speller: &Speller, tile: Tile) -> Self {
        let allowed = tile.letter().map_or(0, Letter::bit);
        Self {
            allowed,
            fixed: value(speller, tile),
            letter: tile.letter().unwrap_or_default(),
            ..Self::default()
        }
    }

    fn empty(speller: &Speller, premium: Option<Premium>) -> Self {
        let letter_multiplier = premium.map_or(1, Premium::letter_multiplier);
        Self {
            allowed: speller.hands.playable.by(speller.hands.full),
            letter_multiplier: letter_multiplier as u8,
            word_multiplier: premium.map_or(1, Premium::word_multiplier) as u8,
            most_in_main: speller.hands.highest_sums[1] * letter_multiplier,
            ..Self::default()
        }
    }

    /// Narrows an empty cell to the letters that make a word across it.
    fn cross(&mut self, speller: &Speller, check: &CrossCheck) {
        self.allowed &= check.allowed;
        let length_bonus = speller.hands.length_bonuses[check.run.len()];
        self.fixed = check.old * Points::from(self.word_multiplier) + length_bonus;
        self.cross_weight = self.letter_multiplier * self.word_multiplier;
        let highest = speller.hands.highest_value_of(self.allowed);
        self.most_in_main = highest * Points::from(self.letter_multiplier);
        self.most_in_cross = (self.fixed + highest * Points::from(self.cross_weight)) as i32;
    }
}

fn value(speller: &Speller, tile: Tile) -> Points {
    match tile {
        Tile::Letter(letter) => speller.hands.values[letter.index()],
        Tile::Blank(_) => 0,
    }
}
