//! A row or column as the search sees it: what each square allows, and what it pays.

use super::grid::{Grid, LaneId};
use super::{LaneSquares, NO_PLAY, Speller, bits};
use crate::core::base::Points;
use crate::core::board::{Coordinate, Direction, Premium, SIDE};
use crate::core::lexicon::letters_in;
use crate::core::tiles::{Letter, RACK_SIZE, Tile};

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
    /// The most that a tile of the rack can be worth here.
    highest_value: i32,
}

/// The words that could start on one square.
pub(super) struct WordStart {
    pub start: usize,
    /// The first square that takes a tile joining the game.
    pub anchor: usize,
    /// For each number of tiles laid, less one: the square after the word, and a bound on its score.
    ends: [(u8, Points); RACK_SIZE],
    pub ceiling: Points,
}

impl WordStart {
    /// The squares just after the words that could score this much.
    pub(super) fn ends_reaching(&self, floor: Points) -> u32 {
        self.ends.iter().fold(0, |ends, &(end, bound)| ends | u32::from(bound >= floor) << end)
    }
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
        for (along, square) in first.squares().enumerate() {
            cells[along] = if covered >> along & 1 != 0 {
                Cell::covered(speller, grid.tiles(id)[along])
            } else {
                Cell::empty(speller, speller.rules.layout.premium(square))
            };
        }
        for along in bits(crossed.into()) {
            let (across_it, at) = (id.crossing(along), id.number());
            let (tiles, run) = (grid.tiles(across_it), grid.run_through(across_it, at));
            cells[along].cross(speller, &tiles[run.start..at], &tiles[at + 1..run.end]);
        }
        Some(Self { first, cells, covered, anchors, crossed })
    }

    pub(super) fn is_covered(&self, along: usize) -> bool {
        self.covered >> (along & 15) & 1 != 0
    }

    pub(super) fn word_starts(&self, speller: &Speller) -> impl Iterator<Item = WordStart> {
        let within_reach =
            (0..speller.hands.size).fold(self.covered, |near, back| near | self.anchors >> back);
        let starts = within_reach & !(self.covered << 1);
        bits(starts.into()).filter_map(move |start| self.word_start(speller, start))
    }

    /// Bounds each word from `start` by putting the most valuable tiles on the best squares.
    fn word_start(&self, speller: &Speller, start: usize) -> Option<WordStart> {
        let highest_sums = &speller.hands.highest_sums;
        let anchor = start + (self.anchors >> start).trailing_zeros() as usize;
        let mut word_start =
            WordStart { start, anchor, ends: [(0, NO_PLAY); RACK_SIZE], ceiling: NO_PLAY };
        let (mut old, mut crosses, mut multiplier, mut each_at_best) = (0, 0, 1, 0);
        let (mut laid, mut doubled, mut tripled) = (0, 0, 0);
        for (along, cell) in self.cells.iter().enumerate().skip(start) {
            if self.is_covered(along) {
                old += cell.fixed;
                continue;
            }
            if along > anchor && along > start + 1 {
                let main = old
                    + (highest_sums[laid] + highest_sums[doubled] + highest_sums[tripled])
                        .min(each_at_best);
                let bound = main * multiplier
                    + crosses
                    + speller.hands.length_bonuses[along - start]
                    + speller.rules.bingo_bonus(laid == RACK_SIZE)
                    + speller.allowances[laid];
                word_start.ends[laid - 1] = (along as u8, bound);
                word_start.ceiling = word_start.ceiling.max(bound);
            }
            if cell.allowed == 0 || laid == speller.hands.size {
                break;
            }
            laid += 1;
            doubled += usize::from(cell.letter_multiplier > 1);
            tripled += usize::from(cell.letter_multiplier > 2);
            multiplier *= Points::from(cell.word_multiplier);
            each_at_best += Points::from(cell.highest_value) * Points::from(cell.letter_multiplier);
            crosses +=
                cell.fixed + Points::from(cell.highest_value) * Points::from(cell.cross_weight);
        }
        (word_start.ceiling != NO_PLAY).then_some(word_start)
    }
}

impl Cell {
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
        Self {
            allowed: speller.hands.playable(speller.hands.full),
            letter_multiplier: premium.map_or(1, Premium::letter_multiplier) as u8,
            word_multiplier: premium.map_or(1, Premium::word_multiplier) as u8,
            highest_value: speller.hands.highest_sums[1] as i32,
            ..Self::default()
        }
    }

    /// Narrows an empty cell to the letters that make a word between these tiles.
    fn cross(&mut self, speller: &Speller, before: &[Tile], after: &[Tile]) {
        let graph = speller.graph;
        let stem = graph.walk(graph.root(), before.iter().filter_map(|tile| tile.letter()));
        let stem = stem.filter(|stem| stem.endings >> after.len() & 2 != 0).unwrap_or_default();
        let completes = |&letter: &Letter| {
            let end = graph
                .walk(graph.child(stem, letter), after.iter().filter_map(|tile| tile.letter()));
            end.is_some_and(|node| node.is_word())
        };
        self.allowed =
            letters_in(self.allowed & stem.next).filter(completes).map(Letter::bit).sum();
        self.highest_value = speller.hands.highest_value_of(self.allowed) as i32;
        let old: Points = before.iter().chain(after).map(|&tile| value(speller, tile)).sum();
        let length_bonus = speller.hands.length_bonuses[before.len() + 1 + after.len()];
        self.fixed = old * Points::from(self.word_multiplier) + length_bonus;
        self.cross_weight = self.letter_multiplier * self.word_multiplier;
    }
}

fn value(speller: &Speller, tile: Tile) -> Points {
    match tile {
        Tile::Letter(letter) => speller.hands.values[letter.index()],
        Tile::Blank(_) => 0,
    }
}
