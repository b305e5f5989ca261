//! One guess at what the bag holds, and the ending that a move then leads to.

use super::super::search::{Breadth, EVERY_MOVE, LIMITLESS, Outcome, Search, Stop, Window};
use crate::core::base::{Cancel, Points};
use crate::core::board::Board;
use crate::core::engine::analysis::{Action, Duel, Position};
use crate::core::engine::finder::Finder;
use crate::core::game::Countdown;
use crate::core::lexicon::WordGraph;
use crate::core::tiles::{Rack, Tile};

/// The steps of work that it takes to set a search up, and to list the replies to a move.
const STEPS_TO_BEGIN: u64 = 6_000;
const STEPS_TO_LIST: u64 = 15_000;
/// The replies that an estimate tries, for each move that it tries at a later turn.
const REPLIES_A_BREADTH: usize = 3;
/// A proof is quicker once a search this narrow has put the moves in order.
const BREADTH_BEFORE_A_PROOF: Breadth = 2;

pub(super) struct Draw {
    pub bag: Rack,
    /// In how many ways the hidden tiles can make this bag.
    pub ways: usize,
}

impl Draw {
    /// Every different bag of this size, which is one or two.
    pub(super) fn all(hidden: &Rack, size: usize) -> Vec<Self> {
        let (tiles, mut draws) = (hidden.tiles(), Vec::<Self>::new());
        let mut add = |bag: Rack| match draws.iter_mut().find(|it| it.bag.has_the_tiles_of(&bag)) {
            Some(draw) => draw.ways += 1,
            None => draws.push(Self { bag, ways: 1 }),
        };
        for (nth, &first) in tiles.iter().enumerate() {
            match size {
                1 => add(Rack::from_iter([first])),
                _ => tiles[..nth].iter().for_each(|&other| add(Rack::from_iter([other, first]))),
            }
        }
        draws
    }
}

/// How a draw comes out for the mover.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub chance: f64,
    /// The final spread, or a bound on it if it is beyond doubt.
    pub spread: f64,
    pub is_proved: bool,
}

/// How closely an ending is looked at.
#[derive(Clone, Copy)]
pub(super) struct Scrutiny {
    pub breadth: Breadth,
    /// An estimated spread may be out by this much.
    pub doubt: Points,
}

/// Plays moves out, for as long as its work lasts.
#[derive(Clone, Copy)]
pub(super) struct Playout<'a> {
    pub position: &'a Position,
    pub duel: &'a Duel,
    pub words: &'a WordGraph,
    pub cancel: &'a Cancel,
    pub scrutiny: Scrutiny,
    pub work: u64,
    pub max_work: u64,
}

