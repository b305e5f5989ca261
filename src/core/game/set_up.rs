//! A game that begins in the middle, so that a position can be shown without the turns behind it.

use super::{EndingRule, Game, HouseRules, Player, Players, Seat};
use crate::core::base::Points;
use crate::core::board::Board;
use crate::core::scoring::Rules;
use crate::core::tiles::Rack;

impl Game {
    /// The first of the names is to move, and holds the rack. No turn explains the board or the
    /// totals, so this game is only for looking at: it cannot be played on, corrected or saved.
    pub(crate) fn set_up(rules: Rules, board: Board, rack: Rack, sides: &[(&str, Points)]) -> Self {
        let mut players = Vec::from_iter(sides.iter().map(|(name, _)| Player::named(name)));
        players.iter_mut().take(1).for_each(|mover| mover.rack = Some(rack.clone()));
        let house = HouseRules { ending: EndingRule::Tournament, ..HouseRules::default() };
        let mut game = Self::new(Players(players), rules, house);
        game.sheet.board = board;
        game.sheet.totals = sides.iter().map(|&(_, total)| total).collect();
        game
    }

    pub(in crate::core) fn total_before(&self, seat: Seat, index: usize) -> Points {
        let mut earlier = (0..index).rev().filter_map(|index| self.rows().get(index));
        earlier.find(|row| row.turn.seat == seat).map_or(0, |row| row.total)
    }

    /// The game as the player of this row found it, if their rack is known.
    pub(crate) fn set_up_before(&self, index: usize) -> Option<Self> {
        let turn = &self.rows().get(index)?.turn;
        let others = self.playing_before(index).into_iter().filter(|&seat| seat != turn.seat);
        let seats = [turn.seat].into_iter().chain(others);
        let sides =
            Vec::from_iter(seats.map(|seat| (self.name(seat), self.total_before(seat, index))));
        let (rules, board) = (self.rules.clone(), self.board_before(index));
        let game = Self::set_up(rules, board, turn.rack.clone()?, &sides);
        Some(Self { house: HouseRules { ending: self.house.ending, ..game.house }, ..game })
    }
}
