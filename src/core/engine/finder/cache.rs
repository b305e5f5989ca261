//! One player's plays through an ending. A move changes few lanes, so each lane's plays are kept.

use std::ops::{ControlFlow, Range};

use hashbrown::HashMap;

use super::grid::LaneId;
use super::lane::Lane;
use super::prefixes::Prefixes;
use super::{Found, LiveBoard, Speller};
use crate::core::base::{Cancel, Cancelled, scramble};
use crate::core::lexicon::WordGraph;
use crate::core::scoring::Rules;
use crate::core::tiles::{PARTS, Part, Parts};

/// Past either of these, which come to about 10 MB, the cache starts again.
const MAX_PLAYS: usize = 120_000;
const MAX_LANES: usize = 110_000;

/// The steps of work that it takes to search a lane, and that each tile held and each play adds.
const STEPS_A_LANE: u64 = 50;
const STEPS_A_TILE: u64 = 12;
const STEPS_A_PLAY: u64 = 12;
/// Without fixed values, a play is added up afresh, and each rule for the whole word adds to that.
const STEPS_A_SLOW_PLAY: u64 = 100;
const STEPS_A_RULE: u64 = 10;

/// A play, with the part of the first rack that is left after it.
#[derive(Clone, Copy, Debug)]
pub(in crate::core) struct Listed {
    pub play: Found,
    pub leave: Part,
    /// Enough of its hash to know it again in another list.
    pub id: u32,
}

pub(in crate::core) struct PlayCache<'a> {
    rules: &'a Rules,
    graph: &'a WordGraph,
    pub parts: Parts,
    spellers: Vec<Option<Box<(Speller<'a>, Prefixes)>>>,
    lanes: HashMap<u64, Range<u32>>,
    plays: Vec<Listed>,
    /// Grows about as the time spent does, and is the same on every machine.
    pub work: u64,
}

impl Listed {
    pub(in crate::core) fn new(play: Found, held: Part, parts: &Parts) -> Self {
        Self { play, leave: parts.without(held, play.tiles()), id: play.key() as u32 }
    }
}

impl<'a> PlayCache<'a> {
    pub(in crate::core) fn new(rules: &'a Rules, graph: &'a WordGraph, parts: Parts) -> Self {
        let spellers = std::iter::repeat_with(|| None).take(PARTS).collect();
        Self { rules, graph, parts, spellers, lanes: HashMap::new(), plays: Vec::new(), work: 0 }
    }

    /// Calls `visit` with the plays that `held` has on each lane, until it says to stop.
    pub(in crate::core) fn each_lane(
        &mut self,
        board: &mut LiveBoard,
        held: Part,
        cancel: &Cancel,
        mut visit: impl FnMut(&[Listed]) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let rack_key = scramble(!(held.index() as u64) << 8);
        for lane in LaneId::all() {
            let key = board.lane_key(lane) ^ rack_key;
            let Range { start, end } = match self.lanes.get(&key) {
                Some(range) => range.clone(),
                None => {
                    let range = self.find(board, lane, held, cancel)?;
                    self.lanes.insert(key, range.clone());
                    range
                }
            };
            self.work += u64::from(2 + end - start);
            if visit(&self.plays[start as usize..end as usize]).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn find(
        &mut self,
        board: &LiveBoard,
        lane: LaneId,
        held: Part,
        cancel: &Cancel,
    ) -> Result<Range<u32>, Cancelled> {
        let Self { rules, graph, parts, spellers, lanes, plays, work } = self;
        if plays.len() > MAX_PLAYS || lanes.len() > MAX_LANES {
            plays.clear();
            lanes.clear();
        }
        let (speller, prefixes) = &mut **spellers[held.index()].get_or_insert_with(|| {
            let speller = Speller::new(rules, graph, parts.rack(held).tiles());
            let prefixes = Prefixes::new(&speller);
            Box::new((speller, prefixes))
        });
        let start = plays.len();
        if let Some(lane) = Lane::new(speller, &board.grid, lane) {
            let mut list = |play| plays.push(Listed::new(play, held, parts));
            speller.each_play_on(&lane, &board.board, prefixes, cancel, &mut list)?;
        }
        let for_a_play = match rules.formula() {
            formula if formula.has_fixed_values() => STEPS_A_PLAY,
            formula => STEPS_A_SLOW_PLAY + STEPS_A_RULE * formula.rules.len() as u64,
        };
        *work += STEPS_A_LANE
            + STEPS_A_TILE * held.len() as u64
            + for_a_play * (plays.len() - start) as u64;
        Ok(start as u32..plays.len() as u32)
    }
}