impl Playout<'_> {
    /// For a pass this leaves out that the other player may pass too, unless the game ends at once.
    pub(super) fn finish(&mut self, action: &Action, draw: &Draw) -> Result<Finish, Stop> {
        let mut bag = draw.bag.tiles().to_vec();
        let one = self.finish_from(action, &bag)?;
        if action.spent().len() != 1 || bag.first() == bag.last() {
            return Ok(one);
        }
        bag.reverse();
        let other = self.finish_from(action, &bag)?;
        let (chance, spread) =
            (one.chance.midpoint(other.chance), one.spread.midpoint(other.spread));
        Ok(Finish { chance, spread, is_proved: false })
    }

    /// Tiles are drawn from the front of `bag`.
    fn finish_from(&mut self, action: &Action, bag: &[Tile]) -> Result<Finish, Stop> {
        let Position { board, rack, .. } = self.position;
        let (spent, doubt) = (action.spent(), self.scrutiny.doubt);
        let (drawn, left) = bag.split_at(spent.len().min(bag.len()));
        let own = joined(&rack.without(&spent), drawn);
        let other = self.duel.unseen.without(&bag.iter().copied().collect());
        let lead = self.duel.lead.clamp(-LIMITLESS, LIMITLESS) + action.points();
        // A search of one line costs the same whatever the window, so it may as well give a spread.
        let window = match self.scrutiny.breadth {
            1 => Window::WHOLE,
            _ => Window { floor: -doubt, ceiling: doubt },
        };
        let Outcome { value, is_proved } = match action {
            Action::Play(play) if left.is_empty() => {
                let board = board.with(&play.laying);
                let reply = self.gain(&board, [&other, &own], window.after(lead))?;
                Outcome { value: lead - reply.value, ..reply }
            }
            Action::Play(play) => {
                self.after_a_reply(&board.with(&play.laying), [&own, &other], left, lead, window)?
            }
            Action::Pass if self.duel.countdown.left == 1 => {
                Outcome::proved(self.duel.spread_at_a_stall(&self.position.rules, [&own, &other]))
            }
            Action::Pass | Action::Exchange(_) => {
                let bag = joined(&spent, left);
                self.after_a_reply(board, [&own, &other], bag.tiles(), lead, window)?
            }
        };
        let doubt = if is_proved { 1 } else { doubt };
        let chance = (0.5 + value as f64 / (2 * doubt) as f64).clamp(0.0, 1.0);
        Ok(Finish { chance, spread: value as f64, is_proved })
    }

    /// The final spread if the other player empties the bag in the best way, as if they knew it.
    fn after_a_reply(
        &mut self,
        board: &Board,
        [own, other]: [&Rack; 2],
        bag: &[Tile],
        lead: Points,
        mut window: Window,
    ) -> Result<Outcome, Stop> {
        let (rules, mut replies) = (&self.position.rules, Vec::new());
        Finder::new(rules, self.words, board, other).each_play_until(self.cancel, |reply| {
            replies.extend((reply.tile_count() >= bag.len()).then_some(reply));
        })?;
        self.work += STEPS_TO_LIST;
        replies.sort_unstable();
        // With two tiles in the bag, replies that leave one of them are missing.
        let is_every_reply = self.position.bag == Some(1);
        if replies.is_empty() {
            let value = lead - rules.rack_value(own) + rules.rack_value(other);
            return Ok(Outcome { value, is_proved: is_every_reply });
        }
        let tried = REPLIES_A_BREADTH * usize::from(self.scrutiny.breadth);
        let mut worst = Outcome { value: LIMITLESS, is_proved: replies.len() <= tried };
        for reply in replies.iter().take(tried) {
            let (mut board, lead) = (board.clone(), lead - reply.points());
            reply.laid().for_each(|(square, tile)| board.put(square, tile));
            let other = joined(&other.without(&reply.tiles().collect()), bag);
            let wanted = Window { floor: window.floor - lead, ceiling: window.ceiling - lead };
            let gain = self.gain(&board, [own, &other], wanted)?;
            worst.value = worst.value.min(lead + gain.value);
            worst.is_proved &= gain.is_proved;
            if worst.value <= window.floor {
                worst.is_proved = gain.is_proved;
                break;
            }
            window.ceiling = window.ceiling.min(worst.value);
        }
        Ok(Outcome { is_proved: worst.is_proved && is_every_reply, ..worst })
    }

    /// What the holder of the first rack gains in the ending that the last play began.
    fn gain(&mut self, board: &Board, racks: [&Rack; 2], window: Window) -> Result<Outcome, Stop> {
        let countdown = Countdown { left: self.duel.countdown.full, ..self.duel.countdown };
        let words = (&self.position.rules, self.words);
        self.work += STEPS_TO_BEGIN;
        let allowed = self.max_work.checked_sub(self.work).ok_or(Stop::OutOfWork)?;
        let mut search = Search::new(words, board, racks, countdown, self.cancel);
        search.max_work = allowed;
        let turn = search.first_turn();
        let gain = match self.scrutiny.breadth {
            EVERY_MOVE => (search.best(turn, window, BREADTH_BEFORE_A_PROOF))
                .and_then(|_| search.best(turn, window, EVERY_MOVE)),
            breadth => search.best(turn, window, breadth),
        };
        self.work += search.work();
        gain
    }
}

fn joined(rack: &Rack, tiles: &[Tile]) -> Rack {
    rack.tiles().iter().chain(tiles).copied().collect()
}
