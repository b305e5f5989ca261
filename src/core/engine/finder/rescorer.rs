//! Scores the plays of one lane word by word, for a formula under which tiles have no fixed values.

use hashbrown::HashMap;

use super::lane::Lane;
use super::{Found, bits};
use crate::core::base::Points;
use crate::core::board::{Board, Coordinate, Square};
use crate::core::scoring::Rules;
use crate::core::tiles::{RACK_SIZE, Tile};

pub(super) struct Rescorer<'a> {
    rules: &'a Rules,
    board: &'a Board,
    lane: &'a Lane,
    /// A cross word depends only on its one new tile, so many plays share it.
    cross_words: HashMap<(usize, Tile), Points>,
}

impl<'a> Rescorer<'a> {
    pub(super) fn new(rules: &'a Rules, board: &'a Board, lane: &'a Lane) -> Self {
        Self { rules, board, lane, cross_words: HashMap::new() }
    }

    pub(super) fn points(&mut self, play: &Found) -> Points {
        let Self { rules, board, lane, ref mut cross_words } = *self;
        let direction = play.at.direction;
        let word = |at: Coordinate, only: Option<Square>| {
            rules.word_points(board, at, |square| {
                let along = square.along(direction);
                let is_laid = play.laid >> along & 1 != 0 && only.is_none_or(|only| only == square);
                is_laid.then(|| play.tile(along))
            })
        };
        let cross_word = |along: usize| {
            *cross_words.entry((along, play.tile(along))).or_insert_with(|| {
                let square = play.lane().square(along);
                word(board.word_start(square, direction.turned()), Some(square))
            })
        };
        let others = bits((play.laid & lane.crossed).into()).map(cross_word);
        let bingo = rules.bingo_bonus(play.tile_count() == RACK_SIZE);
        others.chain([word(play.at, None)]).fold(bingo, Points::saturating_add)
    }
}
